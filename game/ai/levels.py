"""The computer's levels: one player, and what it takes into account at each."""

from typing import Literal, NamedTuple, get_args

# Those that a person can choose to play against. `random` is only a baseline for measurements.
OpponentLevel = Literal["beginner", "easy", "normal", "hard"]
Level = Literal["random", OpponentLevel]
OPPONENT_LEVELS: tuple[OpponentLevel, ...] = get_args(OpponentLevel)
LEVELS: tuple[Level, ...] = get_args(Level)
# Whose advice hints, automatic reactions and "let the computer finish" take.
ADVISER: Level = "normal"

# Fixed ways with the dice, which tools/balance.py sets against free choice.
Habit = Literal["free", "fewest_dice", "most_dice", "never_react", "react_with_most"]


class Style(NamedTuple):
    """How the computer plays. The defaults are those of `normal`."""

    # Of the nearest enemies, how many it fears, and how many it weighs as targets.
    fears: int = 7
    targets: int = 5
    # Whether it notices that a target is wounded or out of dice.
    reads_targets: bool = True
    # Whether it keeps in line with its allies, protects them, and goes for backs.
    teamwork: bool = True
    # The most arts that it puts into one check.
    arts: int = 9
    # How much it minds the debt that its reserve brings in the next round.
    thrift: float = 1
    # Whether it reacts by the odds. If not, it rolls two dice for each success.
    weighs_reactions: bool = True
    # How widely it samples squares, and how many plans it plays out.
    breadth: int = 1
    playouts: int = 0
    habit: Habit = "free"


NORMAL = Style()
_EASY = NORMAL._replace(fears=1, targets=2, reads_targets=False, teamwork=False, arts=1, thrift=0.6)
STYLES: dict[OpponentLevel, Style] = {
    "beginner": _EASY._replace(fears=0, targets=1, thrift=1, weighs_reactions=False, habit="most_dice"),
    "easy": _EASY,
    "normal": NORMAL,
    "hard": NORMAL._replace(thrift=1.4, breadth=2, playouts=12),
}
