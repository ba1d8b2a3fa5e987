"""How a unit could come at another, by real paths and sight."""

from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.board.board import Board
from game.board.body import Body
from game.board.geometry import Square
from game.board.ground import Ground
from game.board.movement import Movement
from game.board.sight import is_clear
from game.rules.data.techniques import Technique
from game.turns.forecast import HORIZON

# How many steps a quick estimate lets a shooter take in search of a clear line.
_SIDESTEPS = 2


class Range(NamedTuple):
    """How far an attack carries, how far it spreads from there, and whether it needs sight."""

    reach: int
    spread: int
    needs_sight: bool


@lru_cache(maxsize=1024)
def range_of(attack: Technique, level: int) -> Range:
    spread = attack.area.size if attack.area and attack.area.shape == "burst" else 0
    return Range(attack.farthest(level), spread, attack.cover != "none")


class _View:
    """From where one square can be seen, as far as that has been asked."""

    def __init__(self, ground: Ground, mark: Square) -> None:
        self._ground, self._mark = ground, mark
        # The squares that have been tried, and those of them that no terrain screens.
        self._known = 0, 0

    def is_seen_from(self, eyes: int, hiding: Collection[Square]) -> bool:
        ground, mark, (asked, clear) = self._ground, self._mark, self._known
        if hiding:
            return any(is_clear(ground, eye, mark, hiding) for eye in ground.squares(eyes & ~(asked ^ clear)))
        new = eyes & ~asked
        while new and not eyes & clear:
            bit = new & -new
            new, asked = new ^ bit, asked | bit
            if is_clear(ground, ground.first_square(bit), mark):
                clear |= bit
            self._known = asked, clear
        return bool(eyes & clear)


@lru_cache(maxsize=400)
def _view_of(ground: Ground, mark: Square) -> _View:
    return _View(ground, mark)


class Approach:
    """One body's ways of up to `most_steps`. `stride` is its move and free step in a phase, or else 0."""

    def __init__(self, board: Board, body: Body, most_steps: int, stride: int) -> None:
        self._board, self._ground, self._body = board, board.ground, body
        self._most_steps, self._stride = most_steps, stride
        self._known: dict[object, int] = {}

    @cached_property
    def rings(self) -> list[int]:
        """Where it could stop, by steps."""
        movement, stride = Movement(self._board, self._body), self._stride
        reach = movement.reach(self._most_steps)
        rings = [reach.rings[0], *(ring & movement.stops for ring in reach.rings[1:])]
        if stride and len(rings) > stride:
            # The free step ignores rough ground.
            rings[stride] |= self._ground.grown(reach.stops(stride - 1)) & movement.stops
        return rings

    def in_range(self, target: Body, range_: Range) -> int:
        """The positions that are near enough to the target, sight apart."""
        ground, squares = self._ground, self._body.footprint.squares
        near = under = ground.under(target)
        if range_.reach > HORIZON:
            near = ground.everywhere
        else:
            for _ in range(range_.reach + range_.spread):
                near = ground.grown(near)
        if len(squares) == 1:
            return near & ~under
        return ground.touching(near, squares) & ~ground.touching(under, squares)

    def has_line(self, at: Square, marks: Iterable[Square], hiding: Collection[Square]) -> bool:
        """Whether it would see one of the marks from there."""
        ground, body = self._ground, self._body
        eyes = body.placed(at).squares if len(body.footprint.squares) > 1 else (at,)
        for mark in marks:
            for eye in eyes:
                if is_clear(ground, eye, mark, hiding):
                    return True
        return False

    def steps_to_strike(self, target: Body, range_: Range, hiding: frozenset[Square]) -> int:
        """A quick estimate. It is exact at arm's length within `most_steps`, and for a sidestep."""
        key = target.at, target.footprint, range_, hiding
        if (found := self._known.get(key)) is None:
            found = self._known[key] = self._estimate(target, range_, hiding)
        return found

    def _estimate(self, target: Body, range_: Range, hiding: Collection[Square]) -> int:
        distance = self._body.distance_to(target)
        short = distance - range_.reach - range_.spread
        if distance <= 1:
            return 0
        if short > self._most_steps:
            return short
        if range_.reach == 1:
            near, rings = self.in_range(target, range_), self.rings
            for steps in range(short, len(rings)):
                if rings[steps] & near:
                    return steps
            return self._most_steps + 1
        if not range_.needs_sight or short >= _SIDESTEPS + 2:
            return max(0, short)
        views = [_view_of(self._ground, mark) for mark in target.squares]
        for steps in range(_SIDESTEPS + 1):
            eyes = self._sidesteps[steps] if steps else self._ground.under(self._body)
            for view in views:
                if view.is_seen_from(eyes, hiding):
                    return max(short, steps)
        return max(short, _SIDESTEPS + 2)

    @cached_property
    def _sidesteps(self) -> list[int]:
        """By steps, the squares that it could look from."""
        rings = (self.rings + [0] * _SIDESTEPS)[: _SIDESTEPS + 1]
        return [self._ground.covered(ring, self._body.footprint.squares) for ring in rings]


def obstacles(board: Board, but: Body) -> tuple[Body, ...]:
    """The bodies that bar a way (B9). The others can be passed, and may have moved by then."""
    bodies = (body for body in board.bodies if body.id != but.id)
    return tuple(body for body in bodies if body.footprint.occupied or body.at in board.held)


@lru_cache(maxsize=48)
def approach_past(
    ground: Ground, bodies: tuple[Body, ...], body: Body, most_steps: int, stride: int
) -> Approach:
    """Few obstacles move between one decision and the next, so most of what was worked out still holds."""
    return Approach(Board(ground, bodies), body, most_steps, stride)
