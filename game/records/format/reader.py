"""The lines of a record as a match. Nothing in them is trusted, whatever their checksum says."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import Any

from game.content.folders import MAPS
from game.content.limits import MAX_SIDES
from game.problems import BadInput, Problem
from game.records.format.codec import dump, load, load_changes
from game.records.format.container import Header, from_line, read_container
from game.records.format.faults import Fault, require
from game.records.format.fields import Scope
from game.records.format.invariants import check_events, check_setup, check_state
from game.records.format.lines import OpeningLine, PlayersLine, StepLine, key_for
from game.records.format.preview import Preview
from game.records.format.resuming import can_resume, halted, without_forbidden_action
from game.records.format.upgrades import current_version, upgraded
from game.records.format.writer import battle_key, history_lines, opening_lines
from game.records.match import Match, Step
from game.rules.data.library import Library
from game.rules.data.scenario import Scenario
from game.rules.state.battle import Battle, Setup
from game.rules.state.events import Event

# Parsed JSON can take thirty times its length in memory.
_LONGEST_LINE = 16 << 20


class _Lines:
    """A record's lines one by one, as today's format has them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.header, body = read_container(path)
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
        line = from_line(self.raw)
        require(isinstance(line, dict) and len(line) == 1, "must be an object with one key")
        [(kind, data)] = upgraded("record", self.header.squarehold_record, line).items()
        require(kind in kinds, f"must be a line of the kind {' or '.join(kinds)}")
        self.kind = kind
        return data

    @contextmanager
    def reporting_faults(self) -> Iterator[None]:
        try:
            yield
        except (Fault, RecursionError) as error:
            fault = (error if isinstance(error, Fault) else Fault("is nested too deeply")).under(self.kind)
            place = f"line {self._number}" + (f", {fault.place}" if fault.place else "")
            raise BadInput(Problem(self.path, place, fault.cause)) from None


def read_preview(path: Path) -> tuple[Header, Preview]:
    """Finds a file that is cut or damaged, but does not go through the battle. Raises BadInput."""
    lines = _Lines(path)
    with lines.reporting_faults():
        return lines.header, load(Preview, lines.take("preview"))


def read_record(path: Path) -> Match:
    """A state that today's engine cannot go on from has no pending decision. Raises BadInput."""
    lines = _Lines(path)
    with lines.reporting_faults():
        match = _read_match(lines)
    resumable = list(map(can_resume, match.states))
    states = [without_forbidden_action(s) if ok else s for s, ok in zip(match.states, resumable, strict=True)]
    if states != match.states:
        first = opening_lines(states[0], match.opening, battle_key(match))
        match = replace(match, states=states, lines=[first])
    if not all(resumable):
        # They are written again as they were stored, for a release that can go on from them.
        history_lines(match)
        match = replace(
            match, states=[s if ok else halted(s) for s, ok in zip(states, resumable, strict=True)]
        )
    return match


def _read_match(lines: _Lines) -> Match:
    header, scope = lines.header, Scope()
    load(Preview, lines.take("preview"))
    library, start = _read_library(lines.take("library"), scope), lines.raw
    setup = Setup(_read_scenario(lines.take("scenario"), scope), library)
    start += lines.raw
    check_setup(setup)
    opening = load(OpeningLine, lines.take("opening"), scope)
    state = _read_state(opening.state, opening.events, setup, scope, None)
    states, steps = [state], list[Step]()
    stored = [opening_lines(state, opening.events, opening.key or key_for(start + lines.raw))]
    players, players_lines = None, 0
    while not lines.ended:
        data = lines.take("step", "players")
        if lines.kind == "players":
            players, players_lines = load(PlayersLine, data, scope), players_lines + 1
        elif state.pending is None:
            raise Fault("comes after the end of the battle")
        else:
            step = load(StepLine, data, scope)
            steps.append(Step(step.command, step.events, state.pending.side))
            state = _read_state(step.state, step.events, setup, scope, state)
            states.append(state)
            if header.squarehold_record == current_version("record"):
                stored.append(lines.raw)
        require(len(steps) <= header.steps and players_lines <= 2, "is one line too many")
    end = (len(steps), state.round, state.result is not None)
    require((header.steps, header.round, header.finished) == end, "is not the end that the header tells of")
    if players is None:
        raise Fault("is the last line, and none has named the players")
    return Match(
        seats=players.seats,
        opening=list(opening.events),
        states=states,
        steps=steps,
        orders=players.orders,
        notes=players.notes,
        map_path=_map_path(players),
        lines=stored,
    )


def check_scenario(scenario: Scenario, library: Library) -> None:
    """Holds one that was stored elsewhere to all that a record's must meet. Raises Fault."""
    check_setup(Setup(_read_scenario(dump(Scenario, scenario), Scope(ids=_ids_in(library))), library))


def _ids_in(library: Library) -> dict[str, Collection[Any]]:
    return {
        "creature": library.creatures,
        "weapon": library.weapons,
        "armour": library.armour,
        "art": library.arts,
        "item": library.items,
        "terrain": library.terrain,
        "item or gear": set(library.gift_ids),
    }


def _read_library(data: Any, scope: Scope) -> Library:
    """Also gives the scope the library's ids."""
    library: Library = load(Library, data)
    scope.ids |= _ids_in(library)
    hands = library.rulings.bare_hands
    references = [("creature", library.rulings.warband), ("weapon", (hands,) if hands else ())]
    for each in library.creatures.values():
        references += [("weapon", each.weapons), ("armour", each.wears)]
        references += [("art", each.arts), ("item", each.items)]
    for what, ids in references:
        for id in ids:
            require(id in scope.ids[what], f"this record has no {what} {id[:60]!r}")
    return library


def _read_scenario(data: Any, scope: Scope) -> Scenario:
    """Also gives the scope the board's size, and the ids of all that the scenario holds."""
    scenario: Scenario = load(Scenario, data, scope)
    scope.size = len(scenario.terrain[0]), len(scenario.terrain)
    scope.ids |= {"unit": range(len(scenario.units)), "side": range(MAX_SIDES + 1)}
    scope.ids |= {"thing": range(len(scenario.things)), "event": range(len(scenario.events))}
    # Again, since it refers to its own squares and units.
    load(Scenario, data, scope)
    scope.ids["side"] = {*scenario.sides, *chain(*scenario.teams), *(e.win for e in scenario.events)}
    return scenario


def _read_state(
    data: Any, events: tuple[Event, ...], setup: Setup, scope: Scope, before: Battle | None
) -> Battle:
    part = "state"
    try:
        state: Battle = load_changes(before, data, scope) if before else load(Battle, data, scope)
        state.setup = setup
        check_state(state, before)
        part = "events"
        check_events(events, state)
    except Fault as fault:
        raise fault.under(part) from None
    return state


def _map_path(players: PlayersLine) -> Path | None:
    if players.bundled_map:
        return MAPS / players.bundled_map
    if players.map_file and players.map_file.startswith("~/"):
        return Path(os.path.expanduser("~"), players.map_file[2:])  # noqa: PTH111 - this one cannot fail
    return Path(players.map_file) if players.map_file else None
