"""Units that come, and units that must make way (E2, E3)."""

from game.board.geometry import Square
from game.board.movement import Movement
from game.rules.combat import effects
from game.rules.state.apply import emit
from game.rules.state.battle import Battle
from game.rules.state.events import Arrived, Left, Relocated
from game.rules.state.unit import Unit


def nearest_stop(battle: Battle, unit: Unit, start: Square) -> Square | None:
    """The nearest position where the unit may stop; of several, the first in reading order."""
    ground = battle.ground
    stops, near = Movement(battle.board, unit.body).stops, ground.bit(start)
    while near and stops and not near & stops:
        near = ground.grown(near)
    return next(ground.squares(near & stops), None)


def bring(battle: Battle, unit: Unit) -> None:
    """Has an absent unit arrive, unless the map has no room for it."""
    if unit.status == "absent" and (at := nearest_stop(battle, unit, battle.placement(unit).at)):
        emit(battle, Arrived(unit.id, at, rules=("E3",)))


def bring_due_units(battle: Battle) -> None:
    for unit in battle.units:
        if unit.arrives is not None and unit.arrives <= battle.round:
            bring(battle, unit)


def next_to_arrive(battle: Battle) -> list[Unit]:
    """Those that are due in the nearest round still to come."""
    coming = [unit for unit in battle.units if (unit.arrives or 0) > max(1, battle.round)]
    soonest = min((unit.arrives or 0 for unit in coming), default=0)
    return [unit for unit in coming if unit.arrives == soonest]


def make_way(battle: Battle, unit: Unit) -> None:
    """If it may not stop where it is, it moves to the nearest place where it may, or else is removed."""
    at = nearest_stop(battle, unit, unit.at) if unit.standing else unit.at
    if at is None:
        effects.leave(battle, Left(unit.id, "removed", rules=("E3",)))
    elif at != unit.at:
        emit(battle, Relocated(unit.id, at, rules=("E3",)))
        effects.end_grapples(battle, unit)


def clear_bad_ground(battle: Battle) -> None:
    ground = battle.ground
    for unit in battle.standing():
        if not ground.going(unit.body.footprint, unit.body.traits).fits & ground.bit(unit.at):
            make_way(battle, unit)
