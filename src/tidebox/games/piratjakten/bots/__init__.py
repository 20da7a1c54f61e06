"""The computer players, and how they judge a position."""
