"""Typed values as plain data and back, through pydantic. The stored form follows from the type.

A dataclass or NamedTuple is an object of its fields. One of a union of them is `{"class_name": {...}}`.
"""

import dataclasses
import json
import re
from collections.abc import Callable, Mapping
from functools import cache, reduce
from operator import or_
from types import NoneType, UnionType
from typing import Annotated, Any, NotRequired, Union, get_args, get_origin, get_type_hints

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainSerializer,
    PlainValidator,
    StrictBool,
    TypeAdapter,
    ValidationError,
    WrapSerializer,
    with_config,
)
from pydantic.alias_generators import to_snake
from typing_extensions import TypedDict

from game.board.geometry import Square
from game.records.format.faults import Fault
from game.records.format.fields import FORMS, LISTS, NUMBERS, SQUARES, TEXTS, Scope, printable
from game.rules.state.battle import Setup

_MOST_ENTRIES = 10_000
_ICON = re.compile(r"[^/\\\0-\x1f\ud800-\udfff]{1,255}")
_CAUSES = {"missing": "is missing", "extra_forbidden": "is not a key here"}


def dump(kind: Any, value: Any) -> Any:
    return _adapter(kind, _form).dump_python(value)


def load(kind: Any, data: Any, scope: Scope | None = None) -> Any:
    """A field that is left out takes its default. A `Setup` is not stored, and is None. Raises Fault."""
    return _validated(_adapter(kind, _form), data, scope)


def dump_changes(value: Any, before: Any) -> Any:
    """Only the fields that differ."""
    kind: Any = type(value)
    return _adapter(kind, _changes_form).dump_python(_changes(value, before))


def load_changes(before: Any, data: Any, scope: Scope) -> Any:
    """A new value, which shares with `before` all that is unchanged. Raises Fault."""
    kind: Any = type(before)
    return _changed(before, _validated(_adapter(kind, _changes_form), data, scope))


@cache
def _adapter(kind: Any, form_of: Callable[[Any], Any]) -> TypeAdapter[Any]:
    return TypeAdapter(form_of(kind))


def _validated(adapter: TypeAdapter[Any], data: Any, scope: Scope | None) -> Any:
    try:
        return adapter.validate_python(data, context=scope)
    except ValidationError as error:
        first = error.errors(include_url=False, include_context=False, include_input=False)[0]
        cause = _CAUSES.get(first["type"], first["msg"].removeprefix("Value error, "))
        raise Fault(cause[0].lower() + cause[1:], *first["loc"]) from None


