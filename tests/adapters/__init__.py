"""The adapters, the observations and the seeded dice."""
