"""The ground with bodies on it: which squares are occupied, shared and held (B4-B7)."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from game.board.body import Body
from game.board.geometry import STEPS, Square
from game.board.ground import Ground


class Crowd(NamedTuple):
    """Bitboards of the squares on which a team has at least so many bodies."""

    one: int
    two: int
    three: int


NOBODY = Crowd(0, 0, 0)


class Board:
    """Never changes. A question about a body takes that body as given, wherever the board has it."""

    def __init__(self, ground: Ground, bodies: Iterable[Body]) -> None:
        self.ground = ground
        self.bodies = tuple(bodies)

    @cached_property
    def standing(self) -> dict[Square, list[Body]]:
        """Who stands on each square."""
        found: dict[Square, list[Body]] = {}
        for body in self.bodies:
            for square in body.squares:
                found.setdefault(square, []).append(body)
        return found

    @cached_property
    def cores(self) -> dict[Square, Body]:
        """The occupied squares of large bodies."""
        return {square: body for body in self.bodies if body.footprint.occupied for square in body.occupied}

    @cached_property
    def held(self) -> dict[Square, Body]:
        """Shared squares that are occupied for the sharers' enemies, each with one who holds it."""
        return {
            square: body
            for square, sharers in self.standing.items()
            if len(sharers) > 1
            for body in sharers
            if body.hold and sum(not body.is_enemy(other) for other in sharers) > 1
        }

    @cached_property
    def crowds(self) -> dict[int, Crowd]:
        """By team."""
        found: dict[int, Crowd] = {}
        for body in self.bodies:
            one, two, three = found.get(body.team, NOBODY)
            squares = self.ground.under(body)
            found[body.team] = Crowd(one | squares, two | one & squares, three | two & squares)
        return found

    @cached_property
    def core_bits(self) -> int:
        return self.ground.bits(self.cores)

    @cached_property
    def by_id(self) -> dict[int, Body]:
        return {body.id: body for body in self.bodies}

    def held_against(self, body: Body) -> list[Square]:
        """The shared squares that the body's enemies hold."""
        return [square for square, holder in self.held.items() if holder.is_enemy(body)]

    def without_holds(self) -> "Board":
        return Board(self.ground, (body._replace(hold=False) for body in self.bodies))

    def is_hemmed_in(self, body: Body) -> bool:
        """Whether there are walls on two opposite sides."""
        north, east, south, west = (
            any(self.ground.is_wall((x + dx, y + dy)) for x, y in body.squares) for dx, dy in STEPS.values()
        )
        return (north and south) or (east and west)
