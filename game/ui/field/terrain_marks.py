"""Shows how the game has read a map's terrain: a colour and a sign for each kind but open ground."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

from game.content.tiled.projection import Projection
from game.rules.data.definitions import Terrain
from game.ui.field import flat
from game.ui.field.camera import Camera
from game.ui.kit import shapes, theme
from game.ui.tiles import laid_flat

_LEAST_SQUARE_FOR_SIGNS = 12


def _sign(terrain: Terrain) -> str:
    if terrain.is_wall:
        return "M26 26L74 74M74 26L26 74"
    if terrain.damage:
        return "M52 22C56 38 70 44 70 60a20 18 0 0 1-40 0C30 52 35 46 40 42C42 50 52 46 52 22Z"
    if terrain.water:
        return "M24 42q13-14 26 0t26 0M24 62q13-14 26 0t26 0"
    if terrain.blocks:
        return "M28 50a22 22 0 1 0 44 0a22 22 0 1 0-44 0"
    if terrain.opaque:
        return "M50 24L72 64H28ZM50 64V78"
    return "M24 64L38 40L50 60L62 40L76 64" if terrain.rough else ""


def terrain_mark(terrain: Terrain, size: int) -> Surface:
    return _mark(terrain.colour, _sign(terrain), flat.face_on(size))


@lru_cache(maxsize=64)
def _mark(colour: str, sign: str, projection: Projection) -> Surface:
    paint = f'fill="{colour}" fill-opacity=".6" stroke="{theme.INK}" stroke-width="3"'
    body = f'<rect x="3" y="3" width="94" height="94" {paint}/>'
    body = flat.slanted(body, projection) + flat.sign(shapes.cased(sign, theme.WHITE, 6), projection)
    return flat.drawing(body, projection)


def draw_terrain(
    screen: Surface, camera: Camera, rows: Sequence[Sequence[str]], kinds: Mapping[str, Terrain]
) -> None:
    window = screen.get_clip()
    marked = {name: kind for name, kind in kinds.items() if name != "open"}
    if camera.square >= _LEAST_SQUARE_FOR_SIGNS:
        marks = {name: _mark(kind.colour, _sign(kind), camera.projection) for name, kind in marked.items()}
        squares = camera.squares_in(window, camera.origin)
        screen.fblits((marks[rows[y][x]], corner) for (x, y), corner in squares if rows[y][x] in marks)
    elif visible := camera.visible(window):
        tints = {name: bytes(4) for name in kinds} | {
            name: bytes((*pygame.Color(k.colour)[:3], 200)) for name, k in marked.items()
        }
        lines = (
            b"".join(map(tints.__getitem__, row[visible.left : visible.right]))
            for row in rows[visible.top : visible.bottom]
        )
        grid = pygame.image.frombytes(b"".join(lines), visible.size, "RGBA")
        box = Rect(camera.corner_of(FRect(visible)), camera.projection.around(*visible)[2:])
        part = box.clip(window)
        screen.blit(laid_flat(grid, camera.projection, part.move(-box.x, -box.y)), part)
