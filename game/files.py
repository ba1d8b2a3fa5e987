"""Writing the player's files so that a crash or a full disk never leaves half of one."""

import errno
import os
import secrets
from contextlib import suppress
from pathlib import Path

from game.problems import BadInput, Problem

PARTIAL = ".partial"
_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "permission is denied; the file or its folder may be read-only",
    errno.EPERM: "permission is denied; the file or its folder may be read-only",
    errno.EEXIST: "a file stands where its folder should be",
    errno.ENOTDIR: "a file stands where its folder should be",
    errno.EISDIR: "it is a folder",
}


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
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise failure(path, "written", error) from error


def failure(path: Path, done: str, error: OSError) -> BadInput:
    """Why a file cannot be written, read or deleted, in the player's words."""
    cause = _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
    return BadInput(Problem(path, "", f"cannot be {done}: {cause}"))
