"""A campaign's progress as a file, and what a battle of it does to that file."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from game.content.campaign import Campaign
from game.content.folders import user_folder
from game.files import MEGABYTE, read_bytes, write_atomically
from game.problems import BadInput, Problem
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Progress
from game.records.format.codec import dump, load
from game.records.format.faults import Fault, changed_elsewhere, require
from game.records.format.upgrades import current_version, upgraded
from game.records.match import Match, proposed_seats
from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST, Scenario

# The keys of a match's notes: the campaign as it marched, and the name of its file.
NOTE, FILE_NOTE = "campaign", "campaign_file"
P = TypeVar("P", bound=Progress)


def campaigns_folder(kind: type[Progress] = Progress) -> Path:
    return user_folder() / f"{kind.kind}s"


def campaign_files(kind: type[Progress] = Progress) -> list[Path]:
    """The last played first."""
    found = []
    with suppress(OSError):
        for path in campaigns_folder(kind).iterdir():
            with suppress(OSError):
                if path.suffix == ".json" and not path.name.startswith(".") and path.is_file():
                    found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def free_path(kind: type[Progress] = Progress) -> Path:
    """A place for a new campaign, where there is no other."""
    paths = (campaigns_folder(kind) / f"{kind.kind}-{number}.json" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def read_progress(path: Path) -> Progress:
    """Raises BadInput."""
    return read_as(Progress, path)


def read_as(kind: type[P], path: Path) -> P:
    """Raises BadInput."""
    return _parsed(kind, read_bytes(path, MEGABYTE), path)


def write_progress(path: Path, progress: Progress) -> None:
    """Raises BadInput, also rather than replace a file that is unreadable, later, or another campaign's."""
    if path in campaign_files(type(progress)):
        stored = read_as(type(progress), path)
        if stored.identity != progress.identity:
            raise BadInput(Problem(path, "", f"cannot be written: it now holds another {progress.kind}"))
        if stored.revision > progress.revision:
            raise changed_elsewhere(path, "written")
    write_atomically(path, json.dumps(_as_stored(progress), indent=1).encode() + b"\n")


def begin_battle(journey: Journey, scenario: Scenario, library: Library, seed: int) -> Match:
    """The battle after this camp, which carries the campaign in its notes. Give it as `fielded`."""
    seats = proposed_seats(scenario, journey.progress.level)
    match = Match.begin(scenario, library, seed, seats, journey.campaign.map_of(journey.stop_id))
    match.notes[NOTE] = json.dumps(_as_stored(journey.progress), separators=(",", ":"))
    return match


def progress_in(match: Match) -> Progress:
    """The campaign as it marched to this battle. Raises BadInput."""
    return _parsed(Progress, match.notes.get(NOTE, ""), "the battle's campaign")


def campaign_after(match: Match, campaign: Campaign, library: Library) -> tuple[Path, Progress, bool]:
    """The file of the battle's campaign, where that campaign now stands, and whether the battle counts.

    A battle counts unless its campaign has since gone to another camp. Nothing is written. Raises BadInput.
    """
    carried = progress_in(match)
    path, stored = next(_stored_with(carried.seed, match.notes.get(FILE_NOTE)), (free_path(), carried))
    marched, stored = carried.fitted_to(campaign), stored.fitted_to(campaign)
    # The file is behind the battle if the disk was full when the company marched.
    latest = marched if marched.revision > stored.revision else stored
    counts = carried.camp.stop is not None and carried.camp.stop == latest.camp.stop
    result = match.battle.result
    if counts and result and result.winner == PROTAGONIST:
        # Picks that were made while the battle lay half fought are kept.
        camp = replace(marched.camp, picks=marched.camp.picks | latest.camp.picks)
        marched = replace(marched, revision=latest.revision, level=latest.level, camp=camp)
        latest = Journey(campaign, library, marched).won(match.battle).progress
    return path, latest, counts


def _stored_with(seed: int, name: str | None) -> Iterator[tuple[Path, Progress]]:
    for path in sorted(campaign_files(), key=lambda path: path.name != name):
        with suppress(BadInput):
            if (progress := read_progress(path)).seed == seed:
                yield path, progress


def _as_stored(progress: Progress) -> dict[str, Any]:
    data = dump(type(progress), progress)
    version = current_version(progress.kind)
    return {f"squarehold_{progress.kind}": version, "sha256": _checksum(data), "progress": data}


def _checksum(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _parsed(kind: type[P], text: bytes | str, file: Path | str) -> P:
    try:
        return _from_stored(kind, json.loads(text))
    except json.JSONDecodeError as error:
        raise BadInput(Problem(file, f"line {error.lineno}", "is cut short or damaged")) from None
    except (ValueError, RecursionError):
        raise BadInput(Problem(file, "", "is damaged")) from None
    except Fault as fault:
        raise BadInput(Problem(file, fault.place, fault.cause)) from None


def _from_stored(kind: type[P], data: Any) -> P:
    version = data.get(f"squarehold_{kind.kind}") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise Fault(f"is not a saved {kind.kind}")
    if version > current_version(kind.kind):
        raise Fault("was saved by a newer Squarehold; update the game to open it")
    if data.get("sha256") != _checksum(data.get("progress")):
        raise Fault("has been changed or damaged: its checksum does not match")
    progress: P = load(kind, upgraded(kind.kind, version, data.get("progress")))
    stops = [camp.stop for camp in progress.arrivals]
    in_order = stops[-1:] == [progress.camp.stop] and None not in stops[:-1]
    require(in_order, "do not lead to the company's camp", "arrivals")
    return progress
