"""What happened. Events hold ids and numbers; their words are in the catalogue."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar, dataclass_transform

from game.board.geometry import Facing, Square
from game.rules.data.definitions import Skill
from game.rules.data.scenario import TerrainChanges
from game.rules.rolls.blows import Answer, Blow, Outcome
from game.rules.rolls.checks import Check, Payment, Purpose
from game.rules.state.commands import Gait
from game.rules.state.unit import Deed

_T = TypeVar("_T")

REACTIONS: tuple[Purpose, ...] = ("evade", "guard", "resist", "clash")
Condition = Literal["prone", "grappled", "entangled"]
Shift = Literal["push", "pull", "dash", "retreat", "fall_back"]
KEEP_FACING: tuple[Shift, ...] = ("push", "pull", "retreat", "fall_back")
Ending = Literal[
    "last_standing",
    "leader",
    "hold",
    "escape",
    "no_escape",
    "survive",
    "none_left",
    "quiet",
    "limit",
    "vital",
    "event",
]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def _event(cls: type[_T]) -> type[_T]:
    """Frozen for mypy alone, since a frozen dataclass takes three times as long to make."""
    return dataclass(slots=True, unsafe_hash=True)(cls)


@_event
class BaseEvent:
    """`rules` are the ids of the rules that took effect."""

    rules: tuple[str, ...] = field(default=(), kw_only=True)


@_event
class RoundBegan(BaseEvent):
    round: int


@_event
class ApRolled(BaseEvent):
    """`ip` has its modifiers in it."""

    unit: int
    ip: int
    face: int
    debt: int
    ap: int


@_event
class InitiativeRolled(BaseEvent):
    sides: tuple[int, ...]
    faces: tuple[int, ...]


@_event
class OrderChosen(BaseEvent):
    side: int
    first: bool


@_event
class PhaseBegan(BaseEvent):
    side: int


@_event
class BeatBegan(BaseEvent):
    units: tuple[int, ...]


@_event
class Surprised(BaseEvent):
    unit: int
    by: tuple[int, ...]


@_event
class SetOff(BaseEvent):
    """A move is declared and paid for. Its steps follow as `Moved`, in parts if it is intercepted."""

    unit: int
    gait: Gait
    steps: int
    ap: int


@_event
class Moved(BaseEvent):
    unit: int
    path: tuple[Square, ...]
    how: Gait | Shift


@_event
class Faced(BaseEvent):
    unit: int
    facing: Facing


@_event
class HoldSet(BaseEvent):
    unit: int
    on: bool


@_event
class Waited(BaseEvent):
    unit: int
    ap: int


@_event
class TurnEnded(BaseEvent):
    unit: int


@_event
class Drew(BaseEvent):
    unit: int
    weapon: str


@_event
class ItemUsed(BaseEvent):
    unit: int
    item: str
    target: int


@_event
class Declared(BaseEvent):
    """`squares` is the area, if there is one."""

    unit: int
    weapon: str | None
    arts: tuple[str, ...]
    targets: tuple[int, ...]
    aim: Square | None
    squares: tuple[Square, ...]


@_event
class Rolled(BaseEvent):
    unit: int
    purpose: Purpose
    skill: Skill
    check: Check
    faces: tuple[int, ...]
    level: int
    paid: Payment
    mp: int = 0
    arts: tuple[str, ...] = ()


@_event
class Struck(BaseEvent):
    """One blow on one target, with all its arithmetic. HP changes follow as `Hurt`."""

    unit: int
    target: int
    blow: Blow
    attack: int
    answer: Answer
    defence: int
    outcome: Outcome
    magic: bool


@_event
class Protected(BaseEvent):
    """The unit takes the blow that was meant for `target`."""

    unit: int
    target: int


@_event
class Hurt(BaseEvent):
    """`lost` is the part of the damage that there was HP for, and `hp` what is left."""

    unit: int
    by: int
    damage: int
    lost: int
    hp: int


@_event
class Healed(BaseEvent):
    """The HP and MP gained."""

    unit: int
    hp: int
    mp: int


@_event
class Staggered(BaseEvent):
    unit: int
    ap: int


@_event
class Afflicted(BaseEvent):
    unit: int
    condition: Condition
    level: int
    # Who has it in a grapple. `Rolled` has told the player, so transcripts leave it out.
    by: int | None = field(default=None, repr=False)


@_event
class Freed(BaseEvent):
    unit: int
    condition: Condition


@_event
class Intercepted(BaseEvent):
    """An attempt on the mover `unit`, which lost this much `ap` if it was `stopped`."""

    unit: int
    by: int
    stopped: bool
    ap: int = 0


@_event
class Left(BaseEvent):
    unit: int
    how: Literal["down", "escaped", "withdrawn", "removed"]


@_event
class ZoneHeld(BaseEvent):
    side: int
    rounds: int


@_event
class Ended(BaseEvent):
    """`winner` is the lowest side of the team that won, and `allies` are its others. No winner is a draw."""

    winner: int | None
    ending: Ending
    allies: tuple[int, ...] = ()

    @property
    def winners(self) -> tuple[int, ...]:
        return (self.winner, *self.allies) if self.winner else ()


@_event
class Arrived(BaseEvent):
    unit: int
    at: Square


@_event
class Joined(BaseEvent):
    unit: int
    side: int


@_event
class TerrainChanged(BaseEvent):
    squares: TerrainChanges


@_event
class Relocated(BaseEvent):
    """To the nearest place where it may stop (E3)."""

    unit: int
    at: Square


@_event
class Interacted(BaseEvent):
    unit: int
    at: Square
    kind: Literal["door", "chest", "lever"]


@_event
class Received(BaseEvent):
    """Ids of items or gear."""

    unit: int
    gifts: tuple[str, ...]


@_event
class Woke(BaseEvent):
    unit: int


@_event
class Happened(BaseEvent):
    """The map's event of this number, with its speech and its line for the objective. Its changes follow."""

    event: int


