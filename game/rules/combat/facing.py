"""Turning, engagement and the rear (B17)."""

from game.board.geometry import STEPS, Arc, Facing, Square, arc_of, turned_towards
from game.board.movement import Path
from game.rules.state.battle import Battle
from game.rules.state.events import Faced
from game.rules.state.unit import Unit


def face(battle: Battle, unit: Unit, facing: Facing) -> None:
    if facing != unit.facing:
        unit.facing = facing
        battle.emit(Faced(unit.id, facing, rules=("B17",)))


def facing_when_attacked(target: Unit, attacker: Unit) -> Facing:
    if target.engaged or target.prone or target.grappled or attacker.id in target.surprised_by:
        return target.facing
    return turned_towards(target.facing, target.body.vector_to(attacker.body))


def arc_of_attack(target: Unit, attacker: Unit) -> Arc:
    """Where the blow comes from, once the target has turned if it can."""
    arc = arc_of(facing_when_attacked(target, attacker), target.body.vector_to(attacker.body))
    return "flank" if arc == "rear" and "all_round" in target.body.traits else arc


def rear_squares(unit: Unit) -> list[Square]:
    """The squares next to the unit that are behind it, as it faces now."""
    body = unit.body
    beside = {(x + dx, y + dy) for x, y in body.squares for dx, dy in STEPS.values()} - set(body.squares)
    behind = (square for square in beside if arc_of(unit.facing, body.vector_to_square(square)) == "rear")
    return [] if "all_round" in body.traits else sorted(behind)


def has_enemy_in_front(battle: Battle, unit: Unit) -> bool:
    return any(
        other.side != unit.side
        and other.on_board
        and unit.distance_to(other) <= 1
        and arc_of(unit.facing, unit.body.vector_to(other.body)) == "front"
        for other in battle.units
    )


def release_engagements(battle: Battle) -> None:
    for unit in battle.units:
        if unit.engaged and not (unit.on_board and has_enemy_in_front(battle, unit)):
            unit.engaged = False


def release_along(battle: Battle, mover: Unit, path: Path) -> None:
    """A foe is released as soon as the mover leaves its front, even if the path leads back there."""
    body = mover.body
    foes = [foe for foe in battle.units if foe.engaged and foe.side != mover.side]
    foes = [foe for foe in foes if foe.distance_to(mover) <= 1]
    for at in path:
        if not foes:
            break
        mover.body = body.placed(at)
        for foe in foes:
            foe.engaged = has_enemy_in_front(battle, foe)
        foes = [foe for foe in foes if foe.engaged and foe.distance_to(mover) <= 1]
    mover.body = body
