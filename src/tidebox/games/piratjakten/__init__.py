"""Piratjakten: one team of children boards a pirate ship to win back the treasure."""
