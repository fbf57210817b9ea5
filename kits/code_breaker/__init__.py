"""Coloured pegs and tiles, and the strip on which a row of them is laid."""
