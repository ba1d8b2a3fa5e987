"""The pictures that go with a unit's figure: its base, the marks on its core, and its gauge."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.board.body import Footprint
from game.board.geometry import Facing
from game.content.tiled.projection import Projection
from game.ui.field import flat, shading
from game.ui.field.unit_layout import MARGIN
from game.ui.field.visual_effects import rimmed
from game.ui.kit import shapes, theme

_TURN: dict[Facing, int] = {"east": 0, "south": 90, "west": 180, "north": 270}


@lru_cache(maxsize=200)
def base(footprint: Footprint, side: int, facing: Facing, projection: Projection) -> Surface:
    """A unit's squares, its base in its side's shape, and a notched bar on its front. It has a margin."""
    style, width, height = theme.side_style(side), 100 * footprint.width, 100 * footprint.height
    body = "".join(
        shading.occupied_svg(*at) if at in footprint.occupied else shading.present_svg(*at)
        for at in footprint.squares
    )
    body = flat.slanted(body, projection)
    depth = min(width, height)
    base = f"translate({width / 2} {height - 0.2 * depth - 6}) scale({0.4 * width} {0.16 * depth})"
    line = f'stroke="{style.light}" stroke-width="{9 / (width + depth) * 2}"'
    plinth = f'<path transform="{base}" d="{style.outline}" fill="{style.shade}" {line}/>'
    body += flat.upright(plinth, projection, footprint.width, footprint.height)
    ahead, across = (width, height) if facing in ("east", "west") else (height, width)
    x, y = ahead / 2 - 2, across / 2 - 8
    bar = f"M{x - 3} {-y}H{x + 3}V-11L{x + 15} 0L{x + 3} 11V{y}H{x - 3}Z"
    turn = f"translate({width / 2} {height / 2}) rotate({_TURN[facing]})"
    front = (
        f'<path transform="{turn}" d="{bar}" fill="{style.light}" stroke="{theme.INK}" stroke-width="2.6"/>'
    )
    squares = -MARGIN, -MARGIN, footprint.width + 2 * MARGIN, footprint.height + 2 * MARGIN
    return flat.drawing(body + flat.slanted(front, projection), projection, squares)


@lru_cache(maxsize=16)
def occupied_marks(footprint: Footprint, projection: Projection, hatched: bool) -> Surface:
    """The figure hides its occupied squares, so their corners are marked over it; on request, all of them."""
    corners = "M6 22V6H22M78 6H94V22M94 78V94H78M22 94H6V78"
    mark = shapes.cased(corners, theme.OCCUPIED, 3.2)
    body = "".join(
        shading.occupied_svg(x, y, 0.4)
        if hatched
        else f'<g transform="translate({100 * x} {100 * y})">{mark}</g>'
        for x, y in footprint.occupied
    )
    return flat.drawing(flat.slanted(body, projection), projection, (0, 0, footprint.width, footprint.height))


@lru_cache(maxsize=400)
def full_gauge(side: int, ap: str, hp: int, full: int, turn: int, width: int, square: int) -> Surface:
    """The AP badge, the HP bar and an arrow for the facing, `turn` degrees clockwise from the right."""
    tall = max(17, min(34, round(square * 0.36)))
    gauge, thick, knob = Surface((width, tall), pygame.SRCALPHA), round(tall * 0.62), round(tall * 0.6)
    left, top, length = tall * 0.75, (tall - thick) // 2, round(width - tall * 0.75 - knob * 0.7)
    gauge.blit(_hp_bar(hp, full, (length, thick), round(tall * 0.2), round(knob * 0.3)), (left, top))
    arrow = f'<circle r="10" fill="{theme.NIGHT}"/>'
    # Aslant, a dart seems to point three ways, so it gets a shaft.
    outline = "M8.5 0L0 5.5V1.7H-8V-1.7H0V-5.5Z" if turn % 90 else "M7 0L-5 6L-2.5 0L-5-6Z"
    arrow += f'<path transform="rotate({turn})" d="{outline}" fill="{theme.WHITE}"/>'
    gauge.blit(
        shapes.cached_drawing(arrow, (knob, knob), "-10 -10 20 20"), (width - knob, (tall - knob) // 2)
    )
    gauge.blit(shapes.badge(side, tall), (0, 0))
    number = rimmed(ap, theme.WHITE, round(tall * (0.56 if len(ap) < 2 else 0.48)))
    gauge.blit(number, number.get_rect(center=(tall // 2, tall // 2)))
    return gauge


@lru_cache(maxsize=100)
def half_gauge(side: int, hp: int, full: int, square: int) -> Surface:
    """Where there is little room, as for two on a square: its HP alone, edged in its side's colour."""
    size = round(square * 0.48), max(12, min(24, round(square * 0.25)))
    gauge = _hp_bar(hp, full, size)
    gauge.blit(shapes.rounded(size, size[1] / 3, "", edge=theme.side_style(side).light, line=1.3))
    return gauge


def _hp_bar(hp: int, full: int, size: tuple[int, int], left: int = 0, right: int = 0) -> Surface:
    """With the number on it. `left` and `right` are the pixels at its ends that something will cover."""
    (width, height), bar = size, shapes.rounded(size, size[1] / 3, theme.NIGHT).copy()
    if hp > 0:
        filled = max(2, round((width - left - right - 4) * hp / full)), height - 4
        bar.blit(shapes.rounded(filled, 2, theme.HP if hp / full > 0.34 else theme.DANGER), (left + 2, 2))
    number = rimmed(str(hp), theme.WHITE, max(9, round(height * 0.8)))
    bar.blit(number, number.get_rect(center=((width + left - right) // 2, height // 2)))
    return bar
