"""The level `normal`, which answers each kind of decision by the odds."""

from random import Random

from game.ai.evaluation.pathfinding import under
from game.ai.evaluation.threats import Threats
from game.ai.habits import Habit
from game.ai.planning import responses
from game.ai.planning.planner import Planner
from game.rules.combat.reactions import pending_attack
from game.rules.state.battle import Battle
from game.rules.state.commands import ChooseOrder, Command
from game.rules.state.unit import Unit


def normal_command(battle: Battle, rng: Random, habit: Habit = "free") -> Command:
    decision = battle.pending
    assert decision is not None
    if decision.kind == "order":
        # Going last, a side defends with a full purse and may then spend all that is left.
        return ChooseOrder(first=False)
    unit = next_to_act(battle)
    match decision.kind:
        case "react":
            assert battle.strike is not None
            defence, dice = responses.answer(
                Threats(battle, unit, habit), pending_attack(battle), battle.strike.level
            )
            return defence.command(dice)
        case "intercept":
            return responses.intercept(battle, unit, habit)
        case "slip":
            return responses.slip(battle, unit, habit)
    planner = Planner(Threats(battle, unit, habit), rng)
    return planner.command(planner.plans())


def next_to_act(battle: Battle) -> Unit:
    """In a phase, whoever is nearest the enemy: the front rank pins its foes before the rest choose."""
    decision, ground = battle.pending, battle.ground
    assert decision is not None
    ready = [battle.units[unit] for unit in decision.units]
    near = len(ready) > 1 and under(ground, battle.enemies(ready[0]))
    if not near:
        return ready[0]
    mine = under(ground, ready)
    while not near & mine:
        near = ground.grown(near)
    first = set(ground.squares(near & mine))
    return next(unit for unit in ready if not first.isdisjoint(unit.body.squares))
