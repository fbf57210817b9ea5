"""Smooth shapes. pygame draws jagged edges, so each is drawn large once, shrunk, and kept."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence

import pygame
from PIL import Image as Pillow

from display.theme import Colour

_OVERSAMPLING = 3
_MOST_PIXELS_KEPT = 3_200_000
Point = tuple[float, float]


class Pen:
    """Draws on a sprite whose width and height both run from 0 to 1. None erases."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self._w, self._h = surface.get_size()

    def polygon(self, colour: Colour | None, points: Sequence[Point]) -> None:
        pygame.draw.polygon(self.surface, self._ink(colour), [self._at(point) for point in points])

    def disc(self, colour: Colour | None, middle: Point, radius: float) -> None:
        pygame.draw.circle(self.surface, self._ink(colour), self._at(middle), radius * self._w)

    def box(
        self, colour: Colour | None, x: float, y: float, w: float, h: float, radius: float = 0
    ) -> None:
        area = pygame.Rect(*map(round, (*self._at((x, y)), *self._at((w, h)))))
        pygame.draw.rect(self.surface, self._ink(colour), area, 0, round(radius * self._w))

    def line(self, colour: Colour | None, points: Sequence[Point], width: float) -> None:
        """With round ends and joints."""
        ink, half = self._ink(colour), width * self._w / 2
        places = [pygame.Vector2(self._at(point)) for point in points]
        for index, end in enumerate(places):
            pygame.draw.circle(self.surface, ink, end, half)
            start = places[max(index - 1, 0)]
            if start != end:
                side = (end - start).normalize().rotate(90) * half
                pygame.draw.polygon(
                    self.surface, ink, [start + side, end + side, end - side, start - side]
                )

    def _at(self, point: Point) -> Point:
        return point[0] * self._w, point[1] * self._h

    @staticmethod
    def _ink(colour: Colour | None) -> tuple[int, int, int, int]:
        return (*colour, 255) if colour else (0, 0, 0, 0)


class Sprites:
    """Keeps the most recently used surfaces, up to a fixed number of pixels."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._pixels = 0

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        surface = self._kept[key] = make()
        self._pixels += surface.get_width() * surface.get_height()
        while self._pixels > _MOST_PIXELS_KEPT:
            _key, oldest = self._kept.popitem(last=False)
            self._pixels -= oldest.get_width() * oldest.get_height()
        return surface


def smooth(size: tuple[int, int], paint: Callable[[Pen], None]) -> pygame.Surface:
    large = pygame.Surface((size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING), pygame.SRCALPHA)
    paint(Pen(large))
    # pygame's own smoothscale darkens flat colour, and bleeds the colour of clear pixels.
    pixels = Pillow.frombytes("RGBA", large.get_size(), pygame.image.tostring(large, "RGBA"))
    # In the screen's own byte order, which SDL blends fastest.
    small = pixels.reduce(_OVERSAMPLING).tobytes("raw", "BGRA")
    sprite = pygame.Surface(size, pygame.SRCALPHA)
    sprite.get_buffer().write(small)
    return sprite


def rounded(radius: int, fill: Colour | None, outline: Colour | None, width: int) -> pygame.Surface:
    """The four corners of a rounded box, as one disc."""

    def paint(pen: Pen) -> None:
        pen.disc(outline or fill, (0.5, 0.5), 0.5)
        if outline:
            pen.disc(fill, (0.5, 0.5), 0.5 - width / (2 * radius))

    return smooth((2 * radius, 2 * radius), paint)
