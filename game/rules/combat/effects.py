"""What a blow, an art or an item does to a unit (A5, B12, D2, S5)."""

from game.board.board import Board
from game.board.body import Body
from game.board.geometry import way_of
from game.board.movement import Movement, Path
from game.rules.combat.aiming import can_be_held, immobility
from game.rules.combat.facing import release_along
from game.rules.combat.guards import keep_watch
from game.rules.data.definitions import HOLDS
from game.rules.data.techniques import Technique
from game.rules.state.apply import emit
from game.rules.state.battle import Battle, Cue
from game.rules.state.commands import Gait
from game.rules.state.events import (
    Afflicted,
    Freed,
    Healed,
    Hurt,
    HurtByHazard,
    Left,
    Moved,
    Shift,
    Staggered,
    applied,
)
from game.rules.state.unit import Unit

# What `land_effects` can do to a target.
SIDE_EFFECTS = frozenset({"stagger", "prone", "push", "pull", *HOLDS})


def hurt(battle: Battle, unit: Unit, by: Unit, damage: int) -> None:
    if lost := min(damage, unit.hp):
        emit(battle, Hurt(unit.id, by.id, damage, lost, unit.hp - lost, rules=("D2",)))


def suffer_hazard(battle: Battle, unit: Unit) -> None:
    damage = battle.ground.damage_to(unit.body)
    if lost := min(damage, unit.hp):
        kind = battle.terrain_at(
            max(unit.body.squares, key=lambda at: battle.ground.kind_at(at).damage_to(unit.body.traits))
        )
        emit(battle, HurtByHazard(unit.id, kind, damage, lost, unit.hp - lost, rules=("E6",)))


def cue(battle: Battle, cue: Cue) -> None:
    if battle.scenario.events:
        battle.cues += (cue,)


def come_to_rest(battle: Battle, unit: Unit) -> None:
    """At the end of any move, its own or not (E5, E6)."""
    if battle.ground.hazards:
        suffer_hazard(battle, unit)
    if battle.scenario.events:
        cue(battle, Cue("enter", unit.id, tuple(unit.body.squares)))


def regained(battle: Battle, unit: Unit, hp: int, mp: int = 0) -> tuple[int, int]:
    """No more than it has lost."""
    creature = battle.creature(unit)
    return min(hp, creature.hp - unit.hp), min(mp, creature.mp - unit.mp)


def heal(battle: Battle, unit: Unit, hp: int, mp: int) -> None:
    emit(battle, Healed(unit.id, *regained(battle, unit, hp, mp)))


def leave(battle: Battle, event: Left) -> None:
    emit(battle, event)
    end_grapples(battle, battle.units[event.unit])


def clear_the_fallen(battle: Battle) -> None:
    for unit in battle.units:
        if unit.status == "falling":
            leave(battle, Left(unit.id, "down"))


def end_grapples(battle: Battle, unit: Unit) -> None:
    """Both the one on this unit and any that it has on others."""
    for other in battle.units:
        if other.grappled and unit.id in (other.id, other.grappled_by):
            free_from_grapple(battle, other)


def free_from_grapple(battle: Battle, unit: Unit) -> None:
    emit(battle, Freed(unit.id, "grappled", rules=("A5",)))


def free_from_tangle(battle: Battle, unit: Unit) -> None:
    emit(battle, Freed(unit.id, "entangled", rules=("A5", "S5")))


def displace(battle: Battle, unit: Unit, path: Path, how: Gait | Shift, rules: tuple[str, ...]) -> None:
    if path:
        release_along(battle, unit, path)
        emit(battle, Moved(unit.id, path, how, rules=rules))
        end_grapples(battle, unit)
        keep_watch(battle, unit, path)


def lay_holds(battle: Battle, user: Unit, technique: Technique, target: Unit, level: int) -> None:
    if not can_be_held(user, target):
        return
    effects = technique.effects
    if "wrestle" in effects:
        _knock_down(battle, target, hold=True)
    if "entangle" in effects and level > target.entangled:
        emit(battle, Afflicted(target.id, "entangled", level, rules=("A5",)))
    if "grapple" in effects and level > target.grappled and user.distance_to(target) <= 1:
        emit(battle, Afflicted(target.id, "grappled", level, user.id, rules=("A5",)))


def land_effects(
    battle: Battle, user: Unit, technique: Technique, target: Unit, level: int, weakened: int
) -> None:
    """An attack's side effects. `weakened` comes off each one's strength (D3, D5)."""
    strength = {effect: amount - weakened for effect, amount in technique.effects.items()}
    if (lost := min(target.ap, strength.get("stagger", 0))) > 0:
        emit(battle, Staggered(target.id, lost))
    if "prone" in strength:
        _knock_down(battle, target, hold=False)
    if strength.get("push", 0) > 0:
        _drive(battle, target, user, strength["push"], "push")
    if strength.get("pull", 0) > 0 and target.standing:
        _drive(battle, target, user, strength["pull"], "pull")
    if target.standing:
        lay_holds(battle, user, technique, target, level - weakened)


def retreat(battle: Battle, unit: Unit, technique: Technique, foe: Unit) -> None:
    if "retreat" in technique.effects and unit.on_board and not immobility(unit):
        _drive(battle, unit, foe, technique.effects["retreat"], "retreat")


def _knock_down(battle: Battle, unit: Unit, hold: bool) -> None:
    if not unit.prone:
        emit(battle, Afflicted(unit.id, "prone", 1, rules=applied(A5=hold)))


def shift_path(board: Board, body: Body, other: Body, squares: int, how: Shift) -> Path:
    """Straight away from the other body, or for a pull towards it and no further than next to it."""
    movement = Movement(board, body, forced=how != "retreat")
    dx, dy = other.vector_to(body)
    path = movement.straight(way_of((-dx, -dy) if how == "pull" else (dx, dy)), squares)
    if how == "pull":
        distances = [body.placed(at).distance_to(other) for at in (body.at, *path)]
        nearest = max(1, min(distances))
        path = movement.last_stop(path[: next(n for n, gap in enumerate(distances) if gap <= nearest)])
    return path


def _drive(battle: Battle, unit: Unit, other: Unit, squares: int, how: Shift) -> None:
    path = shift_path(battle.board, unit.body, other.body, squares, how)
    displace(battle, unit, path, how, ("B12",))
    if path:
        come_to_rest(battle, unit)
