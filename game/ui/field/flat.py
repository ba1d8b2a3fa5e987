"""Pictures that lie on the board. In their SVG, a square is 100 by 100 before it is slanted."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.content.tiled.projection import Area, Projection
from game.ui.kit import shapes
from game.ui.tiles import laid_flat

SQUARE = (0, 0, 1, 1)


def face_on(side: int) -> Projection:
    """For a sample in a panel."""
    return Projection(False, (1, 1), (side, side))


def _in_svg(projection: Projection) -> Projection:
    width, height = projection.cell
    return projection._replace(size=(0, 0), cell=(100, 100 * height / width))


def slanted(svg: str, projection: Projection) -> str:
    steps = _in_svg(projection).step(0.01, 0) + _in_svg(projection).step(0, 0.01)
    return f'<g transform="matrix({" ".join(map(str, steps))} 0 0)">{svg}</g>'


def upright(svg: str, projection: Projection, width: int, height: int) -> str:
    """In the box of what stands on so many squares."""
    left, top, across, _ = _in_svg(projection).standing(0, 0, width, height)
    return f'<g transform="translate({left} {top}) scale({across / width / 100})">{svg}</g>'


def sign(svg: str, projection: Projection) -> str:
    """In the middle of a square, and not slanted, which would make a plus of a cross."""
    (x, y), scale = _in_svg(projection).point(0.5, 0.5), _in_svg(projection).room / 100
    return f'<g transform="translate({x - 50 * scale} {y - 50 * scale}) scale({scale})">{svg}</g>'


def drawing(svg: str, projection: Projection, squares: Area = SQUARE) -> Surface:
    """Of the box round these squares."""
    width, height = projection.around(*squares)[2:]
    view = " ".join(map(str, _in_svg(projection).around(*squares)))
    picture = shapes.drawing(svg, size := (round(width), round(height)), view)
    # SDL may round a side up.
    return picture.subsurface(picture.get_rect().clip((0, 0), size))


@lru_cache(maxsize=32)
def lying(svg: str, projection: Projection, squares: Area = SQUARE) -> Surface:
    return drawing(slanted(svg, projection), projection, squares)


def cut_to_square(picture: Surface, projection: Projection) -> Surface:
    """In place, so that neighbours meet with no gap and no overlap."""
    picture.blit(_stencil(projection), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=8)
def _stencil(projection: Projection) -> Surface:
    white = pygame.image.frombytes(b"\xff" * 4, (1, 1), "RGBA")
    return laid_flat(white, projection, Rect((0, 0), projection.cell))
