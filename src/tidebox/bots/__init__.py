"""Computer players, apart from each game's own judgement."""
