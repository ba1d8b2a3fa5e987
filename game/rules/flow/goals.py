"""Goal zones, and what holding or escaping through them takes (V2, E2)."""

from game.board.geometry import Square
from game.rules.data.scenario import PROTAGONIST
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit


def goal_squares(battle: Battle, team: int) -> set[Square]:
    """The goal zones that are there now, and are this team's or nobody's."""
    goals = (zone for zone in battle.scenario.zones if zone.kind == "goal" and battle.is_there(zone.thing))
    return {square for zone in goals if battle.team_of(zone.side) in (0, team) for square in zone.squares}


def sought_squares(battle: Battle, team: int) -> set[Square]:
    """The team's goal zones, if the objective sends it there."""
    objective = battle.scenario.objective
    sent = objective == "hold" or (objective == "escape" and team == PROTAGONIST)
    return goal_squares(battle, team) if sent else set()


def is_in_goal(battle: Battle, unit: Unit) -> bool:
    return not goal_squares(battle, unit.team).isdisjoint(unit.body.squares)


def rounds_to_hold(battle: Battle) -> int:
    return battle.scenario.hold_rounds or battle.library.rulings.hold_rounds


def needed_to_escape(battle: Battle) -> list[Unit]:
    """The units without which there is no escape."""
    return [unit for unit in battle.units if battle.placement(unit).must_escape]


def escape_count(battle: Battle) -> int:
    """How many must leave, whoever they are."""
    scenario = battle.scenario
    if scenario.escape_count or needed_to_escape(battle):
        return scenario.escape_count or 0
    placed = (unit for unit in scenario.units if unit.arrives or not unit.absent)
    return max(1, (sum(battle.team_of(unit.side) == PROTAGONIST for unit in placed) + 1) // 2)


def have_escaped(battle: Battle) -> int:
    return sum(unit.status == "escaped" for unit in battle.units)
