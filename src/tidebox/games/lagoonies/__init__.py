"""Lagoonies: find the ghost under the lenses, claim it first, and fish it out."""
