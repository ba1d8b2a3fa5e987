"""A map while it is being made: named paints on the starter map's layers."""

from collections.abc import Iterable

from game.board.geometry import Square
from game.content.generator.chance import Chance
from game.content.generator.tiles import SHEETS, paints

LAYERS = (
    *("Ground", "Fields", "Paths", "Floors", "Dapple", "Scatter", "Features"),
    *("Shade", "Props", "Trim", "Tall", "Night", "Light"),
)


def box(left: int, top: int, width: int, height: int) -> list[Square]:
    return [(x, y) for y in range(top, top + height) for x in range(left, left + width)]


class Site:
    """Sets of squares here are only ever asked what they hold, since their order is not promised."""

    def __init__(self, size: tuple[int, int], chance: Chance) -> None:
        self.width, self.height = size
        self.chance = chance
        self.squares = box(0, 0, *size)
        self.layers: dict[str, dict[Square, str]] = {name: {} for name in LAYERS}
        self.variants: dict[tuple[str, Square], int] = {}
        self.camps: list[list[Square]] = []
        self.goal: list[Square] = []
        self.doors: dict[Square, str] = {}

    def __contains__(self, at: Square) -> bool:
        return 0 <= at[0] < self.width and 0 <= at[1] < self.height

    def paint(self, layer: str, name: str, squares: Iterable[Square], variant: int | None = None) -> None:
        for at in filter(self.__contains__, squares):
            self.layers[layer][at] = name
            self.variants.pop((layer, at), None)
            if variant is not None:
                self.variants[layer, at] = variant

    def terrain(self) -> tuple[tuple[str, ...], ...]:
        """With the doors open."""
        rows, known = [[""] * self.width for _ in range(self.height)], paints()
        for layer in self.layers.values():
            for (x, y), name in layer.items():
                rows[y][x] = known[name].terrain or rows[y][x]
        return tuple(map(tuple, rows))

    def sheets(self) -> list[str]:
        painted = (*self.layers.values(), self.doors)
        used = {paints()[name].sheet for layer in painted for name in layer.values()}
        return [name for name in SHEETS if name in used]
