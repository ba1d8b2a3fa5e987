"""Which files of a mod are data, and which are figures."""

import os
import unicodedata
from pathlib import Path

from game.content.problems import BadInput, Problem

DATA_SUFFIXES = (".yaml", ".yml")
FIGURE_SUFFIXES = (".svg", ".png")
_MARKS_SUFFIX = ".marks.yaml"


def as_id(text: str) -> str:
    # macOS spells が in a file's name as two characters, where a keyboard types one.
    return unicodedata.normalize("NFC", text).strip().lower()


def data_files(mod: Path) -> list[Path]:
    """The YAML files in and below a folder, in the order they load; or the file itself. Raises BadInput."""

    def refuse(error: OSError) -> None:
        missing = isinstance(error, FileNotFoundError)
        cause = "no such file or folder" if missing else f"cannot be read: {error.strerror}"
        raise BadInput(Problem(error.filename, "", cause))

    if os.path.isfile(mod):  # noqa: PTH113 (Path.is_file can raise)
        return [mod]
    files = []
    visited = set()
    for folder, subfolders, names in os.walk(mod, onerror=refuse, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:
            subfolders.clear()
            continue
        visited.add(real)
        subfolders[:] = sorted(name for name in subfolders if not _is_hidden(name))
        files += [Path(folder, name) for name in names if _is_data(name)]
    return sorted(files, key=lambda path: path.parts)


def figure_files(mod: Path) -> list[Path]:
    """The pictures in a mod's figures folder. A mod that is one file has those of the folder beside it."""
    try:
        home = mod.parent if mod.is_file() else mod
        folders = [path for path in home.iterdir() if path.name.lower() == "figures" and path.is_dir()]
        files = sorted(path for folder in folders for path in folder.iterdir())
    except OSError:
        return []  # data_files reports a mod that cannot be read.
    return [path for path in files if path.suffix.lower() in FIGURE_SUFFIXES and not _is_hidden(path.name)]


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _is_data(name: str) -> bool:
    name = name.lower()
    return name.endswith(DATA_SUFFIXES) and not name.endswith(_MARKS_SUFFIX) and not _is_hidden(name)
