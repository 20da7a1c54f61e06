"""The `tidebox` command."""
