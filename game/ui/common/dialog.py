"""A message, with one or more ways to answer it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ui.kit import lettering, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import Host, Scene, centred

DialogButton = tuple[str, Callable[[], object] | None]

_WIDTH, _SIZE, _LINE = 720, 17, 24


class Dialog(Scene):
    """Each answer is a catalogue key and what to do once the dialog has closed. The first is gold."""

    floats = True

    def __init__(
        self, host: Host, heading: str, text: str, answers: Sequence[DialogButton] = (("ok", None),)
    ) -> None:
        super().__init__(host)
        self.heading, self.text, self.answers = heading, text[:20_000], answers
        self._wrapped: tuple[float, list[list[Span]]] = (0, [])

    def layout(self, panels: Panels, area: FRect) -> None:
        scale = self.host.context.scale
        if self._wrapped[0] != scale:
            self._wrapped = (
                scale,
                lettering.wrap([Span(self.text)], round(_SIZE * scale), (_WIDTH - 110) * scale),
            )
        panels.add("dialog", centred(area, _WIDTH, 172 + _LINE * min(18, len(self._wrapped[1]))), self._paint)

    def _paint(self, pen: Pen) -> None:
        pen.frame()
        widgets.title(pen, self.heading, 42, 25)
        lines, box = self._wrapped[1], (36, 76, pen.width - 66, pen.height - 168)
        for index, row in widgets.rows(pen, "text", box, len(lines), _LINE, self.scroll):
            pen.paragraph(lines[index], row.topleft, pen.width, _SIZE)
        width = min(pen.width - 72, 250 * len(self.answers))
        cells = widgets.columns(((pen.width - width) / 2, pen.height - 72, width, 46), len(self.answers), 12)
        for number, (cell, (key, act)) in enumerate(zip(cells, self.answers, strict=True)):
            widgets.button(
                pen, key, cell, pen.words(key), partial(self._answer, act), "plain" if number else "gold"
            )

    def _answer(self, act: Callable[[], object] | None) -> None:
        self.host.pop()
        if act:
            act()


def confirm(host: Host, key: str, text: str, act: Callable[[], object]) -> None:
    """Ask before doing it. The catalogue entry `key` is both the heading and the answer that goes ahead."""
    host.push(Dialog(host, host.words(key), text, ((key, act), ("cancel", None))))
