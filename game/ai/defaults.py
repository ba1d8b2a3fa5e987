"""Quick, sensible choices for the screen to offer first. They are those that `normal` would make."""

from game.ai.evaluation.threats import Threats
from game.ai.planning import responses
from game.ai.planning.actions import Actions
from game.rules.combat.reactions import Attack, Defence
from game.rules.combat.rolling import technique_of
from game.rules.refusals import Refused
from game.rules.rolls.checks import Check
from game.rules.state.battle import Battle
from game.rules.state.commands import Use


def sensible_dice(battle: Battle, use: Use) -> int:
    """How many dice to roll for this action, whatever `use.dice` says. It need not be aimed yet."""
    unit = battle.units[use.unit]
    technique = technique_of(battle, unit, "action", use.weapon, use.arts)
    view = Threats(battle, unit)
    try:
        if dice := Actions(view).dice_for(technique, use):
            return dice
    except Refused:
        pass
    return max(1, technique.most_dice(min(unit.purse, max(technique.least, 5 + technique.threshold))))


def likely_answer(threat: Attack, roll: Check | int) -> tuple[Defence, int]:
    """The answer, and its dice, that a sensible defender plans against a check or a rolled level."""
    return responses.answer(Threats(threat.battle, threat.target), threat, responses.likely_level(roll))
