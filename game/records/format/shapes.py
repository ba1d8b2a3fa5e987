"""The kinds of value that a record stores: how each is written as plain data, and checked as it is read."""

import math
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple, get_args

_UNPRINTABLE = re.compile("[\0\ud800-\udfff]")
_MOST_ENTRIES = 10_000


class Fault(Exception):
    """A stored value that cannot be used. The trail of keys to it grows as the fault goes outwards."""

    def __init__(self, cause: str, *trail: str | int) -> None:
        super().__init__(cause)
        self.cause, self.trail = cause, trail

    def under(self, *keys: str | int) -> "Fault":
        self.trail = (*keys, *self.trail)
        return self


def shown(data: object) -> str:
    if isinstance(data, list | dict):
        return "a list" if isinstance(data, list) else "an object"
    text = "null" if data is None else repr(data)
    return text if len(text) <= 40 else text[:40] + "..."


@dataclass
class Scope:
    """What a record's values may refer to: the size of its board, and its ids by what they name."""

    width: int = 0
    height: int = 0
    ids: dict[str, Collection[Any]] = field(default_factory=dict)


class Shape:
    """`before` is the same value in the state before, for the shapes that store only what changed."""

    def write(self, value: Any, before: Any = None) -> Any:
        return value

    def read(self, data: Any, scope: Scope, before: Any = None) -> Any:
        raise NotImplementedError


@dataclass
class Number(Shape):
    least: float = -math.inf
    most: float = math.inf

    def read(self, data: Any, scope: Scope, before: Any = None) -> int:
        if type(data) is not int:
            raise Fault(f"{shown(data)} is not a whole number")
        if not self.least <= data <= self.most:
            raise Fault(f"{shown(data)} is not from {self.least} to {self.most:.12g}")
        return data


class Flag(Shape):
    def write(self, value: Any, before: Any = None) -> bool:
        return bool(value)

    def read(self, data: Any, scope: Scope, before: Any = None) -> bool:
        if type(data) is not bool:
            raise Fault(f"{shown(data)} is not true or false")
        return data


class Text(Shape):
    """What no font can be asked to draw is read as the replacement character."""

    def read(self, data: Any, scope: Scope, before: Any = None) -> str:
        if type(data) is not str:
            raise Fault(f"{shown(data)} is not text")
        return _UNPRINTABLE.sub("\ufffd", data)


class Pattern(Shape):
    def __init__(self, pattern: str, what: str) -> None:
        self.pattern, self.what = re.compile(pattern), what

    def read(self, data: Any, scope: Scope, before: Any = None) -> str:
        if type(data) is not str or not self.pattern.fullmatch(data):
            raise Fault(f"{shown(data)} is not {self.what}")
        return data


class Word(Shape):
    """One of the words of some `Literal` types."""

    def __init__(self, *literals: Any) -> None:
        self.words = [word for literal in literals for word in get_args(literal)]

    def read(self, data: Any, scope: Scope, before: Any = None) -> str:
        if type(data) is not str or data not in self.words:
            raise Fault(f"{shown(data)} is not one of {', '.join(self.words)}")
        return data


@dataclass
class Id(Shape):
    what: str

    def read(self, data: Any, scope: Scope, before: Any = None) -> Any:
        if type(data) not in (int, str) or data not in scope.ids[self.what]:
            raise Fault(f"this record has no {self.what} {shown(data)}")
        return data


@dataclass
class Point(Shape):
    """A square of the board, or one at most `margin` squares beyond it."""

    margin: int = 0

    def read(self, data: Any, scope: Scope, before: Any = None) -> tuple[int, int]:
        if type(data) is not list or len(data) != 2 or type(data[0]) is not int or type(data[1]) is not int:
            raise Fault(f"{shown(data)} is not a square, [x, y]")
        (x, y), margin = data, self.margin
        if not (-margin <= x < scope.width + margin and -margin <= y < scope.height + margin):
            raise Fault(f"[{shown(x)}, {shown(y)}] is off the board")
        return x, y


@dataclass
class Maybe(Shape):
    shape: Shape

    def write(self, value: Any, before: Any = None) -> Any:
        return None if value is None else self.shape.write(value)

    def read(self, data: Any, scope: Scope, before: Any = None) -> Any:
        return None if data is None else self.shape.read(data, scope)


@dataclass
class Many(Shape):
    shape: Shape
    most: int
    least: int = 0
    distinct: bool = False

    def write(self, value: Any, before: Any = None) -> list[Any]:
        return [self.shape.write(item) for item in value]

    def read(self, data: Any, scope: Scope, before: Any = None) -> tuple[Any, ...]:
        if type(data) is not list or not self.least <= len(data) <= self.most:
            raise Fault(f"must be a list of {self.least} to {self.most} values")
        items = []
        try:
            for item in data:
                items.append(self.shape.read(item, scope))
        except Fault as fault:
            raise fault.under(len(items)) from None
        if self.distinct and len(set(items)) < len(items):
            raise Fault("has a value twice")
        return tuple(items)


