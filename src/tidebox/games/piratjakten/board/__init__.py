"""The board: its parts, its file, its checks, and the tables that are made from it."""
