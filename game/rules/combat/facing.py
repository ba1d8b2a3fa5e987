"""Turning, engagement and the rear (B17)."""

from game.board.body import Body
from game.board.geometry import STEPS, Arc, Facing, Square, arc_of, turned_towards
from game.board.movement import Path
from game.rules.state.apply import emit
from game.rules.state.battle import Battle
from game.rules.state.events import Engaged, Faced
from game.rules.state.unit import Unit


def face(battle: Battle, unit: Unit, facing: Facing) -> None:
    if facing != unit.facing:
        emit(battle, Faced(unit.id, facing, rules=("B17",)))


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


def has_enemy_in_front(battle: Battle, unit: Unit, moved: Body | None = None) -> bool:
    """`moved` stands in for the unit of its id."""
    mine = unit.body
    for other in battle.units:
        body = moved if moved and moved.id == other.id else other.body
        beside = body.is_enemy(mine) and other.on_board and mine.distance_to(body) <= 1
        if beside and arc_of(unit.facing, mine.vector_to(body)) == "front":
            return True
    return False


def settle_engagements(battle: Battle, actor: Unit | None = None) -> None:
    """Whoever has no enemy in front is released. An `actor` that has one is engaged."""
    for unit in battle.units:
        if unit.engaged or unit is actor:
            engaged = unit.on_board and has_enemy_in_front(battle, unit)
            if engaged != unit.engaged:
                emit(battle, Engaged(unit.id, engaged))


def release_along(battle: Battle, mover: Unit, path: Path) -> None:
    """A foe is released as soon as the mover leaves its front, even if the path leads back there."""
    for foe in battle.units:
        if foe.engaged and foe.is_enemy(mover) and foe.distance_to(mover) <= 1:
            for body in map(mover.body.placed, path):
                if not has_enemy_in_front(battle, foe, body):
                    emit(battle, Engaged(foe.id, False))
                if not foe.engaged or foe.body.distance_to(body) > 1:
                    break
