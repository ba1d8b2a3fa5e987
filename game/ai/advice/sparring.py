"""What a creature is worth, by the exact odds of one blow each way against a given foe.

It compares a hero with itself after a pick or a change of gear.
"""

from dataclasses import replace
from math import cbrt, sqrt
from typing import NamedTuple

from game.rules.combat.reactions import Attack
from game.rules.combat.rolling import check_of, hindrance, techniques_of
from game.rules.data.definitions import Creature
from game.rules.data.library import Library
from game.rules.data.scenario import Placement, Scenario
from game.rules.data.techniques import Technique
from game.rules.flow.rounds import current_ip
from game.rules.rolls.checks import Purpose, mastery
from game.rules.rolls.dice import Dice
from game.rules.rolls.odds import levels
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.turns.controller import place_units
from game.turns.forecast import MIDDLING_FACE

# The blows of a battle, over which a creature's MP must last.
_BLOWS = 4
# Each further art doubles the combinations, and seldom beats the threshold that it adds.
_MOST_COMBINED = 3
# What the odds cannot see: the reach, areas and effects of each art and trait, a point of IP's
# earlier turn and further steps, and the AP that mastery saves again on a round's later blows.
_ART, _TRAIT, _IP, _MASTERY = 0.035, 0.05, 0.01, 0.03


class Bout(NamedTuple):
    """Means, with a middling round's AP for a blow and half of it for an answer.

    `blows` is the damage of each attack, and `taken` that of the foe's, over as many as its MP can keep up.
    `chances` has each action and defence, with the chance that its check succeeds.
    """

    blows: dict[Technique, float]
    chances: dict[Technique, float]
    healed: float
    taken: float
    blows_to_fell: float
    worth: float

    @property
    def dealt(self) -> float:
        return max(self.blows.values(), default=0)


def spar(creature: Creature, foe: str, library: Library) -> Bout:
    library = replace(library, creatures=library.creatures | {"": creature})
    width = creature.stands_on.width
    units = Placement("", "", 1, (0, 0)), Placement("", foe, 2, (width, 0))
    terrain = ((next(iter(library.terrain)),) * 16,) * 8
    battle = place_units(Scenario(terrain, units), library, Dice(0))
    hero, enemy = battle.units
    purposes: tuple[Purpose, ...] = ("action", "evade", "guard")
    known = tuple(each for purpose in purposes for each in techniques_of(battle, hero, purpose))
    blows, answers = _blows(battle, hero, enemy), _blows(battle, enemy, hero)
    steady, taken = _steady(blows, hero), max(0.5, _steady(answers, enemy))
    hero.ap = _round_of_ap(battle, hero)
    healed = max((_healing(each, hero) for each in known if not hindrance(hero, each)), default=0)
    extras = 1 + _ART * len(creature.arts) + _TRAIT * len(creature.traits) + _IP * hero.ap
    extras += _MASTERY * mastery(max(creature.ratings.values(), default=0))
    # Not every blow is met with an answer, and none against magic, so a good defence counts for less.
    # So do HP, since only those who are struck have any use for them.
    worth = sqrt((2 + steady + healed / 2) / (taken + 6)) * cbrt(creature.hp) * extras
    chances = {each: levels(check_of(each, each.most_dice(hero.ap), {})).at_least(1) for each in known}
    return Bout(blows, chances, healed, taken, creature.hp / taken, worth)


def _round_of_ap(battle: Battle, unit: Unit) -> int:
    return max(1, current_ip(battle, unit) + MIDDLING_FACE)


def _blows(battle: Battle, attacker: Unit, target: Unit) -> dict[Technique, float]:
    """The mean damage of each, against the best answer but a clash."""
    attacker.ap, target.ap = _round_of_ap(battle, attacker), (_round_of_ap(battle, target) + 1) // 2
    attacker.reserve = target.reserve = 0
    found = {}
    for each in techniques_of(battle, attacker, "action"):
        hurts = each.targets == "enemy" and each.power is not None
        if hurts and len(each.arts) <= _MOST_COMBINED and not hindrance(attacker, each):
            attack, roll = (
                Attack(battle, attacker, each, target),
                check_of(each, each.most_dice(attacker.ap), {}),
            )
            answers = (answer for answer in attack.defences() if answer.kind != "clash")
            found[each] = min(attack.odds(roll, answer, answer.most_dice).damage.mean for answer in answers)
    return found


def _steady(blows: dict[Technique, float], unit: Unit) -> float:
    free = max((mean for each, mean in blows.items() if not each.mp), default=0)
    gains = ((mean - free) * min(1, unit.mp / each.mp / _BLOWS) for each, mean in blows.items() if each.mp)
    return free + max((0, *gains))


def _healing(technique: Technique, unit: Unit) -> float:
    spread = levels(check_of(technique, technique.most_dice(unit.ap), {}))
    return sum(technique.healing(level) * ways for level, ways in spread.ways) / spread.total
