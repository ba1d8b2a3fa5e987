"""A folder of records, as a list that one damaged file cannot spoil."""

import heapq
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from typing import Literal

from game.problems import BadInput, Problem
from game.records.format.container import SUFFIX, read_container, read_header
from game.records.format.reader import read_preview

RecordKind = Literal["save", "autosave", "crash", "replay"]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
# Some disks round a file's time down by this much.
_COARSEST_TIME_MICROSECONDS = 2_000_000
_OF_A_BATTLE = re.compile(rf"([0-9a-f]{{16}})-\w+{re.escape(SUFFIX)}")


@dataclass(frozen=True)
class SavedRecord:
    """`when` is in UTC. `name` is empty but for a named save, and for a file with a `problem`."""

    path: Path
    name: str
    kind: RecordKind
    title: str
    round: int
    when: datetime
    finished: bool
    thumbnail: bytes | None = field(repr=False)
    problem: Problem | None = None


def describe_record(path: Path, kind: RecordKind) -> SavedRecord:
    try:
        header, preview = read_preview(path)
    except BadInput as error:
        when = _EPOCH
        with suppress(OSError, OverflowError):
            when += timedelta(seconds=path.stat().st_mtime)
        name = path.stem.encode("utf-8", "replace").decode("utf-8")
        return SavedRecord(path, name, kind, "", 0, when, False, None, error.problems[0])
    when = _EPOCH + timedelta(microseconds=header.written)
    return SavedRecord(
        path, preview.name, kind, preview.title, header.round, when, header.finished, preview.thumbnail
    )


def records_in(folder: Path) -> list[Path]:
    try:
        found = sorted(folder.iterdir())
    except OSError:
        return []
    return [path for path in found if _is_listed(path.name)]


def _is_listed(name: str) -> bool:
    return name.lower().endswith(SUFFIX) and not name.startswith(".")


def newest_records(folder: Path) -> Iterator[Path]:
    """The newest first, opening few more files than are taken.

    A record is no newer than its file, but may be far older, as in a copied folder. So each waits by its
    file's time, and then again by the time in its header.
    """
    waiting = []
    with suppress(OSError), os.scandir(folder) as found:
        for file in found:
            if _is_listed(file.name):
                changed = 0
                with suppress(OSError):
                    changed = file.stat().st_mtime_ns // 1000
                waiting.append((-changed - _COARSEST_TIME_MICROSECONDS, file.name, False))
    heapq.heapify(waiting)
    while waiting:
        age, name, is_read = heapq.heappop(waiting)
        if is_read:
            yield folder / name
            continue
        age += _COARSEST_TIME_MICROSECONDS
        with suppress(BadInput):
            age = -read_header(folder / name).written
        heapq.heappush(waiting, (age, name, True))


def key_of(path: Path) -> str | None:
    """The battle's key in the name of an autosave or a replay; None for a file that somebody else named."""
    named = _OF_A_BATTLE.fullmatch(path.name)
    return named[1] if named else None


def own_records(folder: Path) -> list[tuple[int, Path]]:
    """The folder's autosaves or replays that can be cleared away in time, the newest first."""
    found = []
    for path in filter(key_of, records_in(folder)):
        with suppress(BadInput):
            found.append((read_header(path).written, path))
    return sorted(found, reverse=True)


def usable_paths(folder: Path, stem: str) -> Iterator[Path]:
    """Where a record of this name may go. Files that cannot be read are passed over and left alone."""
    taken = set(records_in(folder))
    for number in count(1):
        path = folder / f"{stem}-{number}{SUFFIX}"
        if path not in taken or is_whole(path):
            yield path


def is_whole(path: Path) -> bool:
    try:
        read_container(path)
    except BadInput:
        return False
    return True
