"""Which files of a mod are data, and which are figures."""

import os
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from game.content.folders import RATINGS
from game.problems import Problem

_DATA_SUFFIXES = (".yaml", ".yml")
CAMPAIGN_SUFFIX = ".campaign.yaml"
_NOT_DATA = (".marks.yaml", CAMPAIGN_SUFFIX)
_FIGURE_SUFFIXES = (".svg", ".png")
_OTHER_PICTURES = (".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svgz")


def as_id(text: str) -> str:
    # macOS spells が in a file's name as two characters, where a keyboard types one.
    return unicodedata.normalize("NFC", text).strip().lower()


@dataclass
class ModFiles:
    data: list[Path] = field(default_factory=list)
    figures: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def list_mod(mod: Path) -> ModFiles:
    """A folder's files in the order they load. A mod of one file has the figures folder beside it."""
    found = ModFiles()
    if not os.path.isfile(mod):  # noqa: PTH113 (Path.is_file raises where it has no permission)
        # The bundled maps' folder holds the lessons' data, beside ratings that are no part of it.
        files = [path for path in _files_below(mod, found.problems) if path.resolve() != RATINGS.resolve()]
    elif mod.suffix.lower() in _FIGURE_SUFFIXES:
        return ModFiles(figures=[mod])
    else:
        found.data.append(mod)
        files = [path for path in _files_below(mod.parent / "figures", []) if not _is_data(path.name)]
    for path in files:
        in_figures = path.parent.name.lower() == "figures"
        if _is_data(path.name):
            found.data.append(path)
        elif in_figures and path.suffix.lower() in _FIGURE_SUFFIXES:
            found.figures.append(path)
        elif in_figures and path.suffix.lower() in _OTHER_PICTURES:
            found.problems.append(Problem(path, "", "not loaded: a figure is an SVG or a PNG", warning=True))
        elif path.suffix.lower() == ".txt" and _is_data(path.stem):
            found.problems.append(Problem(path, "", "not loaded: take .txt off its name", warning=True))
    return found


def _files_below(top: Path, problems: list[Problem]) -> list[Path]:
    def refuse(error: OSError) -> None:
        missing = isinstance(error, FileNotFoundError)
        cause = "no such file or folder" if missing else f"cannot be read: {error.strerror}"
        problems.append(Problem(error.filename, "", cause))

    files = []
    visited = set()
    for folder, subfolders, names in os.walk(top, onerror=refuse, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:
            subfolders.clear()
            continue
        visited.add(real)
        subfolders[:] = sorted(name for name in subfolders if not _is_hidden(name))
        files += [Path(folder, name) for name in names if not _is_hidden(name)]
    return sorted(files, key=lambda path: path.parts)


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _is_data(name: str) -> bool:
    return name.lower().endswith(_DATA_SUFFIXES) and not name.lower().endswith(_NOT_DATA)
