"""Standard output and error, which may be closed, full or a terminal that obeys what it is sent."""

import errno
import io
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TextIO

from game.problems import one_line

# The reader, such as `head`, has had enough. Windows reports that as EINVAL.
_READER_GONE = (errno.EPIPE, errno.EINVAL)


class Output(io.TextIOBase):
    """Shows control characters as escapes. Writing never raises, so a command keeps its own exit status."""

    def __init__(self, stream: TextIO | None) -> None:
        # There is no stream if it was closed, or in a Windows program without a console.
        self._stream = stream or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
        self.error: OSError | None = None

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self._stream.encoding or "utf-8"

    def write(self, text: str) -> int:
        shown = "\n".join(map(one_line, text.split("\n")))
        shown = shown.encode(self.encoding, "backslashreplace").decode(self.encoding)
        self._attempt(partial(self._stream.write, shown))
        return len(text)

    def flush(self) -> None:
        if not self._stream.closed:
            self._attempt(self._stream.flush)

    def _attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except OSError as error:
            self.error = None if error.errno in _READER_GONE else error
            # All else goes nowhere, with what Python would try to write again as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
