"""Sets a chapter of the rulebook in a column, as elements that each know their place and paint themselves."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.content.rulebook import Chapter, Illustration, Paragraph, RulebookTable
from game.ui.kit import theme
from game.ui.kit.lettering import Span
from game.ui.kit.pen import Pen, Point

# Everything is a whole number of these tall, and the column scrolls by them.
ROW = 13
_SIZE, _TABLE_SIZE, _PAD = 17, 16, 12
_PICTURE_WIDTH = 720
_RULING = "[R]"


class Element(NamedTuple):
    """`paint` takes the column's left and the element's top. Text shows only if all of it is in view."""

    top: int
    rows: int
    paint: Callable[[Pen, Point], object]
    is_text: bool = True
    rule: str = ""


def typeset(pen: Pen, chapter: Chapter, width: float) -> list[Element]:
    elements = [Element(0, 3, partial(_title, chapter.title, width))]
    for block in chapter.blocks:
        top = rows_of(elements) + 1
        if isinstance(block, Paragraph):
            elements += [
                line._replace(rule=block.rule) for line in _lines(pen, _spans(block), top, 0, width, _SIZE)
            ]
        elif isinstance(block, Illustration):
            elements += _picture(pen, block, top, width)
        else:
            elements += _table(pen, block, top, width)
    return elements


def rows_of(elements: list[Element]) -> int:
    return max(element.top + element.rows for element in elements)


def _title(text: str, width: float, pen: Pen, at: Point) -> None:
    pen.text(text, (at[0], at[1] + 18), 27, theme.GOLD, "title", room=width)


def _spans(paragraph: Paragraph) -> list[Span]:
    return [
        Span(text, theme.RESERVE if text == _RULING else theme.GOLD, "bold") if strong else Span(text)
        for text, strong in paragraph.runs
    ]


def _lines(pen: Pen, spans: list[Span], top: int, left: float, width: float, size: float) -> list[Element]:
    def paint(line: list[Span], pen: Pen, at: Point) -> None:
        # It is wrapped already; the spare room keeps it from being wrapped again.
        pen.paragraph(line, (at[0] + left, at[1] + 2), 2 * width, size)

    lines = pen.wrap(spans, width, size)
    return [Element(top + 2 * number, 2, partial(paint, line)) for number, line in enumerate(lines)]


@lru_cache(maxsize=8)
def _scaled(path: Path, width: int) -> Surface | None:
    try:
        image = pygame.image.load(path).convert_alpha()
    except (pygame.error, OSError):
        return None
    return pygame.transform.smoothscale_by(image, width / image.width)


def _picture(pen: Pen, picture: Illustration, top: int, width: float) -> list[Element]:
    """A picture that is lost leaves its caption."""
    left, elements = (width - _PICTURE_WIDTH) / 2, []
    if image := _scaled(picture.path, pen.px(_PICTURE_WIDTH)):
        height = image.height / pen.scale

        def paint(pen: Pen, at: Point) -> None:
            box = at[0] + left, at[1], _PICTURE_WIDTH, height
            pen.surface.blit(image, pen.pixels(box))
            pen.box(box, "", edge=theme.BORDER, radius=2, line=2)

        elements.append(Element(top, ceil(height / ROW), paint, is_text=False))
        top = rows_of(elements)
    return elements + _lines(pen, [Span(picture.caption, theme.MUTED)], top, left, _PICTURE_WIDTH, 15)


def _column_widths(pen: Pen, cells: list[list[list[Span]]], width: float) -> list[float]:
    """A narrow column gets what it needs, and the wide ones share the rest."""
    needs = [
        2 * _PAD + 8 + max(sum(pen.measure(s.text, _TABLE_SIZE, s.face) for s in cell) for cell in column)
        for column in zip(*cells, strict=True)
    ]
    widths, left = list(needs), width
    for done, column in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[column] = min(needs[column], left / (len(needs) - done))
        left -= widths[column]
    return [each + left / len(widths) for each in widths]


def _table(pen: Pen, table: RulebookTable, top: int, width: float) -> list[Element]:
    def band(rows: int, fill: str, pen: Pen, at: Point) -> None:
        pen.box((at[0], at[1] - ROW / 2 + 1, width, rows * ROW - 2), fill, radius=4)

    cells = [[_spans(cell) for cell in row] for row in table.rows]
    cells[0] = [[Span(span.text, theme.BRASS, "bold") for span in cell] for cell in cells[0]]
    widths, elements = _column_widths(pen, cells, width), []
    for number, row in enumerate(cells):
        lines = [
            line
            for column, cell in enumerate(row)
            for line in _lines(
                pen, cell, top + 1, sum(widths[:column]) + _PAD, widths[column] - 2 * _PAD, _TABLE_SIZE
            )
        ]
        rows = rows_of(lines) - top
        paint = partial(band, rows, theme.RAISED_FOOT if number else theme.NIGHT)
        elements += [Element(top + 1, rows, paint, is_text=False), *lines]
        top += rows
    return elements
