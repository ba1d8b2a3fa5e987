"""The few moves that are worth weighing, out of the hundreds that a unit could make."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from game.ai.evaluation.pathfinding import beside
from game.ai.evaluation.roles import is_rooted, is_vital
from game.ai.planning.position_value import PositionValue
from game.board.geometry import Square
from game.board.movement import Reach
from game.rules.state.commands import Gait
from game.turns import legal_commands
from game.turns.moves import could_intercept, open_gaits, watched_positions
from game.turns.orders.phases import turn_of

# What it costs, in AP, to give one enemy the chance to intercept.
_INTERCEPTION = 1.3
_COVER_STEPS = 3


class MoveCandidate(NamedTuple):
    """A way to get to `at`. In a phase it may take two moves, and the first then ends at `via`."""

    at: Square
    gait: Gait
    via: Square
    reach: Reach
    steps: int
    ap: int = 0
    may_strike: bool = True
    risk: float = 0


def move_candidates(sense: PositionValue, rng: Random, breadth: int) -> list[MoveCandidate]:
    """`breadth` says how many squares are sampled, beside those that always matter."""
    view = sense.view
    gaits = open_gaits(view.battle, view.unit)
    if not gaits or is_rooted(view.unit):
        return []
    return list((_by_phase if view.stride else _by_ap)(sense, gaits, rng, breadth))


def _by_ap(
    sense: PositionValue, gaits: dict[Gait, int], rng: Random, breadth: int
) -> Iterator[MoveCandidate]:
    view, unit, most = sense.view, sense.view.unit, max(gaits.values())
    direct = wary = sense.movement.reach(most)
    if watched := watched_positions(view.battle, unit) & direct.stops():
        wary = sense.movement.reach(most, avoid=watched)
    risk_each = _INTERCEPTION * view.profile.price * (3 if sense.escaping else 1)
    leaving = risk_each * sum(unit.distance_to(foe) <= 1 for foe in could_intercept(view.battle, unit))
    needs_calm = any(one.missile or one.casting for one in view.profile.attacks + view.profile.aids)
    for at in _places(sense, direct, gaits.get("walk", 0) if needs_calm else 0, rng, breadth):
        reach, steps, risk = direct, direct.steps_to(at) or 0, leaving
        if wary is not direct:
            longer = wary.steps_to(at)
            if longer is not None and longer <= steps + (4 if sense.escaping else 1):
                reach, steps = wary, longer
            else:
                risk += risk_each
        for gait, limit in gaits.items():
            # Nobody walks who has nothing to gain by it, nor starts to sprint for a short way.
            idle_walk = gait == "walk" and "combat" in gaits and (not needs_calm or "combat" in unit.gaits)
            short_sprint = gait == "sprint" and steps < 3 and "sprint" not in unit.gaits
            if steps <= limit and not idle_walk and not short_sprint:
                ap = view.order.move_cost(gait, steps)
                yield MoveCandidate(at, gait, at, reach, steps, ap, ap < unit.ap, risk)


def _by_phase(
    sense: PositionValue, gaits: dict[Gait, int], rng: Random, breadth: int
) -> Iterator[MoveCandidate]:
    view, ground, movement = sense.view, sense.view.ground, sense.movement
    fresh, sub, main = not turn_of(view.battle, view.unit).main, gaits.get("sub", 0), gaits.get("main", 0)
    reach = movement.reach(sub + main + ("step" in gaits))
    step = legal_commands.reach_at(movement, "step", 1)
    by_step, by_sub, by_main = step.stops() if "step" in gaits else 0, reach.stops(sub), reach.stops(main)
    by_both = ground.grown(by_sub) if "step" in gaits else 0
    for at in _places(sense, reach, sub + ("step" in gaits), rng, breadth):
        bit, steps = ground.bit(at), reach.steps_to(at) or 1
        if bit & by_step:
            yield MoveCandidate(at, "step", at, step, 1, may_strike=fresh)
        if bit & by_sub and (fresh or not bit & by_step):
            yield MoveCandidate(at, "sub", at, reach, steps, may_strike=fresh and not bit & by_step)
        elif bit & by_both and not bit & by_step:
            via = ground.first_square(ground.grown(bit) & by_sub)
            if fresh:
                yield MoveCandidate(at, "sub", via, reach, steps)
        if bit & by_main and not bit & by_sub:
            yield MoveCandidate(at, "main", at, reach, steps, may_strike=False)
        elif main and not bit & by_sub:
            path = reach.path_to(at)
            if via_main := next((place for place in reversed(path) if ground.bit(place) & by_main), None):
                yield MoveCandidate(at, "main", via_main, reach, steps, may_strike=False)


def _places(sense: PositionValue, reach: Reach, calm: int, rng: Random, breadth: int) -> list[Square]:
    """`calm` is how far the unit can go and still shoot."""
    view, ground, unit = sense.view, sense.view.ground, sense.view.unit
    here = ground.bit(unit.at)
    stops = reach.stops() & ~here
    found: list[Square] = [at for at in sense.chokes if ground.bit(at) & stops]

    def sample(board: int, count: int) -> None:
        if board := board & stops:
            squares = list(ground.squares(board))
            found.extend(squares if len(squares) <= count else rng.sample(squares, count))

    sample(sense.goal, 2 * breadth)
    if sense.shunned & here:
        safe = stops & ~sense.shunned
        sample(next((ring & safe for ring in reach.rings if ring & safe), 0), 4)
    if not view.profile.ranged:
        nearest = min(view.style.targets, 2 + breadth)
        vital = [foe for foe in view.foes[nearest:] if is_vital(view.battle, foe)]
        for foe in view.foes[:nearest] + vital:
            sample(beside(ground, unit, (foe,)), 4 + breadth)
    in_contact = bool(view.foes) and unit.distance_to(view.foes[0]) <= 1
    if view.profile.ranged or not in_contact or view.stride:
        sample(ground.grown(here), 4)
    if calm > 1:
        sample(
            reach.stops(calm if view.stride else min(calm, 2)), (4 if view.profile.ranged else 2) * breadth
        )
        sample(reach.stops(calm), 2 * breadth)
    if not in_contact:
        found += islice(_cover(sense, reach, stops), breadth)
    if not in_contact or sense.goal:
        stages = sense.distances.stages(stops & ~sense.shunned, 3 + 2 * breadth)
        # A fire may be too wide to cross in one move.
        for board in stages + (sense.distances.stages(stops, 1) if stops & sense.shunned else []):
            sample(board & _nearest_rings(reach, board), breadth)
    elif view.profile.ranged or 3 * unit.hp <= view.battle.creature(unit).hp:
        sample(reach.stops(6) ^ reach.stops(2), 2 * breadth)
    return list(dict.fromkeys(found))


def _nearest_rings(reach: Reach, board: int) -> int:
    """The first ring that meets the bitboard, and the two after it, so that there is some choice of cover."""
    first = next(n for n, ring in enumerate(reach.rings) if ring & board)
    return reach.stops(first + 2 * (first > 3))


def _cover(sense: PositionValue, reach: Reach, stops: int) -> Iterator[Square]:
    """Squares nearby that hide the unit from the worst of the shooters that can see it, the nearest first."""
    view, body = sense.view, sense.view.unit.body
    shooters = [
        one
        for one in view.enemy_threats
        if one.profile.ranged and view.clear_line(one.foe.body, body, one.screens)
    ]
    if shooters:
        worst = max(shooters, key=lambda one: one.rate * (1 + one.active))
        for ring in reach.rings[1 : None if sense.is_baffled else _COVER_STEPS + 1]:
            for at in view.ground.squares(ring & stops):
                if not view.clear_line(worst.foe.body, body.placed(at), worst.screens):
                    yield at
