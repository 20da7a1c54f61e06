"""All that play changes: the sea, what shows of it, the corners, and where the round stands."""
