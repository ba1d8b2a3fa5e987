"""What a stored field may hold beyond its type, by its name: an id of the record's, a range, a length.

`Class.field` wins over `field`. A field that is not named here is stored and checked by its type alone.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import groupby
from reprlib import repr as shortened
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    StrictInt,
    StrictStr,
    ValidationInfo,
)

from game.board.body import LARGEST_SIZE
from game.board.geometry import Square
from game.content.limits import MAX_MAP_LENGTH, MAX_SIDES, MAX_UNITS
from game.rules.data.definitions import MOST_DICE

_UNPRINTABLE = re.compile("[\0\ud800-\udfff]")


@dataclass
class Scope:
    """What a record's values may refer to. What is not known yet is not checked."""

    size: tuple[int, int] = (MAX_MAP_LENGTH, MAX_MAP_LENGTH)
    ids: dict[str, Collection[Any]] = field(default_factory=dict)


def printable(text: Any) -> Any:
    """What no font can be asked to draw becomes the replacement character."""
    return _UNPRINTABLE.sub("\ufffd", text) if isinstance(text, str) else text


def _number(least: int | None, most: int | None) -> Any:
    return Annotated[StrictInt, Field(ge=least, le=most)]


def _id(base: Any, what: str) -> Any:
    def check(id: Any, info: ValidationInfo) -> Any:
        if info.context and id not in info.context.ids.get(what, (id,)):
            raise ValueError(f"this record has no {what} {shortened(id)}")
        return id

    return Annotated[base, AfterValidator(check)]


def _square(margin: int) -> Any:
    def check(square: Square, info: ValidationInfo) -> Square:
        (x, y), (width, height) = square, (info.context or Scope()).size
        if not (-margin <= x < width + margin and -margin <= y < height + margin):
            raise ValueError(f"{shortened([x, y])} is off the board")
        return square

    return Annotated[tuple[StrictInt, StrictInt], AfterValidator(check)]


def _distinct(items: tuple[Any, ...]) -> tuple[Any, ...]:
    if len(set(items)) < len(items):
        raise ValueError("has a value twice")
    return items


def _list(least: int, most: int, *, distinct: bool = False) -> tuple[Any, ...]:
    length = Field(min_length=least, max_length=most, fail_fast=True)
    return (length, AfterValidator(_distinct)) if distinct else (length,)


def _from_runs(rows: list[list[tuple[str, int]]]) -> tuple[tuple[str, ...], ...]:
    widths = {sum(count for _, count in runs) for runs in rows}
    if len(widths) > 1 or max(widths) > MAX_MAP_LENGTH:
        raise ValueError(f"the rows must be of one length, of at most {MAX_MAP_LENGTH} squares")
    return tuple(tuple(kind for kind, count in runs for _ in range(count)) for runs in rows)


def _as_runs(rows: tuple[tuple[str, ...], ...]) -> Any:
    return [[[kind, len(list(run))] for kind, run in groupby(row)] for row in rows]


def _by_name(rules: dict[str, Any]) -> dict[str, Any]:
    """The empty name is for every other field."""
    return {name: rule for names, rule in rules.items() for name in names.split(" ")}


NUMBERS = _by_name(
    {
        "": _number(-(2**63), 2**63),
        "unit units target targets by grappled_by surprised_by actors ready orders": _id(StrictInt, "unit"),
        "waiting asked interceptors foes engaged_with protectors": _id(StrictInt, "unit"),
        "side sides winner allies holder phases": _id(StrictInt, "side"),
        "thing absent_things emptied": _id(StrictInt, "thing"),
        "Happened.event happened": _id(StrictInt, "event"),
        "Placement.side seats players teams to by_side win": _number(1, MAX_SIDES),
        "dice": _number(0, MOST_DICE),
        "difficulty": _number(2, 99),
        "face Rolled.faces": _number(1, 6),
        "InitiativeRolled.faces": _number(1, 10),
        "costs": _number(1, 2),
        "Placement.size Footprint.size Footprint.width Footprint.height": _number(1, LARGEST_SIZE),
        "ap mp reserve banked debt beat_reactions": _number(0, 999),
        "hp lost level attack defence reduction reaches_at weakened threshold bonus": _number(0, 9999),
        "grappled entangled steps taken rounds held_rounds": _number(0, 9999),
        "round_limit hold_rounds escape_count arrives alert quiet": _number(0, 9999),
        "round last_hurt_round rolled Harm.hp Harm.mp": _number(0, 10**12),
        # The multipliers of combined arts multiply.
        "power multiplier damage returned earned": _number(0, 10**100),
        "Placement.hp": _number(1, None),
        "Placement.mp": _number(0, None),
        "seed": _number(None, None),
    }
)
TEXTS = _by_name(
    {
        "": Annotated[StrictStr, BeforeValidator(printable)],
        "creature": _id(StrictStr, "creature"),
        "weapon weapons": _id(StrictStr, "weapon"),
        "arts": _id(StrictStr, "art"),
        "item items": _id(StrictStr, "item"),
        "wears": _id(StrictStr, "armour"),
        "gives give gifts found": _id(StrictStr, "item or gear"),
        "terrain changed_terrain beneath TerrainChanged.squares": _id(StrictStr, "terrain"),
    }
)
_OFFSET: Any = _number(0, LARGEST_SIZE - 1)
# Every `tuple[int, int]` is taken for a square.
SQUARES = _by_name(
    {"": _square(0), "aim": _square(2048), "Footprint.squares Footprint.occupied": tuple[_OFFSET, _OFFSET]}
)
LISTS = _by_name(
    {
        "": _list(0, 10**6),
        "path": _list(1, 4096),
        "arts": _list(0, 10),
        "Outfit.arts rules": _list(0, 99),
        "Scenario.units Battle.units answered": _list(0, MAX_UNITS),
        "Decision.units surprised_by actors ready waiting asked interceptors": _list(
            0, MAX_UNITS, distinct=True
        ),
        "BeatBegan.units Surprised.by Declared.targets": _list(1, MAX_UNITS, distinct=True),
        "InitiativeRolled.sides": _list(1, MAX_SIDES, distinct=True),
        "phases gaits deeds Footprint.occupied": _list(0, 64, distinct=True),
        "Footprint.squares": _list(1, LARGEST_SIZE**2, distinct=True),
    }
)

_KIND: Any = TEXTS["terrain"]
_COUNT: Any = _number(1, MAX_MAP_LENGTH)
_UP_TO_A_SIDE = Field(min_length=1, max_length=MAX_MAP_LENGTH, fail_fast=True)
_Runs = Annotated[list[tuple[_KIND, _COUNT]], _UP_TO_A_SIDE]
# Fields whose stored form is not that of their type.
FORMS: dict[str, Any] = {
    "Scenario.terrain": Annotated[
        list[_Runs], _UP_TO_A_SIDE, AfterValidator(_from_runs), PlainSerializer(_as_runs)
    ]
}
