"""A YAML file as a tree of text that remembers its lines.

Only PyYAML's parser is used. Nothing is constructed from a tag, and no value's type is guessed from its look.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from game.content.yaml.text import CONTROL_CHARACTER, quoted, read_yaml_text
from game.files import is_guess
from game.problems import BadInput, Problem

MOST_DEPTH = 32
MOST_VALUES = 200_000
MOST_PROBLEMS = 200
FOOTPRINT_ROW = re.compile("[#+.]+")

_TOO_DEEP = f"this is nested past the limit of {MOST_DEPTH} levels"
_NO_COLON = "a key needs a plain colon and a plain space after it"
_KEY_WITHOUT_COLON = re.compile(r" *[^\s:#]+((:[^ \t]|：).*)?")
_PARSER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
_HARMLESS_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map", "merge")
}
_ODD_INDENTS = {"\t": "a tab", "\u3000": "a full-width space", "\xa0": "a no-break space"}
_ODD_INDENT = re.compile(f" *([{''.join(_ODD_INDENTS)}])\\s*[^\\s#]")
# A colour or a row of a footprint, where YAML sees the start of a comment.
_LOST_TO_COMMENT = re.compile(r"(?:^|[\s\[,])(#[0-9a-fA-F]{6}\b|#[#+.]*(?=\s*[,\]]|\s*$))")


@dataclass(slots=True)
class Scalar:
    line: int
    text: str
    bare: bool = True
    comment: str = ""
    """The first word of a comment that follows with no space after its #, and so may be meant as text."""

    @property
    def is_empty(self) -> bool:
        return self.bare and not self.text

    @property
    def is_null(self) -> bool:
        return self.bare and self.text in ("", "~", "null", "Null", "NULL")


@dataclass(slots=True)
class Sequence:
    line: int
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Mapping:
    line: int
    pairs: list[tuple[Scalar, "Node"]] = field(default_factory=list)
    merged: list[tuple[Scalar, "Node"]] = field(default_factory=list)
    """What `<<` brought in. Its own pairs win over these, and of these the first wins."""


Node = Scalar | Sequence | Mapping


