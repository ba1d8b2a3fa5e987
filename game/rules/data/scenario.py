"""A skirmish before any die is rolled: ground, units, zones and objective."""

from dataclasses import dataclass, replace
from typing import Literal

from game.board.geometry import Facing, Square

TurnOrder = Literal["ap", "phases"]
Objective = Literal["rout", "leader", "hold", "escape", "survive"]
# Groups of allied sides. A side that is in none is a team of its own.
Teams = tuple[tuple[int, ...], ...]


def allied_sides(teams: Teams, side: int) -> tuple[int, ...]:
    """The sides of this one's team, lowest first. A team goes by the number of its lowest side."""
    return next((tuple(sorted(team)) for team in teams if side in team), (side,))


@dataclass(frozen=True)
class Placement:
    """An empty name stands for the creature's. With no facing, the unit faces its nearest enemy.

    With no `hp` or `mp` it has all that its creature has, and it never has more.
    """

    name: str
    creature: str
    side: int
    at: Square
    facing: Facing | None = None
    size: int | None = None
    hold: bool = True
    leader: bool = False
    unaware: bool = False
    unready: bool = False
    hp: int | None = None
    mp: int | None = None
    absent: bool = False


@dataclass(frozen=True)
class Zone:
    """Side 0 is nobody's."""

    kind: Literal["deploy", "goal"]
    side: int
    squares: tuple[Square, ...]


@dataclass(frozen=True)
class Scenario:
    """`terrain` is rows of terrain ids. A count left as None takes its default from V2."""

    terrain: tuple[tuple[str, ...], ...]
    units: tuple[Placement, ...] = ()
    zones: tuple[Zone, ...] = ()
    title: str = ""
    briefing: str = ""
    turns: TurnOrder = "ap"
    objective: Objective = "rout"
    round_limit: int | None = None
    hold_rounds: int | None = None
    escape_count: int | None = None
    teams: Teams = ()

    def played_in(self, turns: TurnOrder | None) -> "Scenario":
        """In that turn order; given none, in its own."""
        return replace(self, turns=turns or self.turns)

    @property
    def sides(self) -> list[int]:
        return sorted({unit.side for unit in self.units})
