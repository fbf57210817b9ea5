"""Pig: roll as often as you dare. A 1 loses the points of this turn. The first to 100 wins."""
