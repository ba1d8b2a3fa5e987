"""Reads YAML into any type that pydantic can validate, and says in plain words all that is wrong.

The type's JSON Schema decides what each text is, so `No` is a name in one place and false in another.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from game.content.yaml.causes import cause_of, shown, suggestion, unknown_word
from game.content.yaml.text import quoted
from game.content.yaml.tree import (
    FOOTPRINT_ROW,
    Mapping,
    Node,
    Scalar,
    Sequence,
    YamlReport,
    comment_hint,
    read_tree,
)
from game.problems import raise_errors

T = TypeVar("T")
Schema = dict[str, Any]
KeyPath = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE_NUMBER = re.compile(r"([-+]?[0-9]{1,100})(\.0*)?")
_NUMBER = re.compile(r"[-+]?([0-9]{1,100}(\.[0-9]*)?|\.[0-9]+)(e[-+]?[0-9]{1,2})?")
_WANTED = {
    "object": "keys with values, as in 'key: value'",
    "array": "a list, as in [a, b]",
    "string": "text",
    "integer": "a whole number",
    "number": "a number, as in 1.5",
    "boolean": "true or false",
    "null": "nothing",
}
_REFUSED = object()


def read_yaml(path: Path, kind: type[T]) -> T:
    """The file's content as a `kind`. Raises BadInput with every problem.

    Keys of a model and keywords may be in any letter case. Text, and the keys of a dict, stay as written.
    """
    report = YamlReport(path)
    reader = ValueReader(report, kind)
    value: T = reader.validate(reader.plain(read_tree(report)))
    raise_errors(report.problems)
    return value


def keyword(text: str) -> str:
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", text).strip().lower())


@cache
def _adapter_and_schema(kind: Any) -> tuple[TypeAdapter[Any], Schema]:
    adapter = TypeAdapter(kind)
    return adapter, adapter.json_schema()


class ValueReader:
    """One value on its way from a tree to a `kind`. `label` names it in messages."""

    def __init__(self, report: YamlReport, kind: Any, label: KeyPath = (), line: int = 1) -> None:
        self.report = report
        self.failed = False
        self._adapter, self._schema = _adapter_and_schema(kind)
        self._label = label
        self._nodes: dict[KeyPath, Node] = {}
        self._key_lines: dict[KeyPath, int] = {(): line}
        # Where an error from pydantic would only repeat, or follow from, one that is already reported.
        self._explained: set[KeyPath] = set()
        self._refused_at: set[KeyPath] = set()

    def plain(self, node: Node, extra_keys: Schema | None = None) -> Any:
        """The tree as dicts, lists and scalars of the types that the schema wants."""
        schema = self._schema
        if not self._label and isinstance(node, Scalar) and node.is_empty and schema.get("required"):
            return self._refused((), f"the file is empty; it needs {', '.join(schema['required'])}")
        if extra_keys:
            schema = schema | {"properties": schema["properties"] | extra_keys}
        return self._plain(node, schema, ())

    def validate(self, plain: Any, partial: bool = False) -> Any:
        """The finished value, of use only if the reader has not `failed`. A `partial` one may lack keys."""
        if self.report.is_full:
            self.failed = True
            return None
        if partial:
            self._explained.update([(), *((key,) for key in self._schema["properties"] if key not in plain)])
        try:
            return self._adapter.validate_python(plain)
        except ValidationError as errors:
            self.failed = True
            for error in errors.errors(include_url=False):
                if not self.report.is_full and error["input"] is not _REFUSED:
                    self._explain(error)
            return None

    def refuse(self, key_path: KeyPath, cause: str, line: int | None = None) -> None:
        self.failed = True
        self.report.add(line or self.line_of(key_path), self._labelled(key_path, cause))

    def refuse_unknown(self, key_path: KeyPath, what: str, word: str, known: Collection[str]) -> None:
        self.refuse(key_path, "" if self.report.is_full else unknown_word(what, word, known))

    def require_known(
        self, key_path: KeyPath, what: str, words: Iterable[str], known: Collection[str]
    ) -> None:
        for word in words:
            if word not in known:
                self.refuse_unknown(key_path, what, word, known)

    def warn(self, key_path: KeyPath, cause: str) -> None:
        self.report.add(self.line_of(key_path), self._labelled(key_path, cause), warning=True)

    def pairs(
        self, node: Node, key_path: KeyPath = (), spelling: Callable[[str], str] = str
    ) -> Iterator[tuple[str, Scalar, Node]]:
        """Each key of a mapping once, as `spelling` spells it, with its own node and its value's."""
        if not isinstance(node, Mapping):
            if not (isinstance(node, Scalar) and node.is_null):
                self.refuse(key_path, f"needs {_WANTED['object']}, not {shown(node)}", node.line)
            return
        first_lines: dict[str, int] = {}
        for position, (key, value) in enumerate(node.pairs + node.merged):
            if self.report.is_full:
                self.failed = True
                return
            name = spelling(key.text)
            if name not in first_lines:
                first_lines[name] = key.line
                yield name, key, value
            elif position < len(node.pairs):
                cause = f"{quoted(key.text)} is given twice; the first is on line {first_lines[name]}"
                self.refuse(key_path, cause, key.line)

    def _explain(self, error: ErrorDetails) -> None:
        key_path = self._key_path_of(error["loc"])
        if error["type"] != "missing":
            if key_path not in self._explained:
                self.refuse(key_path, cause_of(error, self._nodes.get(key_path)))
                self._explained.update(key_path[:length] for length in range(1, len(key_path)))
        elif (*key_path, key := error["loc"][-1]) not in self._explained and key_path not in self._refused_at:
            self.refuse(key_path, f"'{key}' is missing" if isinstance(key, str) else "the list is too short")

    def _refuse_key(self, key_path: KeyPath, key: Scalar, value: Node, known: Collection[str]) -> None:
        cause = unknown_word("key", key.text, known)
        if meant := suggestion(key.text, known):
            self._explained.add((*key_path, meant))
        elif isinstance(value, Scalar) and value.is_empty and value.line == key.line and " " in key.text:
            cause = f"unknown key {quoted(key.text)}; between {{ and }}, text with a comma needs quotes"
        self._explained.add(key_path)
        self.refuse(key_path, cause, key.line)

    def line_of(self, key_path: KeyPath) -> int:
        node = self._nodes.get(key_path)
        if node and (isinstance(node, Scalar) or key_path not in self._key_lines):
            return node.line
        return self._key_lines.get(key_path) or self.line_of(key_path[:-1])

    def _labelled(self, key_path: KeyPath, cause: str) -> str:
        label = ".".join(quoted(part)[1:-1] for part in self._label + key_path if isinstance(part, str))
        return f"{label}: {cause}" if label else cause

    def _key_path_of(self, location: KeyPath) -> KeyPath:
        """Pydantic's locations also name the members of unions, which are nowhere in the file."""
        key_path: KeyPath = ()
        for part in location:
            if (*key_path, part) in self._nodes:
                key_path = (*key_path, part)
        return key_path

    def _choices(self, schema: Schema) -> list[Schema]:
        if "$ref" in schema:
            return self._choices(self._schema["$defs"][schema["$ref"].rpartition("/")[2]])
        members = schema.get("anyOf") or schema.get("oneOf")
        return [choice for member in members for choice in self._choices(member)] if members else [schema]

    def _plain(self, node: Node, schema: Schema, key_path: KeyPath) -> Any:
        self._nodes[key_path] = node
        if self.report.is_full:
            self.failed = True
            return _REFUSED
        choices = self._choices(schema)
        if isinstance(node, Scalar):
            wants_text = choices[0].get("type") == "string"
            if node.is_empty and node.comment and (wants_text or FOOTPRINT_ROW.fullmatch(node.comment)):
                return self._refused(key_path, comment_hint(node.comment))
            if wants_text and node.comment[1:2].isdigit():
                self.warn(
                    key_path, f"YAML takes {quoted(node.comment)} for a comment; put all the text in quotes"
                )
            if node.is_null and any(choice.get("type") == "null" for choice in choices):
                return None
        for choice in choices:
            kind = choice.get("type")
            if isinstance(node, Mapping) and kind in ("object", None):
                return self._mapping(node, choice, key_path)
            if isinstance(node, Sequence) and kind in ("array", None):
                return self._sequence(node, choice, key_path)
            if isinstance(node, Scalar) and (value := _scalar(node, choice)) is not _REFUSED:
                return value
        return self._refused(key_path, _mismatch(node, choices[0]))

    def _refused(self, key_path: KeyPath, cause: str) -> object:
        self.refuse(key_path, cause)
        self._refused_at.add(key_path)
        self._explained.update(key_path[:length] for length in range(len(key_path) + 1))
        return _REFUSED

    def _sequence(self, node: Sequence, schema: Schema, key_path: KeyPath) -> list[Any]:
        leading = dict(enumerate(schema.get("prefixItems", ())))
        return [
            self._plain(item, leading.get(position) or schema.get("items") or {}, (*key_path, position))
            for position, item in enumerate(node.items)
        ]

    def _mapping(self, node: Mapping, schema: Schema, key_path: KeyPath) -> dict[str, Any]:
        additional = schema.get("additionalProperties")
        others: Schema = additional if isinstance(additional, dict) else {}
        known: Schema | None = schema.get("properties")
        if words := _words(self._choices(schema.get("propertyNames", {}))[0]):
            known = dict.fromkeys(words, others)
        for pattern, translation in schema.get("patternProperties", {}).items():
            # The Japanese key is always among them, so that it is what a misspelt one is told to be.
            keys = (keyword(key.text) for key, _ in node.pairs + node.merged)
            given = [pattern[1:].partition("_(")[0] + "_ja", *filter(re.compile(pattern).match, keys)]
            known = (known or {}) | {key: translation for key in given if key not in (known or {})}

        def spelling(text: str) -> str:
            return text if known is None else _respelt(text, known) or text

        plain = {}
        for name, key, value in self.pairs(node, key_path, spelling):
            if known is not None and name not in known:
                self._refuse_key(key_path, key, value, known)
            else:
                self._key_lines[*key_path, name] = key.line
                plain[name] = self._plain(value, others if known is None else known[name], (*key_path, name))
        return plain


