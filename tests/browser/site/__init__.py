"""The static site, in real browsers."""
