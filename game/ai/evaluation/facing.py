"""Which way a unit had best look."""

from collections.abc import Sequence

from game.board.body import Body
from game.board.geometry import STEPS, Facing, arc_of
from game.rules.state.unit import Unit


def foes_behind(body: Body, facing: Facing, foes: Sequence[Unit]) -> int:
    """How many of those beside it would be at its back."""
    beside = (foe.body for foe in foes if body.distance_to(foe.body) <= 1)
    return sum(arc_of(facing, body.vector_to(foe)) == "rear" for foe in beside)


def wary_facing(body: Body, foes: Sequence[Unit]) -> Facing:
    """Towards the nearest of the foes, unless that would leave another at its back."""
    distances = [body.distance_to(foe.body) for foe in foes]
    dx, dy = body.vector_to(foes[distances.index(min(distances))].body)
    foes = [foe for foe, distance in zip(foes, distances, strict=True) if distance <= 1]
    return min(
        STEPS, key=lambda way: (foes_behind(body, way, foes), -dx * STEPS[way][0] - dy * STEPS[way][1])
    )
