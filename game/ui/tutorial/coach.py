"""The coach's panel, and the marks with which it points."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface

from game.ui.kit import shapes, theme, widgets
from game.ui.kit.keys import DEFAULT_KEYS
from game.ui.kit.lettering import Span, wrap
from game.ui.kit.pen import DrawContext, Pen, spans

WIDTH = 278
# Nothing else on the battle screen has this colour.
MINT = "#6dffc4"
_LEFT, _SIZE, _LINE = 18, 16, 16 * 1.35
_TEXT_ROOM, _NEXT_CLICK_ROOM = WIDTH - 2 * _LEFT, WIDTH - 2 * _LEFT - 12
_TEXT_TOP, _FOOT = 72, 56
_ARROW = f'<path d="M9 2H21V14H28L15 28L2 14H9Z" fill="{MINT}" stroke="{theme.INK}" stroke-width="2.4"/>'


class CoachText(NamedTuple):
    """What the panel says: why, and then what to do."""

    heading: str
    text: tuple[Span, ...]
    next_click: tuple[Span, ...]
    steps_done: int
    steps: int


def phrase(context: DrawContext, key: str, colour: str = theme.TEXT, **blanks: object) -> tuple[Span, ...]:
    """A catalogue entry, in which a blank named for an action is the key that is bound to it."""
    keys = {action: Span(f"[{context.keys.label(action)}]", theme.GOLD, "bold") for action in DEFAULT_KEYS}
    return tuple(spans(context.words, key, colour, **(keys | blanks)))


@lru_cache(maxsize=4)
def height_of(context: DrawContext, coach_text: CoachText) -> float:
    text, next_click = (
        len(wrap(part, round(_SIZE * context.scale), room * context.scale))
        for part, room in ((coach_text.text, _TEXT_ROOM), (coach_text.next_click, _NEXT_CLICK_ROOM))
    )
    return _TEXT_TOP + _LINE * text + (_LINE * next_click + 28 if coach_text.next_click else 0) + _FOOT


def paint_coach(pen: Pen, coach_text: CoachText, buttons: Sequence[tuple[str, Callable[[], object]]]) -> None:
    pen.frame(MINT)
    pen.text(coach_text.heading, (_LEFT, 28), 19, MINT, "bold", room=_TEXT_ROOM)
    done = coach_text.steps_done
    for number, cell in enumerate(widgets.columns((_LEFT, 50, _TEXT_ROOM, 7), coach_text.steps, 4)):
        fill = MINT if number < done else theme.TEXT if number == done else theme.LINE
        pen.box(cell, fill, radius=3.5)
    y = pen.paragraph(coach_text.text, (_LEFT, _TEXT_TOP - 2), _TEXT_ROOM, _SIZE) + 10
    if coach_text.next_click:
        pen.box((_LEFT - 5, y, _TEXT_ROOM + 10, pen.height - _FOOT - y), "#16352f", edge=MINT)
        pen.paragraph(coach_text.next_click, (_LEFT + 6, y + 10), _NEXT_CLICK_ROOM, _SIZE)
    cells = widgets.columns((_LEFT - 5, pen.height - 44, _TEXT_ROOM + 10, 30), len(buttons), 6)
    for cell, (key, act) in zip(cells, buttons, strict=True):
        widgets.button(pen, key, cell, pen.words(key), act, size=14)


def arrow_rise(now: int) -> int:
    """How far the arrow has risen, in design units."""
    return round(4 + 4 * math.sin(now / 170))


def highlight(surface: Surface, rect: FRect) -> None:
    surface.blit(shapes.rounded((round(rect.width), round(rect.height)), 6, MINT, opacity=0.45), rect)


def draw_pointer(surface: Surface, rect: FRect, scale: float, rise: float) -> None:
    """A ring round these pixels, and an arrow above it."""
    for colour, grown, line in ((theme.INK, 11, 6), (MINT, 8, 3)):
        ring = rect.inflate(grown * scale, grown * scale)
        size = round(ring.width), round(ring.height)
        surface.blit(shapes.rounded(size, (6 + grown / 2) * scale, "", edge=colour, line=line * scale), ring)
    arrow = shapes.cached_drawing(_ARROW, (round(28 * scale),) * 2, "0 0 30 30")
    # Over a wide button it stands at one end, clear of the words above.
    x = rect.left + 20 * scale if rect.width > 3 * rect.height > 90 * scale else rect.centerx
    surface.blit(arrow, arrow.get_rect(midbottom=(x, rect.top - (2 + rise) * scale)))
