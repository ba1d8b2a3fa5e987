"""Plain ways to play a unit: what the coach advises, and what a lesson's foes do.

They use the rules alone, so that no change to the computer players can alter a lesson.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.board.geometry import STEPS, Square, steps_between
from game.board.movement import Movement
from game.board.sight import sees
from game.rules.combat.reactions import pending_attack
from game.rules.state.battle import Battle
from game.rules.state.commands import ChooseOrder, Command, Gait, Intercept, Move, React, Slip, Use, Wait
from game.rules.state.unit import Unit
from game.turns import legal_commands, refusal
from game.turns.orders import order_of

# What a unit does with its action. With None, it rests.
Script = Callable[[Battle, Unit], Command | None]

_ANYWHERE = 200


def first_allowed(battle: Battle, *commands: Command) -> Command | None:
    return next((command for command in commands if not refusal(battle, command)), None)


def head_for(battle: Battle, unit: Unit, suits: Callable[[Square], bool], gait: Gait) -> Command | None:
    """As far as the gait goes towards the nearest position that suits, unless the unit is on one."""
    reach = Movement(battle.board, unit.body).reach(_ANYWHERE)
    goal = next(
        (at for at in sorted(reach.steps, key=lambda at: (reach.steps[at], at)) if suits(at)), unit.at
    )
    path = () if goal == unit.at else reach.path_to(goal)
    return first_allowed(battle, *(Move(unit.id, path[:n], gait) for n in range(len(path), 0, -1)))


def rest(battle: Battle, unit: Unit) -> None:
    return None


def go(gait: Gait, square: Square) -> Script:
    return lambda battle, unit: head_for(battle, unit, lambda at: at == square, gait)


def try_gait(gait: Gait, square: Square, other: Square) -> Script:
    """To the square; or to the other, for a unit that has got there some other way or finds it taken."""
    return lambda battle, unit: go(gait, square)(battle, unit) or go(gait, other)(battle, unit)


def find_sight(target: int) -> Script:
    def script(battle: Battle, unit: Unit) -> Command | None:
        foe = battle.units[target].body
        return head_for(battle, unit, lambda at: sees(battle.board, unit.body.placed(at), foe), "walk")

    return script


def attack(target: int, dice: int, *arts: str) -> Script:
    """With the weapon in hand, moving up first if it must."""

    def script(battle: Battle, unit: Unit) -> Command | None:
        foe, use = battle.units[target], Use(unit.id, dice, unit.weapon, arts, target)
        if not refusal(battle, use):
            return use
        shoots = battle.library.weapons[unit.weapon or ""].reach != "adjacent"

        def suits(at: Square) -> bool:
            body = unit.body.placed(at)
            return sees(battle.board, body, foe.body) if shoots else body.distance_to(foe.body) == 1

        gait = order_of(battle).usual_gaits(battle, unit, shoots)[0]
        return head_for(battle, unit, suits, gait)

    return script


def step_away(target: int) -> Script:
    def script(battle: Battle, unit: Unit) -> Command | None:
        (x, y), foe = unit.at, battle.units[target]
        around = sorted(((x + dx, y + dy) for dx, dy in STEPS.values()), key=lambda at: abs(at[1] - y))
        away = (at for at in around if steps_between(at, foe.at) > steps_between(unit.at, foe.at))
        return first_allowed(battle, *(Move(unit.id, (at,), "step") for at in away))

    return script


def give_way_to(other: int) -> Script:
    """Bank just enough AP for the other to act first."""

    def script(battle: Battle, unit: Unit) -> Command | None:
        return first_allowed(battle, Wait(unit.id, unit.ap - battle.units[other].ap + 1))

    return script


def reaction(battle: Battle, kind: str, dice: int) -> React:
    """With as many of these dice as it can pay for; or none, if that answer is closed."""
    threat = pending_attack(battle)
    defence = next((each for each in threat.defences() if each.kind == kind and dice), None)
    return defence.command(min(dice, defence.most_dice)) if defence else React(threat.target.id)


class FoeScripts(NamedTuple):
    """How the other side plays during one step. `evade` and `intercept` are numbers of dice."""

    act: Script = rest
    evade: int = 0
    intercept: int = 0

    def command(self, battle: Battle) -> Command:
        assert battle.pending is not None
        if battle.pending.kind == "order":
            return ChooseOrder(first=False)
        unit = battle.units[battle.pending.units[0]]
        match battle.pending.kind:
            case "react":
                return reaction(battle, "evade", self.evade)
            case "intercept":
                return first_allowed(battle, Intercept(unit.id, self.intercept)) or Intercept(unit.id)
            case "slip":
                return Slip(unit.id)
        return self.act(battle, unit) or legal_commands.rest(battle, unit)
