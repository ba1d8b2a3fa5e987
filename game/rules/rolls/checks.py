"""Success levels, and what a check costs (C1-C8)."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

FACES = 6
LEAST_DIFFICULTY = 2

Purpose = Literal["action", "evade", "guard", "resist", "clash", "intercept", "slip", "break_free", "ambush"]


class Check(NamedTuple):
    """`bonus` is added to the level of a check that succeeds."""

    dice: int
    difficulty: int
    threshold: int = 0
    bonus: int = 0

    @property
    def least_face(self) -> int:
        return min(self.difficulty, FACES)

    def level_of(self, successes: int) -> int:
        level = successes - max(0, self.difficulty - FACES)
        return level + self.bonus if level > self.threshold else 0

    def level(self, faces: Iterable[int]) -> int:
        return self.level_of(sum(map(self.least_face.__le__, faces)))


class Payment(NamedTuple):
    """How a cost is met. What comes from `reserve` is next round's debt."""

    ap: int = 0
    banked: int = 0
    reserve: int = 0

    @property
    def total(self) -> int:
        return self.ap + self.banked + self.reserve


def mastery(rating: int) -> int:
    return rating // 5 - 2 if rating >= 15 else 0


def least_cost(ip_modifier: int) -> int:
    return 1 + max(0, -ip_modifier)


def check_cost(dice: int, rating: int, least: int = 1) -> int:
    return max(least, dice - mastery(rating))


def most_dice(purse: int, rating: int, least: int = 1) -> int:
    """The most dice that this much AP and reserve pays for; 0 if not even one."""
    if purse < least:
        return 0
    return rating if purse >= rating else min(rating, purse + mastery(rating))


def split_cost(cost: int, ap: int, banked: int) -> Payment:
    from_ap = min(cost, ap)
    from_banked = min(cost - from_ap, banked)
    return Payment(from_ap, from_banked, cost - from_ap - from_banked)
