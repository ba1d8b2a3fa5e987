"""Autosaves: two files a battle that take turns, so that the one before is always there."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from pathlib import Path

from game.problems import BadInput
from game.records.format.container import SUFFIX, read_header
from game.records.format.writer import battle_key, give_new_key, write_record
from game.records.match import Match
from game.records.saves.journal import Journal
from game.records.saves.listing import is_whole, key_of, own_records, records_in, usable_paths

KEPT_BATTLES = 3


class Autosaves:
    """A battle that is cleared away to make room goes to `replays`."""

    def __init__(self, folder: Path, replays: Path) -> None:
        self.folder, self._replays = folder, replays
        self._opening: bytes | None = None
        self._key = ""
        self._journals: list[Journal] = []
        self._round = self._written = 0
        self._flusher = ThreadPoolExecutor(1, "autosave")
        self._flushing: Future[None] | None = None

    def follow(self, match: Match, written: int) -> int:
        """Raises BadInput. Returns the time that it stamped, which is after that of every other autosave."""
        begins = not match.lines or match.lines[0] is not self._opening
        if not begins and self._taken_over():
            give_new_key(match)
            begins = True
        if begins:
            written = max([written, *(when + 1 for when, _ in own_records(self.folder)[:1])])
            self._choose_files(match)
        self._written = written
        self._journals[0].follow(match, written)
        self._journals.reverse()
        self._opening = match.lines[0]
        if begins:
            self._make_room()
        if begins or match.states[-1].round != self._round:
            self._flush(match, written - 1)
        return written

    def wait(self) -> None:
        if self._flushing:
            self._flushing.result()

    def _taken_over(self) -> bool:
        """Whether another window now autosaves this battle. The two then go on as battles of their own."""
        for journal in self._journals:
            with suppress(BadInput):
                if read_header(journal.path).written > self._written:
                    return True
        return False

    def _choose_files(self, match: Match) -> None:
        self.wait()
        self._opening, self._key = None, battle_key(match)
        ages = {path: when for when, path in own_records(self.folder)}
        paths = sorted(islice(usable_paths(self.folder, self._key), 2), key=lambda path: ages.get(path, 0))
        self._journals = [Journal(path) for path in paths]

    def _flush(self, match: Match, written: int) -> None:
        """Journals do not wait for the disk, so each round also leaves a file that outlasts a power cut."""
        if self._flushing and not self._flushing.done():
            return
        self._round = match.states[-1].round
        twin, path = match.branch(len(match.steps)), self.folder / f"{self._key}-round{SUFFIX}"

        def write() -> None:
            # The journals meet the same disk, and report what is wrong with it.
            with suppress(BadInput):
                write_record(twin, path, written=written)

        self._flushing = self._flusher.submit(write)

    def _make_room(self) -> None:
        files = [path for _, path in own_records(self.folder)]
        kept = list(dict.fromkeys([self._key, *map(key_of, files)]))[:KEPT_BATTLES]
        for path in files:
            if key_of(path) not in kept and is_whole(path):
                with suppress(OSError):
                    self._retire(path)

    def _retire(self, path: Path) -> None:
        # A game that was killed had no chance to keep its replay.
        if key_of(path) in map(key_of, records_in(self._replays)):
            path.unlink()
        else:
            self._replays.mkdir(exist_ok=True)
            path.replace(self._replays / f"{key_of(path)}-1{SUFFIX}")
