"""The player's stored warbands, one YAML file each. docs/formats.md describes them."""

import re
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import yaml
from pydantic import Field, ValidationError

from game.content.data.mod_files import as_id
from game.content.folders import user_folder
from game.content.yaml.reader import keyword, read_yaml
from game.content.yaml.tree import Mapping, Node, Scalar, YamlReport, read_tree
from game.files import delete_file, file_error, write_atomically
from game.problems import BadInput, Problem
from game.records.format.faults import Fault, changed_elsewhere
from game.records.format.upgrades import current_version, upgraded
from game.rules.data.definitions import Data
from game.rules.warbands.warband import MOST_MEMBERS, SLOTS, Member, Warband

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
    version: int = Field(ge=1)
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
        paths = sorted(warbands_folder().iterdir()) if warbands_folder().is_dir() else []
    except OSError as error:
        raise file_error(warbands_folder(), "read", error) from error
    files = [
        _read_or_report(path)
        for path in paths
        if path.suffix.lower() in (".yaml", ".yml") and path.name[0] != "."
    ]
    return sorted(files, key=lambda each: (0, each.warband.name.casefold()) if each.warband else (1, ""))


def read_warband(path: Path) -> Warband:
    """No library is consulted, so one that names a mod's creatures opens whole. Raises BadInput."""
    stored = _read_stored(path)
    members = []
    for member in stored.members:
        weapons, wears, items = (
            None if ids is None else tuple(map(as_id, ids)) for ids in (getattr(member, s) for s in SLOTS)
        )
        members.append(Member(as_id(member.creature), _as_text(member.name), weapons, wears, items))
    return Warband(_as_text(stored.name) or _as_text(path.stem), tuple(members))


def save_warband(warband: Warband, over: WarbandFile | None = None) -> Path:
    """In that file of the player's if it is still as it was read, and else in a new one. Raises BadInput."""
    if over and over.warband and over.path.parent == warbands_folder() and _read_or_report(over.path) == over:
        path = over.path
    else:
        path = _new_path(warband.name)
    members = [
        {
            key: value
            for key, value in (asdict(member) | {"name": _as_text(member.name) or None}).items()
            if value is not None
        }
        for member in warband.members
    ]
    stored = {"version": current_version("warband"), "name": _as_text(warband.name), "members": members}
    write_atomically(path, yaml.dump(stored, Dumper=_Dumper, allow_unicode=True, sort_keys=False).encode())
    return path


def delete_warband(file: WarbandFile) -> None:
    path = file.path
    if path.parent != warbands_folder():
        raise BadInput(Problem(path, "", "cannot be deleted: it is not one of the player's warbands"))
    if _read_or_report(path).warband not in (None, file.warband):
        raise changed_elsewhere(path, "deleted")
    delete_file(path)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _read_or_report(path: Path) -> WarbandFile:
    try:
        return WarbandFile(path, read_warband(path))
    except BadInput as error:
        return WarbandFile(path, None, error.problems[0])


def _read_stored(path: Path) -> _Stored:
    """The version is read before the other keys, since another format may have any."""
    tree, newest = read_tree(YamlReport(path)), current_version("warband")
    for key, value in tree.pairs if isinstance(tree, Mapping) else ():
        given = value.text if keyword(key.text) == "version" and isinstance(value, Scalar) else ""
        version = int(given) if re.fullmatch("[0-9]{1,9}", given) else newest
        if version > newest:
            cause = f"this game reads warbands up to version {newest}, not {given}; update the game"
            raise BadInput(Problem(path, f"line {key.line}", cause))
        if 0 < version < newest:
            try:
                return _Stored.model_validate(upgraded("warband", version, _plain(tree)))
            except (Fault, ValidationError):
                raise BadInput(Problem(path, "", f"is not a warband of version {version}")) from None
    return read_yaml(path, _Stored)


def _plain(node: Node) -> Any:
    if isinstance(node, Scalar):
        return None if node.is_null else node.text
    if isinstance(node, Mapping):
        return {keyword(key.text): _plain(value) for key, value in node.pairs}
    return list(map(_plain, node.items))


def _as_text(name: str) -> str:
    return _NOT_TEXT.sub(" ", name).strip()[:LONGEST_NAME]


def _new_path(name: str) -> Path:
    """The name is kept inside the file. The number also keeps clear of Windows' reserved names."""
    hint = re.sub("[^a-z0-9]+", "-", name.lower())[:32].strip("-") or "warband"
    taken = {each.path.name.lower() for each in stored_warbands()}
    return warbands_folder() / next(file for n in count(1) if (file := f"{hint}-{n}.yaml") not in taken)
