"""A record as a file: a header line with a checksum, then lines of JSON, in gzip or not."""

import gzip
import hashlib
import json
import time
import zlib
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field, NonNegativeInt, StrictInt

from game.files import file_error
from game.problems import BadInput, Problem
from game.records.format.codec import dump, load
from game.records.format.faults import Fault, require
from game.records.format.upgrades import current_version

SUFFIX = ".sqh"
HEADER_BYTES = 256
MOST_BYTES = 64 << 20
MOST_STEPS = 100_000
_MARK = b'{"squarehold_record":'
_GZIP = b"\x1f\x8b"
_YEAR_3000 = 32_503_680_000_000_000


class Header(NamedTuple):
    """`written` is in microseconds since 1970, and `length` counts the bytes after the header."""

    squarehold_record: Annotated[StrictInt, Field(ge=1)]
    written: Annotated[StrictInt, Field(ge=0, lt=_YEAR_3000)]
    steps: NonNegativeInt
    round: int
    finished: bool
    length: NonNegativeInt
    sha256: str = ""


def now() -> int:
    return time.time_ns() // 1000


def as_line(data: Any) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode("ascii") + b"\n"


def from_line(line: bytes) -> Any:
    try:
        return json.loads(line.decode("utf-8"))
    except (ValueError, RecursionError):
        raise Fault("is not JSON that can be read") from None


def header_line(header: Header, digest: "hashlib._Hash") -> bytes:
    """Always of one length, so that it can be replaced in place. `digest` has been given the body."""
    line = as_line(dump(Header, header._replace(sha256=_checksum(header, digest))))
    return line[:-1].ljust(HEADER_BYTES - 1) + b"\n"


def check_limits(path: Path, header: Header) -> None:
    if HEADER_BYTES + header.length > MOST_BYTES:
        raise _too_large(path)
    if header.steps > MOST_STEPS:
        raise _refusal(path, f"a record holds at most {MOST_STEPS:,} commands")


def is_record(path: Path) -> bool:
    """Whether the file is meant as a record, by its suffix or its first bytes. It may still be damaged."""
    try:
        return path.suffix.lower() == SUFFIX or _unpacked(path, len(_MARK)) == _MARK
    except BadInput:
        return False


def read_header(path: Path) -> Header:
    """Without reading the rest, and so without knowing that it is whole. Raises BadInput."""
    return _header(path, _unpacked(path, HEADER_BYTES))


def read_container(path: Path) -> tuple[Header, bytes]:
    """The header, and the lines after it once their checksum is right. Raises BadInput."""
    data = _unpacked(path, MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        # A newer version may allow more, and then that is the thing to say.
        _header(path, data)
        raise _too_large(path)
    header = _header(path, data)
    # Anything beyond is a command that was being added when the game was stopped.
    body = data[HEADER_BYTES : HEADER_BYTES + header.length]
    if len(body) < header.length:
        raise _refusal(path, "the file is cut short")
    if _checksum(header, hashlib.sha256(body)) != header.sha256:
        raise _refusal(path, "the file has been edited or damaged: its checksum does not match")
    return header, body


def _checksum(header: Header, digest: "hashlib._Hash") -> str:
    whole = digest.copy()
    whole.update(as_line(header[:-1]))
    return whole.hexdigest()


def _header(path: Path, data: bytes) -> Header:
    if not data.startswith(_MARK):
        cut = _MARK.startswith(data)
        raise _refusal(
            path, "the file is empty or cut short" if cut else "this is not a Squarehold save or replay"
        )
    version, newest = data[len(_MARK) : len(_MARK) + 10].partition(b",")[0], current_version("record")
    if version.isdigit() and int(version) > newest:
        raise _refusal(
            path,
            f"it was saved by a newer Squarehold, in format {int(version)}; "
            f"this one reads up to format {newest}, so update the game to open it",
        )
    if len(data) < HEADER_BYTES:
        raise _refusal(path, "the file is cut short")
    try:
        header: Header = load(Header, from_line(data[:HEADER_BYTES]))
        require(header.squarehold_record <= newest, "is newer")
    except Fault:
        raise _refusal(path, "the file has been edited or damaged: its header cannot be read") from None
    check_limits(path, header)
    return header


def _unpacked(path: Path, most: int) -> bytes:
    try:
        if not path.is_file():
            raise _refusal(path, "this is not a file" if path.exists() else "there is no such file")
        with path.open("rb") as file:
            packed = file.read(len(_GZIP)) == _GZIP
            file.seek(0)
            if not packed:
                return file.read(min(most, path.stat().st_size))
            # One stream only: gzip's own reader would go through any number of empty ones.
            stream = zlib.decompressobj(wbits=31)
            data = stream.decompress(file.read(min(most + 4096, path.stat().st_size)), most)
    except zlib.error:
        raise _refusal(path, "the file has been edited or damaged: it cannot be unpacked") from None
    except OSError as error:
        raise file_error(path, "read", error) from error
    if len(data) < most and not stream.eof:
        raise _refusal(path, "the file is cut short")
    return data


def packed(header: Header, body: bytes) -> bytes:
    return gzip.compress(header_line(header, hashlib.sha256(body)) + body, compresslevel=3, mtime=0)


def _too_large(path: Path) -> BadInput:
    return _refusal(path, f"a record is at most {MOST_BYTES >> 20} MB once unpacked")


def _refusal(path: Path, cause: str) -> BadInput:
    return BadInput(Problem(path, "", cause))
