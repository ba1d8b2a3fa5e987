"""The format's version, and the steps that bring an older record up to it."""

from collections.abc import Callable
from typing import Any

# Takes the kind of a line, such as "step", and its plain data, and returns that data as the next version has
# it. The first goes from version 1 to 2. Never change or remove one: add another, and its fixtures.
Upgrade = Callable[[str, Any], Any]
UPGRADES: list[Upgrade] = []


def current_version() -> int:
    return len(UPGRADES) + 1
