"""What a technique may be aimed at, and whom it would hit (B12, B14, B15, D9, D10)."""

from typing import NamedTuple

from game.board.areas import spread
from game.board.geometry import Square
from game.board.movement import Movement, Obstacle, Path, Reach
from game.board.sight import sees, sees_any
from game.rules.data.techniques import SQUARES_PER_LEVEL, Technique
from game.rules.refusals import Refused
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit

_OBSTACLE_RULES: dict[Obstacle, str] = {
    "edge": "B9",
    "terrain": "B16",
    "occupied": "B9",
    "held": "B7",
    "crush": "B9",
    "enemy": "B10",
    "crowded": "B10",
}


class Aim(NamedTuple):
    """Whom it reaches, the squares of an area, the path of a dash, and the level a spell must roll."""

    targets: tuple[Unit, ...] = ()
    squares: tuple[Square, ...] = ()
    path: Path = ()
    least_level: int = 1


def obstruction(movement: Movement, at: Square) -> Refused | None:
    """Why the mover may not stop there."""
    obstacle = movement.obstacle(at)
    return Refused(_OBSTACLE_RULES[obstacle], obstacle) if obstacle else None


def immobility(unit: Unit) -> Refused | None:
    if unit.grappled:
        return Refused("A5", "grappled")
    return Refused("C10", "prone") if unit.prone else None


def takes_a_square(technique: Technique) -> bool:
    return technique.area is not None or "dash" in technique.effects


def level_to_reach(technique: Technique, distance: int) -> int:
    return max(1, -(-distance // SQUARES_PER_LEVEL)) if technique.reach is None else 1


def can_be_held(user: Unit, target: Unit) -> bool:
    return target.body.footprint.size <= user.body.footprint.size + 1


def dash_reach(battle: Battle, unit: Unit, technique: Technique) -> Reach:
    movement = Movement(battle.board, unit.body, through="pass_occupied" in technique.effects)
    return movement.reach(technique.effects["dash"])


def target_refusal(
    battle: Battle, unit: Unit, technique: Technique, target: Unit, dice: int
) -> Refused | None:
    """Why a technique with no area cannot be used on this unit."""
    if not target.standing:
        return Refused("T7", "falling") if target.on_board else Refused("D2", "no_target")
    if technique.targets == "enemy":
        if not target.is_enemy(unit):
            return Refused("D1", "not_an_enemy")
    elif target.is_enemy(unit) or (technique.targets == "self" and target.id != unit.id):
        return Refused("A1", "not_an_ally")
    if target.id == unit.id:
        return None
    distance, reach = unit.distance_to(target), technique.farthest(dice)
    if distance > reach:
        return Refused("D10" if technique.casting else "D9", "out_of_reach", distance=distance, reach=reach)
    if distance > 1 and technique.cover != "none" and not sees(battle.board, unit.body, target.body):
        return Refused("B14", "out_of_sight")
    if technique.is_hold and technique.power is None and not can_be_held(unit, target):
        return Refused("A5", "too_large")
    return None


def take_aim(
    battle: Battle, unit: Unit, technique: Technique, dice: int, target: int | None, square: Square | None
) -> Aim:
    """Raises Refused. An area is accepted with nobody in it, so that the screen can show it."""
    if takes_a_square(technique):
        if square is None or square not in battle.ground:
            raise Refused("B15", "no_target")
        return (_aim_area if technique.area else _aim_dash)(battle, unit, technique, square)
    if target is None or not 0 <= target < len(battle.units):
        raise Refused("D1", "no_target")
    other = battle.units[target]
    if refusal := target_refusal(battle, unit, technique, other, dice):
        raise refusal
    return Aim((other,), least_level=level_to_reach(technique, unit.distance_to(other)))


def _aim_dash(battle: Battle, unit: Unit, technique: Technique, square: Square) -> Aim:
    reach = dash_reach(battle, unit, technique)
    if refusal := immobility(unit) or obstruction(reach.movement, square):
        raise refusal
    if square == unit.at:
        raise Refused("B12", "no_steps")
    if not (path := reach.path_to(square)):
        raise Refused("B12", "too_far", most=technique.effects["dash"])
    return Aim((unit,), path=path)


def _aim_area(battle: Battle, unit: Unit, technique: Technique, square: Square) -> Aim:
    board, area, body = battle.board, technique.area, unit.body
    assert area is not None
    distance = body.distance_to_square(square)
    if area.shape == "burst":
        if distance > (reach := technique.farthest(0)):
            raise Refused("B15", "out_of_reach", distance=distance, reach=reach)
        if board.ground.is_wall(square):
            raise Refused("B15", "aim_wall")
        if technique.cover != "none" and not sees_any(board, body, (square,)):
            raise Refused("B14", "out_of_sight")
    elif not distance:
        raise Refused("B15", "aim_self")
    elif distance > area.size:
        raise Refused("B15", "out_of_reach", distance=distance, reach=area.size)

    covered = spread(board, body, square, area.shape, area.size, technique.cover)
    units = [battle.units[other.id] for other in covered.bodies if battle.units[other.id].standing]
    if technique.targets != "enemy":
        units = [other for other in units if not other.is_enemy(unit)]
    else:
        units = [
            other
            for other in units
            if other.is_enemy(unit) or not (area.spares_allies or other.id == unit.id)
        ]
    return Aim(tuple(units), covered.squares)
