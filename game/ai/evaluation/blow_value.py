"""What a blow is worth, by the exact odds, against a defender that sees the roll and answers it well.

Everything is counted in points. A point is about one HP of a healthy, ordinary unit.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from math import inf
from operator import mul
from typing import NamedTuple

from game.ai.evaluation.sums import add_up
from game.rules.combat.reactions import Defence
from game.rules.data.definitions import MOST_DICE
from game.rules.data.techniques import Technique
from game.rules.rolls.blows import Answer, Blow, resolve_blow
from game.rules.rolls.checks import Check
from game.rules.rolls.odds import levels

# A unit fights as well on its last HP as on its first, so the last are worth the most. This focuses fire.
HEALTH_CURVE = 0.6


class Stake(NamedTuple):
    """A unit as something to lose. Its worth is `weight` times `health(hp)`."""

    hp: int
    weight: float

    def loss(self, damage: int) -> float:
        return self.weight * (health(self.hp) - health(self.hp - damage))


_SAFE = Stake(0, 0)
_NEVER = (0.0,) * (MOST_DICE + 1)
_ANY_LEVEL = 1024
# A roll that gains no more than an error of rounding is not made.
_ROUNDING = 1e-9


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


@lru_cache(maxsize=1024)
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
    return tuple([add_up(map(mul, odds, by_level)) for odds in chances_by_dice(check)])


@lru_cache(maxsize=1024)
def costs_of(technique: Technique) -> tuple[int, ...]:
    return (0, *(technique.cost(dice) for dice in range(1, technique.rating + 1)))


def option_of(defence: Defence) -> Option:
    technique = defence.technique
    assert technique is not None
    check = defence.check(technique.rating)
    assert isinstance(check, Check)
    return Option(defence.answer, check, costs_of(technique), technique.mp)


@lru_cache(maxsize=10_000)
def _outcomes(blow: Blow, level: int, answer: Answer, most: int) -> tuple[tuple[int, int, bool, int], ...]:
    """For each level of the answer, from 0 until it stops the blow."""
    every = (resolve_blow(blow, level, answer, defence) for defence in range(most + 1))
    going = takewhile(lambda outcome: outcome.verdict != "stopped", every)
    return tuple((each.damage, each.returned, each.lands, each.weakened) for each in going)


class _Losses(dict[int, tuple[float, tuple[float, ...], tuple[float, ...]]]):
    """What one answer leaves the defender to lose, for each level of the blow that has been asked about.

    That is the least loss; and by dice, its mean loss before it pays, and its chance of falling.
    """

    def __init__(
        self, blow: Blow, answer: Answer, check: Check, mine: Stake, theirs: Stake, effects: float
    ) -> None:
        self._terms = blow, answer, check, mine, theirs, effects

    def __missing__(self, level: int) -> tuple[float, tuple[float, ...], tuple[float, ...]]:
        blow, answer, check, (hp, weight), theirs, effects = self._terms
        by_level, falls, whole = [], [], health(hp)
        for damage, returned, lands, weakened in _outcomes(blow, level, answer, check.dice + check.bonus):
            loss = weight * (whole - health(hp - damage)) - (theirs.loss(returned) if returned else 0)
            if effects and lands and damage < hp:
                loss += effects * (1 - weakened / level)
            by_level.append(loss)
            falls.append(damage >= hp)
        losses = expected(check, by_level)
        found = self[level] = min(losses), losses, _chances_of(check, tuple(falls)) if any(falls) else _NEVER
        return found


_losses = lru_cache(maxsize=6000)(_Losses)


@lru_cache(maxsize=4096)
def _chances_of(check: Check, by_level: tuple[bool, ...]) -> tuple[float, ...]:
    return expected(check, by_level)


@lru_cache(maxsize=4096)
def _highest_answered(blow: Blow, answer: Answer, defence: int) -> int:
    """The highest level of the blow to which an answer of this level makes any difference."""

    def is_in_vain(level: int) -> bool:
        return resolve_blow(blow, level, answer, defence).verdict == "full"

    return bisect_right(range(1, _ANY_LEVEL), False, key=is_in_vain)


def best_replies(
    blow: Blow,
    levels: Iterable[int],
    options: Sequence[Option],
    mine: Stake,
    theirs: Stake,
    effects: float,
    prices: Sequence[float],
    mp_price: float,
    only_most: bool = False,
) -> list[Reply]:
    """One for each level. `prices[n]` is what paying n AP costs the defender, who loses all if it falls."""
    purse, whole = len(prices) - 1, prices[-1]
    payable = []
    for place, (answer, check, costs, mp) in enumerate(options):
        if most := bisect_right(costs, purse) - 1:
            by_level = _losses(
                blow, answer, check, mine, theirs if answer.kind == "clash" else _SAFE, effects
            )
            rolls = [(dice, prices[costs[dice]]) for dice in ((most,) if only_most else range(most, 0, -1))]
            highest = _ANY_LEVEL if only_most else _highest_answered(blow, answer, most + check.bonus)
            payable.append((place, highest, by_level, rolls, prices[costs[1]], mp * mp_price))
    replies = []
    for level in levels:
        damage, best, best_dice = _unanswered(blow, level), 0, 0
        least = inf if only_most and options else mine.loss(damage) + (effects if damage < mine.hp else whole)
        least -= _ROUNDING
        for place, highest, by_level, rolls, cheapest, extra in payable:
            if level > highest:
                continue
            at_best, losses, falls = by_level[level]
            if at_best + cheapest >= least:
                continue
            for dice, price in rolls:
                loss = losses[dice] + price + falls[dice] * (whole - price) + extra
                if loss < least:
                    least, best, best_dice = loss, place, dice
        replies.append(Reply(least, best, best_dice))
    return replies


@lru_cache(maxsize=4096)
def _unanswered(blow: Blow, level: int) -> int:
    return resolve_blow(blow, level, Answer(), 0).damage


@lru_cache(maxsize=40_000)
def worth_by_dice(
    matchup: Matchup, check: Check, hp: int, purse: int, thrift: float, attacker_hp: int
) -> tuple[float, ...]:
    """What the target loses, in HP and in dice, for each number of the attacker's dice.

    `thrift` is the share of their full price that the target's dice are worth to it just now.
    """
    replies = replies_to(matchup, check, hp, purse, thrift, attacker_hp)
    return expected(check, [0.0, *(reply.loss for reply in replies)])


@lru_cache(maxsize=20_000)
def usual_worth(
    matchup: Matchup, check: Check, hp: int, purse: int, thrift: float, attacker_hp: int
) -> float:
    """As `worth_by_dice`, for just the check's dice."""
    losses = [reply.loss for reply in replies_to(matchup, check, hp, purse, thrift, attacker_hp)]
    return add_up(map(mul, chances(check)[1:], losses))


