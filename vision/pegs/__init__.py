"""Reads a row of coloured pieces on the guess strip. It needs no trained model."""