def _respelt(text: str, words: Collection[str]) -> str | None:
    """The word that a text stands for, in whatever letter case."""
    if text in words:
        return text
    wanted = keyword(text)
    return next((word for word in words if keyword(word) == wanted), None)


def _words(schema: Schema) -> list[str]:
    """The keywords that a schema allows, if it allows only keywords."""
    values = [schema["const"]] if "const" in schema else schema.get("enum", [])
    return values if all(isinstance(value, str) for value in values) else []


def _scalar(node: Scalar, schema: Schema) -> Any:
    kind = schema.get("type")
    if words := _words(schema):
        return word if (word := _respelt(node.text, words)) is not None else _REFUSED
    if kind in ("string", None):
        return node.text
    if kind in ("object", "array") and node.is_null:
        return {} if kind == "object" else []
    text = unicodedata.normalize("NFKC", node.text).strip().lower().replace("−", "-")
    if kind == "boolean":
        return _TRUTHS.get(text, _REFUSED)
    if kind == "integer" and (whole := _WHOLE_NUMBER.fullmatch(text)):
        return int(whole[1])
    if kind == "number" and _NUMBER.fullmatch(text):
        return float(text)
    return _REFUSED


def _mismatch(node: Node, schema: Schema) -> str:
    words = _words(schema)
    wanted = "one of " + ", ".join(words) if words else _WANTED.get(schema.get("type", ""), "a value")
    if not isinstance(node, Scalar):
        hint = "; text that starts with [ or {, or has ': ' in it, needs quotes" if wanted == "text" else ""
        return f"needs {wanted}, not {shown(node)}{hint}"
    if node.is_empty:
        return f"has no value; it needs {wanted}"
    if words:
        return unknown_word("word", node.text, words)
    return f"needs {wanted}, not {shown(node)}"
