"""A game being played: its seats, its log, its bots' turns and its timers."""
