"""What the lines of a record hold, where the engine has no type for it."""

import hashlib
import re
from typing import Annotated, Any, NamedTuple

from pydantic import Field, PlainValidator

from game.records.match import Seat, StandingOrder
from game.rules.state.commands import Command
from game.rules.state.events import Event

BUNDLED_MAP = re.compile(r"(?!.*\.\./)[^/\\:\0][^\\:\0]{0,255}")


def _matching(pattern: re.Pattern[str], what: str) -> PlainValidator:
    def check(text: Any) -> Any:
        if text is not None and not (isinstance(text, str) and pattern.fullmatch(text)):
            raise ValueError(f"is not {what}")
        return text

    return PlainValidator(check)


class OpeningLine(NamedTuple):
    """`key` names the battle in the files of its autosaves and replays. Format 1 has none."""

    events: tuple[Event, ...]
    state: Any
    key: Annotated[str, Field(pattern="^[0-9a-f]{16}$")] = ""


class StepLine(NamedTuple):
    """`state` is what changed."""

    command: Command
    events: tuple[Event, ...]
    state: Any


class PlayersLine(NamedTuple):
    """All of a match that may change without a command."""

    seats: dict[int, Seat]
    orders: dict[int, StandingOrder]
    notes: dict[str, str]
    bundled_map: Annotated[str | None, _matching(BUNDLED_MAP, "the name of a bundled map")]
    map_file: Annotated[str | None, _matching(re.compile("[^\0]{1,4096}"), "a path")]


def key_for(lines: bytes) -> str:
    return hashlib.sha256(lines).hexdigest()[:16]
