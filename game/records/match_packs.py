"""The packs and mods that a match was played with, so that a save finds its figures and sounds again."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.content.data.mod_files import as_id
from game.content.packs.finding import installed_packs, is_common, pack_of
from game.files import without_home
from game.records.match import Match
from game.records.match_map import is_local

_NOTE = "packs"
_MOST = 64


def note_packs(match: Match, packs: Iterable[Path]) -> None:
    if paths := [without_home(pack.absolute()) for pack in packs]:
        match.notes.setdefault(_NOTE, json.dumps(list(dict.fromkeys(paths))))


def find_packs(match: Match) -> list[Path]:
    """Each where it was, or else the installed one of its name. A map that has moved with it is followed."""
    installed = {as_id(pack.name): pack for pack in installed_packs()}
    found = [path if _is_here(path) else installed.get(as_id(path.name)) for path in _noted(match)]
    if (path := match.map_path) and not _is_here(path):
        moved = (
            installed[as_id(part)].joinpath(*path.parts[number:])
            for number, part in enumerate(path.parts, 1)
            if as_id(part) in installed
        )
        match.map_path = next(filter(_is_here, moved), path)
    if match.map_path and _is_here(match.map_path) and (own := pack_of(match.map_path)) not in found:
        found.append(own)
    return [pack for pack in found if pack and not is_common(pack)]


def _noted(match: Match) -> list[Path]:
    with suppress(ValueError, RecursionError):
        if isinstance(paths := json.loads(match.notes.get(_NOTE, "")), list):
            texts = [path for path in paths[:_MOST] if isinstance(path, str)]
            return [Path(os.path.expanduser(text)) for text in texts]  # noqa: PTH111 - this one cannot fail
    return []


def _is_here(path: Path) -> bool:
    return is_local(path) and os.path.exists(path)  # noqa: PTH110 - it never raises
