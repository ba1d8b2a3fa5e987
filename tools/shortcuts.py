"""Spares the tools that look for faults from reading the game's own files again and again."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from unittest.mock import patch

from pygame import Surface

from game.content.data import library
from game.content.data.entries import DataEntries
from game.content.data.mod_files import list_mod
from game.content.folders import ASSETS, DATA
from game.content.tiled.model import Picture
from game.ui import app
from game.ui.field import frame_cache
from game.ui.tiles import pixels


@cache
def _bundled() -> DataEntries:
    entries = DataEntries([path.stem for path in list_mod(ASSETS / "figures").figures])
    entries.add_mod(list_mod(DATA).data)
    return entries


class _Entries(DataEntries):
    def add_mod(self, files: Iterable[Path]) -> None:
        if self.rulings:
            super().add_mod(files)
        else:
            self.sections, self.rulings = dict(_bundled().sections), dict(_bundled().rulings)


@contextmanager
def bundled_data_read_once() -> Iterator[None]:
    with patch.object(library, "DataEntries", _Entries):
        yield


@contextmanager
def pictures_kept() -> Iterator[None]:
    """Closing a map gives no memory back, and a sheet of tiles or a figure's frame is made once."""
    decode, sheets = pixels.decode, dict[bytes, Surface]()

    def decoded(picture: Picture) -> Surface:
        if picture.data not in sheets:
            sheets[picture.data] = decode(picture)
        return sheets[picture.data]

    with (
        patch.object(pixels, "decode", decoded),
        patch.object(frame_cache, "draw_frame", lru_cache(5000)(frame_cache.draw_frame)),
        patch.object(app, "free_memory", lambda **_: None),
    ):
        yield
