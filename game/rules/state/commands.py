"""What a player can say. A command answers the battle's pending decision."""

from dataclasses import dataclass
from typing import Literal

from game.board.geometry import Facing, Square
from game.rules.rolls.blows import Reaction

# The first three belong to the order "ap" (T4), the rest to "phases" (P4, P5).
Gait = Literal["walk", "combat", "sprint", "step", "sub", "main"]


@dataclass(frozen=True, slots=True)
class Move:
    """`path` is each position after the first. With no `facing`, the unit faces along its last step."""

    unit: int
    path: tuple[Square, ...]
    gait: Gait
    facing: Facing | None = None


@dataclass(frozen=True, slots=True)
class Use:
    """A weapon, arts or both: on a `target` unit, or for an area or a dash on the square `aim`."""

    unit: int
    dice: int
    weapon: str | None = None
    arts: tuple[str, ...] = ()
    target: int | None = None
    aim: Square | None = None


@dataclass(frozen=True, slots=True)
class BreakFree:
    unit: int
    dice: int


@dataclass(frozen=True, slots=True)
class Stand:
    unit: int


@dataclass(frozen=True, slots=True)
class Draw:
    unit: int
    weapon: str


@dataclass(frozen=True, slots=True)
class UseItem:
    unit: int
    item: str
    target: int


@dataclass(frozen=True, slots=True)
class Wait:
    unit: int
    ap: int


@dataclass(frozen=True, slots=True)
class EndTurn:
    """Ends a turn in "phases", or passes in a beat at 0 AP."""

    unit: int


@dataclass(frozen=True, slots=True)
class Face:
    unit: int
    facing: Facing


@dataclass(frozen=True, slots=True)
class Hold:
    """Any unit of the deciding side may switch, at any decision (B7)."""

    unit: int
    on: bool


@dataclass(frozen=True, slots=True)
class React:
    """`weapon` is for a clash."""

    unit: int
    kind: Reaction = "none"
    dice: int = 0
    weapon: str | None = None
    arts: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Intercept:
    """No dice lets the mover go. With arts, a hold replaces the Agility check (A5)."""

    unit: int
    dice: int = 0
    weapon: str | None = None
    arts: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Slip:
    """The mover's answer to an interception."""

    unit: int
    dice: int = 0


@dataclass(frozen=True, slots=True)
class ChooseOrder:
    first: bool


Chore = Stand | Draw | UseItem
Action = Move | Use | BreakFree | Chore | Wait | EndTurn
Command = Action | Face | Hold | React | Intercept | Slip | ChooseOrder
