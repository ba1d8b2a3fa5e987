"""Quick, sensible choices for the screen to offer first."""

from game.rules.battle import Battle
from game.rules.checks import Check
from game.rules.commands import Use
from game.rules.odds import levels
from game.rules.reactions import Defence, Threat
from game.rules.rolling import technique_of


def sensible_dice(battle: Battle, use: Use) -> int:
    """How many dice to roll for this action, whatever `use.dice` says."""
    unit = battle.units[use.unit]
    technique = technique_of(battle, unit, "action", use.weapon, use.arts)
    return max(1, technique.most_dice(max(unit.ap, technique.least)))


def likely_answer(threat: Threat, roll: Check | int) -> tuple[Defence, int]:
    """The answer, and its dice, that a sensible defender plans against a check or a rolled level."""
    level = round(levels(roll).mean)

    def loss(choice: tuple[Defence, int]) -> float:
        defence, dice = choice
        odds = threat.odds(level, defence, dice)
        cost = defence.technique.cost(dice) + defence.technique.mp if defence.technique else 0
        return odds.damage.mean - odds.returned.mean + 0.6 * cost

    return min(
        ((d, n) for d in threat.defences() for n in range(bool(d.technique), d.most_dice + 1)), key=loss
    )
