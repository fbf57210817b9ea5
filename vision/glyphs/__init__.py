"""Reads one printed number or dash, for tiles and cards."""
