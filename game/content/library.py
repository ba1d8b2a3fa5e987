"""Loads the bundled data and any mods into a Library."""

from collections.abc import Collection, Iterable
from pathlib import Path

from game.content.entries import REFERENCES, SECTIONS, SINGULAR, Entries, Entry
from game.content.figures import survey_figures
from game.content.folders import ASSETS, DATA
from game.content.problems import BadInput, Problem
from game.content.yaml_reader import Trail
from game.rules.definitions import Rulings
from game.rules.library import Library


def load_library(data_dirs: Iterable[Path] = ()) -> Library:
    """The bundled data, and then each mod (a folder or a file) on top. Raises BadInput with every problem."""
    entries, problems = _gather([[Path(mod)] for mod in data_dirs])
    if problems := problems + entries.problems:
        raise BadInput(*problems)
    sections = {
        section: {id: entry.definition for id, entry in entries.sections[section].items()}
        for section in SECTIONS
    }
    return Library(**sections, rulings=Rulings(**entries.rulings))


def _gather(mods: list[list[Path]]) -> tuple[Entries, list[Problem]]:
    """The entries of the bundled data and the mods, and what is wrong with the mods' figures."""
    figures, problems = survey_figures(path for mod in mods for path in mod)
    entries = Entries(figures)
    entries.add_mod([DATA])
    for entry in entries.every:
        _check_references(entries, entry, {**entries.sections})
    bundled = len(entries.every)
    for mod in mods:
        entries.add_mod(mod)
    icons = sorted(path.stem for path in (ASSETS / "icons").glob("*.svg"))
    for entry in entries.every[bundled:]:
        _check_references(entries, entry, {**entries.sections, "figures": figures, "icons": icons})
    return entries, problems


def _check_references(entries: Entries, entry: Entry, known: dict[str, Collection[str]]) -> None:
    for key, value in entry.written.items():
        if (section := REFERENCES.get(key, "")) not in known:
            continue
        places: list[tuple[Trail, object]] = [((key,), value)]
        if isinstance(value, list):
            places = [((key, position), id) for position, id in enumerate(value)]
        for trail, id in places:
            if not isinstance(id, str) or id in known[section]:
                continue
            if not (section in SECTIONS and entries.may_be_unread(id)):
                entry.reading.refuse_unknown(trail, SINGULAR[section], id, known[section])