def _has_fields(kind: Any) -> bool:
    return isinstance(kind, type) and (dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"))


@cache
def _fields(kind: Any) -> dict[str, Any]:
    """The types of those that are stored."""
    hints = get_type_hints(kind, include_extras=True)
    if dataclasses.is_dataclass(kind):
        names = [field.name for field in dataclasses.fields(kind) if field.compare and field.init]
        return {name: hints[name] for name in names if hints[name] is not Setup}
    return hints


def _defaults(kind: Any) -> set[str]:
    if dataclasses.is_dataclass(kind):
        fields = dataclasses.fields(kind)
        return {f.name for f in fields if not (f.default is f.default_factory is dataclasses.MISSING)}
    return set(kind._field_defaults)


@cache
def _maker(kind: Any) -> Callable[[dict[str, Any]], Any]:
    unstored = {name: None for name, hint in get_type_hints(kind).items() if hint is Setup}
    return lambda values: kind(**values, **unstored)


def _object(keys: dict[str, Any], optional: Any) -> Any:
    keys = {key: NotRequired[form] if key in optional else form for key, form in keys.items()}
    return with_config(ConfigDict(extra="forbid"))(TypedDict("Object", keys))  # type: ignore[operator]


def _converted(form: Any, read: Callable[[Any], Any], write: Callable[[Any], Any]) -> Any:
    return Annotated[form, AfterValidator(read), WrapSerializer(lambda value, inner: inner(write(value)))]


def _form(kind: Any, owner: str = "", name: str = "") -> Any:
    """The type that pydantic is given for a value of this kind, in the field `name` of the class `owner`."""

    def rule(rules: dict[str, Any]) -> Any:
        return rules.get(f"{owner}.{name}") or rules.get(name) or rules[""]

    def inner(part: Any) -> Any:
        return _form(part, owner, name)

    origin, parts = get_origin(kind), get_args(kind)
    if form := FORMS.get(f"{owner}.{name}"):
        return form
    if kind is int or kind is str or kind == Square:
        return rule(NUMBERS if kind is int else TEXTS if kind is str else SQUARES)
    if kind is bool:
        return Annotated[StrictBool, PlainSerializer(bool)]
    if _has_fields(kind):
        return _class_form(kind)
    if origin in (Union, UnionType):
        classes = [part for part in parts if _has_fields(part)]
        forms = [_tagged_form(classes)] if len(classes) > 1 else list(map(inner, classes))
        return reduce(or_, forms + [inner(part) for part in parts if part not in classes])
    if origin is tuple and parts[-1] is not ...:
        return tuple[*map(inner, parts)]  # type: ignore[misc]
    if origin in (tuple, list, set, frozenset):
        form = Annotated[tuple[inner(parts[0]), ...], *rule(LISTS)]  # type: ignore[misc]
        # A set is sorted, so that the same battle is always the same bytes.
        order = (lambda items: tuple(sorted(items))) if origin in (set, frozenset) else tuple
        return form if origin is tuple else _converted(form, origin, order)
    if origin in (dict, Mapping):
        key, value = parts
        if key not in (int, str):
            return _converted(inner(tuple[tuple[key, value], ...]), dict, lambda table: tuple(table.items()))  # type: ignore[valid-type]
        return _table(inner(key), _form(value), numbered=key is int)
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        read = PlainValidator(lambda data: _definition(kind, data))
        return Annotated[Any, read, PlainSerializer(lambda model: model.model_dump(mode="json"))]
    # What is left is a Literal, None, a float, or Annotated with checks of its own.
    return NoneType if kind is None else kind


@cache
def _class_form(kind: Any) -> Any:
    fields = _fields(kind)
    form = _object({name: _form(hint, kind.__name__, name) for name, hint in fields.items()}, _defaults(kind))
    return _converted(form, _maker(kind), lambda value: {name: getattr(value, name) for name in fields})


def _tagged_form(classes: list[type]) -> Any:
    def only(tagged: dict[str, Any]) -> Any:
        if len(tagged) != 1:
            raise ValueError("must have one key, its kind")
        return next(iter(tagged.values()))

    tags = {kind: to_snake(kind.__name__) for kind in classes}
    form = _object({tag: _class_form(kind) for kind, tag in tags.items()}, tags.values())
    return _converted(form, only, lambda value: {tags[type(value)]: value})


def _table(key: Any, value: Any, *, numbered: bool) -> Any:
    def with_keys(table: Any) -> Any:
        if not isinstance(table, dict):
            return table
        if len(table) > _MOST_ENTRIES:
            raise ValueError(f"has more than {_MOST_ENTRIES:,} entries")
        # JSON has only text for keys.
        return {int(k) if numbered and str(k).isdecimal() else k: item for k, item in table.items()}

    return Annotated[dict[key, value], BeforeValidator(with_keys)]


def _definition(model: type[BaseModel], data: Any) -> BaseModel:
    """An icon that no file could be named for is read as the usual one."""
    found = model.model_validate_json(json.dumps(data), strict=True)
    mended = {
        key: printable(data[key]) for key in ("name", "about", *(found.model_extra or ())) if key in data
    }
    if "icon" in data and not _ICON.fullmatch(data["icon"]):
        mended["icon"] = model.model_fields["icon"].default
    return found.model_copy(update=mended)


@cache
def _nested(kind: Any) -> dict[str, bool]:
    """The fields whose own changes are stored: those with fields, and (true here) lists of such."""
    hints = _fields(kind).items()
    lists = {name for name, hint in hints if get_origin(hint) is list and _has_fields(get_args(hint)[0])}
    return {name: name in lists for name, hint in hints if name in lists or _has_fields(hint)}


def _changes_form(kind: Any) -> Any:
    keys = {}
    for name, hint in _fields(kind).items():
        if name not in _nested(kind):
            keys[name] = _form(hint, kind.__name__, name)
        elif _nested(kind)[name]:
            keys[name] = _table(int, _changes_form(get_args(hint)[0]), numbered=True)
        else:
            keys[name] = _changes_form(hint)
    return _object(keys, keys)


def _changes(value: Any, before: Any) -> dict[Any, Any]:
    if isinstance(value, list):
        pairs = enumerate(zip(value, before, strict=True))
        return {place: _changes(new, old) for place, (new, old) in pairs if new is not old and new != old}
    kind: Any = type(value)
    nested = _nested(kind)
    return {
        name: _changes(new, old) if name in nested else new
        for name in _fields(kind)
        if (new := getattr(value, name)) != (old := getattr(before, name))
    }


def _changed(before: Any, changes: dict[Any, Any]) -> Any:
    if isinstance(before, list):
        if not all(0 <= place < len(before) for place in changes):
            raise Fault(f"changes an item that a list of {len(before)} lacks")
        return [_changed(old, changes[n]) if n in changes else old for n, old in enumerate(before)]
    kind: Any = type(before)
    values = {name: getattr(before, name) for name in _fields(kind)}
    for name, new in changes.items():
        values[name] = _changed(values[name], new) if name in _nested(kind) else new
    return _maker(kind)(values)
