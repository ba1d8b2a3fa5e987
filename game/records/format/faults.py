"""Why a stored value or file cannot be used."""

from pathlib import Path

from game.problems import BadInput, Problem


class Fault(Exception):
    """A bad value, and the keys that lead to it."""

    def __init__(self, cause: str, *keys: str | int) -> None:
        super().__init__(cause)
        self.cause, self.keys = cause, keys

    def under(self, *keys: str | int) -> "Fault":
        return Fault(self.cause, *keys, *self.keys)

    @property
    def place(self) -> str:
        return ".".join(ascii(key).strip("'")[:60] for key in self.keys if key != "")


def require(holds: object, cause: str, *keys: str | int) -> None:
    if not holds:
        raise Fault(cause, *keys)


def changed_elsewhere(path: Path, done: str) -> BadInput:
    return BadInput(Problem(path, "", f"cannot be {done}: it has just been changed in another window"))
