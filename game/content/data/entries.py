"""The entries of data files, mod upon mod, each with the place where it was written."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.content.data.mod_files import as_id
from game.content.yaml.causes import unknown_word
from game.content.yaml.reader import ValueReader, keyword
from game.content.yaml.text import MOST_BYTES, quoted
from game.content.yaml.tree import Node, Scalar, YamlReport, read_tree
from game.files import encoding_of, read_bytes
from game.problems import BadInput, Problem
from game.rules.data.definitions import Armour, Art, Creature, Definition, Item, Rulings, Terrain, Weapon
from game.rules.data.translated import translates

SECTIONS: dict[str, type[Definition]] = {
    "creatures": Creature,
    "weapons": Weapon,
    "armour": Armour,
    "arts": Art,
    "items": Item,
    "terrain": Terrain,
}
# The keys whose values are ids or the names of pictures, and where each is looked up.
REFERENCES = {
    "weapons": "weapons",
    "wears": "armour",
    "arts": "arts",
    "items": "items",
    "warband": "creatures",
    "bare_hands": "weapons",
    "figure": "figures",
    "icon": "icons",
}
SINGULAR = {section: section.removesuffix("s") for section in (*SECTIONS, "figures", "icons")}
LONGEST_ID = 60
_PUNCTUATION = re.compile(r"""[:：,\[\]{}"'#\n]""")
_BY_SKILL = ("ratings", "difficulty")


@dataclass(eq=False)
class DataEntry:
    """One creature, weapon or other definition: as `written`, and validated with what it inherits."""

    reader: ValueReader
    written: dict[str, Any]
    like: Any = None
    definition: Any = None
    """None until the entry is finished, and for good if it is faulty."""


