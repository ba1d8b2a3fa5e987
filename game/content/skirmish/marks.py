"""Terrain and deploy zones that a player marks in the game, kept in a YAML file beside the map."""

import contextlib
import hashlib
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator

from game.board.geometry import Square
from game.content import folders
from game.content.limits import MAX_MAP_LENGTH, MAX_SIDES
from game.content.tiled.model import TiledMap
from game.content.yaml.reader import read_yaml
from game.files import file_error, with_retries, write_atomically
from game.problems import BadInput

MARKS_SUFFIX = ".marks.yaml"
# As the mark of a layer: it gives no terrain.
IGNORED = "none"
_VERSION = 2
_HEADING = "# Marks made in Squarehold. Squares are listed as row: columns, counted from 0.\n"
_RUN = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")


@dataclass(frozen=True)
class Marks:
    """Kinds of terrain by square and by the keys from `tile_at` and `layer_at`; deploy squares by side."""

    tiles: Mapping[str, str] = field(default_factory=dict)
    squares: Mapping[Square, str] = field(default_factory=dict)
    deploy: Mapping[int, frozenset[Square]] = field(default_factory=dict)
    # The map's origin when the squares were marked. Painting can move that of an infinite map.
    origin: tuple[int, int] = (0, 0)
    layers: Mapping[str, str] = field(default_factory=dict)

    def fitted_to(self, tiled: TiledMap) -> "Marks":
        """Counted from the map's present origin, and without the squares that are no longer on it."""
        dx, dy = self.origin[0] - tiled.origin[0], self.origin[1] - tiled.origin[1]

        def moved(squares: Iterable[Square]) -> dict[Square, Square]:
            return {
                (x, y): (x + dx, y + dy)
                for x, y in squares
                if 0 <= x + dx < tiled.width and 0 <= y + dy < tiled.height
            }

        squares = {new: self.squares[old] for old, new in moved(self.squares).items()}
        deploy = {side: frozenset(moved(zone).values()) for side, zone in self.deploy.items()}
        deploy = {side: zone for side, zone in deploy.items() if zone}
        return replace(self, squares=squares, deploy=deploy, origin=tiled.origin)


def tile_keys(tiled: TiledMap) -> dict[int, str]:
    """The key of each gid: its tileset's name and its id, which Tiled keeps when it renumbers gids."""
    namesakes: dict[str, set[int]] = defaultdict(set)
    for tile in tiled.tiles.values():
        namesakes[tile.tileset.name].add(tile.tileset.order)
    ranks = {
        (name, order): rank for name, orders in namesakes.items() for rank, order in enumerate(sorted(orders))
    }
    keys = {}
    for gid, tile in tiled.tiles.items():
        rank = ranks[tile.tileset.name, tile.tileset.order]
        keys[gid] = f"{tile.tileset.name}{f' ({rank + 1})' if rank else ''}/{tile.id}"
    return keys


def layer_keys(tiled: TiledMap) -> list[str]:
    """The key of each layer: its name, with a number from the second of that name on."""
    seen: Counter[str] = Counter()
    keys = []
    for layer in tiled.layers:
        seen[name := layer.name[:200]] += 1
        keys.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return keys


def _columns(text: str) -> set[int]:
    columns: set[int] = set()
    for word in set(text.replace(",", " ").split()):
        run = _RUN.fullmatch(word)
        if not run or not int(run[1]) <= int(run[2] or run[1]) < MAX_MAP_LENGTH:
            raise ValueError(f"needs columns from 0 to {MAX_MAP_LENGTH - 1}, as in '3 7-12'")
        columns.update(range(int(run[1]), int(run[2] or run[1]) + 1))
    return columns


def _checked(text: str) -> str:
    _columns(text)
    return text


_Rows = dict[
    Annotated[int, Field(ge=0, lt=MAX_MAP_LENGTH)],
    Annotated[str, Field(max_length=4 * MAX_MAP_LENGTH), AfterValidator(_checked)],
]


