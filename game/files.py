"""Reads a file within a limit, turns bytes into text, and writes a file whole or not at all."""

import codecs
import errno
import os
import re
import secrets
import stat
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from game.problems import BadInput, Problem

MEGABYTE = 1 << 20
PARTIAL = ".partial"
# A draft of this age is a killed game's, and not another window's.
ABANDONED_SECONDS = 3600
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4)
_KANA = re.compile("[ぁ-ヶ]")
_UNICODE = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_NOT_JAPANESE = ("cp1252", "cp1251", "gb18030")
_ENCODINGS = (*_UNICODE, "cp932", *_NOT_JAPANESE)
_KANJI_BYTE = re.compile(rb"[\x81-\x9f]")
_CAUSES = {
    errno.ENOENT: "there is no such file",
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "permission is denied; the file or its folder may be read-only",
    errno.EPERM: "permission is denied; the file or its folder may be read-only",
    errno.EEXIST: "a file stands where its folder should be",
    errno.ENOTDIR: "a file stands where its folder should be",
    errno.EISDIR: "it is a folder",
}


def read_bytes(path: Path, limit: int) -> bytes:
    """The content of an ordinary file of at most `limit` bytes. Raises BadInput."""
    try:
        status = path.stat()
        # Opening a pipe or a device could wait or read for ever.
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a device, pipe or socket"
            raise BadInput(Problem(path, "", f"is {kind}, not a file"))
        if status.st_size > limit:
            raise BadInput(Problem(path, "", f"is larger than the limit of {limit / MEGABYTE:g} MB"))
        with path.open("rb") as file:
            # The file may have been replaced since it was measured.
            return file.read(min(limit, os.fstat(file.fileno()).st_size))
    except OSError as error:
        raise file_error(path, "read", error) from error
    except ValueError:
        raise BadInput(Problem(path, "", "is not a possible file name")) from None


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, in any of the usual encodings. Raises BadInput."""
    return decode(read_bytes(path, limit), path)


def decode(raw: bytes, path: Path, encoding: str | None = None) -> str:
    """The text of a file's content, without a byte order mark. Raises BadInput."""
    encoding = encoding or encoding_of(raw)
    try:
        return raw.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        lines = raw[: error.end].decode(encoding, "replace").splitlines()
        shown = "".join(filter(str.isprintable, lines[-1].strip()[-60:]))
        cause = f"'{shown}' is not {encoding.upper()} text; save the file with the encoding UTF-8"
        raise BadInput(Problem(path, f"line {len(lines)}", cause)) from None


def encoding_of(raw: bytes) -> str:
    """The likeliest of the usual encodings. See `is_guess`."""
    if b"\0" not in raw[:1024] and not raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        # Two sure cases. Loading chardet takes 0.2 s; it misreads a lone kana, and UTF-8 with a stray byte.
        if raw.isascii() or any(_decoded(line, "utf-8") for line in raw.splitlines() if not line.isascii()):
            return "utf-8"
        if _KANA.search(_decoded(raw, "cp932")):
            return "cp932"
    import chardet

    found = chardet.detect(raw, include_encodings=_ENCODINGS, no_match_encoding="utf-8", compat_names=False)
    # A few kanji often pass for Western punctuation. Answering UTF-8 has such a file refused, not garbled.
    if found["encoding"] in _NOT_JAPANESE and _KANJI_BYTE.search(raw) and _decoded(raw, "cp932"):
        return "utf-8"
    return found["encoding"] or "utf-8"


def is_guess(encoding: str, text: str) -> bool:
    """Whether `encoding_of` may be wrong. On a short file in an older encoding, it often is."""
    return not (encoding.startswith("utf") or text.isascii() or (encoding == "cp932" and _KANA.search(text)))


def _decoded(raw: bytes, encoding: str) -> str:
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError:
        return ""


def write_atomically(path: Path, data: bytes, *, flush: bool = True) -> None:
    """Afterwards the file holds all of `data`, or what it held before. Makes its folder. Raises BadInput.

    `flush` waits for the disk, so that this holds after a power cut too.
    """
    partial = path.parent / f".{secrets.token_hex(8)}{PARTIAL}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("xb") as file:
            file.write(data)
            if flush:
                file.flush()
                os.fsync(file.fileno())
        with_retries(lambda: partial.replace(path))
    except OSError as error:
        raise file_error(path, "written", error) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def write_new_files(folder: Path, files: Mapping[Path, bytes]) -> None:
    """Adds all of `files` to the folder, or none. Replaces nothing. Makes the folder. Raises BadInput.

    A file that is there with the same content is left, so a second try finishes one that was killed.
    """
    wanted = {folder / name: data for name, data in sorted(files.items())}
    try:
        new = {path for file in wanted for path in (file, *file.parents) if not os.path.lexists(path)}
        for file, data in wanted.items():
            if file not in new and not (file.is_file() and file.read_bytes() == data):
                raise BadInput(Problem(file, "", "this is already there; choose a new folder"))
    except OSError as error:
        raise file_error(folder, "written", error) from error
    try:
        for file, data in wanted.items():
            if file in new:
                write_atomically(file, data, flush=False)
    except BaseException:
        for path in sorted(new, reverse=True):
            with suppress(OSError):
                path.unlink() if path in wanted else path.rmdir()
        raise


def without_home(path: Path) -> str:
    """An absolute path as it is stored: with `~`, so as not to give away the name of the player's home."""
    with suppress(ValueError, RuntimeError):
        path = "~" / path.relative_to(Path.home())
    return path.as_posix()


def delete_file(path: Path) -> None:
    """Does nothing if the file is not there. Raises BadInput."""
    try:
        with_retries(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise file_error(path, "deleted", error) from error


def with_retries(change: Callable[[], object]) -> None:
    """Tries for a second: Windows will not replace, move or delete a file while a virus scanner reads it."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            change()
            return
        time.sleep(pause)
    change()


def file_error(path: Path | str, done: str, error: OSError) -> BadInput:
    """Why a file cannot be written, read or deleted, in the player's words."""
    cause = _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
    if sys.platform == "win32" and isinstance(error, PermissionError):
        # Windows gives this one error for a folder, a read-only file and a file that is in use.
        if os.path.isdir(path):  # noqa: PTH112 - it never raises
            cause = _CAUSES[errno.EISDIR]
        elif os.access(path, os.W_OK):
            cause = "another program has it open, or permission is denied"
    return BadInput(Problem(path, "", f"cannot be {done}: {cause}"))
