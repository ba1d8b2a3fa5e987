"""The computer's levels."""

from typing import Literal, get_args

# Those that a person can choose to play against. `random` is only a baseline for measurements.
OpponentLevel = Literal["easy", "normal", "hard"]
Level = Literal["random", OpponentLevel]
OPPONENT_LEVELS: tuple[OpponentLevel, ...] = get_args(OpponentLevel)
LEVELS: tuple[Level, ...] = get_args(Level)
# Whose advice hints, automatic reactions and "let the computer finish" take.
ADVISER: Level = "normal"
