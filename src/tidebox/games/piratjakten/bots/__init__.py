"""The computer players, and how they heuristics a position."""
