"""Every creature that the game knows, with its numbers, its abilities and the squares that it stands on."""

from functools import partial

from pygame import FRect

from game.board.body import Footprint
from game.ui.common.creature_stats import paint_abilities, paint_figure, paint_numbers
from game.ui.field.shading import occupied_svg, one_square, present_svg
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Host

_PITCH = 52


class Bestiary:
    def __init__(self, host: Host) -> None:
        self._host, self.ids, self.chosen = host, list(host.library.creatures), 0
        self._list, self._abilities = widgets.Scroll(), widgets.Scroll()
        self._follows = False

    def choose(self, number: int) -> None:
        self.chosen, self._abilities.first, self._follows = number % len(self.ids), 0, True

    def on_arrow(self, dx: int, dy: int) -> None:
        self.choose(self.chosen + dx + dy)

    def paint(self, pen: Pen, index: FRect, page: FRect) -> None:
        library, id = self._host.library, self.ids[self.chosen]
        creature, left = library.creatures[id], FRect(page.topleft, (300, page.height))
        pen.title(pen.words.name(creature), (left.centerx, left.top + 18), 27, 300, theme.GOLD)
        paint_figure(pen, left.move(0, 46), self._host.figures.of(library, id, 1), creature)
        _paint_footprint(pen, FRect(left.left, left.bottom - 250, left.width, 250), creature.stands_on)
        numbers = FRect(left.right + 28, page.top, 270, page.height)
        paint_numbers(pen, numbers, library, creature, {})
        abilities = FRect(numbers.right + 28, page.top, page.right - numbers.right - 28, page.height)
        paint_abilities(pen, abilities, library, creature, creature.items, self._abilities)
        # Last, so that the page keys go to the list.
        self._paint_list(pen, index)

    def _paint_list(self, pen: Pen, box: FRect) -> None:
        library = self._host.library
        if self._follows:
            last_but_fit = self.chosen + 1 - int(box.height // _PITCH)
            self._list.first, self._follows = max(last_but_fit, min(self._list.first, self.chosen)), False
        for number, row in widgets.rows(pen, "creatures", box, len(self.ids), _PITCH, self._list):
            id, chosen = self.ids[number], number == self.chosen
            row.height -= 5
            widgets.plate(pen, row, "chosen" if chosen else "plain")
            pen.portrait(self._host.figures.of(library, id, 1), (row.left + 4, row.top + 4), row.height - 8)
            name, colour = pen.words.name(library.creatures[id]), theme.GOLD if chosen else theme.TEXT
            pen.text(name, (row.left + 54, row.centery), 16, colour, "bold", room=row.width - 62)
            pen.spot(f"creature.{id}", row, partial(self.choose, number))


def _paint_footprint(pen: Pen, box: FRect, footprint: Footprint) -> None:
    """On a patch of ground that is the same for most creatures, so that their sizes can be compared."""
    words = pen.words
    widgets.heading(
        pen,
        words("book.footprint"),
        (box.left, box.top + 10),
        box.width,
        words("book.size", count=footprint.size),
    )
    across, down = max(6, footprint.width), max(4, footprint.height)
    side = min(box.width / across, (box.height - 62) / down)
    left, top = box.centerx - across * side / 2, box.top + 28
    first_x, first_y = (across - footprint.width) // 2, (down - footprint.height) // 2
    for y in range(down):
        for x in range(across):
            cell, square = FRect(left + x * side, top + y * side, side, side), (x - first_x, y - first_y)
            pen.box(
                cell.inflate(-2, -2), "#557a47", radius=3, opacity=1 if square in footprint.squares else 0.3
            )
            if square in footprint.squares:
                name = "occupied" if square in footprint.occupied else "present"
                svg = occupied_svg(0, 0, 1) if name == "occupied" else present_svg(0, 0)
                pen.put(one_square(svg, pen.px(side)), cell.center)
                pen.spot(f"term.{name}", cell, tip=words(f"tip.{name}")).skips_focus = True
    counts = [words("book.squares", count=len(footprint.squares))]
    counts += [words("book.occupied", count=len(footprint.occupied))] if footprint.occupied else []
    pen.caption(words.join(counts), (box.centerx, box.bottom - 16), 15, box.width)
