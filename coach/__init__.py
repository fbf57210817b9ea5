"""Odds, hints and bots. Each is given one seat's view, and nothing else."""
