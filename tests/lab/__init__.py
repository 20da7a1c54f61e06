"""The playtesting lab."""
