"""The rules of Lagoonies."""
