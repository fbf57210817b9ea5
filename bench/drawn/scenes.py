"""What each kind's `scenes` gives: drawn pictures with their labels."""

from collections.abc import Iterator

from kits.image import Image

Scenes = Iterator[tuple[str, Image, dict[str, object]]]
"""Each with the row of the table that it counts in, and its label."""
