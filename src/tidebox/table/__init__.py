"""A game being played. It is given a store and a way to run slow work, so it can run anywhere."""
