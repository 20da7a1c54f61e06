"""Needs PyTorch, so only `python3 run.py test-torch` runs these."""
