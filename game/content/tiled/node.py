"""An element of a Tiled file that knows where it is, so that a bad value can be refused by place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn
from xml.etree.ElementTree import Element

from game.content.limits import MAX_COORDINATE
from game.content.tiled.model import Colour
from game.problems import BadInput, Problem


def refuse(file: Path, place: str, cause: str) -> NoReturn:
    raise BadInput(Problem(file, place, cause)) from None


def quoted(text: str) -> str:
    """A user's text for a message: on one line, and cut if it is very long."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:120])
    return f"'{shown}...'" if len(text) > 120 else f"'{shown}'"


@dataclass(frozen=True)
class Node:
    element: Element
    file: Path
    place: str = ""

    @property
    def tag(self) -> str:
        return self.element.tag

    @property
    def class_name(self) -> str:
        return self.text("class") or self.text("type")

    def refuse(self, cause: str) -> NoReturn:
        refuse(self.file, self.place, cause)

    def at(self, place: str) -> "Node":
        return Node(self.element, self.file, place)

    def child(self, tag: str) -> "Node | None":
        return next(self.children(tag), None)

    def children(self, *tags: str) -> Iterator["Node"]:
        return (Node(child, self.file, self.place) for child in self.element if child.tag in tags)

    def grandchildren(self, holder: str, tag: str) -> Iterator["Node"]:
        return (each for child in self.children(holder) for each in child.children(tag))

    def text(self, name: str, default: str = "") -> str:
        return self.element.get(name) or default

    def number(self, name: str, default: float = 0) -> float:
        text = self.text(name)
        return self.parse_number(name, text) if text else default

    def parse_number(
        self, name: str, text: str, low: int = -MAX_COORDINATE, high: int = MAX_COORDINATE
    ) -> float:
        try:
            value = float(text)
        except ValueError:
            self.refuse(f"{name} must be a number, not {quoted(text)}")
        if not low <= value <= high:
            self.refuse(f"{name} must be from {low} to {high}, not {quoted(text)}")
        return value

    def whole(
        self, name: str, default: int | None = None, low: int = -MAX_COORDINATE, high: int = MAX_COORDINATE
    ) -> int:
        text = self.text(name)
        if not text:
            return self.refuse(f"{name} is missing") if default is None else default
        value = self.parse_number(name, text, low, high)
        if value != int(value):
            self.refuse(f"{name} must be a whole number, not {quoted(text)}")
        return int(value)

    def flag(self, name: str, default: bool = False) -> bool:
        text = self.text(name).strip().lower()
        return text not in ("0", "false") if text else default

    def opacity(self) -> float:
        return min(1.0, max(0.0, self.number("opacity", 1)))

    def colour(self, name: str) -> Colour | None:
        """Tiled writes RRGGBB or AARRGGBB, with or without a #, and ignores anything else."""
        digits = self.text(name).strip().removeprefix("#")
        if not re.fullmatch(r"(?:[0-9a-fA-F]{2}){3,4}", digits):
            return None
        alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
        return red, green, blue, alpha
