"""Our own pieces: their art, their geometry, and drawn camera scenes of them."""
