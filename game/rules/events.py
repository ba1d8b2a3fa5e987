"""What happened. Events hold ids and numbers; their words are in the catalogue."""

from dataclasses import dataclass, field
from typing import Literal

from game.board.geometry import Facing, Square
from game.rules.blows import Answer, Blow, Outcome
from game.rules.checks import Check, Payment
from game.rules.commands import Gait
from game.rules.definitions import Skill

Purpose = Literal["action", "evade", "guard", "resist", "clash", "intercept", "slip", "break_free", "ambush"]
Condition = Literal["prone", "grappled", "entangled"]
Shift = Literal["push", "pull", "dash", "retreat", "fall_back"]
Ending = Literal[
    "last_standing", "leader", "hold", "escape", "no_escape", "survive", "none_left", "quiet", "limit"
]


@dataclass(frozen=True, slots=True)
class Happening:
    """`rules` are the ids of the rules that took effect."""

    rules: tuple[str, ...] = field(default=(), kw_only=True)


@dataclass(frozen=True, slots=True)
class RoundBegan(Happening):
    round: int


@dataclass(frozen=True, slots=True)
class ApRolled(Happening):
    """`ip` has its modifiers in it."""

    unit: int
    ip: int
    face: int
    debt: int
    ap: int


@dataclass(frozen=True, slots=True)
class InitiativeRolled(Happening):
    sides: tuple[int, ...]
    faces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class OrderChosen(Happening):
    side: int
    first: bool


@dataclass(frozen=True, slots=True)
class PhaseBegan(Happening):
    side: int


@dataclass(frozen=True, slots=True)
class BeatBegan(Happening):
    units: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Surprised(Happening):
    unit: int
    by: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SetOff(Happening):
    """A move is declared and paid for. Its steps follow as `Moved`, in parts if it is intercepted."""

    unit: int
    gait: Gait
    steps: int
    ap: int


@dataclass(frozen=True, slots=True)
class Moved(Happening):
    unit: int
    path: tuple[Square, ...]
    how: Gait | Shift


@dataclass(frozen=True, slots=True)
class Faced(Happening):
    unit: int
    facing: Facing


@dataclass(frozen=True, slots=True)
class HoldSet(Happening):
    unit: int
    on: bool


@dataclass(frozen=True, slots=True)
class Waited(Happening):
    unit: int
    ap: int


@dataclass(frozen=True, slots=True)
class TurnEnded(Happening):
    unit: int


@dataclass(frozen=True, slots=True)
class Drew(Happening):
    unit: int
    weapon: str


@dataclass(frozen=True, slots=True)
class ItemUsed(Happening):
    unit: int
    item: str
    target: int


@dataclass(frozen=True, slots=True)
class Declared(Happening):
    """`squares` is the area, if there is one."""

    unit: int
    weapon: str | None
    arts: tuple[str, ...]
    targets: tuple[int, ...]
    aim: Square | None
    squares: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Rolled(Happening):
    unit: int
    purpose: Purpose
    skill: Skill
    check: Check
    faces: tuple[int, ...]
    level: int
    paid: Payment
    mp: int = 0
    arts: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Struck(Happening):
    """One blow on one target, with all its arithmetic. HP changes follow as `Hurt`."""

    unit: int
    target: int
    blow: Blow
    attack: int
    answer: Answer
    defence: int
    outcome: Outcome
    magic: bool


@dataclass(frozen=True, slots=True)
class Hurt(Happening):
    """`lost` is the part of the damage that there was HP for, and `hp` what is left."""

    unit: int
    by: int
    damage: int
    lost: int
    hp: int


@dataclass(frozen=True, slots=True)
class Healed(Happening):
    """The HP and MP gained."""

    unit: int
    hp: int
    mp: int


@dataclass(frozen=True, slots=True)
class Staggered(Happening):
    unit: int
    ap: int


@dataclass(frozen=True, slots=True)
class Afflicted(Happening):
    unit: int
    condition: Condition
    level: int


@dataclass(frozen=True, slots=True)
class Freed(Happening):
    unit: int
    condition: Condition


@dataclass(frozen=True, slots=True)
class Intercepted(Happening):
    """An attempt on the mover `unit`, which lost this much `ap` if it was `stopped`."""

    unit: int
    by: int
    stopped: bool
    ap: int = 0


@dataclass(frozen=True, slots=True)
class Left(Happening):
    unit: int
    how: Literal["down", "escaped", "withdrawn"]


@dataclass(frozen=True, slots=True)
class ZoneHeld(Happening):
    side: int
    rounds: int


@dataclass(frozen=True, slots=True)
class Ended(Happening):
    """No winner is a draw."""

    winner: int | None
    ending: Ending


Event = (
    RoundBegan
    | ApRolled
    | InitiativeRolled
    | OrderChosen
    | PhaseBegan
    | BeatBegan
    | Surprised
    | SetOff
    | Moved
    | Faced
    | HoldSet
    | Waited
    | TurnEnded
    | Drew
    | ItemUsed
    | Declared
    | Rolled
    | Struck
    | Hurt
    | Healed
    | Staggered
    | Afflicted
    | Freed
    | Intercepted
    | Left
    | ZoneHeld
    | Ended
)


def applied(**rules: object) -> tuple[str, ...]:
    """The ids of those rules whose value is true, as in `applied(C8=paid.reserve)`."""
    return tuple(rule for rule, took_effect in rules.items() if took_effect)
