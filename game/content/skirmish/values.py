"""Reads the properties that the game knows, and collects what is wrong with them."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from configparser import ConfigParser
from pathlib import Path
from typing import NoReturn, TypeVar

from game.board.geometry import Square
from game.content.limits import MAX_LISTED
from game.content.tiled.model import (
    Layer,
    MapObject,
    Numbered,
    ObjectLayer,
    Properties,
    Tile,
    TiledMap,
    Value,
)
from game.content.tiled.node import quoted
from game.problems import BadInput, Problem, did_you_mean
from game.rules.data.translated import translates

Word = TypeVar("Word", bound=str)

MOST_PROBLEMS = 500
_COMMA = re.compile("[,\n\uff0c\u3001]")
# True, yes, on and 1, and their opposites.
_TRUTHS = ConfigParser.BOOLEAN_STATES


def fold(text: str) -> str:
    """Letter case, outer spaces and full-width forms make no difference to a name."""
    return unicodedata.normalize("NFKC", text[:200]).strip().casefold()


def as_name(text: str) -> str:
    """A NAME of section E, as the engine compares it."""
    return text.strip().casefold()


def folded(properties: Properties) -> dict[str, Value]:
    """By folded name. An empty text is how Tiled shows a property that is not set."""
    named = {fold(name): value for name, value in properties.items()}
    return {name: value for name, value in named.items() if not isinstance(value, str) or value.strip()}


def as_text(value: Value) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def listed(value: Value) -> list[str]:
    """The entries of a text with commas, or of one of Tiled's lists."""
    entries = map(as_text, value) if isinstance(value, tuple) else _COMMA.split(as_text(value))
    return [entry.strip() for entry in entries if entry.strip()]


def truth_of(value: Value) -> bool | None:
    return _TRUTHS.get(fold(as_text(value)))


def is_true(value: Value | None) -> bool:
    return value is not None and bool(truth_of(value))


def objects_of(tiled: TiledMap) -> list[tuple[ObjectLayer, MapObject]]:
    return [
        (layer, each) for layer in tiled.layers if isinstance(layer, ObjectLayer) for each in layer.objects
    ]


def with_groups(layer: Layer | None) -> Iterator[Layer]:
    """The layer, and then the groups around it."""
    while layer:
        yield layer
        layer = layer.group


