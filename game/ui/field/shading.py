"""The picture of one shaded square. Each kind has a pattern as well as a colour."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.content.tiled.projection import Projection
from game.ui.field import flat
from game.ui.field.overlay import Shading
from game.ui.kit import shapes, theme

_EDGES = ("M0 3H100", "M97 0V100", "M0 97H100", "M3 0V100")
_RIM = f'stroke="{theme.INK}"'
_HATCH = "M0 25L25 0M0 50L50 0M0 75L75 0M0 100L100 0M25 100L100 25M50 100L100 50M75 100L100 75"


class Style(NamedTuple):
    colour: str
    opacity: float
    # A dash pattern; "" is a solid border, and None is no border.
    border: str | None
    pattern: str = ""
    icon: str = ""


STYLES: dict[Shading, Style] = {
    "near": Style("#f2fdff", 0.3, ""),
    "far": Style("#f2fdff", 0, "15 18.33"),
    "area": Style("#ff7a3d", 0.42, "", "M50 32V68M32 50H68M37 37L63 63M63 37L37 63"),
    "boon": Style(theme.HP, 0.36, "", "M50 36V64M36 50H64"),
    "range": Style("#fff3c4", 0.26, "8 12"),
    "rear": Style("#d3aeff", 0.34, None, "M36 36L50 50L64 36M36 52L50 66L64 52"),
    "danger_low": Style(theme.OCCUPIED, 0.2, None, "M50 42V58"),
    "danger_high": Style(theme.OCCUPIED, 0.4, None, "M42 38V62M58 38V62"),
    "danger_deadly": Style(theme.OCCUPIED, 0.62, None, icon="skull"),
    "unseen": Style(theme.INK, 0.58, None),
    "goal": Style(theme.GOLD, 0.2, "", "M42 68V32L64 41L42 50"),
    "deploy": Style(theme.WHITE, 0.26, "19 14.33"),
    "barred": Style(theme.OCCUPIED, 0.3, "", "M36 36L64 64M64 36L36 64"),
    "alert": Style(theme.PRESENT, 0.15, "20 15 0.1 14.9"),
    "watched": Style(theme.PRESENT, 0.26, "", "M34 50Q50 34 66 50Q50 66 34 50M50 49V51"),
    "hazard": Style("#ffe9a8", 0.0, "4 12.67", "M20 11L31 30H9ZM20 19V24"),
}


@lru_cache(maxsize=700)
def shaded(
    shading: Shading, projection: Projection, filled: bool = True, edges: int = 15, side: int = 0
) -> Surface:
    style = STYLES[shading]
    colour = theme.side_style(side).light if side else style.colour
    body = ""
    if filled:
        fill = f'<rect x="-9" y="-9" width="118" height="118" fill="{colour}" opacity="{style.opacity}"/>'
        body = flat.slanted(fill, projection)
        if style.pattern:
            body += flat.sign(f'<g opacity=".8">{shapes.cased(style.pattern, colour, 3.6)}</g>', projection)
    if style.border is not None and edges:
        path = "".join(edge for n, edge in enumerate(_EDGES) if edges >> n & 1)
        body += flat.slanted(shapes.cased(path, colour, 5.5, style.border), projection)
    picture = flat.cut_to_square(flat.drawing(body, projection), projection)
    if style.icon:
        icon = shapes.icon(style.icon, int(projection.room * 3 / 5))
        picture.blit(icon, icon.get_rect(center=picture.get_rect().center))
    return picture


def present_svg(x: int, y: int) -> str:
    place = f'x="{100 * x + 4}" y="{100 * y + 4}" width="92" height="92" rx="5"'
    return f'<rect {place} fill="{theme.PRESENT}" fill-opacity=".5" stroke="#6b3d14" stroke-width="3"/>'


def occupied_svg(x: int, y: int, opacity: float = 0.7) -> str:
    body = f'<rect width="100" height="100" fill="{theme.OCCUPIED}" opacity="{opacity}"/>'
    body += f'<path d="{_HATCH}" stroke="{theme.BLOCKED}" stroke-width="4" opacity="{opacity}"/>'
    body += f'<rect width="100" height="100" fill="none" {_RIM} stroke-width="4" opacity="{opacity}"/>'
    return f'<g transform="translate({100 * x + 4} {100 * y + 4}) scale(.92)">{body}</g>'


def one_square(svg: str, size: int) -> Surface:
    return shapes.cached_drawing(svg, (size, size), "0 0 100 100")


@lru_cache(maxsize=64)
def brackets(projection: Projection, width: float, height: float, colour: str, line: float) -> Surface:
    """Corner marks round so many squares, with lines of so many pixels."""
    line *= 100 / projection.side
    inset, arm = line * 1.1, min(width, height) * 24
    path = "".join(
        f"M{x} {y + arm * down}V{y}H{x + arm * across}"
        for x, across in ((inset, 1), (100 * width - inset, -1))
        for y, down in ((inset, 1), (100 * height - inset, -1))
    )
    return flat.lying(shapes.cased(path, colour, line), projection, (0, 0, width, height))
