"""A toy game with what a table must handle: a race, a clock, a secret and a reveal."""
