"""Ground that hurts (E6): where it is for a unit, and which blows would drive a target into it."""

from typing import Literal

from game.ai.evaluation.creature_profiles import useful_defences
from game.ai.evaluation.pathfinding import route
from game.ai.evaluation.roles import is_rooted
from game.board.board import Board
from game.board.body import Body
from game.board.ground import Ground
from game.board.movement import Movement
from game.rules.combat.effects import shift_path
from game.rules.combat.reactions import Attack, Defence
from game.rules.data.techniques import Technique
from game.rules.flow.rounds import current_ip
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.turns.orders import order_of

# The quiet rounds (V1) after which a unit will stand in any hazard to get on.
_PATIENCE = 4
_FORCED: tuple[Literal["push", "pull"], ...] = ("push", "pull")


def hazardous_positions(ground: Ground, body: Body) -> int:
    return ground.touching(ground.hazards_to(body.traits), body.footprint.squares)


def must_brave_hazard(battle: Battle, unit: Unit, wanted: int) -> bool:
    """Whether it is at a hazard that bars its way, being too wide to cross in a poor round."""
    ground = battle.ground
    hazards = hazardous_positions(ground, unit.body)
    if not ground.grown(hazards) & ground.bit(unit.at):
        return False
    if battle.quiet_rounds >= _PATIENCE:
        return True
    movement, order, slow = Movement(Board(ground, ()), unit.body), order_of(battle), unit.copy()
    path, slow.ap = route(movement, wanted), current_ip(battle, unit) + 1
    safe = next((n for n, at in enumerate(path, 1) if not hazards & ground.bit(at)), 0)
    return movement.cost(path[:safe]) > max(order.most_steps(battle, slow, gait) for gait in order.gaits)


def damage_after_shift(battle: Battle, technique: Technique, user: Body, target: Body) -> int:
    """What the ground would do to the target, where this technique would push or pull it."""
    for how in _FORCED if battle.ground.hazards else ():
        if path := shift_path(battle.board, target, user, technique.effects.get(how, 0), how):
            return battle.ground.damage_to(target.placed(path[-1]))
    return 0


def retreats_badly(battle: Battle, technique: Technique | None, user: Unit, foe: Unit) -> bool:
    """Whether the technique would take its user into a hazard, or off the square that it must keep."""
    if technique is None or "retreat" not in technique.effects:
        return False
    if is_rooted(user) or not battle.ground.hazards:
        return is_rooted(user)
    path = shift_path(battle.board, user.body, foe.body, technique.effects["retreat"], "retreat")
    return bool(path and battle.ground.damage_to(user.body.placed(path[-1])))


def sound_defences(threat: Attack) -> list[Defence]:
    """The target's answers, doing nothing first, without those that would retreat badly."""
    battle, target, foe = threat.battle, threat.target, threat.attacker
    return [
        each for each in useful_defences(threat) if not retreats_badly(battle, each.technique, target, foe)
    ]
