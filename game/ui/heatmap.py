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
from game.ui.tiles import MapPicture, laid_flat, with_floor_on_grid

_LARGEST_SQUARE = 48
_LONGEST_SIDE = 3072
_KEY_WIDTH, _KEY_HEIGHT = 760, 44
_DIMMED = (150, 150, 160)


class Heatmap:
    """Raises BadInput when it is made if the map cannot be drawn."""

    def __init__(self, tiled: TiledMap) -> None:
        width, height = tiled.projection.unit.extent
        self._projection = tiled.projection.zoomed(
            min(_LARGEST_SQUARE, int(_LONGEST_SIDE / max(width, height)))
        )
        size = Rect((0, 0), self._projection.extent).size
        picture = MapPicture(with_floor_on_grid(tiled)).thumbnail(size)
        self._ground = pygame.transform.smoothscale(picture, size)

    def draw(self, fought: Mapping[Square, int], fell: Mapping[Square, int], games: int) -> Surface:
        """The counts are of blows and of falls on each square, over all the games."""
        (width, height), projection = self._ground.get_size(), self._projection
        picture = Surface((max(width, _KEY_WIDTH), height + _KEY_HEIGHT), 0, 32)
        picture.fill(NIGHT)
        picture.fill(_DIMMED, picture.blit(self._ground, (0, 0)), pygame.BLEND_RGB_MULT)
        most_blows, most_falls = max(fought.values(), default=0), max(fell.values(), default=0)
        tints = Surface(projection.size, pygame.SRCALPHA)
        for square, blows in fought.items():
            tints.set_at(square, _tint(blows / most_blows))
        picture.blit(laid_flat(tints, projection, self._ground.get_rect()))
        for (x, y), falls in fell.items():
            box = Rect(0, 0, projection.side, projection.side).move_to(
                center=projection.point(x + 0.5, y + 0.5)
            )
            _dot(picture, box, falls / most_falls)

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


def _tint(share: float) -> Color:
    tint = Color(GOLD).lerp(OCCUPIED, sqrt(share))
    tint.a = round(40 + 180 * sqrt(share))
    return tint


def _shade(picture: Surface, rect: Rect, share: float) -> None:
    tint = Surface(rect.size, pygame.SRCALPHA)
    tint.fill(_tint(share))
    picture.blit(tint, rect)


def _dot(picture: Surface, rect: Rect, share: float) -> None:
    radius = max(1, 0.32 * rect.width * sqrt(share))
    pygame.draw.aacircle(picture, INK, rect.center, radius + 1.5)
    pygame.draw.aacircle(picture, WHITE, rect.center, radius)
