"""The shading of where a unit can go."""

from functools import lru_cache

from game.board.ground import Ground
from game.rules.state.commands import Gait
from game.turns import legal_commands
from game.turns.forecast import steps_leaving_a_blow
from game.ui.battle.choices.move_choice import MoveOptions
from game.ui.field.overlay import Region


def can_strike_after(options: MoveOptions, only: Gait | None) -> int:
    """The steps that the unit can take at its usual gait, or at this one, and still strike."""
    gaits = _gaits(options, only)
    return steps_leaving_a_blow(options.battle, options.unit, gaits[0]) if gaits else 0


@lru_cache(maxsize=4)
def move_regions(options: MoveOptions, only: Gait | None) -> list[Region]:
    """Where it can go and still strike, and how much farther. If it cannot strike, its usual reach."""
    if not (gaits := _gaits(options, only)):
        return []
    movement, body = options.movement, options.unit.body
    ground, squares = movement.ground, body.footprint.squares

    def reached(gait: Gait, steps: int) -> tuple[int, int]:
        """The squares that it can stop on, and those that the outline goes round."""
        reach = legal_commands.reach_at(movement, gait, steps)
        passed = ground.covered(sum(reach.rings) & movement.passes, squares) | ground.under(body)
        return ground.covered(reach.stops(), squares), without_holes(ground, passed)

    near, round_near = reached(gaits[0], can_strike_after(options, only) or options.gaits[gaits[0]])
    _, round_far = reached(gaits[-1], options.gaits[gaits[-1]])
    # The far outline is left out where a wall or the near one says as much.
    beyond = ground.covered(movement.passes, squares) & ground.grown(round_far) & ~round_far
    far = round_far & ~round_near & ground.grown(beyond)
    return [
        Region("far", list(ground.squares(far)), beyond=set(ground.squares(beyond))),
        Region("near", list(ground.squares(near & ~ground.under(body))), list(ground.squares(round_near))),
    ]


def _gaits(options: MoveOptions, only: Gait | None) -> list[Gait]:
    return options.usual if only is None else [only] if only in options.gaits else []


def without_holes(ground: Ground, region: int) -> int:
    """With all that it encloses, so that no outline is drawn round each rock."""
    rest = ground.everywhere & ~region
    xs, ys = zip(*ground.squares(region), strict=True)
    inside = ground.bits((x, y) for y in range(min(ys) + 1, max(ys)) for x in range(min(xs) + 1, max(xs)))
    outside = rest & ~inside
    while (wider := ground.grown(outside) & rest) != outside:
        outside = wider
    return ground.everywhere & ~outside
