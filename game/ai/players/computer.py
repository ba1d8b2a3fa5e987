"""The one player behind every level, which answers each kind of decision in a given style."""

from random import Random

from game.ai.evaluation.pathfinding import under
from game.ai.evaluation.runners import is_about_to_escape, runners
from game.ai.evaluation.threats import Threats
from game.ai.levels import NORMAL, Style
from game.ai.planning import lookahead, responses
from game.ai.planning.planner import Planner
from game.ai.planning.protection import protection
from game.ai.planning.rehearsal import best_rehearsed
from game.rules.combat.reactions import Attack, pending_attack
from game.rules.state.battle import Battle
from game.rules.state.commands import ChooseOrder, Command, React
from game.rules.state.unit import Unit


def computer_command(battle: Battle, rng: Random, style: Style = NORMAL) -> Command:
    decision = battle.pending
    assert decision is not None
    if decision.kind == "order":
        return _order(battle, decision.side, rng, style)
    view = Threats(battle, next_to_act(battle), style)
    match decision.kind:
        case "react":
            assert battle.strike is not None
            threat, level = pending_attack(battle), battle.strike.level
            if threat.protected:
                return _protect(view, threat, level)
            answer = lookahead.answer if style.playouts else responses.answer
            defence, dice = answer(view, threat, level)
            return defence.command(dice)
        case "intercept":
            return responses.intercept(view)
        case "slip":
            return responses.slip(view)
    planner = Planner(view, rng)
    if style.playouts:
        return lookahead.best_command(planner, computer_command, rng)
    return planner.command(planner.plans())


def _order(battle: Battle, side: int, rng: Random, style: Style) -> Command:
    """Going last, a side defends with a full purse and may then spend all that is left."""
    if not style.fears or any(is_about_to_escape(battle, unit) for unit in runners(battle)):
        return ChooseOrder(first=True)
    if not style.playouts or battle.round == 1:
        return ChooseOrder(first=False)
    view = Threats(battle, battle.standing(side)[0], style)
    return best_rehearsed(
        view, {ChooseOrder(first=False): 0, ChooseOrder(first=True): 0}, computer_command, rng
    )


def _protect(view: Threats, threat: Attack, level: int) -> Command:
    if not view.style.teamwork:
        return React(view.unit.id)
    defence, dice = protection(threat, level)
    return defence.command(dice)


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
