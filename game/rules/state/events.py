"""What happened. Events hold ids and numbers; their words are in the catalogue."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.board.geometry import Facing, Square
from game.rules.data.definitions import Skill
from game.rules.data.scenario import TerrainChanges
from game.rules.rolls.blows import Answer, Blow, Outcome
from game.rules.rolls.checks import Check, Payment, Purpose
from game.rules.state.commands import Gait
from game.rules.state.unit import Deed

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


@dataclass(frozen=True, slots=True)
class BaseEvent:
    """`rules` are the ids of the rules that took effect."""

    rules: tuple[str, ...] = field(default=(), kw_only=True)


@dataclass(frozen=True, slots=True)
class RoundBegan(BaseEvent):
    round: int


@dataclass(frozen=True, slots=True)
class ApRolled(BaseEvent):
    """`ip` has its modifiers in it."""

    unit: int
    ip: int
    face: int
    debt: int
    ap: int


@dataclass(frozen=True, slots=True)
class InitiativeRolled(BaseEvent):
    sides: tuple[int, ...]
    faces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class OrderChosen(BaseEvent):
    side: int
    first: bool


@dataclass(frozen=True, slots=True)
class PhaseBegan(BaseEvent):
    side: int


@dataclass(frozen=True, slots=True)
class BeatBegan(BaseEvent):
    units: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Surprised(BaseEvent):
    unit: int
    by: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SetOff(BaseEvent):
    """A move is declared and paid for. Its steps follow as `Moved`, in parts if it is intercepted."""

    unit: int
    gait: Gait
    steps: int
    ap: int


@dataclass(frozen=True, slots=True)
class Moved(BaseEvent):
    unit: int
    path: tuple[Square, ...]
    how: Gait | Shift


@dataclass(frozen=True, slots=True)
class Faced(BaseEvent):
    unit: int
    facing: Facing


@dataclass(frozen=True, slots=True)
class HoldSet(BaseEvent):
    unit: int
    on: bool


@dataclass(frozen=True, slots=True)
class Waited(BaseEvent):
    unit: int
    ap: int


@dataclass(frozen=True, slots=True)
class TurnEnded(BaseEvent):
    unit: int


@dataclass(frozen=True, slots=True)
class Drew(BaseEvent):
    unit: int
    weapon: str


@dataclass(frozen=True, slots=True)
class ItemUsed(BaseEvent):
    unit: int
    item: str
    target: int


@dataclass(frozen=True, slots=True)
class Declared(BaseEvent):
    """`squares` is the area, if there is one."""

    unit: int
    weapon: str | None
    arts: tuple[str, ...]
    targets: tuple[int, ...]
    aim: Square | None
    squares: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class Protected(BaseEvent):
    """The unit takes the blow that was meant for `target`."""

    unit: int
    target: int


@dataclass(frozen=True, slots=True)
class Hurt(BaseEvent):
    """`lost` is the part of the damage that there was HP for, and `hp` what is left."""

    unit: int
    by: int
    damage: int
    lost: int
    hp: int


@dataclass(frozen=True, slots=True)
class Healed(BaseEvent):
    """The HP and MP gained."""

    unit: int
    hp: int
    mp: int


@dataclass(frozen=True, slots=True)
class Staggered(BaseEvent):
    unit: int
    ap: int


@dataclass(frozen=True, slots=True)
class Afflicted(BaseEvent):
    unit: int
    condition: Condition
    level: int
    # Who has it in a grapple. `Rolled` has told the player, so transcripts leave it out.
    by: int | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Freed(BaseEvent):
    unit: int
    condition: Condition


@dataclass(frozen=True, slots=True)
class Intercepted(BaseEvent):
    """An attempt on the mover `unit`, which lost this much `ap` if it was `stopped`."""

    unit: int
    by: int
    stopped: bool
    ap: int = 0


@dataclass(frozen=True, slots=True)
class Left(BaseEvent):
    unit: int
    how: Literal["down", "escaped", "withdrawn", "removed"]


@dataclass(frozen=True, slots=True)
class ZoneHeld(BaseEvent):
    side: int
    rounds: int


@dataclass(frozen=True, slots=True)
class Ended(BaseEvent):
    """`winner` is the lowest side of the team that won, and `allies` are its others. No winner is a draw."""

    winner: int | None
    ending: Ending
    allies: tuple[int, ...] = ()

    @property
    def winners(self) -> tuple[int, ...]:
        return (self.winner, *self.allies) if self.winner else ()


@dataclass(frozen=True, slots=True)
class Arrived(BaseEvent):
    unit: int
    at: Square


@dataclass(frozen=True, slots=True)
class Joined(BaseEvent):
    unit: int
    side: int


@dataclass(frozen=True, slots=True)
class TerrainChanged(BaseEvent):
    squares: TerrainChanges


@dataclass(frozen=True, slots=True)
class Relocated(BaseEvent):
    """To the nearest place where it may stop (E3)."""

    unit: int
    at: Square


@dataclass(frozen=True, slots=True)
class Interacted(BaseEvent):
    unit: int
    at: Square
    kind: Literal["door", "chest", "lever"]


@dataclass(frozen=True, slots=True)
class Received(BaseEvent):
    """Ids of items or gear."""

    unit: int
    gifts: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Woke(BaseEvent):
    unit: int


@dataclass(frozen=True, slots=True)
class Happened(BaseEvent):
    """The map's event of this number, with its speech and its line for the objective. Its changes follow."""

    event: int


@dataclass(frozen=True, slots=True)
class ThingSet(BaseEvent):
    """The scenario's thing of this number is added or removed. Its terrain follows."""

    thing: int
    there: bool


@dataclass(frozen=True, slots=True)
class HurtByHazard(BaseEvent):
    """As `Hurt`, by the ground (E6)."""

    unit: int
    terrain: str
    damage: int
    lost: int
    hp: int


@dataclass(frozen=True, slots=True)
class Bookkeeping(BaseEvent):
    """A change that follows from the events around it, and so is not narrated."""


@dataclass(frozen=True, slots=True)
class ApPaid(Bookkeeping):
    """For a chore."""

    unit: int
    ap: int


@dataclass(frozen=True, slots=True)
class ApRefunded(Bookkeeping):
    """For the steps of a move that was cut short."""

    unit: int
    ap: int


@dataclass(frozen=True, slots=True)
class DeedsDone(Bookkeeping):
    """Those that are new to this round (T5)."""

    unit: int
    deeds: tuple[Deed, ...]


@dataclass(frozen=True, slots=True)
class Engaged(Bookkeeping):
    """With no `foes`, it is released."""

    unit: int
    foes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class BeatEnded(Bookkeeping):
    pass


@dataclass(frozen=True, slots=True)
class ZoneLost(Bookkeeping):
    pass


@dataclass(frozen=True, slots=True)
class ChestEmptied(Bookkeeping):
    thing: int


class Records(NamedTuple):
    """The quiet rounds in a row, and the best mark so far in all that can set a record (V1)."""

    quiet: int
    marks: tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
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
    return tuple(rule for rule, took_effect in rules.items() if took_effect)
