"""The finder and the reader, learnt on drawn cards, tiles, safes and tokens."""
