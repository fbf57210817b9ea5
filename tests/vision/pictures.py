"""Single pieces on felt, for lessons and for reading afterwards."""

import cv2
import numpy as np

from kits import fonts
from kits.cracked import foreign_decks
from kits.image import bgr, filled, to_frame
from kits.scenery.laying import lay


def _on_felt(art, width, angle):
    canvas = filled(420, 340, bgr(0.26, 0.42, 0.12))
    lay(canvas, art, (76, 95), width, angle)
    return cv2.GaussianBlur(to_frame(canvas), (3, 3), 0.6)


def lettered_tile(letter, colour="w", angle=0):
    face = np.full((360, 240, 3), 240, np.uint8)
    face[100:260, 60:180] -= (
        cv2.resize(fonts.glyph(letter, fonts.BOLD), (120, 160))[..., None] // 8 * 7
    )
    return _on_felt(face if colour == "w" else 255 - face, 24, angle)


def strange_card(card, style="bordered", angle=0):
    return _on_felt(foreign_decks.ForeignDeck(style)(card), foreign_decks.WIDTH, angle)
