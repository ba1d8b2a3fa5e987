"""What must hold for a stored battle to be shown at all.

A record that fails here is refused, so add nothing that a released game could have broken. What the engine
needs only to go on from a state belongs in `resuming.py`.
"""

from collections.abc import Iterable
from itertools import pairwise

from game.board.body import Body
from game.board.geometry import Square, steps_between
from game.records.format.faults import require
from game.rules.data.outfits import creature_id
from game.rules.data.placement import body_of
from game.rules.state.battle import Battle, Setup
from game.rules.state.events import Event, Healed, Hurt, HurtByHazard, InitiativeRolled, Moved, Rolled, Struck
from game.rules.state.unit import Unit


def check_setup(setup: Setup) -> None:
    scenario = setup.scenario
    named = [side for team in scenario.teams for side in team]
    require(len(set(named)) == len(named), "has a side twice", "teams")
    covered = {square for square, _ in scenario.beneath}
    for number, thing in enumerate(scenario.things):
        require(covered >= dict(thing.terrain).keys(), "has no terrain beneath it", "things", number)
    for number in range(len(setup.scenario.units)):
        body = body_of(number, setup.scenario, setup.library)
        require(fits(setup, body, [body.at]), "stands partly off the board", "units", number)


def check_state(battle: Battle, before: Battle | None) -> None:
    """Raises Fault. What is the same as in the state `before` has been checked already."""
    require(len(battle.units) == len(battle.scenario.units), "are not those of the scenario", "units")
    if before is None or battle.units is not before.units:
        for number, unit in enumerate(battle.units):
            old = before.units[number] if before else None
            if unit is not old:
                _check_unit(battle, number, unit, old)
    if before:
        require(battle.dice.seed == before.dice.seed, "the seed has changed", "dice")
        require(0 <= battle.round - before.round <= 1, "a round is out of order", "round")
    else:
        require(battle.round <= 1, "a battle opens in its first round", "round")
    require(battle.last_hurt_round <= battle.round, "has not come yet", "last_hurt_round")
    require(
        (battle.pending is None) != (battle.result is None), "needs a pending decision or a result, not both"
    )


def check_events(events: Iterable[Event], battle: Battle) -> None:
    for number, event in enumerate(events):
        match event:
            case Moved():
                inside = fits(battle.setup, battle.units[event.unit].body, event.path)
                require(inside and is_unbroken(event.path), "the path jumps, or leaves the board", number)
            case Rolled():
                require(len(event.faces) == event.check.dice, "needs one face for each die", number)
                require(event.faces or event.purpose == "ambush", "is a roll of no dice", number)
            case Struck():
                require(is_possible(event), "has an outcome that its answer cannot give", number)
            case InitiativeRolled():
                require(len(event.faces) == len(event.sides), "needs one face for each side", number)
            case Hurt() | HurtByHazard() | Healed():
                most = battle.creature(battle.units[event.unit]).hp
                require(event.hp <= most, "is more HP than the creature can have", number)


def _check_unit(battle: Battle, number: int, unit: Unit, old: Unit | None) -> None:
    body, creature = unit.body, battle.creature(unit)
    footprint, keys = body.footprint, ("units", number)
    require(unit.id == body.id == number, "has the id of another unit", *keys)
    require(
        unit.creature == creature_id(battle.scenario, number), "is not the creature that was placed", *keys
    )
    require(body.team == battle.team_of(unit.side), "is not in the team of its side", *keys)
    if old:
        require(footprint == old.body.footprint, "has changed its footprint", *keys)
    else:
        xs, ys = zip(*footprint.squares, strict=True)
        boxed = (min(xs), min(ys), max(xs) + 1, max(ys) + 1) == (0, 0, footprint.width, footprint.height)
        require(boxed and set(footprint.occupied) <= set(footprint.squares), "has a broken footprint", *keys)
    require(fits(battle.setup, body, [body.at]), "stands partly off the board", *keys)
    require(unit.hp <= creature.hp and unit.mp <= creature.mp, "has more HP or MP than it can have", *keys)
    require(unit.hp > 0 or not unit.standing, "stands with no HP", *keys)
    require(unit.weapon in (None, *creature.weapons, *unit.found), "holds a weapon that it lacks", *keys)


def is_possible(struck: Struck) -> bool:
    verdicts = {"none": (), "clash": ("outclashed", "clashed")}.get(
        struck.answer.kind, ("softened", "stopped")
    )
    return struck.outcome.verdict in ("full", *verdicts)


def fits(setup: Setup, body: Body, positions: Iterable[Square]) -> bool:
    rows, footprint = setup.scenario.terrain, body.footprint
    return all(
        x + footprint.width <= len(rows[0]) and y + footprint.height <= len(rows) for x, y in positions
    )


def is_unbroken(path: Iterable[Square]) -> bool:
    return all(steps_between(a, b) == 1 for a, b in pairwise(path))
