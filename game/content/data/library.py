"""Loads the bundled data and any mods into a Library."""

import logging
from collections.abc import Collection, Iterable
from functools import cache

from game.content.data.data_warnings import add_data_warnings, empty_files, unused_figures
from game.content.data.entries import REFERENCES, SECTIONS, SINGULAR, DataEntries, DataEntry
from game.content.data.figures import check_figures
from game.content.data.mod_files import Mod, ModFiles, as_id, bundled_names, list_mod
from game.content.folders import DATA
from game.content.yaml.reader import KeyPath
from game.problems import Problem, raise_errors
from game.rules.data.definitions import Rulings
from game.rules.data.library import Library


def load_library(data_dirs: Iterable[Mod] = ()) -> Library:
    """The bundled data, and then each mod (a folder or a file) on top. Raises BadInput with every error."""
    mods = list(map(list_mod, data_dirs))
    return _library_of(mods) if mods else _bundled_library()


@cache
def _bundled_library() -> Library:
    """One for all who load no mod, who then also share what the computer has learnt of it."""
    return _library_of([])


def _library_of(mods: list[ModFiles]) -> Library:
    entries, problems = _read_mods(mods)
    raise_errors(problems + entries.problems)
    # These say that text may have been misread, which should not wait until someone runs `check`.
    for warning in entries.problems:
        logging.getLogger("game").warning("%s", warning)
    sections = {section: entries.definitions(section) for section in SECTIONS}
    return Library(**sections, rulings=Rulings(**entries.rulings))


def check_data(paths: Iterable[Mod], data_dirs: Iterable[Mod] = ()) -> list[Problem]:
    """Every error and warning from loading `data_dirs` and then `paths`, each of them as a mod."""
    mods = [list_mod(mod) for mod in (*data_dirs, *paths)]
    entries, problems = _read_mods(mods)
    add_data_warnings(entries)
    problems += empty_files(entries)
    problems += unused_figures(entries, [path for mod in mods if mod.data for path in mod.figures])
    return list(dict.fromkeys(problems + entries.problems))


def _read_mods(mods: list[ModFiles]) -> tuple[DataEntries, list[Problem]]:
    """The entries of the bundled data and the mods, and the problems that belong to no entry."""
    figures, problems = check_figures(mods)
    bundled = list_mod(DATA)
    entries = DataEntries(figures)
    entries.add_mod(bundled.data)
    # The bundled entries' pictures are left to the tests, so that a lost one cannot stop a headless run.
    for entry in entries.recent:
        _check_references(entries, entry, {**entries.sections})
    entries.recent.clear()
    for mod in mods:
        entries.add_mod(mod.data)
    icons = [*bundled_names("icons"), *(as_id(path.stem) for mod in mods for path in mod.icons)]
    for entry in entries.recent:
        _check_references(entries, entry, {**entries.sections, "figures": figures, "icons": icons})
    return entries, [problem for mod in (bundled, *mods) for problem in mod.problems] + problems


def _check_references(entries: DataEntries, entry: DataEntry, known: dict[str, Collection[str]]) -> None:
    for key, value in entry.written.items():
        if (section := REFERENCES.get(key, "")) not in known:
            continue
        places: list[tuple[KeyPath, object]] = [((key,), value)]
        if isinstance(value, list):
            places = [((key, position), id) for position, id in enumerate(value)]
        for key_path, id in places:
            if not isinstance(id, str) or id in known[section]:
                continue
            if not (section in SECTIONS and entries.may_be_unread(id)):
                entry.reader.refuse_unknown(key_path, SINGULAR[section], id, known[section])
