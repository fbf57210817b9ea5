"""The dice finder and the face reader."""
