"""Creatures' figures and portraits, in their side's colours, at the size shown."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import pygame
from pygame import Surface

from game.content.folders import ASSETS
from game.rules.data.library import Library
from game.ui.kit import drawings, shapes, theme

STAND_IN = "stand_in"
_TEAM_SLOT = re.compile("|".join(theme.SIDE_STYLES[0][:3]), re.IGNORECASE)
_LARGEST = 2400
# A PNG's outline is this many times thinner than the picture.
_RIM = 28


class Figure(NamedTuple):
    file: Path
    side: int


class Figures:
    def __init__(self, files: dict[str, Path]) -> None:
        self._files = files

    def of(self, library: Library, creature: str, side: int) -> Figure:
        return self.named(library.creatures[creature].figure or creature, side)

    def named(self, name: str, side: int) -> Figure:
        file = self._files.get(name.lower(), self._files[STAND_IN])
        return Figure(file if _is_drawable(file) else self._files[STAND_IN], side)


@lru_cache(maxsize=256)
def _is_drawable(file: Path) -> bool:
    try:
        return bool(picture(Figure(file, 1), 32).get_bounding_rect())
    except drawings.UNDRAWABLE:
        return False


@lru_cache(maxsize=128)
def _source(file: Path) -> tuple[str, float, tuple[float, float, float]]:
    """The SVG text, and as shares of its width: its height, and its portrait's left, top and side."""
    if file.suffix.lower() != ".svg":
        width, height = pygame.image.load(file).size
        return "", height / width, (0.2, 0.04, 0.6)
    root = ElementTree.fromstring(file.read_bytes())
    left, top, across, down = map(float, root.get("viewBox", "").replace(",", " ").split())
    box = [float(part) for part in root.get("data-portrait", "").replace(",", " ").split()]
    if len(box) != 3 or not across / 20 <= box[2] <= 2 * across:
        box = [left + 0.2 * across, top + 0.04 * across, 0.6 * across]
    if is_bundled(file):
        # SDL knows no namespaces, and sizes by width and height where they are given.
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
        root.attrib.update(width=str(across), height=str(down))
    text = ElementTree.tostring(root, encoding="unicode")
    return text, down / across, ((box[0] - left) / across, (box[1] - top) / across, box[2] / across)


def picture(figure: Figure, width: int) -> Surface:
    """As it was drawn. Only a PNG, which may have none of its side's colours in it, has an outline."""
    text, aspect, _ = _source(figure.file)
    size = max(1, width), max(1, round(width * aspect))
    if text:
        return from_svg(figure, text, size)
    rim = max(2, min(size) // _RIM)
    inner = max(1, size[0] - 2 * rim), max(1, size[1] - 2 * rim)
    drawn = drawings.draw_png(figure.file, inner, _colours(figure.side))
    return _stamped(drawn, theme.side_style(figure.side).base, rim)


def is_bundled(file: Path) -> bool:
    return file.parent == ASSETS / "figures"


def from_svg(figure: Figure, svg: str, size: tuple[int, int]) -> Surface:
    """The figure's SVG, or a pose of it. Ours keep to what SDL draws, since that is quicker."""
    colours = _colours(figure.side)
    svg = _TEAM_SLOT.sub(lambda found: colours[found[0].lower()], svg)
    return shapes.raster(svg, size) if is_bundled(figure.file) else drawings.draw_svg(svg, size, figure.file)


def _colours(side: int) -> dict[str, str]:
    return dict(zip(theme.SIDE_STYLES[0][:3], theme.side_style(side)[:3], strict=True))


def width_in(figure: Figure, box: tuple[int, int]) -> int:
    """The greatest at which it fits."""
    return max(1, round(min(box[0], box[1] / _source(figure.file)[1], _LARGEST)))


def outlined(drawn: Surface, width: int, glow: str = "") -> Surface:
    """In ink, and then in `glow` if given, which is thicker for a figure of greater `width`."""
    inked = _stamped(drawn, theme.INK, 1)
    return _stamped(inked, glow, max(2, min(4, width // 30))) if glow else inked


def _stamped(drawn: Surface, colour: str, reach: int) -> Surface:
    result = Surface((drawn.width + 2 * reach, drawn.height + 2 * reach), pygame.SRCALPHA)
    for turn in range(0, 360, 90 if reach == 1 else 45):
        dx, dy = pygame.Vector2(reach, 0).rotate(turn)
        result.blit(drawn, (reach + round(dx), reach + round(dy)))
    result.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    result.fill((*pygame.Color(colour)[:3], 0), special_flags=pygame.BLEND_RGBA_ADD)
    result.blit(drawn, (reach, reach))
    return result


@lru_cache(maxsize=24)
def sprite(figure: Figure, box: tuple[int, int], left: bool = False, glow: str = "") -> Surface:
    """The still figure, outlined, as large as fits the box."""
    width = width_in(figure, box)
    return pygame.transform.flip(outlined(picture(figure, width), width, glow), left, False)


@lru_cache(maxsize=240)
def portrait(figure: Figure, size: int, left: bool = False) -> Surface:
    x, y, side = _source(figure.file)[2]
    style, width = theme.side_style(figure.side), round(size / side)
    foot = pygame.Color(style.shade).lerp(theme.INK, 0.6).hex[:7]
    card = shapes.rounded((size, size), 0, style.shade, foot).copy()
    card.blit(picture(figure, width), (-round(x * width), -round(y * width)))
    card.blit(shapes.rounded((size, size), size / 7, "#ffffff"), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.flip(card, left, False)
