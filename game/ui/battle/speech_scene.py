"""Speech over the field, a page at a time."""

from typing import Protocol

from pygame import Surface, Vector2

from game.ui.common.speech import lines_of
from game.ui.common.speech_box import SpeechBox
from game.ui.field.animator import Animator
from game.ui.field.camera import Camera
from game.ui.field.overlay import box_of
from game.ui.kit import shapes
from game.ui.scene import Host

_READING_MS, _MS_A_LETTER, _MS_A_SIGN = 1200, 45, 110


class Field(Protocol):
    """What speech needs of the battle screen under it."""

    animator: Animator
    camera: Camera

    def draw_ground(self, screen: Surface) -> None: ...


class SpeechScene(SpeechBox):
    """The speech at which the animator has stopped. Unless it `waits`, each page turns by itself."""

    def __init__(self, host: Host, field: Field, event: int, waits: bool) -> None:
        self._field, self._waits, self._actor = field, waits, field.animator.actor
        self._first_view = field.camera.seen(field.camera.view)
        shown = field.animator.shown
        super().__init__(host, lines_of(host.words, shown, event), shown.library)

    def _show(self, number: int) -> None:
        super()._show(number)
        animator, camera, unit = self._field.animator, self._field.camera, self.line.unit
        animator.actor = unit.id if unit and unit.on_board else None
        animator.changes += 1
        if unit and unit.status != "absent":
            own = camera.around(box_of(unit.body))
            box = own.inflate(6, 4).clip(camera.whole.union(own))
            camera.show_upright(box, self.host.settings.reduced_motion)

    def update(self, ms: int) -> None:
        self._field.camera.update(ms)
        self._field.animator.update(ms)
        self._age += ms
        letters = sum(len(span.text) for line in self._page_lines() for span in line)
        each = _MS_A_SIGN if self.host.words.language[:2] in ("ja", "zh", "ko") else _MS_A_LETTER
        if not self._waits and self._age > _READING_MS + letters * each:
            self.go_on()

    def on_leave(self) -> None:
        self._field.animator.speech, self._field.animator.actor = None, self._actor
        self._field.camera.show_upright(self._first_view, self.host.settings.reduced_motion)

    def draw_ground(self, screen: Surface) -> None:
        self._field.draw_ground(screen)
        if (unit := self.line.unit) and unit.status in ("standing", "falling", "down"):
            bubble = shapes.icon("speech", round(44 * self.host.context.scale))
            head = self._field.camera.pixel(Vector2(self._field.animator.figure(unit).midtop) - (0, 0.15))
            screen.blit(bubble, bubble.get_rect(midbottom=head))