@dataclass
class Pair(Shape):
    first: Shape
    second: Shape

    def write(self, value: Any, before: Any = None) -> list[Any]:
        return [self.first.write(value[0]), self.second.write(value[1])]

    def read(self, data: Any, scope: Scope, before: Any = None) -> tuple[Any, Any]:
        if type(data) is not list or len(data) != 2:
            raise Fault("must be a list of two values")
        return self.first.read(data[0], scope), self.second.read(data[1], scope)


@dataclass
class Table(Shape):
    """A dict. JSON has only text for keys, so those that are numbers are `numbered`."""

    keys: Shape
    values: Shape
    numbered: bool = False

    def write(self, value: Any, before: Any = None) -> dict[str, Any]:
        return {str(key): self.values.write(item) for key, item in value.items()}

    def read(self, data: Any, scope: Scope, before: Any = None) -> dict[Any, Any]:
        if len(_object(data)) > _MOST_ENTRIES:
            raise Fault(f"has more than {_MOST_ENTRIES:,} entries")
        found = {}
        for stored, item in data.items():
            key = self.keys.read(_number(stored) if self.numbered else stored, scope)
            try:
                found[key] = self.values.read(item, scope)
            except Fault as fault:
                raise fault.under(key) from None
        return found


@dataclass
class Roster(Shape):
    """A list that keeps its length, stored as the changes to its items, by their places."""

    shape: Shape

    def write(self, value: Any, before: Any = None) -> dict[str, Any]:
        pairs = enumerate(zip(value, before or [None] * len(value), strict=True))
        return {str(place): self.shape.write(new, old) for place, (new, old) in pairs if new is not old}

    def read(self, data: Any, scope: Scope, before: Any = None) -> list[Any]:
        items = list(before or [None] * len(scope.ids["unit"]))
        for stored, item in _object(data).items():
            place = Id("unit").read(_number(stored), scope)
            try:
                items[place] = self.shape.read(item, scope, items[place])
            except Fault as fault:
                raise fault.under(place) from None
        if not before and None in items:
            raise Fault("is missing", items.index(None))
        return items


class Renamed(NamedTuple):
    """For a stored key whose attribute in the engine has another name."""

    attribute: str
    shape: Shape


class Form(Shape):
    """An object whose stored keys are the keywords given here, whatever the engine comes to call them."""

    def __init__(self, make: Callable[..., Any], /, **keys: Shape | Renamed) -> None:
        self.make = make
        self.keys = {key: to if isinstance(to, Renamed) else Renamed(key, to) for key, to in keys.items()}

    def write(self, value: Any, before: Any = None) -> dict[str, Any]:
        return {key: shape.write(getattr(value, attribute)) for key, (attribute, shape) in self.keys.items()}

    def read(self, data: Any, scope: Scope, before: Any = None) -> Any:
        return self.make(**self.values(data, scope, None))

    def values(self, data: Any, scope: Scope, before: Any) -> dict[str, Any]:
        """By attribute. A key that is left out keeps its value from `before`."""
        if not _object(data).keys() <= self.keys.keys():
            raise Fault(f"{shown(min(data.keys() - self.keys.keys()))} is not a key here")
        values = {}
        for key, (attribute, shape) in self.keys.items():
            old = None if before is None else getattr(before, attribute)
            if key in data:
                try:
                    values[attribute] = shape.read(data[key], scope, old)
                except Fault as fault:
                    raise fault.under(key) from None
            elif before is None:
                raise Fault("is missing", key)
            else:
                values[attribute] = old
        return values


class Changes(Form):
    """A form that is stored whole once, and afterwards only where it differs from the state before."""

    def write(self, value: Any, before: Any = None) -> dict[str, Any]:
        if before is None:
            return super().write(value)
        return {
            key: shape.write(new, old)
            for key, (attribute, shape) in self.keys.items()
            if (new := getattr(value, attribute)) != (old := getattr(before, attribute))
        }

    def read(self, data: Any, scope: Scope, before: Any = None) -> Any:
        return self.make(**self.values(data, scope, before))


class OneOf(Shape):
    """One of several forms, stored as an object whose only key is that form's name."""

    def __init__(self, what: str, /, **forms: Form) -> None:
        self.what, self.forms = what, forms
        self._names = {form.make: name for name, form in forms.items()}

    def write(self, value: Any, before: Any = None) -> dict[str, Any]:
        name = self._names[type(value)]
        return {name: self.forms[name].write(value)}

    def read(self, data: Any, scope: Scope, before: Any = None) -> Any:
        name, inner = only_key(data, self.forms, self.what)
        try:
            return self.forms[name].read(inner, scope)
        except Fault as fault:
            raise fault.under(name) from None


def only_key(data: Any, names: Collection[str], what: str) -> tuple[str, Any]:
    if len(_object(data)) != 1:
        raise Fault(f"must have one key, the kind of {what}")
    [(name, inner)] = data.items()
    if name not in names:
        raise Fault(f"{shown(name)} is not a kind of {what} that can stand here")
    return name, inner


def _object(data: Any) -> dict[str, Any]:
    if type(data) is not dict:
        raise Fault(f"{shown(data)} is not an object")
    return data


def _number(key: str) -> int | str:
    return int(key) if len(key) < 10 and key.isascii() and key.isdigit() else key
