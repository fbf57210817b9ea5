from pathlib import Path

import click
import cv2

from kits.image import Image
from tableside.commands.output import Result, json_option
from tableside.commands.pictures import images_argument, scan_each, timed
from tableside.settings import data_folder
from vision.cards import outlines
from vision.cards.gallery import taught_faces
from vision.cards.reader import CardReader, Found

_LONGEST_SIDE = 1400


@click.command("cards")
@images_argument
@json_option
def command(images: tuple[str, ...]) -> None:
    """Read the Cracked cards that lie on top in photos, or in folders of photos."""
    reader = CardReader(taught_faces(data_folder()))

    def scan(image: Image, _path: Path) -> Result:
        zoom = min(1, _LONGEST_SIDE / max(image.shape))
        size = [max(1, round(side * zoom)) for side in image.shape[1::-1]]
        found, ms = timed(
            lambda: reader.read(cv2.resize(image, size, interpolation=cv2.INTER_AREA))
        )
        found = sorted(found, key=lambda card: float(card.quad[:, 0].mean()))
        cards, sure = [_as_fields(card, zoom) for card in found], all(card.sure for card in found)
        names = (f"{card.card or ''}{'' if card.sure else '?'}" for card in found)
        return {"cards": cards, "sure": sure, "ms": ms}, " ".join(names) or "no whole card"

    scan_each(images, scan)


def _as_fields(found: Found, zoom: float) -> dict[str, object]:
    x, y = (round(float(at) / zoom, 1) for at in found.quad.mean(0))
    place = {"x": x, "y": y, "size": round(outlines.length(found.quad) / zoom, 1)}
    confidence = round(found.confidence, 3)
    return {"card": found.card, **place, "confidence": confidence, "sure": found.sure}
