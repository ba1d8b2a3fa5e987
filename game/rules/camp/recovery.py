"""Getting HP back by the day and MP by the hour (S3, S4)."""

from typing import Literal, NamedTuple

from game.rules.data.definitions import Creature
from game.rules.data.library import Library
from game.rules.rolls.checks import Check
from game.rules.rolls.dice import Dice
from game.rules.rolls.odds import levels

Care = Literal["hospital", "treated", "barest"]
Rest = Literal["asleep", "awake"]


class Recovery(NamedTuple):
    """A sure amount, plus the success level of a check if there is one."""

    sure: int
    check: Check | None = None

    @property
    def mean(self) -> float:
        return self.sure + (levels(self.check).mean if self.check else 0)

    def roll(self, dice: Dice) -> int:
        check = self.check
        return self.sure + (check.level([dice.roll() for _ in range(check.dice)]) if check else 0)


def hp_for_a_day(library: Library, creature: Creature, hp: int, care: Care) -> Recovery:
    body = library.rating(creature, "body")
    if care == "hospital":
        return Recovery(body + creature.vitality)
    harder = 0 if care == "treated" else 2 if 2 * hp < creature.hp else 1
    return Recovery(creature.vitality, Check(body, library.difficulty(creature, "body") + harder))


def mp_for_an_hour(library: Library, creature: Creature, rest: Rest) -> Recovery:
    spirit = library.rating(creature, "spirit")
    if rest == "asleep":
        return Recovery(spirit + creature.willpower)
    return Recovery(creature.willpower, Check(spirit, library.difficulty(creature, "spirit")))
