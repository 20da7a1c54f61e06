"""The games, for OpenSpiel, PettingZoo and Gymnasium. Each module needs its own extra."""
