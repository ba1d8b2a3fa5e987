"""The player's stored warbands, one YAML file each. docs/formats.md describes them."""

import re
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import yaml
from pydantic import Field

from game.content.data.mod_files import as_id
from game.content.folders import user_folder
from game.content.yaml.reader import keyword, read_yaml
from game.content.yaml.tree import Mapping, Scalar, YamlReport, read_tree
from game.files import failure, write_atomically
from game.problems import BadInput, Problem
from game.rules.data.definitions import Data
from game.rules.warbands.warband import MOST_MEMBERS, SLOTS, Member, Warband

VERSION = 1
LONGEST_NAME = 60
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_Name = Annotated[str, Field(max_length=LONGEST_NAME)]
_Id = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
_Ids = Annotated[tuple[_Id, ...], Field(max_length=12)]


class _StoredMember(Data):
    creature: _Id
    name: _Name = ""
    weapons: _Ids | None = None
    wears: _Ids | None = None
    items: _Ids | None = None


class _Stored(Data):
    version: Literal[1]
    name: _Name = ""
    members: tuple[_StoredMember, ...] = Field(min_length=1, max_length=MOST_MEMBERS)


class WarbandFile(NamedTuple):
    """A file in the folder: its warband, or why it cannot be read."""

    path: Path
    warband: Warband | None
    problem: Problem | None = None


def warbands_folder() -> Path:
    return user_folder() / "warbands"


def stored_warbands() -> list[WarbandFile]:
    """By name, and then the files that cannot be read. Raises BadInput if the folder cannot be."""
    try:
        paths = sorted(warbands_folder().iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise failure(warbands_folder(), "read", error) from error
    kept = [
        _read_or_report(path)
        for path in paths
        if path.suffix.lower() in (".yaml", ".yml") and path.name[0] != "."
    ]
    return sorted(kept, key=lambda each: (0, each.warband.name.casefold()) if each.warband else (1, ""))


def read_warband(path: Path) -> Warband:
    """No library is consulted, so one that names a mod's creatures opens whole. Raises BadInput."""
    _refuse_newer(path)
    stored = read_yaml(path, _Stored)
    members = []
    for member in stored.members:
        weapons, wears, items = (
            None if ids is None else tuple(map(as_id, ids)) for ids in (getattr(member, s) for s in SLOTS)
        )
        members.append(Member(as_id(member.creature), _as_text(member.name), weapons, wears, items))
    return Warband(_as_text(stored.name) or _as_text(path.stem), tuple(members))


def save_warband(warband: Warband, path: Path | None = None) -> Path:
    """Over `path` if that is a sound warband of the player's, and else in a new file. Raises BadInput."""
    if path is None or path.parent != warbands_folder() or _read_or_report(path).problem:
        path = _new_path(warband.name)
    members = [
        {
            key: value
            for key, value in (asdict(member) | {"name": _as_text(member.name) or None}).items()
            if value is not None
        }
        for member in warband.members
    ]
    stored = {"version": VERSION, "name": _as_text(warband.name), "members": members}
    write_atomically(path, yaml.dump(stored, Dumper=_Dumper, allow_unicode=True, sort_keys=False).encode())
    return path


def delete_warband(path: Path) -> None:
    if path.parent != warbands_folder():
        raise BadInput(Problem(path, "", "cannot be deleted: it is not one of the player's warbands"))
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise failure(path, "deleted", error) from error


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _read_or_report(path: Path) -> WarbandFile:
    try:
        return WarbandFile(path, read_warband(path))
    except BadInput as error:
        return WarbandFile(path, None, error.problems[0])


def _refuse_newer(path: Path) -> None:
    """Before its keys are read, since a newer file may have any."""
    tree = read_tree(YamlReport(path))
    for key, value in tree.pairs if isinstance(tree, Mapping) else ():
        given = value.text if keyword(key.text) == "version" and isinstance(value, Scalar) else ""
        if re.fullmatch("[0-9]{1,9}", given) and int(given) > VERSION:
            cause = f"this game reads warbands up to version {VERSION}, not {given}; update the game"
            raise BadInput(Problem(path, f"line {key.line}", cause))


def _as_text(name: str) -> str:
    return _NOT_TEXT.sub(" ", name).strip()[:LONGEST_NAME]


def _new_path(name: str) -> Path:
    """The name is kept inside the file. The number also keeps clear of Windows' reserved names."""
    hint = re.sub("[^a-z0-9]+", "-", name.lower())[:32].strip("-") or "warband"
    taken = {each.path.name.lower() for each in stored_warbands()}
    return warbands_folder() / next(file for n in count(1) if (file := f"{hint}-{n}.yaml") not in taken)
