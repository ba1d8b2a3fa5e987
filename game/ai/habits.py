"""Fixed habits with the dice, which tools/balance.py sets against free choice."""

from typing import Literal

from game.rules.data.techniques import Technique

Habit = Literal["free", "fewest_dice", "most_dice", "never_react", "react_with_most"]


def attack_dice(habit: Habit, technique: Technique, purse: int) -> range:
    """The dice to choose from. Even the fewest are all that the least cost pays for, and can succeed."""
    most = technique.most_dice(purse)
    fewest = max(technique.most_dice(technique.least), technique.threshold + 1)
    if habit == "fewest_dice":
        return range(fewest, min(fewest, most) + 1)
    return range(max(fewest, most) if habit == "most_dice" else min(fewest, max(1, most)), most + 1)
