"""The lines of a record as a match. Nothing in them is trusted, whatever their checksum says."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

from game.content.folders import MAPS
from game.problems import BadInput, Problem
from game.records.format.container import Header, from_line, unseal
from game.records.format.forms import COMMAND, EVENTS, STATE
from game.records.format.invariants import check_events, check_placements, check_state, playable
from game.records.format.preview import COVER, Cover
from game.records.format.setup_forms import PLAYERS, Players, read_library, read_scenario
from game.records.format.shapes import Fault, Form, Scope, Shape, only_key
from game.records.format.versions import UPGRADES, current_version
from game.records.match import Match, Step
from game.rules.state.battle import Battle, Setup
from game.rules.state.events import Event

# Parsed JSON can take thirty times its length in memory.
_LONGEST_LINE = 16 << 20


class _Raw(Shape):
    def read(self, data: Any, scope: Scope, before: Any = None) -> Any:
        return data


_OPENING = Form(dict, events=EVENTS, state=_Raw())
_STEP = Form(dict, command=COMMAND, events=EVENTS, state=_Raw())


class _Lines:
    """A record's lines one by one, as today's version has them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.header, body = unseal(path)
        self._stream = BytesIO(body)
        self._number = 1
        self.kind, self.raw = "", b""

    @property
    def ended(self) -> bool:
        return self._stream.tell() == self.header.length

    def take(self, *kinds: str) -> Any:
        self._number += 1
        self.kind, self.raw = "", self._stream.readline(_LONGEST_LINE)
        if not self.raw.endswith(b"\n"):
            raise Fault(f"is longer than {_LONGEST_LINE >> 20} MB" if not self.ended else "is missing or cut")
        self.kind, data = only_key(from_line(self.raw), kinds, "line")
        for upgrade in UPGRADES[self.header.squarehold_record - 1 :]:
            try:
                data = upgrade(self.kind, data)
            except (LookupError, TypeError, ValueError, AttributeError):
                raise Fault(f"is not as format {self.header.squarehold_record} has it") from None
        return data

    @contextmanager
    def refusing(self) -> Iterator[None]:
        try:
            yield
        except (Fault, RecursionError) as error:
            fault = error if isinstance(error, Fault) else Fault("is nested too deeply")
            trail = ".".join(ascii(key).strip("'")[:60] for key in (self.kind, *fault.trail) if key != "")
            place = f"line {self._number}" + (f", {trail}" if trail else "")
            raise BadInput(Problem(self.path, place, fault.cause)) from None


def read_cover(path: Path) -> tuple[Header, Cover]:
    """Finds a file that is cut or damaged, but does not go through the battle. Raises BadInput."""
    lines = _Lines(path)
    with lines.refusing():
        return lines.header, COVER.read(lines.take("cover"), Scope())


def read_record(path: Path) -> Match:
    """Raises BadInput, and never changes the file."""
    lines = _Lines(path)
    with lines.refusing():
        return _read_match(lines)


def _read_match(lines: _Lines) -> Match:
    scope = Scope()
    COVER.read(lines.take("cover"), scope)
    library, first = read_library(lines.take("library"), scope), lines.raw
    setup, second = Setup(read_scenario(lines.take("scenario"), scope), library), lines.raw
    check_placements(setup)
    opening = _OPENING.read(lines.take("opening"), scope)
    state = _read_state(opening["state"], opening["events"], setup, scope, None)
    states, stored, steps = [playable(state)], [first + second + lines.raw], []
    as_stored = lines.header.squarehold_record == current_version() and states[0] is state
    players, named = None, 0
    while not lines.ended:
        data = lines.take("step", "players")
        if lines.kind == "players":
            players, named = PLAYERS.read(data, scope), named + 1
        elif state.pending is None:
            raise Fault("comes after the end of the battle")
        else:
            step = _STEP.read(data, scope)
            steps.append(Step(step["command"], step["events"], state.pending.side))
            state = _read_state(step["state"], step["events"], setup, scope, state)
            states.append(playable(state))
            stored.append(lines.raw)
            as_stored = as_stored and states[-1] is state
        if len(steps) > lines.header.steps or named > 2:
            raise Fault("is one line too many")
    header = lines.header
    if (header.steps, header.round, header.finished) != (len(steps), state.round, state.result is not None):
        raise Fault("is not the end that the header tells of")
    if players is None:
        raise Fault("is the last line, and none has named the players")
    return Match(
        players.seats,
        list(opening["events"]),
        states,
        steps,
        players.orders,
        players.notes,
        _map_path(players),
        stored if as_stored else [],
    )


def _read_state(
    data: Any, events: tuple[Event, ...], setup: Setup, scope: Scope, before: Battle | None
) -> Battle:
    part = "state"
    try:
        state: Battle = STATE.read(data, scope, before)
        state.setup = setup
        check_state(state, before)
        part = "events"
        check_events(events, state)
    except Fault as fault:
        raise fault.under(part) from None
    return state


def _map_path(players: Players) -> Path | None:
    if players.bundled_map:
        return MAPS / players.bundled_map
    if players.map_file and players.map_file.startswith("~/"):
        return Path(os.path.expanduser("~"), players.map_file[2:])  # noqa: PTH111 - this one cannot fail
    return Path(players.map_file) if players.map_file else None
