"""A hint: what `normal` would do, with the dice that the screen offers first, and the reason for it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple, cast

from game.ai.advice.blow_odds import BlowOdds, blow_odds
from game.ai.advice.danger import Danger
from game.ai.advice.defaults import safe_answers, safe_dice, unhurt
from game.ai.evaluation.roles import with_roles_weighed
from game.ai.evaluation.threats import Threats
from game.ai.planning.planner import Plan, Planner
from game.ai.players.computer import computer_command
from game.ai.seeding import rng_for
from game.board.geometry import Square, offset
from game.rules.combat.reactions import pending_attack
from game.rules.state.battle import Battle
from game.rules.state.commands import (
    Action,
    Command,
    Draw,
    EndTurn,
    Intercept,
    Move,
    React,
    Slip,
    Use,
    Wait,
)
from game.turns import refusal
from game.turns.forecast import forecast
from game.turns.legal_commands import after_move

Reason = Literal[
    "fell", "hurt", "hold", "behind", "aid", "dash", "reach", "reach_back", "reach_ally", "safer", "goal",
    "close_in", "place", "keep", "idle", "answer", "soften", "take", "intercept", "let_by", "slip", "stop",
    "stand", "draw", "use_item", "interact", "break_free", "face", "choose_order",
]  # fmt: skip

# A move is said to be for safety if it takes this much off the chance to fall.
_SAFER = 0.05


class Hint(NamedTuple):
    """The reason names `other` and `chance`. A safer square lowers that chance from `before`."""

    command: Command
    reason: Reason
    other: int | None = None
    chance: float = 0
    before: float = 0
    # The dice that the unit then has left.
    kept: int = 0


class Past(NamedTuple):
    """One command of this round, and the state in which it was given."""

    battle: Battle
    command: Command


def hint_for(battle: Battle, unit: int | None, past: Sequence[Past]) -> Hint:
    """For the pending decision, which is this unit's. It never undoes what the unit did in `past`."""
    battle = with_roles_weighed(battle, for_person=True)
    assert battle.pending is not None
    if battle.pending.kind == "react":
        return _answer(battle)
    if unit is None or battle.pending.kind != "act":
        command = computer_command(battle, rng_for(battle))
        if isinstance(command, Intercept):
            return Hint(command, "intercept" if command.dice else "let_by")
        if isinstance(command, Slip):
            return Hint(command, "slip" if command.dice else "stop")
        return Hint(command, "choose_order")
    planner, plan = _plan(battle, unit, past)
    if not isinstance(plan.command, Use) and (promised := _promised(battle, unit, past)):
        return _explain(planner, Plan(0, promised[-1]), promised[0])
    return _explain(planner, plan, planner.command([plan]))


def _promised(battle: Battle, unit: int, past: Sequence[Past]) -> list[Command]:
    """If the last command was a hinted move towards a check: what is left of that plan, if it can be done."""
    if not past or not isinstance(past[-1].command, Move) or past[-1].command.unit != unit:
        return []
    _, plan = _plan(with_roles_weighed(past[-1].battle, for_person=True), unit, past[:-1])
    here = battle.units[unit].at
    if not (plan.move and plan.move.via == here and isinstance(plan.command, Use)):
        return []
    rest: list[Command] = [plan.command]
    if plan.move.at != here:
        rest.insert(0, Move(unit, (plan.move.at,), "step"))
    return [] if refusal(battle, rest[0]) else rest


def _plan(battle: Battle, unit: int, past: Sequence[Past]) -> tuple[Planner, Plan]:
    """The best that does not undo what the unit has done."""
    planner = Planner(Threats(battle, battle.units[unit]), rng_for(battle))
    left, sheathed = _given_up(unit, past)

    def goes_on(plan: Plan) -> bool:
        if plan.move:
            here = planner.unit.at
            return not any(_goes_back(at, here, was) for was in left for at in (plan.move.via, plan.move.at))
        if isinstance(plan.command, Draw):
            return plan.command.weapon not in sheathed
        return not isinstance(plan.command, Use) or not refusal(battle, plan.command)

    return planner, next(filter(goes_on, planner.plans()))


