"""Tiled's blend modes, by the formulas of SVG compositing."""

import math
from collections.abc import Callable
from functools import cache

import pygame
from PIL import Image
from pygame import Surface

_STRIP_ROWS = 256


def _hard_light(below: float, above: float) -> float:
    return 2 * below * above if above <= 0.5 else 1 - 2 * (1 - below) * (1 - above)


def _soft_light(below: float, above: float) -> float:
    if above <= 0.5:
        return below - (1 - 2 * above) * below * (1 - below)
    lit = ((16 * below - 12) * below + 4) * below if below <= 0.25 else math.sqrt(below)
    return below + (2 * above - 1) * (lit - below)


# From a channel below and the same channel above, each from 0 to 1.
_FORMULAS: dict[str, Callable[[float, float], float]] = {
    "multiply": lambda below, above: below * above,
    "screen": lambda below, above: below + above - below * above,
    "overlay": lambda below, above: _hard_light(above, below),
    "darken": min,
    "lighten": max,
    "color-dodge": lambda below, above: min(1, below / max(1 - above, 1e-9)),
    "color-burn": lambda below, above: 1 - min(1, (1 - below) / max(above, 1e-9)),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda below, above: abs(below - above),
    "exclusion": lambda below, above: below + above - 2 * below * above,
}
BLEND_MODES = {"add", *_FORMULAS}


def blend(target: Surface, source: Surface, mode: str) -> None:
    """Lay `source` over `target`. They have one size, and premultiplied alpha."""
    if mode == "add":
        target.blit(source, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
        return
    drawn = source.get_bounding_rect()
    for top in range(drawn.top, drawn.bottom, _STRIP_ROWS):
        strip = drawn.clip(drawn.left, top, drawn.width, _STRIP_ROWS)
        below, above = (_straight(each.subsurface(strip)) for each in (target, source))
        # Each pair of channels makes one 16-bit number, to look up.
        pairs = Image.merge("LA", [_channels(above), _channels(below)])
        mixed = Image.frombytes("I", pairs.size, pairs.tobytes(), "raw", "I;16").point(_table(mode), "L")
        # Where nothing lies below, the layer keeps its own colour.
        shown = Image.composite(Image.frombytes("RGBA", strip.size, mixed.tobytes()), above, below)
        shown.putalpha(above.getchannel("A"))
        over = pygame.image.frombytes(shown.convert("RGBa").tobytes(), strip.size, "RGBA")
        target.blit(over, strip, special_flags=pygame.BLEND_PREMULTIPLIED)


def _straight(surface: Surface) -> Image.Image:
    return Image.frombytes("RGBa", surface.size, pygame.image.tobytes(surface, "RGBA")).convert("RGBA")


def _channels(image: Image.Image) -> Image.Image:
    return Image.frombytes("L", (4 * image.width, image.height), image.tobytes())


@cache
def _table(mode: str) -> list[int]:
    steps = [step / 255 for step in range(256)]
    return [round(255 * _FORMULAS[mode](below, above)) for below in steps for above in steps]
