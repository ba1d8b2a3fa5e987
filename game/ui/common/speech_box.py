"""The box in which lines are spoken, a page at a time."""

import pygame
from pygame import FRect
from pygame.event import Event

from game.rules.data.library import Library
from game.ui.common.speech import Line
from game.ui.kit import lettering, theme, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.kit.theme import MARGIN
from game.ui.scene import Host, Scene

_WIDTH, _HEIGHT, _PORTRAIT = 1040, 172, 140
_TEXT_LEFT, _TEXT_WIDTH = 180, 684
_SIZE, _LINES_A_PAGE = 21, 4
# A press that was meant to skip an animation must not skip a line that has only just appeared.
_GRACE_MS = 250


class SpeechBox(Scene):
    """It closes after the last line. `library` has the speakers' creatures."""

    # So that a pad's confirm button turns the page, with no focus to move first.
    has_cursor = True

    def __init__(self, host: Host, lines: list[Line], library: Library) -> None:
        super().__init__(host)
        self.lines, self._library = lines, library
        self.accepts_from = host.now + _GRACE_MS
        self._number = self._page = self._age = 0
        self._show(0)

    @property
    def line(self) -> Line:
        return self.lines[self._number]

    def go_on(self) -> None:
        if (self._page + 1) * _LINES_A_PAGE < len(self._wrapped()):
            self._page, self._age = self._page + 1, 0
        elif self._number + 1 < len(self.lines):
            self._show(self._number + 1)
        else:
            self.host.pop()
        self.refresh()

    def _show(self, number: int) -> None:
        self._number, self._page, self._age = number, 0, 0
        self.host.sounds.play("speech")

    def _wrapped(self) -> list[list[Span]]:
        scale, line = self.host.context.scale, self.line
        span = Span(line.text, theme.TEXT if line.speaker else theme.BRASS)
        return lettering.wrap([span], round(_SIZE * scale), _TEXT_WIDTH * scale)

    def _page_lines(self) -> list[list[Span]]:
        return self._wrapped()[self._page * _LINES_A_PAGE :][:_LINES_A_PAGE]

    def accepts_press(self, press: str) -> bool:
        return self.host.now >= self.accepts_from

    def on_action(self, action: str) -> bool:
        if action == "rest":
            self.go_on()
        return action == "rest"

    def on_mouse(self, event: Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.go_on()

    def layout(self, panels: Panels, area: FRect) -> None:
        box = area.centerx - _WIDTH / 2, area.height - _HEIGHT - MARGIN, _WIDTH, _HEIGHT
        panels.add("speech", box, self._paint)

    def _paint(self, pen: Pen) -> None:
        words, (_, speaker, unit), lines = pen.words, self.line, self._page_lines()
        colour = theme.side_style(unit.side).light if unit else theme.GOLD
        pen.frame(colour)
        pen.spot("speech", (0, 0, pen.width, pen.height), self.go_on).skips_focus = True
        frame = FRect(18, (_HEIGHT - _PORTRAIT) / 2, _PORTRAIT, _PORTRAIT)
        if unit:
            figure = self.host.figures.of(self._library, unit.creature, unit.side)
            pen.portrait(figure, frame.topleft, _PORTRAIT)
            if unit.status == "down":
                pen.box(frame, theme.NIGHT, radius=_PORTRAIT / 7, opacity=0.45)
            pen.badge(unit.side, (frame.right - 8, frame.bottom - 8), 26)
        else:
            pen.icon("speech" if speaker else "book", frame.center, 84)
        pen.text(speaker, (_TEXT_LEFT, 28), 23, colour, "title", room=_TEXT_WIDTH)
        pitch = pen.line_height(_SIZE)
        top = 47 if speaker else (_HEIGHT - pitch * len(lines)) / 2
        for number, line in enumerate(lines):
            pen.paragraph(line, (_TEXT_LEFT, top + number * pitch), pen.width, _SIZE)
        left = pen.width - 162
        if len(self.lines) > 1:
            pen.caption(f"{self._number + 1} / {len(self.lines)}", (left + 72, 28), 14)
        skip, on = (left, _HEIGHT - 104, 144, 36), (left, _HEIGHT - 60, 144, 42)
        widgets.button(pen, "skip", skip, words("tools.skip"), self.host.pop, key="back", size=14)
        widgets.button(pen, "go_on", on, words("speech.next"), self.go_on, "gold")
