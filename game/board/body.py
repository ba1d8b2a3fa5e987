"""The squares that a creature stands on (B2-B5), and the distance between two (B13)."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from game.board.geometry import Square, offset, steps_between

Trait = Literal["swimmer", "diver", "flier", "climber", "all_round", "fireproof"]

SQUARE_METRES = 2
LARGEST_SIZE = 8


class Footprint(NamedTuple):
    """Squares count from the top left of the bounding box. `occupied` is part of `squares`."""

    size: int
    width: int
    height: int
    squares: tuple[Square, ...]
    occupied: tuple[Square, ...]


def size_for_length(metres: float) -> int:
    size = 1
    while SQUARE_METRES * 2 ** (size - 1) < metres:
        size += 1
    return size


@cache
def square_footprint(size: int) -> Footprint:
    squares = tuple((x, y) for y in range(size) for x in range(size))
    core = tuple((x, y) for x, y in squares if 0 < x < size - 1 and 0 < y < size - 1)
    return Footprint(size, size, size, squares, core)


ONE_SQUARE = square_footprint(1)


def odd_footprint(rows: Sequence[str], size: int | None = None) -> Footprint:
    """From rows of `+` (present), `#` (occupied) and `.` (neither). Raises ValueError."""
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."}
    if stray := set(marks.values()) - {"+", "#"}:
        raise ValueError(f"'{min(stray)}' is not + (present), # (occupied) or . (neither)")
    if not marks:
        raise ValueError("a footprint needs at least one square")
    left, top = min(x for x, _ in marks), min(y for _, y in marks)
    marks = {(x - left, y - top): mark for (x, y), mark in marks.items()}
    width, height = max(x for x, _ in marks) + 1, max(y for _, y in marks) + 1
    if max(width, height) > LARGEST_SIZE:
        raise ValueError(f"a footprint is at most {LARGEST_SIZE} by {LARGEST_SIZE} squares")
    joined = [next(iter(marks))]
    for square in joined:
        joined += [other for other in marks if other not in joined and steps_between(square, other) == 1]
    if len(joined) < len(marks):
        raise ValueError("the squares of a footprint must be joined by their sides")
    occupied = tuple(square for square, mark in marks.items() if mark == "#")
    size = size or size_for_length(SQUARE_METRES * max(width, height))
    return Footprint(size, width, height, tuple(marks), occupied)


class Body(NamedTuple):
    """All that the board needs to know of a unit."""

    id: int
    team: int
    at: Square
    footprint: Footprint
    hold: bool = True
    traits: tuple[Trait, ...] = ()

    def is_enemy(self, other: "Body") -> bool:
        """Wherever a rule says ally or enemy, it goes by team."""
        return self.team != other.team

    def placed(self, at: Square) -> "Body":
        return Body(self.id, self.team, at, self.footprint, self.hold, self.traits)

    @property
    def squares(self) -> list[Square]:
        if self.footprint is ONE_SQUARE:
            return [self.at]
        x, y = self.at
        return [(x + dx, y + dy) for dx, dy in self.footprint.squares]

    @property
    def occupied(self) -> list[Square]:
        x, y = self.at
        return [(x + dx, y + dy) for dx, dy in self.footprint.occupied]

    @property
    def present(self) -> list[Square]:
        core = self.occupied
        return [square for square in self.squares if square not in core]

    @property
    def doubled_centre(self) -> Square:
        """Twice the centre, which keeps it whole."""
        return 2 * self.at[0] + self.footprint.width, 2 * self.at[1] + self.footprint.height

    def nearest_square(self, to: Square) -> Square:
        if len(self.footprint.squares) == 1:
            return self.at
        return min(self.squares, key=lambda square: steps_between(square, to))

    def vector_to(self, other: "Body") -> Square:
        (x, y), (to_x, to_y), mine, theirs = self.at, other.at, self.footprint, other.footprint
        return 2 * (to_x - x) + theirs.width - mine.width, 2 * (to_y - y) + theirs.height - mine.height

    def vector_to_square(self, square: Square) -> Square:
        return offset(self.doubled_centre, (2 * square[0] + 1, 2 * square[1] + 1))

    def distance_to(self, other: "Body") -> int:
        x, y = self.at
        to_x, to_y = other.at
        if self.footprint is other.footprint is ONE_SQUARE:
            return (to_x - x if to_x > x else x - to_x) + (to_y - y if to_y > y else y - to_y)
        _, width, height, mine, _ = self.footprint
        _, to_width, to_height, theirs, _ = other.footprint
        if len(mine) < width * height or len(theirs) < to_width * to_height:
            return min(steps_between(a, b) for a in self.squares for b in other.squares)
        across = to_x - x - width if to_x > x else x - to_x - to_width
        down = to_y - y - height if to_y > y else y - to_y - to_height
        return (across + 1 if across >= 0 else 0) + (down + 1 if down >= 0 else 0)

    def distance_to_square(self, square: Square) -> int:
        return steps_between(self.nearest_square(square), square)
