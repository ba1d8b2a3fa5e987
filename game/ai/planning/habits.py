"""The dice that a habit allows."""

from functools import lru_cache

from game.ai.levels import Habit
from game.rules.data.techniques import Technique


@lru_cache(maxsize=4096)
def attack_dice(habit: Habit, technique: Technique, purse: int) -> range:
    """The dice to choose from. Even the fewest are all that the least cost pays for, and can succeed."""
    most = technique.most_dice(purse)
    fewest = max(technique.most_dice(technique.least), technique.threshold + 1)
    if habit == "fewest_dice":
        return range(fewest, min(fewest, most) + 1)
    return range(max(fewest, most) if habit == "most_dice" else min(fewest, max(1, most)), most + 1)
