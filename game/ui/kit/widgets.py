"""Buttons, choices, fields and lists. Each paints itself with a pen and leaves a spot there."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeVar

from pygame import FRect

from game.ui.kit import shapes, theme
from game.ui.kit.lettering import Span
from game.ui.kit.pen import Align, Box, Pen, Point, Spot

T = TypeVar("T")
Look = Literal["plain", "chosen", "gold"]

_PAD_COLOURS = {"A": theme.HP, "B": theme.DANGER, "X": theme.MP, "Y": theme.GOLD}
_PAD_COLOURS |= {"△": theme.HP, "○": theme.DANGER, "×": theme.MP, "□": theme.RESERVE}


def plate(pen: Pen, box: Box, look: Look = "plain", off: bool = False) -> None:
    """The ground of a button or a card."""
    if off:
        pen.box(box, "#272139", edge="#383150")
    elif look == "gold":
        pen.box(box, "#fbd97c", "#e0a038", "#fdeab0", line=1.5)
    elif look == "chosen":
        pen.box(box, "#705a35", "#41332c", theme.GOLD, line=2)
    else:
        pen.box(box, theme.RAISED, theme.RAISED_FOOT, theme.LINE)


def keycap(pen: Pen, action: str, at: Point, align: float = 0.5) -> float:
    """The action's key or pad button; `align` is the share of it that lies left of `at`."""
    label = pen.keys.cap(action)
    return cap(pen, label, at, align) if label else 0


def cap(pen: Pen, label: str, at: Point, align: float = 0.5) -> float:
    """A key or a pad's button with this on it. Returns its width."""
    width, on_pad = cap_width(pen, label), bool(pen.keys.buttons)
    left, colour = at[0] - width * align, _PAD_COLOURS.get(label, theme.TEXT) if on_pad else theme.TEXT
    edge = theme.FAINT if on_pad else theme.LINE
    pen.box((left, at[1] - 10, width, 20), theme.NIGHT, edge=edge, radius=10 if on_pad else 5)
    pen.text(label, (left + width / 2, at[1]), 13, colour, "bold", "centre")
    return width


def cap_width(pen: Pen, label: str) -> float:
    return 20 if pen.keys.buttons and len(label) == 1 else max(20, pen.measure(label, 13, "bold") + 11)


def button(
    pen: Pen,
    id: str,
    box: Box,
    label: str,
    act: Callable[[], object],
    look: Look = "plain",
    *,
    key: str = "",
    icon: str = "",
    tip: str = "",
    why: str = "",
    size: float = 16,
) -> Spot:
    """A gold button answers the confirm key. A screen has one at a time."""
    rect, key = FRect(box), key or ("confirm" if look == "gold" else "")
    plate(pen, rect, look, bool(why))
    margin = 6 if icon or key or rect.width > 64 else 3
    left, right = rect.left + margin, rect.right - margin
    if icon:
        side = min(32, rect.height - 10)
        pen.icon(icon, (left + 4 + side / 2 if label else rect.centerx, rect.centery), side, bool(why))
        left += side + 6
    if label:
        if key:
            right -= keycap(pen, key, (right - 3, rect.centery), 1) + 6
        colour = theme.FAINT if why else {"gold": theme.INK, "chosen": theme.GOLD}.get(look, theme.TEXT)
        half = min(pen.measure(label, size, "bold"), right - left) / 2
        middle = max(left + half, min(right - half, rect.centerx))
        pen.text(label, (middle, rect.centery), size, colour, "bold", "centre", right - left)
    elif key and tip:
        tip = pen.with_key(tip, key)
    return pen.spot(id, rect, act, tip, why, key)


def back_button(pen: Pen, box: Box, act: Callable[[], object], size: float = 16) -> None:
    button(pen, "back", box, pen.words("back"), act, key="back", size=size)


