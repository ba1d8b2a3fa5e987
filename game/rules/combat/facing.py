"""Turning, engagement and the rear (B17)."""

from collections.abc import Iterable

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


def enemies_in_front(battle: Battle, unit: Unit) -> list[Unit]:
    """The adjacent enemies in its front arc."""
    mine, team = unit.body, unit.body.team
    return [
        other
        for other in battle.units
        if other.body.team != team
        and mine.distance_to(other.body) <= 1
        and other.on_board
        and arc_of(unit.facing, mine.vector_to(other.body)) == "front"
    ]


def engaging(battle: Battle, unit: Unit) -> list[Unit]:
    """The enemies that keep it engaged, as they stand now."""
    if not (unit.engaged and unit.on_board):
        return []
    # A save of format 1 does not say with whom.
    if not unit.engaged_with:
        return enemies_in_front(battle, unit)
    foes, mine = map(battle.units.__getitem__, unit.engaged_with), unit.body
    return [
        foe for foe in foes if foe.on_board and foe.body.team != mine.team and mine.distance_to(foe.body) <= 1
    ]


def engage(battle: Battle, unit: Unit, foes: Iterable[Unit]) -> None:
    """With those of them that are adjacent enemies, besides any that it is engaged with."""
    adjacent = (foe for foe in foes if foe.is_enemy(unit) and foe.distance_to(unit) <= 1)
    _set_engaged(battle, unit, [*engaging(battle, unit), *adjacent])


def settle_engagements(battle: Battle, actor: Unit | None = None) -> None:
    """Whoever's foes are no longer adjacent is released. An `actor` engages those in front of it."""
    for unit in battle.units:
        if unit is actor and unit.on_board and (foes := enemies_in_front(battle, unit)):
            engage(battle, unit, foes)
        elif unit.engaged:
            kept = engaging(battle, unit)
            if not kept or len(kept) != len(unit.engaged_with):
                _set_engaged(battle, unit, kept)


def release_along(battle: Battle, mover: Unit, path: Path) -> None:
    """An engagement ends as soon as the two are apart, even if the path leads back."""
    for unit in battle.units:
        if not unit.engaged:
            continue
        if unit is mover:
            _set_engaged(
                battle, unit, [foe for foe in engaging(battle, unit) if not _parts(mover, path, foe)]
            )
        elif mover.id in unit.engaged_with and _parts(mover, path, unit):
            _set_engaged(battle, unit, [foe for foe in engaging(battle, unit) if foe is not mover])


def _parts(mover: Unit, path: Path, foe: Unit) -> bool:
    return any(foe.body.distance_to(mover.body.placed(at)) > 1 for at in path)


def _set_engaged(battle: Battle, unit: Unit, foes: list[Unit]) -> None:
    ids = tuple(sorted({foe.id for foe in foes}))
    if (bool(ids), ids) != (unit.engaged, unit.engaged_with):
        emit(battle, Engaged(unit.id, ids))