class _MarksFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: int
    origin: tuple[int, int] = (0, 0)
    layers: dict[str, str] = {}
    tiles: dict[str, str] = {}
    squares: dict[str, _Rows] = Field({}, max_length=64)
    deploy: dict[Annotated[int, Field(ge=1, le=MAX_SIDES)], _Rows] = {}

    @field_validator("version")
    @classmethod
    def _is_ours(cls, version: int) -> int:
        if not 1 <= version <= _VERSION:
            raise ValueError(
                f"this game reads marks up to version {_VERSION}, not {version}; update the game"
            )
        return version


def _unpacked(rows: Mapping[int, str]) -> list[Square]:
    return [(x, y) for y, text in rows.items() for x in sorted(_columns(text))]


def _packed(squares: Iterable[Square]) -> dict[int, str]:
    rows = {}
    for y, row in groupby(sorted((y, x) for x, y in squares), key=lambda pair: pair[0]):
        runs = (
            [x for _, (_, x) in run]
            for _, run in groupby(enumerate(row), key=lambda pair: pair[1][1] - pair[0])
        )
        rows[y] = " ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return rows


def _places(map_path: Path) -> tuple[Path, Path]:
    """Beside the map, and in the player's folder. Maps of one name in two folders stay apart there."""
    # A bundled map keeps its marks when the game is installed somewhere else.
    whole = b"" if _is_bundled(map_path) else os.fsencode(map_path.resolve().with_name(map_path.stem))
    name = f"{map_path.stem[:40]}-{hashlib.sha256(whole).hexdigest()[:12]}{MARKS_SUFFIX}"
    return map_path.with_name(map_path.stem + MARKS_SUFFIX), folders.user_folder() / "marks" / name


def _is_bundled(map_path: Path) -> bool:
    return map_path.resolve().parent == folders.MAPS.resolve()


def marks_file(map_path: Path) -> Path | None:
    """The file in force. One in the player's folder is the later, since saving beside the map removes it."""
    for path in reversed(_places(map_path)):
        with contextlib.suppress(OSError):
            if path.exists():
                return path
    return None


def load_marks(map_path: Path | str) -> Marks:
    """The map's marks, which are empty if none were saved. Raises BadInput."""
    path = marks_file(Path(map_path))
    if path is None:
        return Marks()
    stored = read_yaml(path, _MarksFile)
    squares = {square: kind for kind, rows in stored.squares.items() for square in _unpacked(rows)}
    deploy = {side: frozenset(_unpacked(rows)) for side, rows in stored.deploy.items()}
    return Marks(stored.tiles, squares, deploy, stored.origin, stored.layers)


def save_marks(map_path: Path | str, marks: Marks) -> Path:
    """Save beside the map or, failing that, in the player's folder. Raises BadInput if neither works."""
    by_kind = defaultdict(list)
    for square, kind in marks.squares.items():
        by_kind[kind].append(square)
    content = {
        # Without layers, an older game can still read them.
        "version": _VERSION if marks.layers else 1,
        "origin": list(marks.origin) if marks.origin != (0, 0) else None,
        "layers": dict(sorted(marks.layers.items())),
        "tiles": dict(sorted(marks.tiles.items())),
        "squares": {kind: _packed(squares) for kind, squares in sorted(by_kind.items())},
        "deploy": {side: _packed(squares) for side, squares in sorted(marks.deploy.items()) if squares},
    }
    kept = {key: value for key, value in content.items() if value}
    text = _HEADING + yaml.safe_dump(kept, allow_unicode=True, sort_keys=False, width=8 * MAX_MAP_LENGTH)
    beside, own = _places(Path(map_path))
    if not _is_bundled(Path(map_path)):
        with contextlib.suppress(BadInput, OSError):
            _write(beside, text)
            if own.exists():
                with_retries(own.unlink)
            return beside
    _write(own, text)
    return own


def _write(path: Path, text: str) -> None:
    try:
        if path.is_file():
            # Replacing a file would get round its being read-only.
            path.open("ab").close()
            try:
                read_yaml(path, _MarksFile)
            except BadInput:
                # It may be from a later version, or hold a typing mistake, so it is kept.
                with_retries(lambda: path.replace(path.with_name(path.name + ".bak")))
    except OSError as error:
        raise file_error(path, "written", error) from error
    write_atomically(path, text.encode())
