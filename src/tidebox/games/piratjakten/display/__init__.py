"""What a page is sent: scenery, the meaning of choices, timings and the reasons for hints."""
