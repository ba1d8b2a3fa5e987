"""What wakes a sleeping guard (E2)."""

from collections.abc import Iterable

from game.board.body import Body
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


def wake(battle: Battle, guard: Unit) -> None:
    """With its whole group, those yet to come included."""
    if guard.stance != "guard":
        return
    group = battle.placement(guard).group
    for unit in battle.units:
        together = unit.id == guard.id or (group and battle.placement(unit).group == group)
        if together and unit.stance == "guard":
            emit(battle, Woke(unit.id, rules=("E2",)))


def keep_watch(battle: Battle, bodies: Iterable[Body]) -> None:
    """Wake each guard that sees one of these."""
    if guards := sleepers(battle):
        bodies = list(bodies)
        for guard in guards:
            if any(would_notice(battle, guard, body) for body in bodies):
                wake(battle, guard)
