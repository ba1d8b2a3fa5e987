"""Work on pixels. Surfaces here hold premultiplied alpha, the only kind pygame layers and scales rightly."""

import io
import math
import re
from functools import cache

import pygame
from PIL import Image
from pygame import Rect, Surface

from game.content.tiled.model import Picture
from game.content.tiled.projection import Area, Projection
from game.problems import BadInput, Problem

_TRANSLUCENT_RUN = re.compile(rb"([\x01-\xfe])\1{0,1023}")
_STRIP_ROWS = 64
# Smooth scaling and blending round down, which leaves solid pixels a few steps short of 255.
_NEARLY_SOLID = 250


def blank(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def nearest(value: float) -> int:
    return math.floor(value + 0.5)


def snapped(area: Area) -> Rect:
    left, top = nearest(area[0]), nearest(area[1])
    return Rect(left, top, nearest(area[0] + area[2]) - left, nearest(area[1] + area[3]) - top)


def decode(picture: Picture) -> Surface:
    try:
        return pygame.image.load(io.BytesIO(picture.data))
    except pygame.error as error:
        raise BadInput(Problem(picture.file, "", f"the image cannot be read: {error}")) from None


def cut_out(
    decoded: Surface, rect: tuple[int, int, int, int], colour_key: tuple[int, int, int] | None
) -> Surface:
    surface = blank(rect[2:])
    # Onto clear pixels a blit copies, whatever the file's depth, palette or own colour key.
    surface.blit(decoded, (0, 0), rect)
    if colour_key:
        keyed = pygame.mask.from_threshold(surface, colour_key, (1, 1, 1, 255))
        keyed.to_surface(surface, setcolor=(0, 0, 0, 0), unsetcolor=None)
    return surface.premul_alpha()


def is_solid(surface: Surface) -> bool:
    return pygame.mask.from_surface(surface, _NEARLY_SOLID).count() == surface.width * surface.height


def resized(surface: Surface, size: tuple[int, int], smooth: bool) -> Surface:
    if size == surface.size:
        return surface
    if not smooth:
        return pygame.transform.scale(surface, size)
    result = pygame.transform.smoothscale(surface, size)
    if is_solid(surface):
        result.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    return result


def stretch(target: Surface, source: Surface, area: Area) -> None:
    """Draw `source` over `area` by nearest pixel. Only what falls on `target` is worked out."""
    columns = _samples(area[0], area[2], source.width, target.width)
    rows = _samples(area[1], area[3], source.height, target.height)
    if not columns or not rows:
        return
    left, first, last = columns[0][0], rows[0][1], rows[-1][1]
    wide = blank((len(columns), last - first + 1))
    add = pygame.BLEND_RGBA_ADD
    wide.blits([(source, (x - left, 0), (u, first, 1, wide.height), add) for x, u in columns], False)
    over = pygame.BLEND_PREMULTIPLIED
    target.blits([(wide, (left, y), (0, v - first, wide.width, 1), over) for y, v in rows], False)


def _samples(start: float, length: float, source: int, target: int) -> list[tuple[int, int]]:
    """Each covered pixel of the target along one axis, with the source pixel under its centre."""
    covered = range(max(0, nearest(start)), min(target, nearest(start + length)))
    return [
        (at, min(source - 1, max(0, math.ceil((at + 0.5 - start) * source / length) - 1))) for at in covered
    ]


def laid_flat(source: Surface, projection: Projection, view: Rect) -> Surface:
    """That part of the picture of a board with one square for each pixel of `source`."""
    place = projection._replace(size=source.size).place
    (x, y), right, down = place(view.x, view.y), place(view.x + 1, view.y), place(view.x, view.y + 1)
    matrix = right[0] - x, down[0] - x, x, right[1] - y, down[1] - y, y
    image = Image.frombytes("RGBA", source.size, pygame.image.tobytes(source, "BGRA"))
    laid = image.transform(view.size, Image.Transform.AFFINE, matrix)
    return pygame.image.frombytes(laid.tobytes(), view.size, "BGRA")


def straighten(surface: Surface) -> Surface:
    """Turn premultiplied alpha back into the ordinary kind, in place."""
    for top in range(0, surface.height, _STRIP_ROWS):
        strip = surface.subsurface((0, top, surface.width, min(_STRIP_ROWS, surface.height - top)))
        data = bytearray(pygame.image.tobytes(strip, "RGBA"))
        alphas = bytes(data[3::4])
        if not alphas.translate(None, b"\x00\xff"):
            continue
        for run in _TRANSLUCENT_RUN.finditer(alphas):
            span = slice(4 * run.start(), 4 * run.end())
            data[span] = data[span].translate(_divided_by(alphas[run.start()]))
        data[3::4] = alphas
        strip.fill((0, 0, 0, 0))
        strip.blit(pygame.image.frombuffer(data, strip.size, "RGBA"), (0, 0))
    return surface


@cache
def _divided_by(alpha: int) -> bytes:
    return bytes(min(255, nearest(value * 255 / alpha)) for value in range(256))
