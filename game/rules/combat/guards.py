"""What wakes a sleeping guard (E2)."""

from game.board.body import Body
from game.board.movement import Path
from game.board.sight import sees
from game.rules.state.apply import emit
from game.rules.state.battle import Battle
from game.rules.state.events import Woke
from game.rules.state.unit import Unit


def sleepers(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.units if unit.stance == "guard" and unit.standing]


def would_notice(battle: Battle, guard: Unit, body: Body) -> bool:
    """Whether the guard would wake at the sight of this body."""
    near = body.is_enemy(guard.body) and guard.body.distance_to(body) <= battle.placement(guard).alert
    return near and sees(battle.board, guard.body, body)


def waking_with(battle: Battle, guard: Unit) -> list[Unit]:
    """The sleeping guard and the sleepers of its group, those yet to come included."""
    if guard.stance != "guard":
        return []
    group = battle.placement(guard).group
    asleep = (unit for unit in battle.units if unit.stance == "guard")
    return [
        unit for unit in asleep if unit.id == guard.id or (group and battle.placement(unit).group == group)
    ]


def wake(battle: Battle, guard: Unit) -> None:
    for unit in waking_with(battle, guard):
        emit(battle, Woke(unit.id, rules=("E2",)))


def keep_watch(battle: Battle, mover: Unit | None = None, path: Path = ()) -> None:
    """Wake each guard that sees the mover somewhere on its path; or with no mover, that sees anybody."""
    if battle.setup.has_guards and (guards := sleepers(battle)):
        bodies = [*map(mover.body.placed, path)] if mover else [unit.body for unit in battle.standing()]
        for guard in guards:
            if any(would_notice(battle, guard, body) for body in bodies):
                wake(battle, guard)
