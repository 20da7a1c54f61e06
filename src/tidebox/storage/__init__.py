"""Tables saved in SQLite or PostgreSQL, and news between the processes that share them."""
