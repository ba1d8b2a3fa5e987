"""Painting on one panel. Places are in design units: a window is at least 1390 by 780 of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import Formatter
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.content.words import Words
from game.ui.kit import figures, lettering, shapes, theme
from game.ui.kit.keys import Keys
from game.ui.kit.lettering import Face, Span

Align = Literal["left", "centre", "right"]
Box = FRect | tuple[float, float, float, float]
Point = tuple[float, float]

_SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


class DrawContext(NamedTuple):
    """What a panel's look depends on, besides its own content."""

    scale: float
    words: Words
    keys: Keys


@dataclass
class Spot:
    """A part of a panel that answers the mouse, the keyboard and a pad. `rect` is in window pixels.

    `why` disables it and says why. `key` is an action of `DEFAULT_KEYS`. With no `act` it only has a tip.
    """

    id: str
    rect: Rect
    act: Callable[[], object] | None = None
    tip: str = ""
    why: str = ""
    key: str = ""
    # For a key that does more than a click does.
    key_act: Callable[[], object] | None = None
    # A text field's text, and where a changed one goes.
    text: str = ""
    edit: Callable[[str], object] | None = None
    # Called with the steps that the wheel turned, downwards.
    wheel: Callable[[int], object] | None = None
    # Called with the place, as shares of the rect, while the mouse is pressed on it.
    drag: Callable[[float, float], object] | None = None
    # For what the keyboard reaches more quickly another way.
    skips_focus: bool = False
    # The tooltip stays above this line of the window, so as not to cover what lies between.
    tip_above: int | None = None

    @property
    def responds(self) -> bool:
        return bool(self.act or self.edit or self.tip)


class TextLine(NamedTuple):
    """A line of text as it landed on the panel, in pixels. It is `cut` if it lost its end."""

    text: str
    rect: Rect
    cut: bool


def spans(words: Words, key: str, colour: str = theme.TEXT, **values: object) -> list[Span]:
    """A catalogue entry whose blanks may be filled with spans of their own colour."""
    count = values.get("count")
    template = words.template(key, int(count.text) if isinstance(count, Span) else count)
    parts = []
    for text, name, _, _ in Formatter().parse(template):
        parts.append(Span(text, colour))
        if name:
            value = values[name]
            parts.append(value if isinstance(value, Span) else Span(str(value), colour))
    return parts


