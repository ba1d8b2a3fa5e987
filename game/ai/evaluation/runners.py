"""Escapes, as either side sees them: who is about to get away, and where the way could be barred."""

from game.ai.evaluation.pathfinding import goal_positions, is_escaping, longest_way, route
from game.ai.evaluation.roles import is_rooted
from game.board.board import Board
from game.board.movement import Movement
from game.rules.flow.goals import needed_to_escape
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.turns.orders import order_of

# The steps that a barred square must add to a runner's way, to be worth two units.
_DETOUR = 8
_HOLDERS = 2


def runners(battle: Battle) -> list[Unit]:
    needed = [unit for unit in needed_to_escape(battle) if unit.standing]
    if needed and not battle.scenario.escape_count:
        return [unit for unit in needed if is_escaping(battle, unit)]
    return [unit for unit in battle.standing() if is_escaping(battle, unit)]


def is_about_to_escape(battle: Battle, unit: Unit) -> bool:
    """Whether the moves of one phase would take it to its goal."""
    order, movement = order_of(battle), Movement(battle.board, unit.body)
    steps = order.most_steps(battle, unit, "main") + order.most_steps(battle, unit, "sub")
    return not unit.grappled and bool(movement.reach(steps).stops() & goal_positions(battle, unit))


def narrows_to_hold(battle: Battle, unit: Unit) -> int:
    """The square, as a bitboard, that this unit and an ally should share to bar the runners' way (B7)."""
    ground = battle.ground
    if battle.scenario.objective != "escape" or is_escaping(battle, unit) or is_rooted(unit):
        return 0
    runner = min(runners(battle), key=unit.distance_to, default=None)
    small = [u for u in battle.allies(unit) if len(u.body.squares) == 1 and not is_rooted(u)]
    if runner is None or len(small) < _HOLDERS or all(ally.id != unit.id for ally in small):
        return 0
    movement, goal = Movement(Board(ground, ()), runner.body), goal_positions(battle, runner)
    way, passes, stride = route(movement, goal), movement.passes, ground.stride
    narrow = ~(passes << 1 | passes >> 1) | ~(passes << stride | passes >> stride)
    for at in reversed(way):
        if not (bit := ground.bit(at)) & narrow & ~ground.hazards:
            continue
        movement.passes = passes & ~bit
        if not movement.reach(min(longest_way(ground), len(way) + _DETOUR), until=goal).rings[-1] & goal:
            holders = sorted(small, key=lambda ally: ally.body.distance_to_square(at))[:_HOLDERS]
            return bit if any(ally.id == unit.id for ally in holders) else 0
    return 0
