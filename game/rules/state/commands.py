"""What a player can say. A command answers the battle's pending decision."""

import re
from dataclasses import dataclass
from typing import ClassVar, Literal

from game.board.geometry import Facing, Square
from game.rules.rolls.blows import Reaction

# The first three belong to the order "ap" (T4), the rest to "phases" (P4, P5).
Gait = Literal["walk", "combat", "sprint", "step", "sub", "main"]


class BaseCommand:
    __slots__ = ()

    @property
    def verb(self) -> str:
        """Its stored name, such as `move` or `end_turn`."""
        return re.sub("(?<=.)(?=[A-Z])", "_", type(self).__name__).lower()


@dataclass(frozen=True, slots=True)
class Move(BaseCommand):
    """`path` is each position after the first. With no `facing`, the unit faces along its last step."""

    unit: int
    path: tuple[Square, ...]
    gait: Gait
    facing: Facing | None = None


@dataclass(frozen=True, slots=True)
class Use(BaseCommand):
    """A weapon, arts or both: on a `target` unit, or for an area or a dash on the square `aim`."""

    unit: int
    dice: int
    weapon: str | None = None
    arts: tuple[str, ...] = ()
    target: int | None = None
    aim: Square | None = None


@dataclass(frozen=True, slots=True)
class BreakFree(BaseCommand):
    unit: int
    dice: int


@dataclass(frozen=True, slots=True)
class Stand(BaseCommand):
    unit: int


@dataclass(frozen=True, slots=True)
class Draw(BaseCommand):
    unit: int
    weapon: str


@dataclass(frozen=True, slots=True)
class UseItem(BaseCommand):
    unit: int
    item: str
    target: int


@dataclass(frozen=True, slots=True)
class Interact(BaseCommand):
    """With the door, chest or lever on the square `at` (E4)."""

    unit: int
    at: Square


@dataclass(frozen=True, slots=True)
class Wait(BaseCommand):
    unit: int
    ap: int


@dataclass(frozen=True, slots=True)
class EndTurn(BaseCommand):
    """Ends a turn in "phases", or passes in a beat at 0 AP."""

    unit: int


@dataclass(frozen=True, slots=True)
class Face(BaseCommand):
    unit: int
    facing: Facing


@dataclass(frozen=True, slots=True)
class Hold(BaseCommand):
    """Any unit of the deciding side may switch, at any decision (B7)."""

    unit: int
    on: bool


@dataclass(frozen=True, slots=True)
class React(BaseCommand):
    """`weapon` is for a clash."""

    unit: int
    kind: Reaction = "none"
    dice: int = 0
    weapon: str | None = None
    arts: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Intercept(BaseCommand):
    """No dice lets the mover go. With arts, a hold replaces the Agility check (A5)."""

    unit: int
    dice: int = 0
    weapon: str | None = None
    arts: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Slip(BaseCommand):
    """The mover's answer to an interception."""

    unit: int
    dice: int = 0


@dataclass(frozen=True, slots=True)
class ChooseOrder(BaseCommand):
    first: bool
    unit: ClassVar[None] = None


Chore = Stand | Draw | UseItem | Interact
Action = Move | Use | BreakFree | Chore | Wait | EndTurn
Command = Action | Face | Hold | React | Intercept | Slip | ChooseOrder
