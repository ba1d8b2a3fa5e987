"""A match as the lines of a record."""

from contextlib import suppress
from pathlib import Path

from game.content.folders import MAPS
from game.files import write_atomically
from game.records.format.container import Header, as_line, check_limits, now, packed
from game.records.format.forms import COMMAND, EVENTS, STATE
from game.records.format.preview import COVER, Cover
from game.records.format.setup_forms import BUNDLED_MAP, LIBRARY, PLAYERS, SCENARIO, Players, needed_by
from game.records.format.versions import current_version
from game.records.match import Match


def write_record(
    match: Match, path: Path, thumbnail: bytes | None = None, *, name: str = "", written: int | None = None
) -> None:
    """`thumbnail` is a PNG in RGB or RGBA, at most 1024 pixels a side. Raises BadInput."""
    body = b"".join([cover_line(match, name, thumbnail), *history_lines(match), players_line(match)])
    header = header_of(match, len(match.steps), len(body), now() if written is None else written)
    check_limits(path, header)
    write_atomically(path, packed(header, body))


def header_of(match: Match, steps: int, length: int, written: int) -> Header:
    last = match.states[steps]
    return Header(current_version(), written, steps, last.round, last.result is not None, length)


def cover_line(match: Match, name: str = "", thumbnail: bytes | None = None) -> bytes:
    title = match.battle.scenario.title or (match.map_path.stem if match.map_path else "")
    return as_line({"cover": COVER.write(Cover(name, title, thumbnail))})


def history_lines(match: Match) -> list[bytes]:
    """The library, the scenario and the opening as one item, and then one for each step."""
    lines, states = match.lines, match.states
    if not lines:
        opening = {"events": EVENTS.write(match.opening), "state": STATE.write(states[0])}
        lines.append(
            as_line({"library": LIBRARY.write(needed_by(states[0].setup))})
            + as_line({"scenario": SCENARIO.write(states[0].scenario)})
            + as_line({"opening": opening})
        )
    for n in range(len(lines), len(states)):
        step = match.steps[n - 1]
        stored = {
            "command": COMMAND.write(step.command),
            "events": EVENTS.write(step.events),
            "state": STATE.write(states[n], states[n - 1]),
        }
        lines.append(as_line({"step": stored}))
    return lines


def players_line(match: Match) -> bytes:
    players = Players(match.seats, match.orders, match.notes, *_whereabouts(match.map_path))
    return as_line({"players": PLAYERS.write(players)})


def _whereabouts(path: Path | None) -> tuple[str | None, str | None]:
    """A bundled map's name, or else a path, which does not give away the name of the player's home."""
    if path is None:
        return None, None
    # The path may come from somebody else's record, so the disk is not asked about it.
    path = path.absolute()
    if path.is_relative_to(MAPS) and BUNDLED_MAP.pattern.fullmatch(name := path.relative_to(MAPS).as_posix()):
        return name, None
    with suppress(ValueError, RuntimeError):
        path = "~" / path.relative_to(Path.home())
    return None, path.as_posix()
