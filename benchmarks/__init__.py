"""Measurements that are too slow, or too bound to a machine, to be tests."""
