"""The rulebook: its chapters on the left, and the chosen one in a column that scrolls."""

from functools import partial

from pygame import FRect

from game.content.rulebook import Chapter, Paragraph
from game.ui.book.typeset import ROW, Element, rows_of, typeset
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen

_BAR = 50
_ROWS_A_KEY = 4


class RulesPage:
    def __init__(self, chapters: list[Chapter]) -> None:
        self.chapters, self.chosen = chapters, 0
        self._scroll = widgets.Scroll()
        # The rule that a link led to, and whether the page has yet to scroll to it.
        self.marked, self._seeking = "", False
        self._typeset: tuple[object, list[Element]] = None, []

    def choose(self, number: int) -> None:
        self.chosen, self._scroll.first = number % len(self.chapters), 0

    def turn_to(self, rule: str) -> None:
        for number, chapter in enumerate(self.chapters):
            if rule and any(isinstance(block, Paragraph) and block.rule == rule for block in chapter.blocks):
                self.chosen, self.marked, self._seeking = number, rule, True

    def on_arrow(self, dx: int, dy: int) -> None:
        if dx:
            self.choose(self.chosen + dx)
        self._scroll.by(dy * _ROWS_A_KEY)

    def paint(self, pen: Pen, index: FRect, page: FRect) -> None:
        pitch = min(50, index.height / len(self.chapters))
        for number, chapter in enumerate(self.chapters):
            box = index.left, index.top + pitch * number, index.width, pitch - 6
            look: widgets.Look = "chosen" if number == self.chosen else "plain"
            widgets.button(pen, f"chapter.{number}", box, chapter.title, partial(self.choose, number), look)
        if self._typeset[0] != (key := (self.chosen, pen.scale, page.width)):
            self._typeset = key, typeset(pen, self.chapters[self.chosen], page.width - _BAR)
        elements = self._typeset[1]
        marked = [element for element in elements if self.marked and element.rule == self.marked]
        if self._seeking:
            self._scroll.first, self._seeking = marked[0].top - 1, False
        shown = [row for row, _ in widgets.rows(pen, "page", page, rows_of(elements), ROW, self._scroll)]
        first, end = shown[0], shown[-1] + 1
        pen.surface.set_clip(pen.pixels(page.inflate(8, 0)))
        if marked:
            y, rows = page.top + (marked[0].top - first) * ROW, rows_of(marked) - marked[0].top
            pen.box((page.left - 4, y - 2, page.width - _BAR + 8, rows * ROW + 4), theme.RAISED)
        for element in elements:
            top, foot = element.top, element.top + element.rows
            if first <= top and foot <= end if element.is_text else first < foot and top < end:
                element.paint(pen, (page.left, page.top + (top - first) * ROW))
        pen.surface.set_clip(None)
