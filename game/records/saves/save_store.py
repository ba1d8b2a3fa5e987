"""The player's saves, autosaves and replays."""

import hashlib
import heapq
import platform
import re
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from operator import attrgetter
from pathlib import Path

from game.content.folders import user_folder
from game.files import ABANDONED_SECONDS, PARTIAL, delete_file, write_atomically
from game.problems import BadInput, Problem
from game.records.format.container import SUFFIX, now
from game.records.format.faults import changed_elsewhere
from game.records.format.reader import read_record
from game.records.format.writer import battle_key, write_record
from game.records.match import Match
from game.records.saves.autosaves import Autosaves
from game.records.saves.listing import (
    RecordKind,
    SavedRecord,
    describe_record,
    key_of,
    newest_records,
    own_records,
    records_in,
    usable_paths,
)
from game.version import __version__

KEPT_REPLAYS = 100


class SaveStore:
    """Keep one for the whole run. What writes raises BadInput if it cannot, and may be tried again."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_folder()
        self._saves, self._replays = self.folder / "saves", self.folder / "replays"
        self._crashes = self.folder / "crashes"
        self._autosaves = Autosaves(self.folder / "autosaves", self._replays)
        self._last_written = 0
        self._started = datetime.now(UTC)
        self._seen: set[tuple[Path, datetime]] = set()
        self._known: dict[Path, tuple[tuple[int, ...], SavedRecord]] = {}

    def save(self, match: Match, name: str, thumbnail: bytes | None = None) -> Path:
        """Replaces the save of exactly this name, unless another window made it and it has not been listed.

        The name is kept inside the file.
        """
        stem, taken = _stem(name), records_in(self._saves)
        seen = [
            entry
            for entry in self._named(name)
            if not entry.problem and (entry.when < self._started or (entry.path, entry.when) in self._seen)
        ]
        path = seen[0].path if seen else next(p for p in usable_paths(self._saves, stem) if p not in taken)
        self._write(match, path, thumbnail, name)
        self._seen.add((path, self._entry(path, "save").when))
        return path

    def autosave(self, match: Match) -> None:
        """Call it when a battle opens, and after every command and undo. The first call is the slow one."""
        self._last_written = self._autosaves.follow(match, self._stamp())

    def keep_replay(self, match: Match, thumbnail: bytes | None = None) -> Path:
        """Call it on leaving a battle. It takes the place of the replay of an earlier part of this match."""
        kept = records_in(self._replays)
        for path in usable_paths(self._replays, battle_key(match)):
            try:
                theirs = read_record(path).steps if path in kept else []
            except BadInput:
                continue
            if theirs == match.steps[: len(theirs)]:
                break
            if theirs[: len(match.steps)] == match.steps:
                return path
        self._write(match, path, thumbnail)
        for _, old in [pair for pair in own_records(self._replays) if pair[1] != path][KEPT_REPLAYS - 1 :]:
            with suppress(OSError):
                old.unlink()
        self._sweep()
        return path

    def saves(self) -> list[SavedRecord]:
        return list(self.each_save())

    def each_save(self) -> Iterator[SavedRecord]:
        """The newest first: named saves, those from crashes, each battle's autosave, and damaged files."""
        for entry in self._with_saves(self.autosaves()):
            if entry.kind == "save":
                self._seen.add((entry.path, entry.when))
            yield entry

    def named(self, name: str) -> SavedRecord | None:
        """The save that `save` would now replace."""
        entry = next((entry for entry in self._named(name) if not entry.problem), None)
        if entry:
            self._seen.add((entry.path, entry.when))
        return entry

    def autosaves(self) -> list[SavedRecord]:
        """The newest first: each battle's latest, and damaged files."""
        latest: dict[str | Path, SavedRecord] = {}
        for entry in self._every_autosave():
            latest.setdefault((not entry.problem and key_of(entry.path)) or entry.path, entry)
        return list(latest.values())

    def replays(self) -> list[SavedRecord]:
        """The newest first."""
        return list(self._entries(self._replays, "replay"))

    def latest(self) -> SavedRecord | None:
        """The newest save that loads, of a battle that is not over."""
        autosaves = self._every_autosave()
        for entry in self._with_saves(autosaves):
            if entry.finished:
                break
            if self._loads(entry):
                return entry
        # The other saves of a battle that has been won or lost are for loading, not for going on.
        ended = set()
        for entry in autosaves:
            if entry.finished:
                ended.add(key_of(entry.path))
            elif key_of(entry.path) not in ended and self._loads(entry):
                return entry
        return None

    def delete(self, entry: SavedRecord) -> None:
        """A battle's earlier autosaves go with its latest."""
        folders = (self._saves, self._crashes, self._replays, self._autosaves.folder)
        if entry.path.parent not in folders:
            raise BadInput(
                Problem(entry.path, "", "cannot be deleted: it is not one of the player's records")
            )
        found = describe_record(entry.path, entry.kind)
        if found != entry and not found.problem:
            raise changed_elsewhere(entry.path, "deleted")
        paths = [entry.path]
        if entry.kind == "autosave" and not entry.problem and (key := key_of(entry.path)):
            autosaves = (each for each in self._every_autosave() if not each.problem)
            paths = [each.path for each in autosaves if key_of(each.path) == key]
        for path in paths:
            delete_file(path)

    def crash_report(self, match: Match | None, error: BaseException) -> tuple[Path | None, Path | None]:
        """Save the battle as it was after its last whole command, and write a log. It never raises."""
        stem = datetime.now().astimezone().strftime("%Y-%m-%d_%H-%M-%S_%f")
        save, log = self._crashes / f"{stem}{SUFFIX}", self._crashes / f"{stem}.log"
        text = f"Squarehold {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n"
        text += "".join(traceback.format_exception(error))
        saved = logged = False
        if match:
            # Whatever broke the game may break the save too, and the log must still be written.
            try:
                self._write(match, save)
                saved = True
                text += f"\nThe battle is in {save.name}, after {len(match.steps)} commands.\n"
            except Exception as second:
                text += "\nThe battle could not be saved:\n" + "".join(traceback.format_exception(second))
        with suppress(BadInput):
            write_atomically(log, text.encode("utf-8", "backslashreplace"))
            logged = True
        return save if saved else None, log if logged else None

    def _write(self, match: Match, path: Path, thumbnail: bytes | None = None, name: str = "") -> None:
        write_record(match, path, thumbnail, name=name, written=self._stamp())

    def _stamp(self) -> int:
        """Never twice the same, and never backwards, whatever the clock does."""
        self._last_written = max(now(), self._last_written + 2)
        return self._last_written

    def _every_autosave(self) -> list[SavedRecord]:
        self._autosaves.wait()
        # They change in place, sometimes faster than a file's time does.
        paths = records_in(self._autosaves.folder)
        return _newest_first([describe_record(path, "autosave") for path in paths])

    def _with_saves(self, autosaves: list[SavedRecord]) -> Iterator[SavedRecord]:
        kinds = autosaves, self._entries(self._saves, "save"), self._entries(self._crashes, "crash")
        return heapq.merge(*kinds, key=attrgetter("when"), reverse=True)

    def _entries(self, folder: Path, kind: RecordKind) -> Iterator[SavedRecord]:
        return (self._entry(path, kind) for path in newest_records(folder))

    def _named(self, name: str) -> list[SavedRecord]:
        stem = _stem(name)
        paths = (path for path in records_in(self._saves) if path.name.startswith(stem))
        return _newest_first([describe_record(path, "save") for path in paths])

    def _entry(self, path: Path, kind: RecordKind) -> SavedRecord:
        try:
            stat = path.stat()
        except OSError:
            return describe_record(path, kind)
        sign = (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
        if path not in self._known or self._known[path][0] != sign:
            self._known[path] = sign, describe_record(path, kind)
        return self._known[path][1]

    def _loads(self, entry: SavedRecord) -> bool:
        try:
            read_record(entry.path)
        except BadInput:
            return False
        return True

    def _sweep(self) -> None:
        """Remove the drafts that a killed game left behind."""
        with suppress(OSError):
            for draft in self.folder.glob(f"*/.*{PARTIAL}"):
                if draft.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                    draft.unlink()


def _stem(name: str) -> str:
    hint = re.sub("[^a-z0-9]+", "-", name.lower())[:32].strip("-") or "save"
    return f"{hint}-{hashlib.sha256(name.encode('utf-8', 'surrogatepass')).hexdigest()[:12]}"


def _newest_first(entries: list[SavedRecord]) -> list[SavedRecord]:
    return sorted(entries, key=lambda entry: entry.when, reverse=True)
