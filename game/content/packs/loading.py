"""Loads all that a map, a campaign or a save is played with: the game's own, its pack's, then the mods."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.content.data.figures import find_figures
from game.content.data.library import load_library
from game.content.data.mod_files import ModFiles, is_data, list_mod
from game.content.packs.finding import installed_packs, is_declared, list_pack, loose_pack, pack_of
from game.content.packs.manifest import read_manifest
from game.content.packs.media import Media, read_media
from game.content.skirmish import Skirmish, load_skirmish
from game.content.words import LANGUAGES
from game.problems import BadInput, Problem, raise_errors
from game.rules.data.library import Library

_MOST_KEPT = 8


@dataclass(frozen=True, eq=False)
class Content:
    """`files` are those that it was loaded from, the game's own apart."""

    library: Library
    figures: dict[str, Path]
    media: Media
    packs: tuple[Path, ...]
    files: tuple[Path, ...]

    @property
    def sources(self) -> list[Path]:
        """The packs, and each other folder whose figures, icons, sounds or music it has."""
        media = (file.absolute() for file in self.files if not is_data(file.name))
        others = (file.parent.parent for file in media if not any(map(file.is_relative_to, self.packs)))
        return list(dict.fromkeys([*self.packs, *others]))


class Loader:
    """`data` are the mods that go with everything. Whatever loads raises BadInput."""

    def __init__(self, data: Iterable[Path | str] = ()) -> None:
        self.data = [Path(mod) for mod in data]
        self._kept: dict[object, Content] = {}

    def mods(self, packs: Sequence[Path]) -> list[ModFiles]:
        """In the order in which they load. A file that is also in a mod loads there."""
        mods = list(map(list_mod, self.data))
        given = {os.path.realpath(file) for mod in mods for file in mod.data}
        listed = list(map(list_pack, packs))
        for pack, each in zip(packs, listed, strict=True):
            each.data = [file for file in each.data if os.path.realpath(file) not in given]
            each.problems += read_manifest(pack)[1]
        return listed + mods

    def load(self, packs: Iterable[Path | None] = (), with_data: bool = True) -> Content:
        """Read again only if a file has changed. Without data, the packs give only the rest."""
        chosen = tuple(reversed(dict.fromkeys(filter(None, reversed(list(packs))))))
        mods = self.mods(chosen)
        for mod in () if with_data else mods[: len(chosen)]:
            mod.data, mod.problems = [], []
        files = tuple(file for mod in mods for file in (*mod.data, *mod.media))
        key = chosen, file_stamps(files), tuple(problem for mod in mods for problem in mod.problems)
        if key not in self._kept:
            library, media = load_library(mods), read_media(mods)
            raise_errors(media.problems)
            if len(self._kept) >= _MOST_KEPT:
                self._kept.clear()
            self._kept[key] = Content(library, find_figures(mods), media, chosen, files)
        return self._kept[key]

    def for_campaign(self, path: Path) -> Content:
        return self.load([pack_of(path) or loose_pack(path)])

    def skirmish(self, path: Path, packs: Sequence[Path] = ()) -> tuple[Content, Skirmish]:
        """The map with its own pack, on top of these."""
        pack = pack_of(path)
        try:
            content = self.load([*packs, pack])
        except BadInput as error:
            # What only looks like a pack may be another game's, and must not shut a map that needs none.
            with suppress(BadInput):
                if pack and not is_declared(pack):
                    skirmish = load_skirmish(path, (content := self.load(packs)).library)
                    note = Problem(path, "", f"opened without the pack {pack}: {error.problems[0]}", True)
                    return content, replace(skirmish, warnings=(*skirmish.warnings, note))
            raise
        try:
            return content, load_skirmish(path, content.library)
        except BadInput as error:
            # Loose data may just share a folder of downloads, so only a map that needs it gets it.
            if (pack and is_declared(pack)) or (loose := loose_pack(path)) in (None, pack):
                raise
            try:
                content = self.load([*packs, pack, loose])
            except BadInput as fault:
                raise BadInput(*fault.problems, *error.problems) from None
        return content, load_skirmish(path, content.library)


def file_stamps(files: Iterable[Path]) -> tuple[object, ...]:
    """A value that changes when one of the files does."""
    found = []
    for file in files:
        with suppress(OSError, ValueError):
            found.append((file, (status := file.stat()).st_mtime_ns, status.st_size, status.st_ino))
    return tuple(found)


def added_languages(data: Iterable[Path]) -> dict[str, dict[str, str]]:
    """The words of installed packs and these mods in languages that the game lacks, which hold everywhere."""
    mods = (*map(list_pack, installed_packs()), *map(list_mod, data))
    words = read_media(ModFiles(words=mod.words) for mod in mods).words
    return {language: entries for language, entries in words.items() if entries and language not in LANGUAGES}
