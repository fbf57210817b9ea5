"""The dice finder, the face reader and the stack network."""
