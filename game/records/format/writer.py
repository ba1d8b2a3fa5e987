"""A match as the lines of a record."""

import json
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.content.folders import MAPS
from game.files import without_home, write_atomically
from game.records.format.codec import dump, dump_changes
from game.records.format.container import Header, as_line, check_limits, now, packed
from game.records.format.lines import BUNDLED_MAP, OpeningLine, PlayersLine, StepLine, key_for
from game.records.format.preview import Preview
from game.records.format.upgrades import current_version
from game.records.match import Match
from game.rules.data.library import Library
from game.rules.data.outfits import creature_id
from game.rules.state.battle import Battle, Setup
from game.rules.state.events import Event


def write_record(
    match: Match, path: Path, thumbnail: bytes | None = None, *, name: str = "", written: int | None = None
) -> None:
    """`thumbnail` is a PNG in RGB or RGBA, at most 1024 pixels a side. Raises BadInput."""
    body = b"".join([preview_line(match, name, thumbnail), *history_lines(match), players_line(match)])
    header = header_of(match, len(match.steps), len(body), now() if written is None else written)
    check_limits(path, header)
    write_atomically(path, packed(header, body))


def header_of(match: Match, steps: int, length: int, written: int) -> Header:
    last = match.states[steps]
    return Header(current_version("record"), written, steps, last.round, last.result is not None, length)


def preview_line(match: Match, name: str = "", thumbnail: bytes | None = None) -> bytes:
    title = match.battle.scenario.title or (match.map_path.stem if match.map_path else "")
    return _line("preview", Preview(name, title, thumbnail))


def opening_lines(state: Battle, events: Iterable[Event], key: str = "") -> bytes:
    """The library, the scenario and the opening. With no `key`, one is made from them."""
    start = _line("library", _needed_by(state.setup)) + _line("scenario", state.scenario)
    opening = OpeningLine(tuple(events), dump(Battle, state))
    return start + _line("opening", opening._replace(key=key or key_for(start + _line("opening", opening))))


def history_lines(match: Match) -> list[bytes]:
    """The opening lines as one item, and then one for each step."""
    lines, states = match.lines, match.states
    if not lines:
        lines.append(opening_lines(states[0], match.opening))
    for n in range(len(lines), len(states)):
        step = match.steps[n - 1]
        lines.append(
            _line("step", StepLine(step.command, step.events, dump_changes(states[n], states[n - 1])))
        )
    return lines


def battle_key(match: Match) -> str:
    """The same for new matches of one scenario, library and seed. A match that is loaded keeps its key."""
    first = (match.lines or history_lines(match))[0]
    return str(json.loads(first.splitlines()[-1])["opening"]["key"])


def give_new_key(match: Match) -> None:
    key = battle_key(match).encode()
    match.lines[0] = secrets.token_hex(8).encode().join(match.lines[0].rsplit(key, 1))


def players_line(match: Match) -> bytes:
    return _line("players", PlayersLine(match.seats, match.orders, match.notes, *_stored_map(match.map_path)))


def _line(kind: str, value: Any) -> bytes:
    return as_line({kind: dump(type(value), value)})


def _needed_by(setup: Setup) -> Library:
    """The definitions that the battle can use, with all that those refer to."""
    library = setup.library
    scenario = setup.scenario
    named = {unit.creature for unit in scenario.units} | set(library.rulings.warband)
    named |= {creature_id(scenario, number) for number in range(len(scenario.units))}
    loose = {library.rulings.bare_hands or ""}
    loose |= {id for thing in scenario.things for id in thing.gives}
    loose |= {id for event in scenario.events for id in event.give}
    loose |= {id for unit in scenario.units for id in unit.found}
    creatures = {id: creature for id, creature in library.creatures.items() if id in named}

    def carried(section: dict[str, Any], key: str) -> dict[str, Any]:
        ids = {id for creature in creatures.values() for id in getattr(creature, key)} | loose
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


def _stored_map(path: Path | None) -> tuple[str | None, str | None]:
    """A bundled map's name, or else a path."""
    if path is None:
        return None, None
    # The path may come from somebody else's record, so the disk is not asked about it.
    path = path.absolute()
    if path.is_relative_to(MAPS) and BUNDLED_MAP.fullmatch(name := path.relative_to(MAPS).as_posix()):
        return name, None
    return None, without_home(path)
