"""Puts a pack in the player's folder whole or not at all, and takes it out again."""

import os
import re
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.content.data.mod_files import as_id, files_below
from game.content.packs.archive import in_archive, name_of, unpack
from game.content.packs.checking import Checker
from game.content.packs.finding import STAGING_PREFIX, installed_packs, packs_folder
from game.content.packs.loading import Loader
from game.content.packs.manifest import read_manifest
from game.content.skirmish import MARKS_SUFFIX
from game.files import ABANDONED_SECONDS, file_error, with_retries
from game.problems import BadInput, Problem

_VERSION = re.compile(r"([-_ .]+v?|v)\d+([._-]\d+)*$")


class Installed(NamedTuple):
    """`replaced` is a zip of the version that was there before, if one was."""

    folder: Path
    replaced: Path | None
    warnings: list[Problem]


def install(archive: Path, over: Path | None = None) -> Installed:
    """`over` is the pack to update, whatever its name. Raises BadInput, and then nothing has changed."""
    with _staging_folder("installed", archive) as staging:
        new = staging / "new" / name_of(archive)
        warnings = unpack_and_check(archive, new)
        folder, replaced = over or _place_for(new), None
        old = staging / "old" / folder.name
        if os.path.lexists(folder):
            _keep_marks(folder, new)
            replaced = packs_folder() / ".replaced" / f"{folder.name}.zip"
            replaced.parent.mkdir(exist_ok=True)
            backup = Path(shutil.make_archive(str(staging / "old"), "zip", folder))
            with_retries(lambda: backup.replace(replaced))
            old.parent.mkdir()
            with_retries(lambda: folder.rename(old))
        try:
            with_retries(lambda: new.rename(folder))
        except BaseException:
            if replaced:
                with_retries(lambda: old.rename(folder))
            raise
    return Installed(folder, replaced, warnings)


def unpack_and_check(archive: Path, folder: Path) -> list[Problem]:
    """Returns the pack's warnings. Raises BadInput unless all of it can be played with nothing else."""
    unpack(archive, folder)
    checker = Checker(Loader())
    checker.unpacked(folder)
    if checker.errors:
        raise BadInput(*(in_archive(problem, folder, archive) for problem in checker.errors))
    return [in_archive(problem, folder, archive) for problem in dict.fromkeys(checker.problems)]


def remove(pack: Path) -> None:
    """Of a link to a folder, only the link goes. Raises BadInput."""
    with _staging_folder("removed", pack) as staging:
        with_retries(lambda: pack.rename(staging / "old"))


@contextmanager
def _staging_folder(done: str, path: Path) -> Iterator[Path]:
    """A hidden folder beside the packs, so that moving one in or out is a single rename."""
    try:
        packs_folder().mkdir(parents=True, exist_ok=True)
        _remove_abandoned()
        with tempfile.TemporaryDirectory(
            "", STAGING_PREFIX, packs_folder(), ignore_cleanup_errors=True
        ) as staging:
            yield Path(staging).absolute()
    except OSError as error:
        raise file_error(path, done, error) from error


def _remove_abandoned() -> None:
    """Removes the staging folders that a killed game left behind, once any pack in them is back."""
    installed_packs()
    with suppress(OSError):
        for staging in packs_folder().glob(f"{STAGING_PREFIX}*"):
            if staging.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                shutil.rmtree(staging)


def _place_for(new: Path) -> Path:
    """The folder of the pack that it updates, or else a free one."""
    title, packs = read_manifest(new)[0].title, installed_packs()
    for pack in sorted(packs, key=lambda pack: pack.name != new.name):
        old = read_manifest(pack)[0].title
        if as_id(pack.name) == as_id(new.name) and not (title and old):
            return pack
        if title and title == old and _VERSION.sub("", as_id(pack.name)) == _VERSION.sub("", as_id(new.name)):
            return pack
    taken = {as_id(path.name) for path in packs_folder().iterdir()}
    names = (f"{new.name}-{number}" if number > 1 else new.name for number in count(1))
    return packs_folder() / next(name for name in names if as_id(name) not in taken)


def _keep_marks(old: Path, new: Path) -> None:
    """Copies the player's terrain marks over, where the new version brings no marks of its own."""
    for marks in files_below(old, []):
        place = new / marks.relative_to(old)
        stem = marks.name.removesuffix(MARKS_SUFFIX)
        if stem != marks.name and not place.exists() and any(p.stem == stem for p in place.parent.glob("*")):
            shutil.copyfile(marks, place)
