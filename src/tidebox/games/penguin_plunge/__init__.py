"""Penguin Plunge: a race with an ice tower. The rules are numbered in docs/penguin-plunge.md."""
