"""Decisions that the rules ask for, but that leave no real choice."""

from game.board.movement import Movement
from game.rules.combat.effects import SIDE_EFFECTS
from game.rules.combat.reactions import pending_attack
from game.rules.combat.rolling import technique_of
from game.rules.rolls.odds import levels
from game.rules.state.battle import Battle
from game.rules.state.commands import Command, EndTurn, React, Slip
from game.rules.state.unit import Unit
from game.turns import legal_commands, march
from game.turns.moves import open_gaits
from game.turns.orders import order_of


def forced_answer(battle: Battle) -> Command | None:
    """Doing nothing, if no other answer to the pending decision could change anything for the better."""
    decision = battle.pending
    if decision is None or not decision.units:
        return None
    unit = battle.units[decision.units[0]]
    if decision.kind == "react" and not _could_help(battle):
        return React(unit.id)
    if decision.kind == "slip" and battle.march:
        dice = technique_of(battle, unit, "slip").most_dice(unit.purse)
        check = march.contest(battle, Slip(unit.id, dice))[1]
        return Slip(unit.id) if levels(check).most < battle.march.level else None
    if decision.kind == "act" and len(decision.units) == 1 and not _could_act(battle, unit):
        return EndTurn(unit.id)
    return None


def _could_help(battle: Battle) -> bool:
    """An answer that leaves the unit sure to fall is no help, however much it softens the blow."""
    assert battle.strike is not None
    threat, level = pending_attack(battle), battle.strike.level
    if threat.protected:
        direct = threat.at_the_protected()
        harm = direct.odds(level, direct.defence("none"), 0).damage.most
        return bool(harm or threat.attack.effects.keys() & SIDE_EFFECTS)
    nothing, *defences = threat.defences()
    bare, has_effects = threat.odds(level, nothing, 0), bool(threat.attack.effects.keys() & SIDE_EFFECTS)
    for defence in defences:
        odds = threat.odds(level, defence, defence.most_dice)
        weakens = has_effects and (odds.lands < 1 or threat.attack.power is None)
        retreats = defence.technique and "retreat" in defence.technique.effects
        if odds.damage.at_least(threat.target.hp) == 1:
            continue
        if odds.damage.mean < bare.damage.mean or odds.returned.most or weakens or retreats:
            return True
    return False


def _could_act(battle: Battle, unit: Unit) -> bool:
    if (unit.ap and order_of(battle).runs_on_ap) or len(legal_commands.other_actions(battle, unit)) > 1:
        return True
    movement = Movement(battle.board, unit.body)
    for gait, steps in open_gaits(battle, unit).items():
        if any(at != unit.at for at in legal_commands.reach_at(movement, gait, steps).steps):
            return True
    options = legal_commands.open_techniques(battle, unit)
    return any(
        next(legal_commands.uses(battle, unit, each, each.most_dice(unit.purse)), None) for each in options
    )
