"""Edge tiles that stay inside their squares: the 47 ways in which a square can join its neighbours.

A shape is a field that holds each pixel's distance from the edge, cut into flat bands. Tiles meet without a
seam because the field, and the wobble added to it, are the same on both sides of every joined border.
"""

import math
from collections.abc import Callable, Container
from dataclasses import replace
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from tools.tileset.pen import TILE, render
from tools.tileset.sheet import Tile

Field = NDArray[np.float64]

# Clockwise from the top, as in Tiled's Wang ids.
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))

# Each tile sits beside those it joins, so the sheet reads as a picture. The last four columns are variants.
LAYOUT = (
    (16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112, 28, 124, 124, 112),
    (17, 21, 85, 81, 29, 127, 253, 113, 31, 119, 255, 245, 31, 255, 255, 241),
    (1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241, 31, 255, 255, 241),
    (0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193, 7, 199, 199, 193),
)

_CENTRES = (np.arange(TILE, dtype=np.float64) + 0.5) / TILE
X, Y = np.meshgrid(_CENTRES, _CENTRES, indexing="ij")


def depth(joins: int, radius: float = 0.5, north: float = 0, south: float = 0) -> Field:
    """Distance from the edge, up to half a square. `north` and `south` move those edges inwards."""
    field = np.full_like(X, 0.5)
    for side, u in (W, X), (E, 1 - X):
        for end, v in (N, Y - north), (S, 1 - Y - south):
            corner = {N | W: NW, N | E: NE, S | W: SW, S | E: SE}[side | end]
            if not joins & (side | end):
                curve = radius - np.hypot(radius - u, radius - v)
                field = np.minimum(field, np.where(np.maximum(u, v) < radius, curve, np.minimum(u, v)))
            elif not joins & side:
                field = np.minimum(field, u)
            elif not joins & end:
                field = np.minimum(field, v)
            elif not joins & corner:
                field = np.minimum(field, np.hypot(u, np.maximum(v, 0)) if radius else np.maximum(u, v))
    return field


def wobble(joins: int, rng: Random, size: float) -> Field:
    """Waves that repeat every tile, and this tile's own, which die away towards its joined borders."""
    shared = own = np.zeros_like(X)
    for a, b, phase in (1, 1, 0.4), (2, -1, 2.0), (1, 3, 4.1), (4, 1, 1.0), (-3, 4, 3.0):
        shared = shared + np.sin(math.tau * (a * X + b * Y) + phase) / math.hypot(a, b)
    for _ in range(3):
        own = own + np.sin(rng.uniform(-9, 9) * X + rng.uniform(-9, 9) * Y + rng.uniform(0, math.tau))
    for side, far in (N, Y), (E, 1 - X), (S, 1 - Y), (W, X):
        if joins & side:
            own = own * np.sin(np.minimum(far / 0.4, 1) * math.pi / 2) ** 2
    return size * (0.45 * shared + 0.55 * own)


def over(field: Field, level: float) -> Field:
    """1 where the field is above the level and 0 below it, with a smooth pixel between."""
    return np.clip((field - level) * TILE + 0.5, 0, 1)


class Canvas:
    def __init__(self) -> None:
        self.image = pygame.Surface((TILE, TILE), pygame.SRCALPHA)

    def paint(self, mask: Field, colour: str) -> None:
        layer = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
        layer.fill(colour)
        self._lay(mask, layer)

    def draw(self, mask: Field, shapes: str) -> None:
        self._lay(mask, render(shapes))

    def _lay(self, mask: Field, layer: pygame.Surface) -> None:
        pygame.surfarray.pixels_alpha(layer)[:] = np.rint(pygame.surfarray.array_alpha(layer) * mask)
        self.image.blit(layer)


def blob_set(name: str, terrain: str, paint: Callable[[int, Random], pygame.Surface]) -> list[Tile]:
    every = (joins for row in LAYOUT for joins in row)
    return [Tile(name, paint(joins, Random(f"{name} {i}")), terrain, joins) for i, joins in enumerate(every)]


def set_swaying(
    tiles: list[Tile], name: str, paint: Callable[..., pygame.Surface], shapes: Container[int], hold: int
) -> None:
    """Animate the set's tiles of these `shapes`, with frames that are added at the end of the sheet.

    `paint` takes a `sway` of 1 or -1. A tile swings to each and back, and keeps each frame for `hold` beats.
    """
    members = [place for place, tile in enumerate(tiles) if tile.name == name]
    for i, place in enumerate(members):
        if (tile := tiles[place]).joins in shapes:
            far, late = len(tiles) - place, i % 4
            loop = [0, far, 0, far + 1] * 2
            tiles[place] = replace(
                tile, frames=tuple(at for at in loop[late : late + 4] for _ in range(hold))
            )
            for sway in 1, -1:
                tiles.append(
                    Tile(f"{name} frame", paint(tile.joins, Random(f"{name} {i}"), sway), tile.terrain)
                )
