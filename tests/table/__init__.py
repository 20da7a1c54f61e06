"""The table and the server."""
