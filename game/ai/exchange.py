"""What a blow is worth, by the exact odds, against a defender that sees the roll and answers it well.

Everything is counted in points. A point is about one HP of a healthy, ordinary unit.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from game.rules.blows import Answer, Blow, work_out
from game.rules.checks import Check
from game.rules.odds import levels
from game.rules.reactions import Defence
from game.rules.techniques import Technique

# A unit fights as well on its last HP as on its first, so the last are worth the most. This focuses fire.
HEALTH_CURVE = 0.6


class Stake(NamedTuple):
    """A unit as something to lose. Its worth is `weight` times `health(hp)`."""

    hp: int
    weight: float

    def loss(self, damage: int) -> float:
        return self.weight * (health(self.hp) - health(self.hp - damage))


class Option(NamedTuple):
    """A rolled defence. `check` has the most dice that the rating allows, and `costs` is by dice."""

    answer: Answer
    check: Check
    costs: tuple[int, ...]
    mp: int


class Reply(NamedTuple):
    """What the defender loses in all, by the option at this place in the list; with no dice, by none."""

    loss: float
    option: int = 0
    dice: int = 0


@dataclass(frozen=True, eq=False)
class Matchup:
    """One attack against one kind of target. `effects` is what its side effects cost the target."""

    blow: Blow
    options: tuple[Option, ...]
    effects: float
    weight: float
    attacker_weight: float
    die_price: float


def health(hp: int) -> float:
    return float(hp**HEALTH_CURVE) if hp > 0 else 0.0


@lru_cache(maxsize=4096)
def chances(check: Check) -> tuple[float, ...]:
    """The chance of each success level, from 0."""
    spread = levels(check)
    ways = dict(spread.ways)
    return tuple(ways.get(level, 0) / spread.total for level in range(spread.most + 1))


@lru_cache(maxsize=4096)
def chances_by_dice(check: Check) -> tuple[tuple[float, ...], ...]:
    """`chances` for each number of dice from 0 to the check's."""
    return tuple(chances(check._replace(dice=dice)) for dice in range(check.dice + 1))


def expected(check: Check, by_level: Sequence[float]) -> tuple[float, ...]:
    """The mean of a value that depends on the level, for each number of dice from 0 to the check's."""
    return tuple([sum(map(mul, odds, by_level)) for odds in chances_by_dice(check)])


@lru_cache(maxsize=1024)
def costs_of(technique: Technique) -> tuple[int, ...]:
    return (0, *(technique.cost(dice) for dice in range(1, technique.rating + 1)))


def option_of(defence: Defence) -> Option:
    technique = defence.technique
    assert technique is not None
    check = defence.check(technique.rating)
    assert isinstance(check, Check)
    return Option(defence.answer, check, costs_of(technique), technique.mp)


@lru_cache(maxsize=30_000)
def _losses(
    blow: Blow, level: int, answer: Answer, check: Check, mine: Stake, theirs: Stake, effects: float
) -> tuple[float, ...]:
    """The defender's mean loss for each number of dice, before it pays for them."""
    by_level = []
    for defence in range(check.dice + check.bonus + 1):
        outcome = work_out(blow, level, answer, defence)
        loss = mine.loss(outcome.damage) - (theirs.loss(outcome.returned) if outcome.returned else 0)
        if effects and outcome.lands and outcome.damage < mine.hp:
            loss += effects * (1 - outcome.weakened / level)
        by_level.append(loss)
    return expected(check, by_level)


def best_reply(
    blow: Blow,
    level: int,
    options: Sequence[Option],
    mine: Stake,
    theirs: Stake,
    effects: float,
    prices: Sequence[float],
    mp_price: float,
    only_most: bool = False,
) -> Reply:
    """`prices[n]` is what paying n AP costs the defender, up to its whole purse."""
    purse, damage = len(prices) - 1, work_out(blow, level, Answer(), 0).damage
    least, best = mine.loss(damage) + (effects if damage < mine.hp else 0), (0, 0)
    if only_most and options:
        least = float("inf")
    for place, (answer, check, costs, mp) in enumerate(options):
        if costs[1] > purse:
            continue
        losses, extra = _losses(blow, level, answer, check, mine, theirs, effects), mp * mp_price
        for dice in range(len(costs) - 1, 0, -1):
            if costs[dice] <= purse:
                loss = losses[dice] + prices[costs[dice]] + extra
                if loss < least:
                    least, best = loss, (place, dice)
                if only_most:
                    break
    return Reply(least, *best)


@lru_cache(maxsize=40_000)
def worth_by_dice(
    matchup: Matchup, check: Check, hp: int, purse: int, thrift: float, attacker_hp: int
) -> tuple[float, ...]:
    """What the target loses, in HP and in dice, for each number of the attacker's dice.

    `thrift` is the share of their full price that the target's dice are worth to it just now.
    """
    mine, theirs = Stake(hp, matchup.weight), Stake(attacker_hp, matchup.attacker_weight)
    prices = [paid * matchup.die_price * thrift for paid in range(purse + 1)]
    blow, options, effects = matchup.blow, matchup.options, matchup.effects
    by_level = [
        best_reply(blow, level, options, mine, theirs, effects, prices, matchup.die_price).loss
        for level in range(1, check.dice + check.bonus + 1)
    ]
    return expected(check, [0.0, *by_level])
