"""One creature in one battle."""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Literal

from game.board.body import Body
from game.board.geometry import Facing, Square
from game.rules.data.scenario import Stance
from game.rules.rolls.checks import Payment
from game.rules.state.commands import Gait

# A unit is "falling" between dropping to 0 HP and leaving the board, which in a beat is at its end (T7).
Status = Literal["standing", "falling", "down", "escaped", "withdrawn", "absent"]
# What a unit has done this round that rules out a gait (T5).
Deed = Literal["shot", "cast", "art", "check"]


@dataclass(slots=True)
class Unit:
    """Every field holds an immutable value, so a shallow copy is a whole one."""

    id: int
    side: int
    name: str
    creature: str
    body: Body
    facing: Facing
    hp: int
    mp: int
    weapon: str | None
    items: tuple[str, ...]
    leader: bool = False
    status: Status = "standing"

    ap: int = 0
    reserve: int = 0
    banked: int = 0
    debt: int = 0
    gaits: tuple[Gait, ...] = ()
    deeds: tuple[Deed, ...] = ()
    beat_reactions: int = 0

    engaged: bool = False
    prone: bool = False
    grappled_by: int | None = None
    grappled: int = 0
    entangled: int = 0
    surprised_by: tuple[int, ...] = ()
    engaged_with: tuple[int, ...] = ()
    # A guard that has woken has the stance "attack".
    stance: Stance = "attack"
    # The round in which it is still to come.
    arrives: int | None = None
    # The items and gear that chests and events have given it.
    found: tuple[str, ...] = ()

    @property
    def at(self) -> Square:
        return self.body.at

    @property
    def standing(self) -> bool:
        return self.status == "standing"

    @property
    def on_board(self) -> bool:
        return self.status in ("standing", "falling")

    @property
    def in_play(self) -> bool:
        """Whether it keeps its team in the battle: it stands, or will come by `arrives` (E3)."""
        return self.status == "standing" or self.arrives is not None

    @property
    def purse(self) -> int:
        """All that it can spend on checks."""
        return self.ap + self.banked + self.reserve

    @property
    def team(self) -> int:
        return self.body.team

    def is_enemy(self, other: "Unit") -> bool:
        return self.body.team != other.body.team

    def distance_to(self, other: "Unit") -> int:
        return self.body.distance_to(other.body)

    def pay(self, paid: Payment) -> None:
        """What comes from reserve is next round's debt (C9)."""
        self.ap -= paid.ap
        self.banked -= paid.banked
        self.reserve -= paid.reserve
        self.debt += paid.reserve

    def frozen(self) -> tuple[object, ...]:
        """Its whole state, as a key."""
        values: tuple[object, ...] = _VALUES(self)
        return values

    def copy(self) -> "Unit":
        return Unit(*_VALUES(self))


_VALUES = attrgetter(*(field.name for field in fields(Unit)))
