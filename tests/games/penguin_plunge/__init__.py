"""The rules of Penguin Plunge."""
