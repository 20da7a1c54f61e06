"""The tests. They run against the installed package."""