class YamlReport:
    """The problems found in one file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._errors: dict[Problem, int] = {}
        self._warnings: dict[Problem, int] = {}
        self._errors_met = 0

    def add(self, line: int, cause: str, warning: bool = False) -> None:
        self._errors_met += not warning
        found = self._warnings if warning else self._errors
        if len(found) < MOST_PROBLEMS:
            found[Problem(self.path, f"line {line}", cause, warning)] = line

    @property
    def is_full(self) -> bool:
        """Whether to stop looking. An alias can repeat one error without end, so repeats count a little."""
        return len(self._errors) >= MOST_PROBLEMS or self._errors_met >= 10 * MOST_PROBLEMS

    @property
    def problems(self) -> list[Problem]:
        lines = self._errors | self._warnings
        found = sorted(lines, key=lines.__getitem__)
        if self.is_full:
            found.append(Problem(self.path, "", "the rest of this file was not checked, for too many errors"))
        return found


def read_tree(report: YamlReport, accept_guess: bool = False) -> Node:
    """The tree of the report's file. Raises BadInput if the file is not YAML or is past a limit.

    A guessed encoding is an error, or with `accept_guess` a warning. That is not for files that the game
    writes back, where a wrong guess would last.
    """
    text, encoding = read_yaml_text(report.path)
    lines = text.split("\n")
    if is_guess(encoding, text):
        number, line = next(each for each in enumerate(lines, 1) if not each[1].isascii())
        cause = f"{quoted(line.strip())} is only a guess, read as {encoding.upper()}"
        report.add(number, f"{cause}; save the file with the encoding UTF-8", warning=accept_guess)
    try:
        return _Builder(report.path, lines, yaml.parse(text, _PARSER)).document()
    except yaml.MarkedYAMLError as error:
        raise BadInput(*(_odd_indents(report.path, lines) or [_syntax(report.path, lines, error)])) from None
    except (yaml.YAMLError, ValueError):
        raise BadInput(Problem(report.path, "", "this is not YAML text")) from None


class _Builder:
    def __init__(self, path: Path, lines: list[str], events: Iterator[Any]) -> None:
        self._path = path
        self._lines = lines
        self._events = events
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        # Both count an alias as all that it stands for, which is what defuses an alias bomb.
        self._values = 0
        self._deepest = 0
        self._last_line = 0

    def document(self) -> Node:
        root: Node | None = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0)
                if isinstance(node, Scalar) and node.is_empty:
                    continue
                if root is not None:
                    raise self._refusal(node.line, "a second document starts here; remove the '---' above")
                root = node
        return root or Scalar(1, "")

    def _refusal(self, line: int, cause: str) -> BadInput:
        return BadInput(Problem(self._path, f"line {line}", cause))

    def _count(self, line: int, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > MOST_DEPTH:
            raise self._refusal(line, _TOO_DEEP)
        if self._values > MOST_VALUES:
            raise self._refusal(
                line, f"the file is over the limit of {MOST_VALUES:,} values, aliases included"
            )

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line, depth)
        if event.tag not in _HARMLESS_TAGS:
            tag = quoted(event.tag.replace("tag:yaml.org,2002:", "!!"))
            raise self._refusal(line, f"the tag {tag} is not allowed; text that starts with ! needs quotes")
        values_before, deepest_before = self._values, self._deepest
        self._deepest = depth
        self._count(line, 1, depth)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._sequence(line, depth, bool(event.flow_style))
        else:
            node = self._mapping(line, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _alias(self, anchor: str, line: int, depth: int) -> Node:
        if anchor not in self._anchors:
            cause = (
                f"the alias {quoted('*' + anchor)} needs an anchor {quoted('&' + anchor)} that ends above it"
            )
            raise self._refusal(line, cause + "; text that starts with * needs quotes")
        node, values, height = self._anchors[anchor]
        self._count(line, values, depth + height)
        return node

    def _scalar(self, event: Any, line: int) -> Scalar:
        self._count(line, len(event.value) // 100, 0)
        if CONTROL_CHARACTER.search(event.value):
            raise self._refusal(line, f"a \\ in {quoted(event.value)} makes a control character; write \\\\")
        scalar = Scalar(line, event.value, not event.style and not str(event.tag).endswith(":str"))
        if scalar.bare and event.end_mark.line < len(self._lines):
            after = self._lines[event.end_mark.line][event.end_mark.column : event.end_mark.column + 80]
            if "#" in after and (comment := re.match(r"\s+(#\S+|#$)", after)):
                scalar.comment = comment[1]
        return scalar

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)
        if event.start_mark:
            self._last_line = event.start_mark.line + 1

    def _sequence(self, line: int, depth: int, in_brackets: bool) -> Sequence:
        items = list(self._children(depth))
        rows = [item for item in items if isinstance(item, Scalar) and FOOTPRINT_ROW.fullmatch(item.text)]
        if in_brackets and rows and len(rows) == len(items):
            # Spread over several lines, a footprint would lose a row that starts with # and still be YAML.
            for number in range(line, self._last_line):
                if lost := _LOST_TO_COMMENT.search(self._lines[number - 1][:400]):
                    raise self._refusal(number, comment_hint(lost[1]))
        return Sequence(line, items)

    def _mapping(self, line: int, depth: int) -> Mapping:
        mapping = Mapping(line)
        children = self._children(depth)
        for key, value in zip(children, children, strict=True):
            if not isinstance(key, Scalar):
                raise self._refusal(
                    key.line, "a key must be a word; text that starts with [ or { needs quotes"
                )
            if key.bare and key.text[:1] in _ODD_INDENTS and (odd := _odd_indents(self._path, self._lines)):
                raise BadInput(*odd)
            if not (key.bare and key.text == "<<"):
                mapping.pairs.append((key, value))
                continue
            for source in value.items if isinstance(value, Sequence) else [value]:
                if not isinstance(source, Mapping):
                    raise self._refusal(key.line, "'<<' needs the alias of a set of keys, as in '<<: *base'")
                mapping.merged += source.pairs + source.merged
        return mapping


def _odd_indents(path: Path, lines: list[str]) -> list[Problem]:
    report = YamlReport(path)
    for number, line in enumerate(lines, 1):
        if odd := _ODD_INDENT.match(line):
            report.add(number, f"{quoted(line.strip())} is indented with {_ODD_INDENTS[odd[1]]}; use spaces")
    return report.problems


def _syntax(path: Path, lines: list[str], error: yaml.MarkedYAMLError) -> Problem:
    context, problem = error.context or "", error.problem or ""
    found = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = min(error.context_mark.line, found) if error.context_mark else found

    def at(line: int, cause: str) -> Problem:
        return Problem(path, f"line {line + 1}", f"{quoted(lines[line].strip())}: {cause}")

    if "depth" in problem:  # libyaml looks ahead, and may reach its own limit before we reach ours.
        return at(found, _TOO_DEEP)
    if "flow" in context or "unexpected ':'" in problem:
        for line in range(found, max(found - 40, -1), -1):
            if re.search(r"[\[{]", lines[line]) and (lost := _LOST_TO_COMMENT.search(lines[line][:400])):
                return at(line, comment_hint(lost[1]))
        return at(began, "a [ or { is not closed, or a comma is missing or astray")
    if "escape" in problem or "hexdecimal" in problem:
        return at(found, "a \\ between double quotes starts a code; write \\\\, or use single quotes")
    if "quoted scalar" in context:
        return at(began, "a quote is not closed")
    if "simple key" in context:
        return at(began, _NO_COLON)
    if "mapping values" in problem:
        if found and _KEY_WITHOUT_COLON.fullmatch(lines[found - 1][:400]):
            return at(found - 1, _NO_COLON)
        return at(found, "check the indentation here and just above; text with ': ' in it needs quotes")
    if "\t" in lines[found]:
        return at(found, "there is a tab in this line; use spaces")
    if lines[found].startswith("```"):
        return at(found, "this line is from a web page's code block; remove it")
    if re.search("cannot start|not allowed|alias|anchor|tag|block scalar|directive", context + problem):
        return at(found, "text that starts with a sign such as @ % * & ! - ? | or > needs quotes")
    if "block" in context or "document start" in problem:
        return at(
            found, "this does not line up with the lines above, or has text after a closing quote or bracket"
        )
    return at(found, f"this is not YAML ({problem})")


def comment_hint(comment: str) -> str:
    return f'YAML takes {quoted(comment)} for a comment; put it in quotes: "{comment}"'