def tile(
    pen: Pen,
    id: str,
    box: Box,
    label: str,
    icon: str,
    act: Callable[[], object],
    chosen: bool = False,
    *,
    key: str = "",
    tip: str = "",
    why: str = "",
) -> Spot:
    """A button with its icon above its label."""
    rect = FRect(box)
    plate(pen, rect, "chosen" if chosen else "plain", bool(why))
    taken = keycap(pen, key, (rect.left + 5, rect.top + 15), 0) if key else 0
    if taken and taken + 38 > rect.width:
        # There is no room beside the key, so a smaller icon goes under it.
        pen.icon(icon, (rect.centerx, rect.top + 39), 26, bool(why))
    else:
        x = max(rect.centerx, rect.left + taken + 24) if key else rect.centerx
        pen.icon(icon, (min(x, rect.right - 20), rect.centery - 11), 38, bool(why))
    colour = theme.FAINT if why else theme.GOLD if chosen else theme.TEXT
    if " " in label and len(pen.wrap([Span(label, colour, "bold")], rect.width - 8, 11)) > 1:
        for line, up in zip(label.split(" ", 1), (24, 9), strict=True):
            pen.text(line, (rect.centerx, rect.bottom - up), 11, colour, "bold", "centre", rect.width - 8)
    else:
        pen.text(label, (rect.centerx, rect.bottom - 14), 15, colour, "bold", "centre", rect.width - 8)
    return pen.spot(id, rect, act, tip, why, key)


def choice(
    pen: Pen,
    id: str,
    box: Box,
    labels: Mapping[T, str],
    chosen: T | None,
    pick: Callable[[T], object],
    *,
    tips: Mapping[T, str] | None = None,
    whys: Mapping[T, str] | None = None,
    size: float = 15,
) -> None:
    """A row of buttons, of which one is chosen. Each one's id is `ID.VALUE`."""
    for cell, (value, label) in zip(columns(box, len(labels), 5), labels.items(), strict=True):
        look: Look = "chosen" if value == chosen else "plain"
        tip, why = (tips or {}).get(value, ""), (whys or {}).get(value, "")
        button(pen, f"{id}.{value}", cell, label, partial(pick, value), look, tip=tip, why=why, size=size)


def columns(box: Box, count: int, gap: float = 8) -> list[FRect]:
    x, y, width, height = box
    each = (width - gap * (count - 1)) / max(1, count)
    return [FRect(x + n * (each + gap), y, each, height) for n in range(count)]


def field(pen: Pen, id: str, box: Box, text: str, edit: Callable[[str], object], blank: str = "") -> Spot:
    """A line that takes typing while it has the focus. `blank` shows while it is empty."""
    rect = FRect(box)
    pen.box(rect, theme.NIGHT, edge=theme.LINE, radius=6)
    colour = theme.TEXT if text else theme.FAINT
    pen.text(text or blank, (rect.left + 10, rect.centery), 16, colour, room=rect.width - 20)
    spot = pen.spot(id, rect)
    spot.text, spot.edit = text, edit
    return spot


def heading(pen: Pen, text: str, at: Point, width: float, aside: str = "", tip: str = "") -> None:
    x, y = at
    aside_width = (
        pen.text(aside, (x + width, y), 13, theme.MUTED, align="right", room=width * 0.55) if aside else -8
    )
    used = pen.text(text.upper(), at, 13, theme.BRASS, "bold", room=width - aside_width - 10)
    pen.rule(x + used + 8, y, width - used - aside_width - 16)
    if tip:
        pen.spot(f"term.{text}", (x, y - 10, used, 20), tip=tip)


def title(pen: Pen, text: str, y: float = 38, size: float = 28) -> None:
    pen.title(text, (pen.width / 2, y), size, pen.width - 60)


def bar(pen: Pen, box: Box, share: float, colour: str, at_risk: float = 0) -> None:
    """`at_risk` is the part of the share that may be lost."""
    x, y, width, height = box
    pen.box(box, theme.NIGHT, radius=height / 2)
    for part, fill in ((share, theme.TEXT), (share - at_risk, colour))[not at_risk :]:
        if part > 0:
            pen.box((x + 1, y + 1, max(3, (width - 2) * min(1, part)), height - 2), fill, radius=height / 2)


