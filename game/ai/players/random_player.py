"""The baseline `random`: any legal answer, with no thought."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from game.ai.seeding import Luck
from game.board.geometry import STEPS
from game.rules.combat.reactions import ROLLED_REACTIONS, pending_attack
from game.rules.combat.rolling import technique_of, techniques_of
from game.rules.state.battle import Battle
from game.rules.state.commands import BreakFree, ChooseOrder, Command, Face, Hold, Intercept, Slip, Wait
from game.rules.state.unit import Unit
from game.turns import legal_commands, refusal
from game.turns.march import interceptions
from game.turns.moves import open_gaits

_T = TypeVar("_T")
_U = TypeVar("_U")


def random_command(battle: Battle, rng: Random | Luck) -> Command:
    decision = battle.pending
    assert decision is not None
    if decision.kind == "order":
        return ChooseOrder(rng.random() < 0.5)
    unit = battle.units[rng.choice(decision.units)]
    # A free command is drawn as a wish, and given only if unmet: the same draws then cannot repeat for ever.
    if rng.random() < 0.04 and (hold := rng.random() < 0.5) != unit.body.hold:
        return Hold(unit.id, hold)
    match decision.kind:
        case "react":
            attack = pending_attack(battle)
            defences = _any_that(attack.defences_by, ("none", *ROLLED_REACTIONS), rng)
            assert defences is not None
            defence = rng.choice(defences)
            return defence.command(rng.randint(1, max(1, defence.most_dice)))
        case "intercept":
            technique = rng.choice(interceptions(battle, unit))
            dice = rng.randint(0, technique.most_dice(unit.purse))
            return Intercept(unit.id, dice, technique.weapon, technique.arts)
        case "slip":
            return Slip(unit.id, rng.randint(0, technique_of(battle, unit, "slip").most_dice(unit.purse)))
    luck = rng.random()
    if luck < 0.02 and (facing := rng.choice(list(STEPS))) != unit.facing:
        return Face(unit.id, facing)
    chosen = _use(battle, unit, rng) if luck < 0.5 else None
    return chosen or (_move(battle, unit, rng) if luck < 0.85 else None) or _other(battle, unit, rng)


def _any_that(gives: Callable[[_T], _U | None], options: Sequence[_T], rng: Random | Luck) -> _U | None:
    """What one of the options gives, drawn evenly from those that give anything, without trying them all."""
    left = list(options)
    while left:
        if found := gives(left.pop(rng.randint(0, len(left) - 1))):
            return found
    return None


def _use(battle: Battle, unit: Unit, rng: Random | Luck) -> Command | None:
    known = () if legal_commands.action_refusal(battle, unit) else techniques_of(battle, unit, "action")
    technique = _any_that(lambda each: None if legal_commands.own_refusal(unit, each) else each, known, rng)
    if not technique:
        return None
    dice = rng.randint(1, technique.most_dice(unit.purse))
    if "dash" in technique.effects:
        return _any_that(lambda use: use, [*legal_commands.uses(battle, unit, technique, dice)], rng)
    targets = legal_commands.in_reach(battle, unit, technique, dice)
    return _any_that(lambda other: legal_commands.use_at(battle, unit, technique, dice, other), targets, rng)


def _move(battle: Battle, unit: Unit, rng: Random | Luck) -> Command | None:
    if not (gaits := open_gaits(battle, unit)):
        return None
    gait = rng.choice(list(gaits))
    reach = legal_commands.reach_at(battle.movement(unit), gait, rng.randint(1, max(1, gaits[gait])))
    stops, rings = reach.movement.stops, reach.rings[1:]
    if not gaits[gait] or not (ring := rings[-1] & stops or _any_that(stops.__and__, rings, rng)):
        return None
    for _ in range(rng.randint(0, ring.bit_count() - 1)):
        ring &= ring - 1
    return legal_commands.move_to(reach, gait, reach.movement.ground.first_square(ring))


def _other(battle: Battle, unit: Unit, rng: Random | Luck) -> Command:
    rest = legal_commands.rest(battle, unit)
    wishes = (rest, *legal_commands.chores_at_hand(battle, unit))
    command = _any_that(lambda wish: wish if wish is rest or not refusal(battle, wish) else None, wishes, rng)
    assert command is not None
    if isinstance(command, Wait):
        return Wait(unit.id, rng.randint(1, command.ap))
    if isinstance(command, BreakFree):
        return BreakFree(
            unit.id, rng.randint(1, technique_of(battle, unit, "break_free").most_dice(unit.purse))
        )
    return command
