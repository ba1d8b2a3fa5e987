"""Exact odds, counted as ways for the dice to fall."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from game.rules.rolls.blows import Answer, Blow, resolve_blow
from game.rules.rolls.checks import FACES, Check


class Spread(NamedTuple):
    """For each value, smallest first, the number of ways out of `total`."""

    ways: tuple[tuple[int, int], ...]
    total: int

    @staticmethod
    def of(ways: Mapping[int, int]) -> "Spread":
        return Spread(tuple(sorted(pair for pair in ways.items() if pair[1])), sum(ways.values()))

    @property
    def mean(self) -> float:
        return sum(value * ways for value, ways in self.ways) / self.total

    @property
    def most(self) -> int:
        return self.ways[-1][0]

    def at_least(self, least: int) -> float:
        return sum(ways for value, ways in self.ways if value >= least) / self.total

    def fractions(self) -> dict[int, Fraction]:
        return {value: Fraction(ways, self.total) for value, ways in self.ways}


class Odds(NamedTuple):
    """Damage to the defender and to the attacker, and the chance that side effects land."""

    damage: Spread
    returned: Spread
    lands: float


@lru_cache(maxsize=4096)
def levels(roll: Check | int) -> Spread:
    """The success levels of a check, or of one already rolled."""
    if isinstance(roll, int):
        return Spread(((roll, 1),), 1)
    good = FACES + 1 - roll.least_face
    ways: Counter[int] = Counter()
    for hits in range(roll.dice + 1):
        ways[roll.level_of(hits)] += comb(roll.dice, hits) * good**hits * (FACES - good) ** (roll.dice - hits)
    return Spread.of(ways)


@lru_cache(maxsize=20_000)
def blow_odds(blow: Blow, attack: Check | int, answer: Answer, defence: Check | int) -> Odds:
    damage: Counter[int] = Counter()
    returned: Counter[int] = Counter()
    landing = 0
    attacks, defences = levels(attack), levels(defence)
    for attack_level, attack_ways in attacks.ways:
        for defence_level, defence_ways in defences.ways:
            outcome = resolve_blow(blow, attack_level, answer, defence_level)
            ways = attack_ways * defence_ways
            damage[outcome.damage] += ways
            returned[outcome.returned] += ways
            landing += ways * outcome.lands
    return Odds(Spread.of(damage), Spread.of(returned), landing / (attacks.total * defences.total))