@dataclass
class Scroll:
    """The first row that a list shows. The scene keeps it."""

    first: int = 0

    def by(self, rows: int) -> None:
        self.first += rows


def rows(
    pen: Pen, id: str, box: Box, count: int, height: float, scroll: Scroll
) -> Iterator[tuple[int, FRect]]:
    """The rows of a list that are in view, each with its box. A long list gets a scroll bar."""
    rect = FRect(box)
    fit = max(1, int(rect.height // height))
    scroll.first = max(0, min(scroll.first, count - fit))
    if count > fit:
        pen.spot(id, rect).wheel = lambda steps: scroll.by(steps * max(1, fit // 6))
        rect.width -= 34
        _scroll_bar(pen, id, FRect(rect.right + 8, rect.top, 26, rect.height), count, fit, scroll)
    for index in range(scroll.first, min(count, scroll.first + fit)):
        yield index, FRect(rect.left, rect.top + (index - scroll.first) * height, rect.width, height)


def arrow_button(
    pen: Pen, id: str, at: Point, act: Callable[[], object], up: bool, *, key: str = "", tip: str = ""
) -> None:
    """A small square button whose top left is `at`."""
    button(pen, id, (*at, 26, 26), "", act, key=key, tip=tip)
    arrow = shapes.cased("M7 16L13 9L19 16" if up else "M7 10L13 17L19 10", theme.TEXT, 2)
    pen.put(shapes.cached_drawing(arrow, (pen.px(26), pen.px(26)), "0 0 26 26"), (at[0] + 13, at[1] + 13))


def scrolling_text(
    pen: Pen, id: str, box: Box, parts: Sequence[Span], size: float, scroll: Scroll, align: Align = "left"
) -> None:
    """Wrapped text, with a scroll bar if the box is too low for it."""
    rect, pitch = FRect(box), pen.line_height(size)
    lines = pen.wrap(parts, rect.width, size)
    if len(lines) > rect.height // pitch:
        lines = pen.wrap(parts, rect.width - 34, size)
    for index, row in rows(pen, id, rect, len(lines), pitch, scroll):
        pen.paragraph(lines[index], row.topleft, row.width, size, align=align)


def _scroll_bar(pen: Pen, id: str, rect: FRect, count: int, fit: int, scroll: Scroll) -> None:
    page = max(1, fit - 1)
    for key, top, step in ("page_up", rect.top, -page), ("page_down", rect.bottom - 26, page):
        arrow_button(pen, f"{id}.{key}", (rect.left, top), partial(scroll.by, step), step < 0, key=key)
    track = FRect(rect.left, rect.top + 30, 26, rect.height - 60)
    thumb = min(track.height, max(18, track.height * fit / count))
    top = track.top + (track.height - thumb) * scroll.first / (count - fit)
    pen.box(track.inflate(-18, 0), theme.NIGHT, radius=4)
    pen.box((track.left + 9, top, 8, thumb), theme.BRASS, radius=4)
    pen.spot(f"{id}.track", track).drag = lambda _, y: scroll.by(round(y * count - fit / 2) - scroll.first)


def tick(pen: Pen, centre: Point, size: float, colour: str) -> None:
    mark = shapes.cased("M6 16L13 23L25 8", colour, 4)
    pen.put(shapes.cached_drawing(mark, (pen.px(size), pen.px(size)), "0 0 30 30"), centre)


def close_button(pen: Pen, act: Callable[[], object]) -> None:
    """A cross at the panel's top right, for those who have only the mouse."""
    cross = shapes.cased("M7 7L19 19M19 7L7 19", theme.MUTED, 2.2)
    pen.put(shapes.cached_drawing(cross, (pen.px(26), pen.px(26)), "0 0 26 26"), (pen.width - 28, 28))
    pen.spot("close", (pen.width - 43, 13, 30, 30), act, pen.with_key(pen.words("close"), "back"))


def menu_frame(pen: Pen, text: str, close: Callable[[], object], trim: str = theme.GOLD) -> None:
    """A floating menu's ground, title and close button."""
    pen.frame(trim)
    title(pen, text)
    close_button(pen, close)
