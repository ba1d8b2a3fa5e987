"""A map while it is being made: named paints on layers, and the squares that are spoken for."""

from collections.abc import Iterable, Sequence

from game.board.geometry import Square
from game.content.generator.looks import Look
from game.content.generator.rng import Rng
from game.content.generator.shapes import box
from game.content.generator.tiles import SHEETS, paints

LAYERS = (
    *("Ground", "Patches", "Paths", "Floors", "Seal", "Dapple", "Scatter", "Features"),
    *("Shade", "Props", "Trim", "Tall", "Night", "Light"),
)


class NoRoom(Exception):
    """This try at a map has failed, and the next must be made."""


class Site:
    """Its sets are only ever asked what they hold, since their order is not promised.

    `way_width` is the width of the main ways. Nothing is built on `kept` squares, or again on `built` ones.
    `crossings` are the top left squares of the places that roads go through, the main one first.
    """

    def __init__(self, size: tuple[int, int], look: Look, way_width: int, rng: Rng) -> None:
        self.width, self.height = size
        self.look, self.way_width, self.rng = look, way_width, rng
        self.squares = box(0, 0, *size)
        self.layers: dict[str, dict[Square, str]] = {name: {} for name in LAYERS}
        self.variants: dict[tuple[str, Square], int] = {}
        self.doors: dict[Square, str] = {}
        self.kept: set[Square] = set()
        self.built: set[Square] = set()
        self.camps: list[list[Square]] = []
        self.exits: list[list[Square]] = []
        self.crossings: list[Square] = []
        self.goal: list[Square] = []
        self.way_out: list[Square] = []
        # The rows that the plan is centred in, counted from the top.
        self.depth = self.height
        # 0, 1 or 2, for a small, a medium or a large map.
        self.scale = min((self.width >= 24) + (self.width >= 28), (self.height >= 14) + (self.height >= 16))
        self.name = ""

    def __contains__(self, at: Square) -> bool:
        return 0 <= at[0] < self.width and 0 <= at[1] < self.height

    def is_free(self, at: Square) -> bool:
        return at in self and at not in self.kept and at not in self.built

    def is_outdoors(self, at: Square) -> bool:
        return self.layers["Ground"].get(at) == self.look.floor

    def middle(self, width: int, height: int) -> list[Square]:
        """A box in the very middle, a square wider or higher if it must be for that."""
        width, height = width + (self.width - width) % 2, height + (self.depth - height) % 2
        return box((self.width - width) // 2, (self.depth - height) // 2, width, height)

    def opposite(self, shape: Sequence[Square]) -> list[Square]:
        """Turned half round the middle. A box still starts at its top left."""
        return [(self.width - 1 - x, self.depth - 1 - y) for x, y in reversed(shape)]

    def paint(self, layer: str, name: str, squares: Iterable[Square], variant: int | None = None) -> None:
        for at in filter(self.__contains__, squares):
            self.layers[layer][at] = name
            if variant is not None:
                self.variants[layer, at] = variant

    def build(self, names: Sequence[str], squares: Iterable[Square]) -> None:
        """Something with terrain on each square that is free, from any of these paints."""
        for at in filter(self.is_free, squares):
            paint = paints()[name := self.rng.pick(names)]
            self.layers["Tall" if paint.sheet == "tall" else "Props" if paint.is_stamp else "Features"][
                at
            ] = name
            self.built.add(at)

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