class DataEntries:
    """All that the mods added so far define. `figures` are the names of the pictures of creatures."""

    def __init__(self, figures: Collection[str]) -> None:
        self.sections: dict[str, dict[str, DataEntry]] = {section: {} for section in SECTIONS}
        self.rulings: dict[str, Any] = {}
        # Every entry read since the list was last cleared, replaced and faulty ones included.
        self.recent: list[DataEntry] = []
        self.empty_files: list[Path] = []
        self._figures = figures
        self._reports: list[YamlReport] = []
        self._refusals: list[Problem] = []
        self._unread: set[str] = set()

    @property
    def problems(self) -> list[Problem]:
        return self._refusals + [problem for report in self._reports for problem in report.problems]

    def definitions(self, section: str) -> dict[str, Any]:
        """The section's valid entries."""
        return {id: entry.definition for id, entry in self.sections[section].items() if entry.definition}

    def may_be_unread(self, id: str) -> bool:
        """Whether a part that could not be read may define this id, so that its absence is not reported."""
        return bool(id) and id in self._unread

    def add_mod(self, files: Iterable[Path]) -> None:
        added: dict[str, dict[str, DataEntry]] = {section: {} for section in (*SECTIONS, "rulings")}
        for file in files:
            self._read_file(file, added)
        for section in SECTIONS:
            self._finish_section(section, added[section])

    def _read_file(self, path: Path, added: dict[str, dict[str, DataEntry]]) -> None:
        report = YamlReport(path)
        try:
            tree = read_tree(report, accept_guess=True)
        except BadInput as error:
            self._refusals += error.problems
            self._note_unread(path)
            return
        self._reports.append(report)
        if isinstance(tree, Scalar) and tree.is_empty:
            self.empty_files.append(path)
        file = ValueReader(report, Rulings)
        for section, key, node in file.pairs(tree, spelling=keyword):
            if section == "rulings":
                self._read_rulings(ValueReader(report, Rulings, (section,), key.line), node, added[section])
            elif section in SECTIONS:
                for id, id_key, body in file.pairs(node, (section,), as_id):
                    reader = ValueReader(report, SECTIONS[section], (section, id), id_key.line)
                    self._read_entry(reader, id, body, added[section])
            else:
                file.refuse((), unknown_word("section", key.text, list(added)), key.line)
        if file.failed:
            self._note_unread(path)

    def _note_unread(self, path: Path) -> None:
        with suppress(BadInput):
            raw = read_bytes(path, MOST_BYTES)
            text = raw.decode(encoding_of(raw), "ignore").replace("\r", "\n").replace("\ufeff", "")
            for phrase in set(_PUNCTUATION.split(as_id(text))):
                self._unread.update([phrase.strip(), *phrase.split()])

    def _read_entry(self, reader: ValueReader, id: str, body: Node, added: dict[str, DataEntry]) -> None:
        entry = self._entry(reader, body, {"like": {"type": "string"}})
        entry.like = entry.written.pop("like", None)
        if not 0 < len(id) <= LONGEST_ID or "\n" in id:
            reader.refuse((), f"an id needs 1 to {LONGEST_ID} characters, on one line")
        elif id in added:
            reader.refuse((), f"{quoted(id)} is given twice in this mod; the first is in {_place(added[id])}")
        else:
            added[id] = entry

    def _read_rulings(self, reader: ValueReader, body: Node, added: dict[str, DataEntry]) -> None:
        entry = self._entry(reader, body)
        for key in entry.written:
            if added.setdefault(key, entry) is not entry:
                reader.refuse((key,), f"given twice in this mod; the first is in {_place(added[key], key)}")
        reader.validate(self.rulings | entry.written)
        if not reader.failed:
            self.rulings |= entry.written

    def _entry(self, reader: ValueReader, body: Node, extra_keys: dict[str, Any] | None = None) -> DataEntry:
        plain = reader.plain(body, extra_keys)
        written = plain if isinstance(plain, dict) else {}
        for key in written.keys() & REFERENCES:
            value = written[key]
            written[key] = [_tidy(item) for item in value] if isinstance(value, list) else _tidy(value)
        self.recent.append(DataEntry(reader, written))
        return self.recent[-1]

    def _finish_section(self, section: str, added: dict[str, DataEntry]) -> None:
        earlier = self.sections[section]
        known = earlier | added
        finished: set[str] = set()
        for start in added:
            # An entry is finished after the one that it is like, wherever that stands in the mod.
            chain: dict[str, None] = {}
            id: Any = start
            while id in added and id not in finished and id not in chain:
                chain[id] = None
                id = _tidy(added[id].like)
            for id in reversed(chain):
                entry, like = added[id], _tidy(added[id].like)
                base = earlier.get(id) if like == id else known.get(like)
                if like is None:
                    self._finish(id, entry, {})
                elif like != id and like in added and like not in finished:
                    entry.reader.refuse(("like",), f"{quoted(like)} leads back to {quoted(id)} in a circle")
                elif base and base.definition:
                    self._finish(id, entry, self._inherited_values(id, entry, like, base.definition))
                else:
                    if not base and isinstance(like, str) and not self.may_be_unread(like):
                        others = earlier if like == id else known
                        entry.reader.refuse_unknown(("like",), SINGULAR[section], like, others)
                    entry.reader.validate(entry.written, partial=True)
                finished.add(id)
        self.sections[section] = known

    def _inherited_values(self, id: str, entry: DataEntry, like: str, base: Definition) -> dict[str, Any]:
        values = base.model_dump(exclude_unset=True)
        if like != id:
            values.pop("name")
        for text in base.translatable:
            if text in entry.written or text not in values:
                values = {key: value for key, value in values.items() if not translates(key, text)}
        if isinstance(base, Creature):
            if entry.written.keys() & {"size", "length"}:
                values |= {"size": None, "length": None}
            if like != id:
                borrowed = base.figure or (like if like in self._figures else None)
                values["figure"] = None if id in self._figures else borrowed
        return values

    def _finish(self, id: str, entry: DataEntry, inherited: dict[str, Any]) -> None:
        values = inherited | entry.written
        for key in _BY_SKILL:
            if isinstance(inherited.get(key), dict) and isinstance(values[key], dict):
                values[key] = inherited[key] | values[key]
        name = values.get("name", "")
        if isinstance(name, str) and not name.strip():
            values["name"] = (id[0].upper() + id[1:]).replace("_", " ")[:LONGEST_ID]
        definition = entry.reader.validate(values)
        entry.definition = None if entry.reader.failed else definition


def _tidy(reference: Any) -> Any:
    return as_id(reference) if isinstance(reference, str) else reference


def _place(entry: DataEntry, *key_path: str) -> str:
    return f"{entry.reader.report.path}, line {entry.reader.line_of(key_path)}"
