"""Asks the engine who can get where, and who sees whom."""

from collections.abc import Sequence

from game.board.board import Board
from game.board.body import Body, Footprint, Trait, square_footprint
from game.board.geometry import Square
from game.board.ground import Ground
from game.board.movement import Movement, Path
from game.board.sight import first_blocker

SightLine = tuple[Square, Square]
# The squares of two enemies' camps.
Foes = tuple[Sequence[Square], Sequence[Square]]
# Round a camp, two ways may be one.
_SHARED_STEPS = 2


def way(
    ground: Ground,
    starts: Sequence[Square],
    ends: Sequence[Square],
    footprint: Footprint,
    traits: tuple[Trait, ...] = (),
    avoid: int = 0,
) -> Path:
    """A shortest one from any of these positions to any of those, without its start. Empty if none."""
    movement = Movement(Board(ground, ()), Body(0, 0, starts[0], footprint, traits=traits))
    until = ground.bits(ends)
    reach = movement.flood(ground.bits(starts) & movement.passes, ground.width * ground.height, avoid, until)
    if (end := next(ground.squares(reach.rings[-1] & until), None)) is None:
        return ()
    return reach.path_to(end)


def main_ways(ground: Ground, foes: Sequence[Foes], way_width: int) -> list[Square]:
    """The squares of a way of full width, and of two separate ways, between each pair; or else none.

    The second keeps a square clear of the first, so that one wide bridge is not two ways.
    """
    found, one, wide = 0, square_footprint(1), square_footprint(way_width)
    for camp, other in foes:
        near = ground.bits([*camp, *other])
        for _ in range(_SHARED_STEPS):
            near = ground.grown(near)
        first = ground.bits(way(ground, camp, other, one))
        second = ground.bits(way(ground, camp, other, one, avoid=ground.grown(first) & ~near))
        broad = ground.bits(way(ground, camp, other, wide))
        if not (first and second and broad):
            return []
        found |= first | second | ground.covered(broad, wide.squares)
    return list(ground.squares(found))


def clear_lines(ground: Ground, lines: Sequence[SightLine]) -> list[SightLine]:
    return [line for line in lines if first_blocker(*line, ground.opaque) is None]
