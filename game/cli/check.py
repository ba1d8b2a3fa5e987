"""Report every problem in maps, YAML files, the player's stored files, folders of them, and packs."""

import argparse
import sys
from pathlib import Path

from game.cli.arguments import expand_wildcards
from game.cli.stored_files import check_stored, stored_kind
from game.content.campaign import is_campaign
from game.content.campaign.finding import misnamed_campaign
from game.content.data.mod_files import files_below, is_data, is_manifest, list_mod, sort_files
from game.content.packs.archive import in_archive, is_zip, unpacked
from game.content.packs.checking import Checker
from game.content.packs.finding import is_declared, maps_in
from game.content.packs.loading import Loader
from game.content.skirmish import MARKS_SUFFIX
from game.content.tiled.model import TiledMap
from game.problems import BadInput, Problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="a map, a YAML file, a stored file, a folder or a zip",
    )


def run(args: argparse.Namespace) -> int:
    paths = [
        path.parent if is_manifest(path) and path.exists() else path for path in expand_wildcards(args.paths)
    ]
    mods = [path for path in paths if _is_mod(path)]
    checker = Checker(Loader(args.data), _decode_images)
    checker.mods(list(map(list_mod, mods)))
    # A mod that is named beside a map counts as given with --data, if it has no errors.
    checker.loader = Loader([*args.data, *([] if checker.errors else mods)])
    for path in paths:
        try:
            if path not in mods:
                _check(path, checker)
        except BadInput as error:
            checker.problems += error.problems

    problems, errors = list(dict.fromkeys(checker.problems)), len(checker.errors)
    for problem in problems:
        print(problem, file=sys.stderr)
    counts = {**checker.counts, "error": errors, "warning": len(problems) - errors}
    print(
        ", ".join(
            f"{count} {name}{'s' * (count != 1)}"
            for name, count in counts.items()
            if count or name == "error"
        )
    )
    return int(errors > 0)


def _is_mod(path: Path) -> bool:
    """Data or pictures, with nothing to play or to resume among them."""
    files = files_below(path, []) if path.is_dir() else [path]
    if any(is_campaign(file) or stored_kind(file) or misnamed_campaign(file) for file in files):
        return False
    if not path.is_dir():
        return is_data(path.name) and not sort_files(files).words
    found = sort_files(files)
    is_pack = is_declared(path.absolute()) or any(map(is_manifest, files))
    return bool(found.data or found.media) and not (is_pack or maps_in(files))


def _check(path: Path, checker: Checker) -> None:
    if is_zip(path):
        checker.unpacked(folder := unpacked(path))
        checker.problems = [in_archive(each, folder, path) for each in checker.problems]
    elif path.is_dir():
        files = files_below(path, checker.problems)
        stored = [file for file in files if stored_kind(file)]
        for file in stored:
            _check(file, checker)
        if not checker.folder(path, sorted(set(files) - set(stored))) and not stored:
            checker.problems.append(Problem(path, "", "there is no map and no YAML file in this folder"))
    elif kind := stored_kind(path):
        checker.counts[kind] += 1
        checker.problems += check_stored(path, kind, checker.loader)
    elif problem := misnamed_campaign(path):
        checker.problems.append(problem)
    elif is_campaign(path):
        checker.campaign(path)
    elif path.name.endswith(MARKS_SUFFIX):
        stem = path.name.removesuffix(MARKS_SUFFIX)
        beside = (path.with_name(stem + suffix) for suffix in (".tmx", ".tmj", ".json"))
        checker.map(next(filter(Path.exists, beside), path.with_name(f"{stem}.tmx")))
    elif is_data(path.name):
        checker.mods([sort_files([path])])
    else:
        checker.map(path)


def _decode_images(tiled: TiledMap) -> None:
    """SDL, which draws them, refuses a few images that pass the reader's check."""
    from game.ui.tiles import MapPicture

    MapPicture(tiled)