class Pen:
    def __init__(self, context: DrawContext, area: FRect) -> None:
        self.scale, self.words, self.keys = context
        self.width, self.height = area.size
        self.rect = self.pixels(area)
        self.surface = Surface(self.rect.size, pygame.SRCALPHA)
        self.spots: list[Spot] = []
        self.text_lines: list[TextLine] = []

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def pixels(self, box: Box) -> Rect:
        x, y, width, height = box
        return Rect(self.px(x), self.px(y), max(1, self.px(width)), max(1, self.px(height)))

    def spot(
        self,
        id: str,
        box: Box,
        act: Callable[[], object] | None = None,
        tip: str = "",
        why: str = "",
        key: str = "",
    ) -> Spot:
        self.spots.append(Spot(id, self.pixels(box).move(self.rect.topleft), act, tip, why, key))
        return self.spots[-1]

    def put(self, picture: Surface, centre: Point) -> None:
        self.surface.blit(picture, picture.get_rect(center=(self.px(centre[0]), self.px(centre[1]))))

    def box(
        self,
        box: Box,
        fill: str,
        foot: str = "",
        edge: str = "",
        radius: float = 8,
        line: float = 1.2,
        opacity: float = 1,
    ) -> None:
        rect, line = self.pixels(box), max(1, line * self.scale)
        self.surface.blit(
            shapes.rounded(rect.size, radius * self.scale, fill, foot, edge, line, opacity), rect
        )

    def rule(self, x: float, y: float, width: float, colour: str = theme.LINE) -> None:
        if width > 0:
            self.surface.fill(colour, self.pixels((x, y, width, 1)))

    def frame(self, trim: str = theme.GOLD) -> None:
        """The panel's own ground, with trim at its corners."""
        self.box((0, 0, self.width, self.height), theme.PANEL, theme.PANEL_FOOT, theme.BORDER, 12, 1.6)
        size, view = self.px(30), "0 0 30 30"
        corner = shapes.cached_drawing(shapes.cased("M2.4 27V11L11 2.4H27", trim, 2.3), (size, size), view)
        for right in (False, True):
            for low in (False, True):
                place = (self.rect.width - size) * right, (self.rect.height - size) * low
                self.surface.blit(pygame.transform.flip(corner, right, low), place)

    def icon(self, name: str, centre: Point, size: float, dim: bool = False, mirrored: bool = False) -> None:
        self.put(pygame.transform.flip(shapes.icon(name, self.px(size), dim), mirrored, False), centre)

    def badge(self, side: int, centre: Point, size: float, label: object = "") -> None:
        self.put(shapes.badge(side, self.px(size)), centre)
        if label != "":
            self.put(lettering.render(Span(str(label), theme.WHITE, "heavy"), self.px(size * 0.48)), centre)

    def portrait(
        self, figure: figures.Figure, at: Point, size: float, edge: str = "", left: bool = False
    ) -> None:
        box = (*at, size, size)
        self.surface.blit(figures.portrait(figure, self.px(size), left), self.pixels(box))
        self.box(
            box,
            "",
            edge=edge or theme.side_style(figure.side).base,
            radius=size / 7,
            line=2.6 if edge else 1.6,
        )

    def die(
        self, centre: Point, size: float, number: int, fill: str = theme.TEXT, hollow: bool = False
    ) -> None:
        ink = theme.FAINT if hollow else theme.INK
        self.put(shapes.die(self.px(size), number, fill, ink, hollow), centre)
        if number > 6:
            self.put(lettering.render(Span(str(number), ink, "heavy"), self.px(size * 0.55)), centre)

    def measure(self, text: str, size: float = 15, face: Face = "body") -> float:
        return lettering.width_of(text, face, self.px(size)) / self.scale

    def text(
        self,
        text: object,
        at: Point,
        size: float = 15,
        colour: str = theme.TEXT,
        face: Face = "body",
        align: Align = "left",
        room: float | None = None,
    ) -> float:
        """One line, whose middle is at `at[1]`. To fit `room` it shrinks a little, then loses its end.

        Returns its width.
        """
        whole, pixels = str(text), self.px(size)
        shown = whole
        if room is not None:
            least = self.px(max(11, size * 0.68))
            while pixels > least and lettering.width_of(whole[:300], face, pixels) > room * self.scale:
                pixels -= 1
            shown = lettering.shortened(whole, face, pixels, room * self.scale)
        return self._line([Span(shown, colour, face)], at, pixels, align, shown != whole) / self.scale

    def caption(self, text: object, at: Point, size: float, room: float | None = None) -> None:
        """A line of secondary text, centred on `at`."""
        self.text(text, at, size, theme.MUTED, align="centre", room=room)

    def title(self, text: object, at: Point, size: float, room: float, colour: str = theme.TEXT) -> None:
        """A line in the title face, centred on `at`."""
        self.text(text, at, size, colour, "title", "centre", room)

    def with_key(self, text: str, action: str) -> str:
        """The text, followed by the key or the pad's button for the action, if it has one."""
        label = self.keys.cap(action)
        return self.words("with_key", text=text, hotkey=label) if label else text

    def paragraph(
        self,
        text: str | Sequence[Span],
        at: Point,
        room: float,
        size: float = 15,
        colour: str = theme.TEXT,
        align: Align = "left",
        most_lines: int = 99,
    ) -> float:
        """Wrapped lines in a column whose top left is `at`. Returns the y below them."""
        lines, (x, y) = self.wrap(text, room, size, colour), at
        for number, line in enumerate(lines[:most_lines], 1):
            cut = number == most_lines < len(lines)
            if cut and line:
                line[-1] = line[-1]._replace(text=line[-1].text[:-2] + "…")
            self._line(line, (x + room * _SHARE[align], y + size * 0.67), self.px(size), align, cut)
            y += self.line_height(size)
        return y

    def wrap(
        self, text: str | Sequence[Span], room: float, size: float, colour: str = theme.TEXT
    ) -> list[list[Span]]:
        parts = [Span(text[:4000], colour)] if isinstance(text, str) else text
        return lettering.wrap(parts, self.px(size), room * self.scale)

    def line_height(self, size: float) -> float:
        return size * 1.35

    def _line(self, line: Sequence[Span], at: Point, size: int, align: Align, cut: bool) -> int:
        line = [*line[:-1], line[-1]._replace(text=line[-1].text.rstrip())] if line else []
        pictures = [lettering.render(span, size) for span in line if span.text]
        width = sum(picture.width for picture in pictures)
        x, y = round(self.px(at[0]) - width * _SHARE[align]), self.px(at[1])
        if pictures:
            rect = Rect(x, y - size * 2 // 5, width, size * 4 // 5)
            self.text_lines.append(TextLine("".join(span.text for span in line), rect, cut))
        for picture in pictures:
            self.surface.blit(picture, (x, y - picture.height // 2))
            x += picture.width
        return width
