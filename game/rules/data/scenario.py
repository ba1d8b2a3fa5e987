"""A skirmish before any die is rolled: ground, units, zones, objective, and what its map makes happen (E).

Every NAME here is in lower case, with no outer spaces. A unit's own `name` is kept as written.
"""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from game.board.geometry import Facing, Square

TurnOrder = Literal["ap", "phases"]
Objective = Literal["rout", "leader", "hold", "escape", "survive"]
Stance = Literal["attack", "guard", "post"]
When = Literal["start", "round", "enter", "use", "falls", "hurt", "victory"]
# Groups of allied sides. A side that is in none is a team of its own.
Teams = tuple[tuple[int, ...], ...]
# Squares, each with a kind of terrain.
TerrainChanges = tuple[tuple[Square, str], ...]
# A map's own words, by property: `say`, `say_ja`, `victory`, `side_3_name` and so on.
Texts = dict[str, str]

# The side whose team escapes, survives or sets events off. Being the lowest, it is that team's number too.
PROTAGONIST = 1
USUAL_ALERT = 6
# The NAME of the event that meets a map's optional goal.
OPTIONAL_GOAL = "goal"


def name_key(name: str, language: str) -> str:
    """The key in a scenario's texts of a unit's name in that language."""
    return f"name.{name}_{language}"


def allied_sides(teams: Teams, side: int) -> tuple[int, ...]:
    """The sides of this one's team, lowest first. A team goes by the number of its lowest side."""
    return next((tuple(sorted(team)) for team in teams if side in team), (side,))


class Outfit(NamedTuple):
    """What replaces a creature's own (E2); None keeps it."""

    weapons: tuple[str, ...] | None = None
    wears: tuple[str, ...] | None = None
    items: tuple[str, ...] | None = None
    arts: tuple[str, ...] | None = None
    figure: str | None = None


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
    arrives: int | None = None
    outfit: Outfit | None = None
    group: str = ""
    # The NAMEs of the layers that it is on.
    layers: tuple[str, ...] = ()
    stance: Stance = "attack"
    alert: int = USUAL_ALERT
    vital: bool = False
    must_escape: bool = False
    # What it was given in earlier battles of a campaign (E4).
    found: tuple[str, ...] = ()

    @property
    def starts_absent(self) -> bool:
        return self.absent or self.arrives is not None

    def bears(self, name: str) -> bool:
        return bool(name) and name in (self.name.strip().casefold(), self.group, *self.layers)


@dataclass(frozen=True)
class Thing:
    """A layer or an object, other than a unit, that can come or go (E3, E4).

    `names` are its own NAME and those of its layers. `terrain` is what it gives while it is there,
    leaving out squares that something fixed decides from above. `source` says what of the map to draw.
    """

    kind: Literal["layer", "object", "door", "chest"]
    names: tuple[str, ...] = ()
    squares: tuple[Square, ...] = ()
    terrain: TerrainChanges = ()
    absent: bool = False
    locked: bool = False
    gives: tuple[str, ...] = ()
    source: str = ""


@dataclass(frozen=True)
class Zone:
    """Side 0 is nobody's. With a `thing`, it counts only while that is there."""

    kind: Literal["deploy", "goal"]
    side: int
    squares: tuple[Square, ...]
    thing: int | None = None


class Join(NamedTuple):
    name: str
    to: int


@dataclass(frozen=True)
class MapEvent:
    """An event of E5. `round` goes with `when` "round", and `subject`, a NAME, with "falls" and "hurt".

    With a `thing`, the event can happen only while that is there.
    """

    when: When
    name: str = ""
    round: int = 0
    subject: str = ""
    squares: tuple[Square, ...] = ()
    repeat: bool = False
    by_side: int | None = None
    by_name: str = ""
    after: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    texts: Texts = field(default_factory=dict)
    remove: tuple[str, ...] = ()
    add: tuple[str, ...] = ()
    wake: tuple[str, ...] = ()
    join: tuple[Join, ...] = ()
    give: tuple[str, ...] = ()
    win: int | None = None
    thing: int | None = None


@dataclass(frozen=True)
class Scenario:
    """`terrain` is rows of terrain ids, as at the start. A count left as None takes its default from V2.

    `things` go from the bottom up, and `beneath` is the terrain of their squares when none of them is there.
    `events` are in the order of their Tiled ids. `players` are the seats that the map proposes, by side.
    """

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
    things: tuple[Thing, ...] = ()
    beneath: TerrainChanges = ()
    events: tuple[MapEvent, ...] = ()
    texts: Texts = field(default_factory=dict)
    players: dict[int, Literal["person", "computer"]] = field(default_factory=dict)
    # How it is drawn, which no rule reads.
    projection: Literal["orthogonal", "isometric"] = "orthogonal"

    def played_in(self, turns: TurnOrder | None) -> "Scenario":
        """In that turn order; given none, in its own."""
        return replace(self, turns=turns or self.turns)

    @property
    def sides(self) -> list[int]:
        """Those that have a unit, absent or not, or that an event can give one."""
        joined = {join.to for event in self.events for join in event.join}
        return sorted({unit.side for unit in self.units} | joined)

    def terrain_without(self, absent: tuple[int, ...]) -> dict[Square, str]:
        """The terrain of the things' squares, while the things of these numbers are absent."""
        kinds = dict(self.beneath)
        for number, thing in enumerate(self.things):
            if number not in absent:
                kinds.update(thing.terrain)
        return kinds
