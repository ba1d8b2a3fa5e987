"""The generator's only source of chance. Python does not promise that `random` keeps its sequences."""

from collections.abc import Iterable, Sequence
from typing import TypeVar
from zlib import crc32

from game.rules.rolls.dice import Dice

T = TypeVar("T")


class Rng:
    """Each `purpose` has its own sequence, so a change to the warbands does not move the trees."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._dice = Dice(seed << 32 | crc32(purpose.encode()))

    def between(self, low: int, high: int) -> int:
        return low + self._dice.roll(high - low + 1) - 1

    def percent(self, share: int) -> bool:
        return self._dice.roll(100) <= share

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self._dice.roll(len(choices)) - 1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._dice.draw())
