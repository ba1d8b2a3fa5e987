"""A map with marks where units fought and fell, for `simulate --heatmap`. It needs no display."""

from collections.abc import Mapping
from math import sqrt
from pathlib import Path

import pygame
from pygame import Color, Rect, Surface

from game.board.geometry import Square
from game.content.tiled import TiledMap
from game.records import write_atomically
from game.ui.kit.lettering import Span, render
from game.ui.kit.shapes import png_bytes
from game.ui.kit.theme import GOLD, INK, NIGHT, OCCUPIED, WHITE
from game.ui.tiles import MapPicture

_LARGEST_SQUARE = 48
_LONGEST_SIDE = 3072
_KEY_WIDTH, _KEY_HEIGHT = 760, 44
_DIMMED = (150, 150, 160)


class Heatmap:
    """Raises BadInput when it is made if the map cannot be drawn."""

    def __init__(self, tiled: TiledMap) -> None:
        self._square = min(_LARGEST_SQUARE, _LONGEST_SIDE // max(tiled.width, tiled.height))
        self._ground = MapPicture(tiled).thumbnail((tiled.width * self._square, tiled.height * self._square))

    def draw(self, fought: Mapping[Square, int], fell: Mapping[Square, int], games: int) -> Surface:
        """The counts are of blows and of falls on each square, over all the games."""
        (width, height), side = self._ground.get_size(), self._square
        picture = Surface((max(width, _KEY_WIDTH), height + _KEY_HEIGHT), 0, 32)
        picture.fill(NIGHT)
        picture.fill(_DIMMED, picture.blit(self._ground, (0, 0)), pygame.BLEND_RGB_MULT)
        most_blows, most_falls = max(fought.values(), default=0), max(fell.values(), default=0)
        for (x, y), blows in fought.items():
            _shade(picture, Rect(x * side, y * side, side, side), blows / most_blows)
        for (x, y), falls in fell.items():
            _dot(picture, Rect(x * side, y * side, side, side), falls / most_falls)

        for left, mark, words in (
            (12, _shade, f"Blows: the redder the more, up to {most_blows / games:.2f} a game"),
            (392, _dot, f"Falls: the larger the more, up to {most_falls / games:.2f} a game"),
        ):
            sample = Rect(left, height + 8, 28, 28)
            mark(picture, sample, 1)
            text = render(Span(words), 15)
            picture.blit(text, text.get_rect(midleft=(sample.right + 8, sample.centery)))
        return picture

    def save(self, path: Path, fought: Mapping[Square, int], fell: Mapping[Square, int], games: int) -> None:
        """Raises BadInput."""
        write_atomically(path, png_bytes(self.draw(fought, fell, games)))


def _shade(picture: Surface, rect: Rect, share: float) -> None:
    tint = Surface(rect.size)
    tint.fill(Color(GOLD).lerp(OCCUPIED, sqrt(share)))
    tint.set_alpha(round(40 + 180 * sqrt(share)))
    picture.blit(tint, rect)


def _dot(picture: Surface, rect: Rect, share: float) -> None:
    radius = max(1, 0.32 * rect.width * sqrt(share))
    pygame.draw.aacircle(picture, INK, rect.center, radius + 1.5)
    pygame.draw.aacircle(picture, WHITE, rect.center, radius)
