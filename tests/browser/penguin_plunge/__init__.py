"""Penguin Plunge in the page."""
