"""Which pack a map or a campaign belongs to, what that pack loads, and which packs are installed."""

import os
from contextlib import suppress
from pathlib import Path

from game.content import folders
from game.content.data.mod_files import ModFiles, files_below, has_sections, is_manifest, sort_files
from game.content.limits import MAX_PACK_FILES
from game.content.packs.archive import FOLDERS, MAP_FOLDERS, is_hidden
from game.problems import Problem

# How many folders above a map are looked at, for one with no manifest.
_NEAR = 3
# How the hidden folder begins in which a pack is unpacked, in `new`, and an earlier one waits, in `old`.
STAGING_PREFIX = ".work-"


def packs_folder() -> Path:
    return folders.user_folder() / "packs"


def installed_packs() -> list[Path]:
    """A game that was killed between the two renames of an update gets its old pack back here."""
    with suppress(OSError):
        for old in packs_folder().glob(f"{STAGING_PREFIX}*/old/*"):
            if _within(old.parent.with_name("new")) and not os.path.lexists(packs_folder() / old.name):
                old.rename(packs_folder() / old.name)
    return [path for path in _within(packs_folder()) if os.path.isdir(path)]  # noqa: PTH112 - it never raises


def manifest_in(folder: Path) -> Path | None:
    return next(filter(is_manifest, _within(folder)), None)


def is_declared(folder: Path) -> bool:
    """Whether it is a pack for certain, by its manifest or by being installed."""
    return bool(manifest_in(folder)) or os.path.realpath(folder.parent) == os.path.realpath(packs_folder())


def pack_of(file: Path) -> Path | None:
    """The nearest declared pack above the file; else the nearest close above it that looks like one."""
    above = []
    for folder in Path(os.path.abspath(file)).parents:  # noqa: PTH100 - a link to a pack stays in `packs`
        if is_common(folder):
            break
        if is_declared(folder):
            return folder
        above.append(folder)
    return next((folder for folder in above[:_NEAR] if _looks_like_a_pack(folder, above)), None)


def loose_pack(file: Path) -> Path | None:
    """The file's own folder, or the one that holds its `maps` folder, if data lies loose in there."""
    near = Path(os.path.abspath(file)).parents  # noqa: PTH100
    for folder in near[: 2 if near[0].name.lower() in MAP_FOLDERS else 1]:
        if not is_common(folder) and sort_files(_within(folder), only_ours=True).data:
            return folder
    return None


def is_common(folder: Path) -> bool:
    """The top of a disk, the home folder, the player's and the game's own are never taken for a pack."""
    common = (Path(os.path.expanduser("~")), folders.user_folder(), folders.DATA.parent)  # noqa: PTH111
    return folder == folder.parent or os.path.realpath(folder) in map(os.path.realpath, common)


def list_pack(folder: Path) -> ModFiles:
    """All of a declared pack, but for packs inside it. Of another, its top and the folders that we read."""
    problems: list[Problem] = []
    if is_declared(folder):
        files = files_below(folder, problems)
        inner = {file.parent for file in files if is_manifest(file)} - {folder}
        files = [file for file in files if inner.isdisjoint(file.parents)]
    else:
        files = sorted([*_within(folder), *_in_our_folders(folder)], key=lambda path: path.parts)
    found = sort_files(files, only_ours=True, top=folder)
    found.problems += problems
    return found


def maps_in(files: list[Path]) -> list[Path]:
    return [file for file in files if file.suffix.lower() in (".tmx", ".tmj") or _is_json_map(file)]


def _is_json_map(file: Path) -> bool:
    """A .json file may as well be a tileset, or nothing of Tiled's."""
    with suppress(OSError):
        if file.suffix.lower() == ".json" and file.is_file():
            with file.open("rb") as stream:
                return b'"layers"' in stream.read(1 << 16)
    return False


def _looks_like_a_pack(folder: Path, way: list[Path]) -> bool:
    """`way` leads up from the map. Many a folder has pictures or music, so those count only close by."""
    is_close = folder == way[0] or way[way.index(folder) - 1].name.lower() in MAP_FOLDERS
    found = sort_files(_in_our_folders(folder), only_ours=True)
    return any(map(has_sections, found.data)) or (is_close and bool(found.media))


def _in_our_folders(folder: Path) -> list[Path]:
    ours = [path for path in _within(folder) if path.name.lower() in FOLDERS]
    return [file for path in ours for file in files_below(path, [], MAX_PACK_FILES)]


def _within(folder: Path) -> list[Path]:
    with suppress(OSError, ValueError):
        return [folder / name for name in sorted(os.listdir(folder)) if not is_hidden(name)]  # noqa: PTH208
    return []
