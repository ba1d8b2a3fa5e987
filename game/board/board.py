"""The ground with bodies on it: which squares are occupied, shared and held (B4-B7)."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from game.board.body import Body
from game.board.geometry import STEPS, Square
from game.board.ground import Ground

if TYPE_CHECKING:
    from game.board.movement import Movement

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
        self.last_movement: Movement | None = None
        crowds, stride, shared = self.crowds, ground.stride, 0
        for body in self.bodies:
            id, team, (x, y), footprint, _, _ = body
            if len(footprint.squares) == 1 and 0 <= x < ground.width and 0 <= y < ground.height:
                squares = 1 << y * stride + x
            else:
                squares = ground.under(body)
            if footprint.occupied:
                self.cores.update(dict.fromkeys(body.occupied, body))
            one, two, three = crowds.get(team, NOBODY)
            crowds[team] = one | squares, two | one & squares, three | two & squares
            self.under[id] = squares
            shared |= one & squares
        self.core_bits = ground.bits(self.cores) if self.cores else 0
        # Shared squares that are occupied for the sharers' enemies, each with one who holds it.
        self.held = self._held(shared) if shared else {}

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
        return (
            [square for square, holder in self.held.items() if holder.team != body.team] if self.held else []
        )

    def without_holds(self) -> "Board":
        return Board(self.ground, (body._replace(hold=False) for body in self.bodies))

    def is_hemmed_in(self, body: Body) -> bool:
        """Whether there are walls on two opposite sides."""
        north, east, south, west = (
            any(self.ground.is_wall((x + dx, y + dy)) for x, y in body.squares) for dx, dy in STEPS.values()
        )
        return (north and south) or (east and west)
