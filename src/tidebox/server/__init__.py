"""HTTP and WebSocket around tables. The routes serve the bundled page, and are not public."""
