"""Scripts for those who work on Tidebox. None of this is installed."""
