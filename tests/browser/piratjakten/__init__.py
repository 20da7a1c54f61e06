"""Piratjakten in the browser."""
