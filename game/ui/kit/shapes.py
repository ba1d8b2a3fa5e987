"""Smooth shapes, drawn as SVG at the size shown and then cached. Sizes here are in pixels."""

import io
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.content.data.mod_files import bundled_names
from game.content.folders import ASSETS
from game.ui.kit import drawings, theme

_LARGE_BOX = 40_000
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")

# Those of the packs and mods in use, by name. The window sets them.
added_icons: dict[str, Path] = {}


def raster(text: str, size: tuple[int, int]) -> Surface:
    """It does not touch the display, so any thread may call it."""
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), (max(1, size[0]), max(1, size[1])))


def from_svg(text: str, size: tuple[int, int]) -> Surface:
    surface = raster(text, size)
    return surface.convert_alpha() if pygame.display.get_surface() else surface


def png_bytes(picture: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def drawing(body: str, size: tuple[int, int], view: str | None = None) -> Surface:
    view = view or f"0 0 {max(1, size[0])} {max(1, size[1])}"
    return from_svg(
        f'<svg viewBox="{view}" stroke-linejoin="round" stroke-linecap="round">{body}</svg>', size
    )


cached_drawing = lru_cache(maxsize=600)(drawing)


@lru_cache(maxsize=96)
def _rounded(
    size: tuple[int, int], radius: float, fill: str, edge: str, line: float, opacity: float
) -> Surface:
    inset = line / 2 if edge else 0
    place = f'x="{inset}" y="{inset}" width="{size[0] - 2 * inset}" height="{size[1] - 2 * inset}"'
    paint = (
        f'fill="{fill or "none"}" fill-opacity="{opacity}" stroke="{edge or "none"}" stroke-width="{line}"'
    )
    return drawing(f'<rect {place} rx="{min(radius, size[0] / 2, size[1] / 2)}" {paint}/>', size)


def _stretched(small: Surface, size: tuple[int, int], corner: int) -> Surface:
    """Keep the corners and stretch the rest: far quicker than drawing a large SVG."""
    whole = Surface(size, pygame.SRCALPHA)

    def cuts(source: int, target: int) -> list[tuple[int, int, int, int]]:
        if source == target:
            return [(0, source, 0, target)]
        far = (source - corner, corner, target - corner, corner)
        return [(0, corner, 0, corner), (corner, 1, corner, target - 2 * corner), far]

    for sx, sw, x, w in cuts(small.width, size[0]):
        for sy, sh, y, h in cuts(small.height, size[1]):
            whole.blit(pygame.transform.scale(small.subsurface(sx, sy, sw, sh), (w, h)), (x, y))
    return whole


def rounded(
    size: tuple[int, int],
    radius: float,
    fill: str,
    foot: str = "",
    edge: str = "",
    line: float = 1,
    opacity: float = 1,
) -> Surface:
    """A box whose fill shades from `fill` at the top to `foot`. It is shared, so copy it to draw on it."""
    cached = _small_box if size[0] * size[1] < _LARGE_BOX else _large_box
    return cached((max(1, size[0]), max(1, size[1])), radius, fill, foot, edge, line, opacity)


def _box(
    size: tuple[int, int], radius: float, fill: str, foot: str, edge: str, line: float, opacity: float
) -> Surface:
    corner = int(radius + line) + 2
    small = min(size[0], 2 * corner + 2), min(size[1], 2 * corner + 2)
    if not foot:
        return _stretched(_rounded(small, radius, fill, edge, line, opacity), size, corner)
    box = _stretched(_rounded(small, radius, "#ffffff", "", line, opacity), size, corner)
    ramp = Surface((1, 2), pygame.SRCALPHA)
    ramp.set_at((0, 0), fill)
    ramp.set_at((0, 1), foot)
    ramp = pygame.transform.scale(pygame.transform.smoothscale(ramp, (1, size[1])), size)
    box.blit(ramp, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    if edge:
        box.blit(_stretched(_rounded(small, radius, "", edge, line, 1), size, corner), (0, 0))
    return box


_small_box, _large_box = lru_cache(maxsize=250)(_box), lru_cache(maxsize=10)(_box)


def icon(name: str, size: int, dim: bool = False) -> Surface:
    return _icon(name, added_icons.get(name), size, dim)


@lru_cache(maxsize=300)
def _icon(name: str, added: Path | None, size: int, dim: bool) -> Surface:
    if dim:
        faded = pygame.transform.grayscale(icon(name, size))
        faded.fill((190, 180, 220, 120), special_flags=pygame.BLEND_RGBA_MULT)
        return faded
    if added:
        with suppress(*drawings.UNDRAWABLE):
            return drawings.draw_icon(added, size)
    # A record from another machine may name any icon at all.
    path = ASSETS / "icons" / f"{name if name in bundled_names('icons') else 'arts'}.svg"
    return from_svg(path.read_text("utf-8"), (size, size))


def die(size: int, pips: int, fill: str, ink: str = theme.INK, hollow: bool = False) -> Surface:
    """A die that shows up to six pips, and is blank for more."""
    if hollow:
        body = (
            f'<rect x="1" y="1" width="38" height="38" rx="8" fill="none" stroke="{ink}" stroke-width="1.6"/>'
        )
    else:
        body = f'<rect width="40" height="40" rx="8" fill="{fill}"/>'
        body += f'<rect width="40" height="40" rx="8" fill="{theme.INK}" opacity=".3"/>'
        body += f'<rect width="40" height="36.5" rx="8" fill="{fill}"/>'
    for place in map(int, _PIPS[pips] if pips < len(_PIPS) else ""):
        x, y = 10.5 + 9.5 * (place % 3), (10.5 if hollow else 9) + 9.5 * (place // 3)
        body += f'<circle cx="{x}" cy="{y}" r="3.5" fill="{ink}"/>'
    return cached_drawing(body, (size, size), "0 0 40 40")


def badge(side: int, size: int) -> Surface:
    """The side's shape in its colour."""
    style = theme.side_style(side)
    body = f'<path d="{style.outline}" fill="{theme.INK}" stroke="{theme.INK}" stroke-width=".34"/>'
    body += f'<path d="{style.outline}" fill="{style.base}" stroke="{style.light}" stroke-width=".12"/>'
    return cached_drawing(body, (size, size), "-1.35 -1.35 2.7 2.7")


def cased(path: str, colour: str, width: float, dash: str = "", fill: str = "none") -> str:
    """SVG for a line with a dark casing, which shows on any ground."""
    dashes = f' stroke-dasharray="{dash}"' if dash else ""
    casing = f'<path d="{path}" fill="none" stroke="{theme.INK}" stroke-width="{width * 1.9}"{dashes}/>'
    return f'{casing}<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="{width}"{dashes}/>'
