"""Reads playing cards: the top one of a pile, or several side by side."""
