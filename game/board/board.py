"""The ground with bodies on it: which squares are occupied, shared and held (B4-B7)."""

from collections.abc import Iterable
from functools import cached_property
from operator import is_not

from game.board.body import ONE_SQUARE, Body
from game.board.geometry import STEPS, Square
from game.board.ground import Ground

# Bitboards of the squares on which a team has at least one, two and three bodies.
Crowd = tuple[int, int, int]
NOBODY: Crowd = 0, 0, 0


class Board:
    """Never changes. A question about a body takes that body as given, wherever the board has it."""

    def __init__(self, ground: Ground, bodies: Iterable[Body]) -> None:
        self.ground = ground
        self.bodies = tuple(bodies)
        self.under: dict[int, int] = {}
        self.crowds: dict[int, Crowd] = {}
        # The occupied squares of large bodies.
        self.cores: dict[Square, Body] = {}
        under, crowds, shared = self.under, self.crowds, 0
        width, height, stride = ground.width, ground.height, ground.stride
        for body in self.bodies:
            x, y = body.at
            if body.footprint is ONE_SQUARE and 0 <= x < width and 0 <= y < height:
                squares = 1 << y * stride + x
            else:
                squares = ground.under(body)
                if body.footprint.occupied:
                    self.cores.update(dict.fromkeys(body.occupied, body))
            under[body.id] = squares
            one, two, three = crowds.get(body.team, NOBODY)
            if again := one & squares:
                shared, two, three = shared | again, two | again, three | two & squares
            crowds[body.team] = one | squares, two, three
        self.core_bits = ground.bits(self.cores) if self.cores else 0
        # Shared squares that are occupied for the sharers' enemies, each with one who holds it.
        self.held = self._held(shared) if shared else {}

    def updated(self, bodies: tuple[Body, ...]) -> "Board":
        """The board with these bodies in place of its own. Most often one has moved, and the rest is kept."""
        changed = [*map(is_not, self.bodies, bodies)]
        if len(bodies) != len(self.bodies) or changed.count(True) != 1:
            return Board(self.ground, bodies)
        old, new = self.bodies[place := changed.index(True)], bodies[place]
        before, after, (one, two, three) = self.under[old.id], self.ground.under(new), self.crowds[old.team]
        has_core = old.footprint.occupied or new.footprint.occupied
        if old.id != new.id or old.team != new.team or has_core or two & before or (one ^ before) & after:
            return Board(self.ground, bodies)
        board = object.__new__(Board)
        board.ground, board.bodies = self.ground, bodies
        board.under, board.crowds = self.under.copy(), self.crowds.copy()
        board.under[new.id], board.crowds[new.team] = after, (one ^ before | after, two, three)
        board.cores, board.core_bits, board.held = self.cores, self.core_bits, self.held
        return board

    def _held(self, shared: int) -> dict[Square, Body]:
        return {
            square: body
            for body in self.bodies
            if body.hold and (mine := self.under[body.id] & shared)
            for square in self.ground.squares(mine & self.crowds[body.team][1])
        }

    @cached_property
    def standing(self) -> dict[Square, list[Body]]:
        """Who stands on each square."""
        found: dict[Square, list[Body]] = {}
        for body in self.bodies:
            for square in body.squares:
                found.setdefault(square, []).append(body)
        return found

    def held_against(self, body: Body) -> list[Square]:
        """The shared squares that the body's enemies hold."""
        return [square for square, holder in self.held.items() if holder.team != body.team]

    def without_holds(self) -> "Board":
        return Board(self.ground, (body._replace(hold=False) for body in self.bodies))

    def is_hemmed_in(self, body: Body) -> bool:
        """Whether there are walls on two opposite sides."""
        north, east, south, west = (
            any(self.ground.is_wall((x + dx, y + dy)) for x, y in body.squares) for dx, dy in STEPS.values()
        )
        return (north and south) or (east and west)
