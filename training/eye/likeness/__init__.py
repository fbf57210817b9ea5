"""The likeness: same symbol or another, learnt on drawn boards."""
