"""Which rounds are quiet, and who wins when too many are (V1)."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from game.board.body import Footprint, Trait
from game.board.geometry import Square
from game.board.ground import Ground
from game.rules.combat.interaction import is_spent, may_happen
from game.rules.flow.goals import sought_squares
from game.rules.state.apply import emit
from game.rules.state.battle import Battle
from game.rules.state.events import QuietCounted, Records
from game.rules.state.unit import Unit

# Squares times steps that one search may cover, which on the largest map is 4,096 steps.
_MOST_WORK = 2**30


def count_quiet_rounds(battle: Battle) -> None:
    """At the start of the battle, and at the end of each round."""
    old, marks = battle.records, dict(_measures(battle))
    if old is None:
        emit(battle, QuietCounted(Records(0, tuple(marks.items()))))
        return
    best = dict(old.marks)
    broken = {name: mark for name, mark in marks.items() if name not in best or mark < best[name]}
    if "changes" in broken:
        # The way to the next enemy, or for the next runner, is a new one.
        best = {name: mark for name, mark in best.items() if not name.startswith("steps")} | {
            name: mark for name, mark in marks.items() if name.startswith("steps")
        }
    quiet = 0 if broken or _something_is_due(battle) else old.quiet + 1
    emit(battle, QuietCounted(Records(quiet, tuple((best | broken).items()))))


def quiet_winner(battle: Battle) -> int | None:
    """The team that has kept at least twice the share of its HP that every other has."""
    shares = {}
    for team in {unit.team for unit in battle.units if unit.in_play}:
        units = [
            unit for unit in battle.units if unit.team == team and (unit.status != "absent" or unit.in_play)
        ]
        shares[team] = Fraction(
            sum(unit.hp for unit in units), sum(_first_hp(battle, unit) for unit in units)
        )
    best = max(shares, key=shares.__getitem__)
    return best if all(shares[best] >= 2 * share for team, share in shares.items() if team != best) else None


def _first_hp(battle: Battle, unit: Unit) -> int:
    most = battle.creature(unit).hp
    return min(battle.placement(unit).hp or most, most)


def _something_is_due(battle: Battle) -> bool:
    """Whether the map has an arrival or an event for a round that is still to come."""
    events = enumerate(battle.scenario.events)
    return any((unit.arrives or 0) > battle.round for unit in battle.units) or any(
        event.round > battle.round and not is_spent(battle, number) for number, event in events
    )


def _measures(battle: Battle) -> Iterator[tuple[str, int]]:
    """All that can set a record, by name. Lower is better."""
    units, scenario = battle.units, battle.scenario
    doors = [number for number, thing in enumerate(scenario.things) if thing.kind == "door"]
    gone = len([unit for unit in units if unit.status in ("down", "escaped", "withdrawn")])
    coming = len([unit for unit in units if unit.arrives is not None])
    yield "changes", coming - gone - len(battle.happened) + sum(map(battle.is_there, doors))
    yield "held", -battle.held_rounds
    ground = battle.ground
    if doors:
        # The way to a door is part of the way to what lies behind it.
        kinds = scenario.terrain_without((*battle.absent_things, *doors))
        ground = battle.setup.ground_with(tuple(sorted(kinds.items())))
    standing = battle.standing()
    for team in sorted({unit.body.team for unit in standing}):
        yield (
            f"hp {team}",
            sum([unit.hp - _first_hp(battle, unit) for unit in units if unit.body.team == team]),
        )
        own = [unit for unit in standing if unit.body.team == team]
        enemies = [square for unit in standing if unit.body.team != team for square in unit.body.squares]
        triggers = [
            square
            for number, event in enumerate(scenario.events)
            if event.when in ("enter", "use") and any(may_happen(battle, number, unit) for unit in own)
            for square in event.squares
        ]
        wanted = {"enemy": enemies, "goal": list(sought_squares(battle, team)), "event": triggers}
        for name, squares in wanted.items():
            if squares:
                yield f"steps {team} {name}", _steps_to(ground, own, squares, beside=name != "goal")


def _steps_to(ground: Ground, units: list[Unit], squares: list[Square], beside: bool) -> int:
    """The fewest by which any of the units could get there, if nobody stood in the way.

    With no way there, it is the distance as the crow flies, on top of more than any way could be.
    """
    area = ground.width * ground.height
    wanted = ground.grown(ground.bits(squares)) if beside else ground.bits(squares)
    least = _MOST_WORK // area
    starts: defaultdict[tuple[Footprint, tuple[Trait, ...]], int] = defaultdict(int)
    for unit in units:
        starts[unit.body.footprint, unit.body.traits] |= ground.bit(unit.body.at)
    for (footprint, traits), ring in starts.items():
        unseen = ground.going(footprint, traits).fits & ~ring
        ends, steps = ground.touching(wanted, footprint.squares), 0
        while ring and steps < least and not ring & ends:
            ring, steps = ground.grown(ring) & unseen, steps + 1
            unseen ^= ring
        least = steps if ring else least
    if least < _MOST_WORK // area:
        return least
    near, steps = ground.bits(unit.at for unit in units), area
    while not near & wanted:
        near, steps = ground.grown(near), steps + 1
    return steps
