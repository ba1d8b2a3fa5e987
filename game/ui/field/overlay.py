"""What is drawn on the board to explain the current choice."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from game.board.body import Body
from game.board.geometry import STEPS, Facing, Square
from game.board.sight import SightLine
from game.ui.kit import theme

Shading = Literal[
    "near",
    "far",
    "area",
    "boon",
    "range",
    "rear",
    "danger_low",
    "danger_high",
    "danger_deadly",
    "unseen",
    "goal",
    "deploy",
    "barred",
    "alert",
    "watched",
    "hazard",
]


@dataclass(frozen=True, eq=False)
class Region:
    """Shaded squares. The border runs round `within` if that is given, and round the squares otherwise.

    With `beyond`, it is drawn only towards those squares.
    """

    shading: Shading
    squares: Collection[Square]
    within: Collection[Square] | None = None
    side: int = 0
    beyond: Collection[Square] | None = None

    @cached_property
    def cells(self) -> dict[Square, tuple[bool, int]]:
        """For each square to draw: whether it is filled, and a bit for each of `STEPS` with a border."""
        filled = set(self.squares)
        whole = filled if self.within is None else set(self.within)
        ways, beyond = list(enumerate(STEPS.values())), self.beyond

        def is_out(square: Square) -> bool:
            return square not in whole if beyond is None else square in beyond

        edges = {(x, y): sum(is_out((x + dx, y + dy)) << n for n, (dx, dy) in ways) for x, y in whole}
        return {
            square: (square in filled, edge) for square, edge in edges.items() if edge or square in filled
        }


class Label(NamedTuple):
    """Words in a pill, above or below these squares."""

    box: FRect
    text: str
    colour: str = theme.GOLD
    icon: str = ""
    below: bool = False


class Pin(NamedTuple):
    """An icon on these squares. With a `side`, it has that side's badge, which bears the `text`."""

    box: FRect
    icon: str
    side: int = 0
    text: str = ""


class Ghost(NamedTuple):
    """A unit where it would be."""

    body: Body
    facing: Facing


@dataclass
class Overlay:
    regions: list[Region] = field(default_factory=list)
    trail: list[Vector2] = field(default_factory=list)
    waypoints: list[Vector2] = field(default_factory=list)
    ghost: Ghost | None = None
    lines: list[SightLine] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    # By unit id: the colour of its outline, and an icon over its head.
    glows: dict[int, str] = field(default_factory=dict)
    signs: dict[int, str] = field(default_factory=dict)
    # The unit that a person is deciding for, and those that have had their turn.
    chosen: int | None = None
    spent: Collection[int] = ()
    cursor: Square | None = None
    pins: list[Pin] = field(default_factory=list)
    # The side whose allies are marked.
    viewer: int = 0


def box_of(body: Body) -> FRect:
    return FRect(body.at, (body.footprint.width, body.footprint.height))


def square_box(square: Square) -> FRect:
    return FRect(square, (1, 1))


def box_around(squares: Collection[Square]) -> FRect:
    xs, ys = zip(*squares, strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def middle_of(body: Body) -> Vector2:
    return Vector2(body.doubled_centre) / 2