def square_of(tiled: TiledMap, each: MapObject) -> Square:
    """The square that holds the object's top left corner as drawn."""
    left, top, _, _ = each.bounds
    # Tiled writes six digits, so a snapped corner can fall a hair short of its square.
    return int((left + 0.005) // tiled.tile_width), int((top + 0.005) // tiled.tile_height)


def layer_place(layer: Layer) -> str:
    return f"layer {quoted(layer.name)}"


def object_place(tiled: TiledMap, layer: Layer, each: MapObject) -> str:
    label = quoted(each.name) if each.name else each.id
    return f"{layer_place(layer)}, object {label}, {square_place(tiled, square_of(tiled, each))}"


def square_place(tiled: TiledMap, square: Square) -> str:
    """As Tiled counts, which on an infinite map is not from the board's corner."""
    return f"square ({square[0] + tiled.origin[0]}, {square[1] + tiled.origin[1]})"


def tile_place(tile: Tile) -> str:
    return f"tileset {quoted(tile.tileset.name)}, tile {tile.id}"


class MapReport:
    """On a `foreign` map, one made for another game, a fault is a warning and its cause is ignored."""

    def __init__(self, file: Path, foreign: bool) -> None:
        self.file = file
        self.foreign = foreign
        self._found: dict[bool, dict[Problem, None]] = {False: {}, True: {}}

    def fault(self, place: str, cause: str) -> None:
        if self.foreign:
            self.warn(place, f"ignored: {cause}")
        else:
            self.add(Problem(self.file, place, cause))

    def refuse(self, place: str, cause: str) -> NoReturn:
        """For a limit: nothing more is read."""
        raise BadInput(*self.errors, Problem(self.file, place, cause))

    def warn(self, place: str, cause: str) -> None:
        self.add(Problem(self.file, place, cause, warning=True))

    def add(self, *problems: Problem) -> None:
        for problem in problems:
            found = self._found[problem.warning]
            if len(found) >= MOST_PROBLEMS:
                problem = Problem(self.file, "", f"only the first {MOST_PROBLEMS} are shown", problem.warning)
            found[problem] = None

    @property
    def is_full(self) -> bool:
        """Whether more faults would go unshown."""
        return len(self._found[self.foreign]) > MOST_PROBLEMS

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(self._found[False])

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return tuple(self._found[True])

    def raise_errors(self) -> None:
        if self.errors:
            raise BadInput(*self.errors)


class PropertyReader:
    """The properties of one thing. Each reader gives None for a value that is absent or bad."""

    def __init__(self, properties: Properties, place: str, report: MapReport) -> None:
        self.values = folded(properties)
        self.place = place
        self.report = report
        self.valid = True

    def fault(self, cause: str) -> None:
        self.valid = False
        self.report.fault(self.place, cause)

    def require(self, name: str, hint: str) -> None:
        if name not in self.values:
            close = next((each for each in self.values if did_you_mean(each, [name])), None)
            self.fault(
                f"the property '{name}' is missing; {f'is {quoted(close)} meant for it?' if close else hint}"
            )

    def text(self, name: str) -> str | None:
        value = self.values.get(name)
        if value is None or isinstance(value, str | int | float):
            return None if value is None else as_text(value)
        self.fault(f"{name} must be text, not a class or a list")
        return None

    def word(self, name: str, known: Collection[Word]) -> Word | None:
        if name not in self.values:
            return None
        return self._known(name, as_text(self.values[name]), known)

    def texts(self, names: Iterable[str], most: int) -> dict[str, str]:
        """Those that are given, in every language."""
        keys = [key for name in names for key in sorted(self.values) if key == name or translates(key, name)]
        found = {key: text.strip() for key in keys if (text := self.text(key))}
        for key, text in found.items():
            if len(text) > most:
                self.fault(f"{key} has {len(text)} letters, past the limit of {most}")
        return found

    def names(self, name: str) -> tuple[str, ...]:
        return tuple(map(as_name, self._entries(name, MAX_LISTED)))

    def ids(self, name: str, known: Collection[str], most: int = MAX_LISTED) -> tuple[str, ...] | None:
        """`none` stands for an empty list."""
        if name not in self.values:
            return None
        entries = self._entries(name, most)
        if [*map(fold, entries)] == ["none"] and "none" not in known:
            return ()
        return tuple(filter(None, (self._known(name, entry, known) for entry in entries)))

    def _entries(self, name: str, most: int) -> list[str]:
        entries = listed(self.values.get(name, ""))
        if len(entries) > most:
            self.fault(f"{name} lists {len(entries)}, past the limit of {most}")
            return []
        return entries

    def _known(self, name: str, text: str, known: Collection[Word]) -> Word | None:
        word = next((each for each in known if fold(each) == fold(text)), None)
        if word is None:
            choices = f"; use one of {', '.join(known)}" if len(known) <= 12 else ""
            if text.isdigit() and (name == "terrain" or not self.report.foreign):
                choices += "; an enum saved by number needs its .tiled-project beside or above the map"
            self.fault(f"unknown {name} {quoted(text)}{did_you_mean(fold(text), known) or choices}")
        return word

    def whole(self, name: str, low: int, high: int) -> int | None:
        if name not in self.values:
            return None
        text = as_text(value := self.values[name])
        if isinstance(value, Numbered) and not text.isdigit():
            text = str(value.number)
        digits = re.fullmatch(r"\+?([0-9]+)(\.0*)?", fold(text))
        if digits and low <= int(digits[1]) <= high:
            return int(digits[1])
        if digits and int(digits[1]) > high:
            self.fault(f"{name} {quoted(text)} is past the limit of {high}")
        else:
            self.fault(f"{name} must be a whole number from {low} to {high}, not {quoted(text)}")
        return None

    def flag(self, name: str, default: bool = False) -> bool:
        if name not in self.values:
            return default
        text = as_text(self.values[name])
        if fold(text) not in _TRUTHS:
            self.fault(f"{name} must be true or false, not {quoted(text)}")
        return _TRUTHS.get(fold(text), default)