def _given_up(unit: int, past: Sequence[Past]) -> tuple[list[Square], list[str | None]]:
    """The squares that the unit has left since its last check, and the weapons that it has put away."""
    left: list[Square] = []
    sheathed = []
    for battle, command in past:
        if command.unit == unit and isinstance(command, Action):
            was = battle.units[unit]
            left = [] if isinstance(command, Use) else left + [was.at] * isinstance(command, Move)
            sheathed += [was.weapon] * isinstance(command, Draw)
    return left, sheathed


def _goes_back(to: Square, here: Square, was: Square) -> bool:
    """Whether the way to a square leads towards where the unit was."""
    (dx, dy), (back_x, back_y) = offset(here, to), offset(here, was)
    return dx * back_x + dy * back_y > 0


def _answer(battle: Battle) -> Hint:
    assert battle.strike is not None
    attack, level = pending_attack(battle), battle.strike.level
    defence, dice = safe_answers(Danger(battle, attack.target), attack, level)[0]
    if defence.technique is None:
        return Hint(React(attack.target.id), "take", kept=attack.target.purse)
    chance, kept = unhurt(attack, attack.odds(level, defence, dice)), attack.target.purse
    reason: Reason = "answer" if chance >= 0.25 else "soften"
    return Hint(defence.command(dice), reason, chance=chance, kept=kept - defence.technique.cost(dice))


def _explain(planner: Planner, plan: Plan, command: Command) -> Hint:
    battle, unit = planner.battle, planner.unit
    danger = Danger(battle, unit)
    match command:
        case Use():
            return _blow(danger, command)
        case Move():
            return _move(planner, danger, command, plan.command if isinstance(plan.command, Use) else None)
        case Wait() | EndTurn():
            risk = danger.after()
            return Hint(command, "keep" if risk.now and risk.dice else "idle", kept=risk.dice)
    # A chore, breaking free and turning each have one reason, which bears their name.
    return Hint(command, cast(Reason, command.verb))


def _blow(danger: Danger, use: Use) -> Hint:
    battle = danger.battle

    @cache
    def odds(dice: int) -> list[BlowOdds]:
        return blow_odds(battle, replace(use, dice=dice))

    use = replace(use, dice=safe_dice(danger, (), use, odds))
    foreseen = forecast(battle, use)
    kept = danger.unit.purse - foreseen.paid.total
    blows = [blow for blow in odds(use.dice) if blow.attack.target.is_enemy(danger.unit)]
    if not blows:
        return Hint(use, "dash" if foreseen.aim.path else "aid", foreseen.aim.targets[0].id, kept=kept)
    blow = max(blows, key=lambda each: (each.fells, each.works))
    if blow.fells >= 0.5:
        return Hint(use, "fell", blow.attack.target.id, blow.fells, kept=kept)
    reason: Reason = "hold" if foreseen.technique.power is None else "hurt"
    return Hint(
        use, "behind" if blow.attack.from_behind else reason, blow.attack.target.id, blow.works, kept=kept
    )


def _move(planner: Planner, danger: Danger, move: Move, then: Use | None) -> Hint:
    battle, unit, sense = planner.battle, planner.unit, planner.sense
    moved = after_move(battle, move).units[unit.id]
    if then:
        aim = then.aim or unit.at
        marks = battle.standing() if then.target is None else [battle.units[then.target]]
        mark = min(marks, key=lambda each: (not each.is_enemy(unit), each.body.distance_to_square(aim)))
        if not mark.is_enemy(unit):
            return Hint(move, "reach_ally", mark.id)
        return Hint(move, "reach_back" if planner.actions.is_behind(moved, mark) else "reach", mark.id)
    before, after = danger.after().falls, danger.after([move]).falls
    if before - after >= _SAFER:
        return Hint(move, "safer", chance=after, before=before)
    if sense.goal and sense.distances.at(moved.at) < sense.distances.at(unit.at):
        return Hint(move, "goal", chance=after)
    nearest = min(planner.view.foes, key=moved.distance_to, default=None)
    if nearest and moved.distance_to(nearest) < unit.distance_to(nearest):
        return Hint(move, "close_in", nearest.id, after)
    return Hint(move, "place", chance=after)
