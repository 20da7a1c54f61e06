"""The board workshop."""
