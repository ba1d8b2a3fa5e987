"""An autosave file that follows a match by adding to its end, and that is a whole record at every moment."""

import hashlib
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.files import file_error, write_atomically
from game.records.format.container import HEADER_BYTES, check_limits, header_line
from game.records.format.writer import header_of, history_lines, players_line, preview_line
from game.records.match import Match


class _Prefix(NamedTuple):
    """The file as far as the end of one of the match's lines."""

    line: bytes
    length: int
    digest: "hashlib._Hash"


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._marks: list[_Prefix] = []
        self._header = b""
        self._written = 0

    def follow(self, match: Match, written: int) -> None:
        """Bring the file up to the match. Raises BadInput, and then starts afresh the next time."""
        lines, players = history_lines(match), players_line(match)
        prefixes, self._marks = self._marks, []
        # A match makes each line once, so the same object has the same history before it.
        while prefixes and (len(prefixes) > len(lines) or prefixes[-1].line is not lines[len(prefixes) - 1]):
            prefixes.pop()
        try:
            if not (prefixes and self._amend(match, prefixes, players, written)):
                start = preview_line(match) + lines[0] + players
                prefixes = [_Prefix(lines[0], len(start), hashlib.sha256(start))]
                header, rest = self._extended(match, prefixes, players, written)
                write_atomically(self.path, b"".join((header, start, rest)), flush=False)
                self._header = header
        except OSError as error:
            raise file_error(self.path, "written", error) from error
        self._marks, self._written = prefixes, written

    def _amend(self, match: Match, prefixes: list[_Prefix], players: bytes, written: int) -> bool:
        """False if the file is no longer as it was left."""
        try:
            file = self.path.open("r+b")
        except FileNotFoundError:
            return False
        with file:
            kept, steps = prefixes[-1], len(prefixes) - 1
            if file.read(HEADER_BYTES) != self._header or file.seek(0, 2) < HEADER_BYTES + kept.length:
                return False
            header, rest = self._extended(match, prefixes, players, written)
            # The checksum covers only what stays, until the rest is there. One small write is never split.
            _put(file, 0, header_line(header_of(match, steps, kept.length, self._written), kept.digest))
            _put(file, HEADER_BYTES + kept.length, rest)
            file.truncate()
            _put(file, 0, header)
        self._header = header
        return True

    def _extended(
        self, match: Match, prefixes: list[_Prefix], players: bytes, written: int
    ) -> tuple[bytes, bytes]:
        """The new header, and all that follows the last of the prefixes. Adds prefixes for that."""
        added = match.lines[len(prefixes) :]
        for line in added:
            digest = prefixes[-1].digest.copy()
            digest.update(line)
            prefixes.append(_Prefix(line, prefixes[-1].length + len(line), digest))
        digest = prefixes[-1].digest.copy()
        digest.update(players)
        header = header_of(match, len(match.steps), prefixes[-1].length + len(players), written)
        check_limits(self.path, header)
        return header_line(header, digest), b"".join([*added, players])


def _put(file: BinaryIO, at: int, data: bytes) -> None:
    file.seek(at)
    file.write(data)
    file.flush()
