"""Finds a map by its path or by its name."""

import contextlib
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from pydantic import BaseModel, Field

from game.content import folders
from game.content.skirmish.values import fold
from game.content.yaml.reader import read_yaml
from game.problems import BadInput, Problem, did_you_mean

_SUFFIXES = (".tmx", ".tmj")


def bundled_maps() -> list[Path]:
    """A map's name is its path's stem."""
    return sorted(folders.MAPS.glob("*.tmx"))


class Rating(BaseModel):
    difficulty: int = Field(ge=1, le=3)
    minutes: int


@cache
def skirmish_ratings() -> dict[str, Rating]:
    """By name, in the order in which the bundled skirmishes are offered."""
    return read_yaml(folders.RATINGS, dict[str, Rating])


@cache
def bundled_title(path: Path) -> str:
    """Read from the head of the file alone, which is quick enough for a list. Only for our own maps."""
    with path.open("rb") as file:
        elements = (element for _, element in ElementTree.iterparse(file))
        return next((each.attrib["value"] for each in elements if each.get("name") == "title"), path.stem)


def user_maps() -> list[Path]:
    """The maps in the player's maps folder and in the folders within it."""
    found = (path for path in (folders.user_folder() / "maps").rglob("*") if path.suffix.lower() in _SUFFIXES)
    # A name that starts with a dot is an editor's draft, or a file that macOS adds to archives.
    return sorted(path for path in found if not path.name.startswith(".") and not path.is_dir())


def find_map(name_or_path: Path | str) -> Path:
    """A file of that path, else a bundled map of that name, else the player's. Raises BadInput."""
    path = Path(name_or_path)
    exists = False
    with contextlib.suppress(OSError, ValueError, RuntimeError):
        path = path if path.exists() else path.expanduser()
        exists = path.exists()
        if exists and not path.is_dir():
            return path
    maps = bundled_maps() + user_maps()
    wanted = fold(str(name_or_path))
    for each in maps:
        if wanted in (fold(each.stem), fold(each.name)):
            return each
    if exists:
        raise BadInput(Problem(name_or_path, "", "is a folder, not a map"))
    names = {fold(each.stem) for each in maps}
    hint = (
        did_you_mean(fold(path.stem), names)
        or f"; the bundled maps are {', '.join(each.stem for each in bundled_maps())}"
    )
    raise BadInput(Problem(name_or_path, "", f"there is no such file, and no map of that name{hint}"))
