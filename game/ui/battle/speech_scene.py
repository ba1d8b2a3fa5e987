"""Speech over the field, a page at a time."""

from typing import Protocol

import pygame
from pygame import FRect, Surface, Vector2
from pygame.event import Event

from game.ui.common.speech import Line, lines_of
from game.ui.field.animator import Animator
from game.ui.field.camera import Camera
from game.ui.field.overlay import box_of
from game.ui.kit import lettering, shapes, theme, widgets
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
_READING_MS, _MS_A_LETTER = 1200, {"en": 45, "ja": 110}


class Field(Protocol):
    """What speech needs of the battle screen under it."""

    animator: Animator
    camera: Camera

    def draw_ground(self, screen: Surface) -> None: ...


class SpeechScene(Scene):
    """The speech at which the animator has stopped. Unless it `waits`, each page turns by itself."""

    # So that a pad's confirm button turns the page, with no focus to move first.
    has_cursor = True

    def __init__(self, host: Host, field: Field, event: int, waits: bool) -> None:
        super().__init__(host)
        self._field, self._waits, self._actor = field, waits, field.animator.actor
        self.lines = lines_of(host.words, field.animator.shown, event)
        self.accepts_from = host.now + _GRACE_MS
        view, camera = field.camera.view, field.camera
        self._first_view = FRect(camera.on_board(view.topleft), Vector2(view.size) / camera.square)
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
        animator, camera, unit = self._field.animator, self._field.camera, self.line.unit
        self.host.sounds.play("speech")
        animator.actor = unit.id if unit and unit.on_board else None
        animator.changes += 1
        if unit and unit.status != "absent":
            box = box_of(unit.body).inflate(6, 4).clip((0, 0), camera.size)
            camera.show(box, self.host.settings.reduced_motion)

    def _wrapped(self) -> list[list[Span]]:
        scale, line = self.host.context.scale, self.line
        span = Span(line.text, theme.TEXT if line.speaker else theme.BRASS)
        return lettering.wrap([span], round(_SIZE * scale), _TEXT_WIDTH * scale)

    def _page_lines(self) -> list[list[Span]]:
        return self._wrapped()[self._page * _LINES_A_PAGE :][:_LINES_A_PAGE]

    def update(self, ms: int) -> None:
        self._field.camera.update(ms)
        self._field.animator.update(ms)
        self._age += ms
        letters = sum(len(span.text) for line in self._page_lines() for span in line)
        if not self._waits and self._age > _READING_MS + letters * _MS_A_LETTER[self.host.words.language]:
            self.go_on()

    def on_leave(self) -> None:
        self._field.animator.speech, self._field.animator.actor = None, self._actor
        self._field.camera.show(self._first_view, self.host.settings.reduced_motion)

    def accepts_press(self, press: str) -> bool:
        return self.host.now >= self.accepts_from

    def on_action(self, action: str) -> bool:
        if action == "rest":
            self.go_on()
        return action == "rest"

    def on_mouse(self, event: Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.go_on()

    def draw_ground(self, screen: Surface) -> None:
        self._field.draw_ground(screen)
        if (unit := self.line.unit) and unit.status in ("standing", "falling", "down"):
            bubble = shapes.icon("speech", round(44 * self.host.context.scale))
            head = self._field.camera.on_screen(Vector2(box_of(unit.body).midtop) - (0, 0.15))
            screen.blit(bubble, bubble.get_rect(midbottom=head))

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
            figure = self.host.figures.of(self._field.animator.shown.library, unit.creature, unit.side)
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
