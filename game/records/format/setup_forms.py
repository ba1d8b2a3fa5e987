"""The stored form of what a battle starts from, its definitions and its scenario, and of who plays it."""

import json
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from game.content.folders import ASSETS
from game.records.format.forms import (
    FACING,
    FLAG,
    LONGEST_SIDE,
    MOST_SIDES,
    MOST_UNITS,
    SIZE,
    SQUARE,
    TEXT,
    word_of,
)
from game.records.format.shapes import (
    Fault,
    Form,
    Id,
    Many,
    Maybe,
    Number,
    Pair,
    Pattern,
    Scope,
    Shape,
    Table,
    Word,
)
from game.records.match import Player, Seat, StandingOrder
from game.rules.data.definitions import Armour, Art, Creature, Item, Rulings, Terrain, Weapon
from game.rules.data.library import Library
from game.rules.data.scenario import Objective, Placement, Scenario, TurnOrder, Zone
from game.rules.state.battle import Setup

_NAME = Pattern("[^\0\ud800-\udfff]{1,200}", "an id")
_COUNT = Maybe(Number(0, 9999))


@dataclass
class Model(Shape):
    """A definition, with every key that a data file could give it, so that no later default can change it.

    An icon that this release lacks is read as the usual one.
    """

    model: type[BaseModel]

    def write(self, value: Any, before: Any = None) -> Any:
        return value.model_dump(mode="json")

    def read(self, data: Any, scope: Scope, before: Any = None) -> BaseModel:
        try:
            found = self.model.model_validate_json(json.dumps(data), strict=True)
        except ValidationError as error:
            first = error.errors()[0]
            cause = first["msg"].removeprefix("Value error, ")
            raise Fault(cause[0].lower() + cause[1:], *first["loc"]) from None
        mended = {key: TEXT.read(data[key], scope) for key in ("name", "about") if key in data}
        if "icon" in data and data["icon"] not in _icons():
            mended["icon"] = self.model.model_fields["icon"].default
        return found.model_copy(update=mended)


@cache
def _icons() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "icons").glob("*.svg"))


class Rows(Shape):
    """Terrain: each row is runs of [kind, count]. Reading it gives the scope its size."""

    _RUNS = Many(Many(Pair(Id("terrain"), Number(1, LONGEST_SIDE)), LONGEST_SIDE, 1), LONGEST_SIDE, 1)

    def write(self, value: Any, before: Any = None) -> Any:
        return [[[kind, len(list(run))] for kind, run in groupby(row)] for row in value]

    def read(self, data: Any, scope: Scope, before: Any = None) -> tuple[tuple[str, ...], ...]:
        rows = self._RUNS.read(data, scope)
        widths = {sum(count for _, count in runs) for runs in rows}
        if len(widths) > 1 or max(widths) > LONGEST_SIDE:
            raise Fault(f"the rows must be of one length, of at most {LONGEST_SIDE} squares")
        scope.width, scope.height = max(widths), len(rows)
        return tuple(tuple(kind for kind, count in runs for _ in range(count)) for runs in rows)


LIBRARY = Form(
    Library,
    creatures=Table(_NAME, Model(Creature)),
    weapons=Table(_NAME, Model(Weapon)),
    armour=Table(_NAME, Model(Armour)),
    arts=Table(_NAME, Model(Art)),
    items=Table(_NAME, Model(Item)),
    terrain=Table(_NAME, Model(Terrain)),
    rulings=Model(Rulings),
)
_PLACEMENT = Form(
    Placement,
    name=TEXT,
    creature=Id("creature"),
    side=Number(1, MOST_SIDES),
    at=SQUARE,
    facing=Maybe(FACING),
    size=Maybe(SIZE),
    hold=FLAG,
    leader=FLAG,
    unaware=FLAG,
    unready=FLAG,
    hp=Maybe(Number(1)),
    mp=Maybe(Number(0)),
)
_ZONE = Form(
    Zone, kind=word_of(Zone, "kind"), side=Number(0, MOST_SIDES), squares=Many(SQUARE, LONGEST_SIDE**2)
)
SCENARIO = Form(
    Scenario,
    terrain=Rows(),
    units=Many(_PLACEMENT, MOST_UNITS),
    zones=Many(_ZONE, 10**6),
    title=TEXT,
    briefing=TEXT,
    turns=Word(TurnOrder),
    objective=Word(Objective),
    round_limit=_COUNT,
    hold_rounds=_COUNT,
    escape_count=_COUNT,
)


class Players(NamedTuple):
    """All of a match that may change without a command."""

    seats: dict[int, Seat]
    orders: dict[int, StandingOrder]
    notes: dict[str, str]
    bundled_map: str | None
    map_file: str | None


BUNDLED_MAP = Pattern(r"(?!.*\.\./)[^/\\:\0][^\\:\0]{0,255}", "the name of a bundled map")
PLAYERS = Form(
    Players,
    seats=Table(Number(1, MOST_SIDES), Form(Seat, name=TEXT, player=Word(Player)), numbered=True),
    orders=Table(Id("unit"), Word(StandingOrder), numbered=True),
    notes=Table(TEXT, TEXT),
    bundled_map=Maybe(BUNDLED_MAP),
    map_file=Maybe(Pattern("[^\0]{1,4096}", "a path")),
)


def needed_by(setup: Setup) -> Library:
    """The definitions that the battle can use, with all that those refer to."""
    library = setup.library
    named = {unit.creature for unit in setup.scenario.units} | set(library.rulings.warband)
    creatures = {id: creature for id, creature in library.creatures.items() if id in named}

    def carried(section: dict[str, Any], key: str) -> dict[str, Any]:
        ids = {id for creature in creatures.values() for id in getattr(creature, key)}
        return {id: entry for id, entry in section.items() if id in ids}

    return Library(
        creatures=creatures,
        weapons=carried(library.weapons, "weapons"),
        armour=carried(library.armour, "wears"),
        arts=carried(library.arts, "arts"),
        items=carried(library.items, "items"),
        terrain=library.terrain,
        rulings=library.rulings,
    )


def read_library(data: Any, scope: Scope) -> Library:
    """Also gives the scope the library's ids."""
    library: Library = LIBRARY.read(data, scope)
    scope.ids |= {
        "creature": library.creatures,
        "weapon": library.weapons,
        "armour": library.armour,
        "art": library.arts,
        "item": library.items,
        "terrain": library.terrain,
    }
    references = [("creature", id) for id in library.rulings.warband]
    for creature in library.creatures.values():
        carried = {
            "weapon": creature.weapons,
            "armour": creature.wears,
            "art": creature.arts,
            "item": creature.items,
        }
        references += [(what, id) for what, ids in carried.items() for id in ids]
    for what, id in references:
        Id(what).read(id, scope)
    return library


def read_scenario(data: Any, scope: Scope) -> Scenario:
    """Also gives the scope the board's size, the units and the sides."""
    scenario: Scenario = SCENARIO.read(data, scope)
    scope.ids |= {"unit": range(len(scenario.units)), "side": scenario.sides}
    return scenario
