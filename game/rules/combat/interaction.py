"""Interacting with doors, chests and levers (E4), and the conditions of events (E5)."""

from typing import Literal, NamedTuple

from game.board.geometry import Square
from game.rules.combat import effects
from game.rules.data.scenario import PROTAGONIST
from game.rules.refusals import Refused
from game.rules.state.apply import emit
from game.rules.state.battle import Battle, Cue
from game.rules.state.commands import Interact
from game.rules.state.events import ChestEmptied, Interacted, Received, TerrainChanged, ThingSet
from game.rules.state.unit import Unit


class Interaction(NamedTuple):
    """Something to interact with. `number` is its place among the things, or for a lever among the events."""

    kind: Literal["door", "chest", "lever"]
    number: int
    squares: tuple[Square, ...]


def is_spent(battle: Battle, number: int) -> bool:
    """Whether the event of this number can never happen from now on."""
    event = battle.scenario.events[number]
    return (number in battle.happened and not event.repeat) or any(map(battle.has_happened, event.unless))


def may_happen(battle: Battle, number: int, unit: Unit | None = None) -> bool:
    """Whether the event's conditions are met; with a unit, for that one to set it off."""
    event = battle.scenario.events[number]
    if (
        is_spent(battle, number)
        or not battle.is_there(event.thing)
        or not all(map(battle.has_happened, event.after))
    ):
        return False
    if unit is None:
        return True
    if event.by_name:
        return battle.placement(unit).bears(event.by_name)
    return unit.side == event.by_side if event.by_side else unit.team == PROTAGONIST


def interactions(battle: Battle, unit: Unit | None = None) -> list[Interaction]:
    """All that this unit, or somebody, could interact with now, wherever it is."""
    if not (battle.scenario.things or battle.scenario.events):
        return []
    found = [
        Interaction(thing.kind, number, thing.squares)
        for number, thing in enumerate(battle.scenario.things)
        if (thing.kind == "door" or thing.kind == "chest")
        and battle.is_there(number)
        and not (thing.locked or number in battle.emptied)
    ]
    return found + [
        Interaction("lever", number, event.squares)
        for number, event in enumerate(battle.scenario.events)
        if event.when == "use" and may_happen(battle, number, unit)
    ]


def validate_interact(battle: Battle, command: Interact) -> list[Interaction]:
    """All that is on that square. Raises Refused."""
    unit = battle.units[command.unit]
    found = [each for each in interactions(battle, unit) if command.at in each.squares]
    if not found:
        things = (thing for number, thing in enumerate(battle.scenario.things) if battle.is_there(number))
        locked = any(thing.locked and command.at in thing.squares for thing in things)
        raise Refused("E4", "locked" if locked else "nothing_to_use")
    if (distance := unit.body.distance_to_square(command.at)) > 1:
        raise Refused("E4", "out_of_reach", distance=distance, reach=1)
    return found


def interact(battle: Battle, command: Interact) -> None:
    unit, found = battle.units[command.unit], validate_interact(battle, command)
    emit(battle, Interacted(unit.id, command.at, found[0].kind, rules=("E4",)))
    squares = [command.at]
    for kind, number, own in found:
        if kind == "door":
            set_things(battle, [number], there=False)
        elif kind == "chest":
            emit(battle, ChestEmptied(number))
            give(battle, unit, battle.scenario.things[number].gives)
        squares += own if kind != "lever" else ()
    effects.cue(battle, Cue("use", unit.id, tuple(squares)))


def give(battle: Battle, unit: Unit, ids: tuple[str, ...]) -> None:
    if ids:
        emit(battle, Received(unit.id, ids, rules=("E4",)))


def set_things(battle: Battle, numbers: list[int], there: bool) -> None:
    """Add or remove them, with their terrain (E3)."""
    changed = [number for number in numbers if battle.is_there(number) != there]
    for number in changed:
        emit(battle, ThingSet(number, there, rules=("E3",)))
    kinds, rows = battle.scenario.terrain_without(battle.absent_things) if changed else {}, battle.ground.rows
    if squares := tuple(((x, y), kind) for (x, y), kind in kinds.items() if rows[y][x] != kind):
        emit(battle, TerrainChanged(squares, rules=("E3",)))
