"""Lagoonies in the page."""