@_event
class ThingSet(BaseEvent):
    """The scenario's thing of this number is added or removed. Its terrain follows."""

    thing: int
    there: bool


@_event
class HurtByHazard(BaseEvent):
    """As `Hurt`, by the ground (E6)."""

    unit: int
    terrain: str
    damage: int
    lost: int
    hp: int


@_event
class Bookkeeping(BaseEvent):
    """A change that follows from the events around it, and so is not narrated."""


@_event
class ApPaid(Bookkeeping):
    """For a chore."""

    unit: int
    ap: int


@_event
class ApRefunded(Bookkeeping):
    """For the steps of a move that was cut short."""

    unit: int
    ap: int


@_event
class DeedsDone(Bookkeeping):
    """Those that are new to this round (T5)."""

    unit: int
    deeds: tuple[Deed, ...]


@_event
class Engaged(Bookkeeping):
    """With no `foes`, it is released."""

    unit: int
    foes: tuple[int, ...]


@_event
class BeatEnded(Bookkeeping):
    pass


@_event
class ZoneLost(Bookkeeping):
    pass


@_event
class ChestEmptied(Bookkeeping):
    thing: int


class Records(NamedTuple):
    """The quiet rounds in a row, and the best mark so far in all that can set a record (V1)."""

    quiet: int
    marks: tuple[tuple[str, int], ...]


@_event
class QuietCounted(Bookkeeping):
    records: Records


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
    | Protected
    | Hurt
    | Healed
    | Staggered
    | Afflicted
    | Freed
    | Intercepted
    | Left
    | ZoneHeld
    | Ended
    | Arrived
    | Joined
    | TerrainChanged
    | ApPaid
    | ApRefunded
    | DeedsDone
    | Engaged
    | BeatEnded
    | ZoneLost
    | Relocated
    | Interacted
    | Received
    | Woke
    | Happened
    | ThingSet
    | HurtByHazard
    | ChestEmptied
    | QuietCounted
)


def applied(**rules: object) -> tuple[str, ...]:
    """The ids of those rules whose value is true, as in `applied(C8=paid.reserve)`."""
    return tuple(filter(rules.get, rules))
