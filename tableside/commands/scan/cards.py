import click
import numpy as np

from tableside.commands.output import Result, json_option
from tableside.commands.pictures import Photo, chosen_set, images_argument, scan_each, timed
from tableside.settings import data_folder
from vision.cards.reader import CardReader, Found
from vision.cards.taught import KIND, taught_faces


@click.command("cards")
@images_argument
@click.option("--set", "name", help="One of the decks that you taught. The default is all of them.")
@json_option
def command(images: tuple[str, ...], name: str | None) -> None:
    """Read the Cracked cards that lie on top in photos, or in folders of photos."""
    reader = CardReader(chosen_set(KIND.load, name) if name else taught_faces(data_folder()))

    def scan(photo: Photo) -> Result:
        reading, ms = timed(lambda: reader.examine(photo.image))
        found = sorted(reading.cards, key=lambda card: float(card.quad[:, 0].mean()))
        names = (f"{card.card or ''}{'' if card.sure else '?'}" for card in found)
        cards = [_as_fields(card, photo) for card in found]
        fields = {"cards": cards, "sure": reading.sure, "ms": ms}
        return fields, " ".join(names) or "no whole card"

    scan_each(images, scan)


def _as_fields(found: Found, photo: Photo) -> dict[str, object]:
    place = (*found.quad.mean(0), float(np.linalg.norm(found.quad[3] - found.quad[0])))
    return {"card": found.card, **photo.fields(place, found.confidence, found.sure)}
