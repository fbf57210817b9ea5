"""The finder and the reader, learnt on drawn cards, tiles and safes."""