def replies_to(
    matchup: Matchup, check: Check, hp: int, purse: int, thrift: float, attacker_hp: int
) -> list[Reply]:
    """The target's reply to each level, from 1."""
    known, levels = _known_replies(matchup, hp, purse, thrift, attacker_hp), check.dice + check.bonus
    if len(known) < levels:
        mine, theirs = Stake(hp, matchup.weight), Stake(attacker_hp, matchup.attacker_weight)
        prices = [paid * matchup.die_price * thrift for paid in range(purse + 1)]
        blow, options, effects = matchup.blow, matchup.options, matchup.effects
        # The screen and the computer ask from two threads, so the list is filled in one step.
        first = len(known)
        known[first:levels] = best_replies(
            blow, range(first + 1, levels + 1), options, mine, theirs, effects, prices, matchup.die_price
        )
    return known[:levels]


@lru_cache(maxsize=20_000)
def _known_replies(matchup: Matchup, hp: int, purse: int, thrift: float, attacker_hp: int) -> list[Reply]:
    """Those worked out so far, which every check of the attack shares."""
    return []


class ExpectedDamage(NamedTuple):
    """What a blow does on average. `wounds` counts only the damage that the target lives through."""

    falls: float
    wounds: float
    paid: float
    returned: float


@lru_cache(maxsize=20_000)
def damage_by_dice(
    matchup: Matchup, check: Check, hp: int, purse: int, thrift: float, attacker_hp: int
) -> tuple[ExpectedDamage, ...]:
    """What lies behind `worth_by_dice`, for each number of the attacker's dice."""
    by_level = [ExpectedDamage(0, 0, 0, 0)]
    for level, reply in enumerate(replies_to(matchup, check, hp, purse, thrift, attacker_hp), 1):
        odds: Sequence[float] = (1.0,)
        answer, paid = Answer(), 0
        if reply.dice:
            option = matchup.options[reply.option]
            answer, odds, paid = (
                option.answer,
                chances_by_dice(option.check)[reply.dice],
                option.costs[reply.dice],
            )
        falls = wounds = returned = 0.0
        for defence, chance in enumerate(odds):
            outcome = resolve_blow(matchup.blow, level, answer, defence)
            returned += chance * outcome.returned
            if outcome.damage >= hp:
                falls += chance
            else:
                wounds += chance * outcome.damage
        by_level.append(ExpectedDamage(falls, wounds, paid, returned))
    return tuple(map(ExpectedDamage, *(expected(check, column) for column in zip(*by_level, strict=True))))
