"""Builds the static site, for `python3 run.py site DIR`."""
