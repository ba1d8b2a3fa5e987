"""Finds a map by its path or by its name."""

import contextlib
from functools import cache, lru_cache
from pathlib import Path

from pydantic import BaseModel, Field

from game.content import folders
from game.content.data.mod_files import files_below
from game.content.limits import MAX_PACK_FILES
from game.content.packs.archive import is_zip, unpacked
from game.content.packs.finding import installed_packs, maps_in
from game.content.skirmish.values import as_text, fold, folded
from game.content.tiled.files import MapFiles
from game.content.tiled.properties import read_properties
from game.content.yaml.reader import read_yaml
from game.problems import BadInput, Problem, did_you_mean

_SUFFIXES = (".tmx", ".tmj")
# These names always mean the bundled maps. Later ones give way, since a player may have used them first.
_RESERVED = {
    "alleys",
    "ambush",
    "arena",
    "bridge",
    "chasm",
    "courtyard",
    "crossroads",
    "escape",
    "lair",
    "marsh",
}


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


def map_titles(path: Path) -> dict[str, str]:
    """Its `title` and the translations of that, with no tiles read. Empty if the map cannot be read."""
    with contextlib.suppress(OSError, BadInput):
        return _titles(path, path.stat().st_mtime_ns)
    return {}


@lru_cache(maxsize=512)
def _titles(path: Path, stamp: int) -> dict[str, str]:
    properties = folded(read_properties(MapFiles().document(path, "map").element, lambda _, value: value))
    return {key: as_text(value).strip() for key, value in properties.items() if key.startswith("title")}


def user_maps() -> list[Path]:
    """The maps in the player's maps folder and in the folders within it, and then those of the packs."""
    return _own_maps() + _pack_maps()


def _pack_maps() -> list[Path]:
    return [path for pack in installed_packs() for path in maps_below(pack)]


def _own_maps() -> list[Path]:
    files = files_below(folders.user_folder() / "maps", [])
    return [path for path in files if path.suffix.lower() in _SUFFIXES]


def maps_below(folder: Path) -> list[Path]:
    return maps_in(files_below(folder, [], MAX_PACK_FILES))


def map_names() -> dict[str, Path]:
    """A map goes by its file's stem or, where that is taken, by its folders and its stem."""
    named: dict[str, Path] = {}
    taken = set()
    for path in bundled_maps() + user_maps():
        name = path.stem if fold(path.stem) not in taken else "/".join((*folders_of(path), path.stem))
        taken.add(fold(path.stem))
        named.setdefault(name, path)
    return named


def find_map(name_or_path: Path | str) -> Path:
    """A file of that path, else a known map of that name, else the one map of a folder or a zip.

    The folder may be given by its name, if it is among the player's maps or packs. Raises BadInput.
    """
    path = Path(name_or_path)
    exists = False
    with contextlib.suppress(OSError, ValueError, RuntimeError):
        path = path if path.exists() else path.expanduser()
        exists = path.exists()
        if exists and not path.is_dir() and not is_zip(path):
            return path
    own = _own_maps()
    maps = bundled_maps() + own + _pack_maps()
    wanted = fold(path.as_posix())
    for each in [mine for mine in own if fold(mine.stem) not in _RESERVED] + maps:
        if wanted in (fold(each.stem), fold(each.name)):
            return each
    if exists:
        return _only_map(name_or_path, maps_below(unpacked(path) if is_zip(path) else path))
    if named := [each for each in maps if wanted in _longer_names(each)]:
        return _only_map(name_or_path, named)
    names = {fold(name) for each in maps for name in (each.stem, *folders_of(each)[:1])}
    hint = (
        did_you_mean(fold(path.stem), names)
        or f"; the bundled maps are {', '.join(each.stem for each in bundled_maps())}"
    )
    raise BadInput(Problem(name_or_path, "", f"there is no such file, and no map of that name{hint}"))


def folders_of(path: Path) -> tuple[str, ...]:
    """Those between the player's `maps` or `packs` and the file."""
    home = folders.user_folder()
    return path.parent.relative_to(home).parts[1:] if path.is_relative_to(home) else ()


def _longer_names(path: Path) -> set[str]:
    """Any of its folders, alone or before its own name, and all of them in a row."""
    places = {*folders_of(path), "/".join(folders_of(path))} - {""}
    return {fold(place + end) for place in places for end in ("", f"/{path.stem}", f"/{path.name}")}


def _only_map(folder: Path | str, maps: list[Path]) -> Path:
    if len(maps) == 1:
        return maps[0]
    if not maps:
        kind = "a zip" if is_zip(Path(folder)) else "a folder"
        raise BadInput(Problem(folder, "", f"is {kind}, not a map, and has no map in it"))
    names = ", ".join(each.stem for each in maps[:8]) + ", ..." * (len(maps) > 8)
    cure = "install it, and name one" if is_zip(Path(folder)) else "name one"
    raise BadInput(Problem(folder, "", f"has {len(maps)} maps; {cure}: {names}"))
