"""Drawn scenes with their labels, in art and typefaces that no model was trained on."""

from collections.abc import Iterator

from kits.image import Image

Scenes = Iterator[tuple[str, Image, dict[str, object]]]
"""Each with the row of the table that it counts in, and its label."""
