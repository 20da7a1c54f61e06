"""What the lab and the adapters need: measures, a diagram and observations."""
