"""What is wrong with a user's file: which file, where in it, and why."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

# What a terminal obeys and does not show: control characters, line breaks, and changes of direction.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Problem:
    file: Path | str
    place: str
    cause: str
    warning: bool = False

    def __str__(self) -> str:
        parts = (str(self.file), self.place, "warning" if self.warning else "", self.cause)
        return one_line(": ".join(part for part in parts if part))


class BadInput(Exception):
    """Input that cannot be used. The command line prints it and exits 1; the window shows a dialog."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def raise_errors(problems: Iterable[Problem]) -> None:
    """Raises BadInput with those that are not warnings, if there are any."""
    if errors := [problem for problem in problems if not problem.warning]:
        raise BadInput(*errors)


def one_line(text: str) -> str:
    """The text with each control character written as its escape."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to put at the end of a cause, or nothing if no known word is close."""
    close = difflib.get_close_matches(word.strip().lower(), sorted(known), n=1, cutoff=0.65)
    return f"; did you mean '{close[0]}'?" if close else ""
