"""Report every problem in maps, YAML files, the player's stored files, and folders of them."""

import argparse
import sys
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from game.cli.arguments import expanded
from game.cli.stored_files import check_stored, stored_kind
from game.content.campaign import check_campaign, is_campaign
from game.content.campaign.finding import misnamed
from game.content.data.figures import find_figures
from game.content.data.library import check_data, load_library
from game.content.skirmish import MARKS_SUFFIX, find_map, load_skirmish, map_warnings, with_warbands
from game.content.skirmish.wall_warnings import wall_doubt
from game.content.tiled.model import TiledMap
from game.problems import BadInput, Problem
from game.rules.data.library import Library

_MAP_SUFFIXES = (".tmx", ".tmj")
_DATA_SUFFIXES = (".yaml", ".yml")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a map, a YAML file, a stored file or a folder"
    )


def run(args: argparse.Namespace) -> int:
    problems: list[Problem] = []
    maps: list[Path] = []
    mods: list[Path] = []
    campaigns: list[Path] = []
    stored: dict[Path, str] = {}
    for path in expanded(args.paths):
        if path.is_dir():
            files = sorted(
                file
                for file in path.rglob("*")
                if not any(part[0] == "." for part in file.relative_to(path).parts)
            )
            kinds = {file: kind for file in files if (kind := stored_kind(file))}
            stored |= kinds
            wrong = {file: problem for file in files if (problem := misnamed(file))}
            problems += wrong.values()
            files = [file for file in files if file not in kinds and file not in wrong]
            found = [file for file in files if file.suffix.lower() in _MAP_SUFFIXES or _is_json_map(file)]
            maps += found
            campaigns += filter(is_campaign, files)
            if any(_is_data(file) or file.parent.name.lower() == "figures" for file in files):
                mods.append(path)
            elif not (found or kinds or wrong or any(map(is_campaign, files))):
                problems.append(Problem(path, "", "there is no map and no YAML file in this folder"))
        elif kind := stored_kind(path):
            stored[path] = kind
        elif problem := misnamed(path):
            problems.append(problem)
        elif is_campaign(path):
            campaigns.append(path)
        elif path.name.endswith(MARKS_SUFFIX):
            stem = path.name.removesuffix(MARKS_SUFFIX)
            beside = (path.with_name(stem + suffix) for suffix in (*_MAP_SUFFIXES, ".json"))
            maps.append(next(filter(Path.exists, beside), path.with_name(f"{stem}.tmx")))
        else:
            (mods if _is_data(path) else maps).append(path)

    problems += check_data(mods, args.data) if mods else []
    # A map may use the creatures of a mod that is checked with it, if that mod is sound.
    data = [*args.data, *(mods if all(problem.warning for problem in problems) else [])]
    library, figures = load_library(data), find_figures(data)
    for path in maps:
        problems += _check_map(path, library, figures)
    for path in campaigns:
        problems += check_campaign(path, library, figures)
    for path, kind in stored.items():
        problems += check_stored(path, kind, library)

    problems = list(dict.fromkeys(problems))
    for problem in problems:
        print(problem, file=sys.stderr)
    warnings = sum(problem.warning for problem in problems)
    counts = {"map": len(maps), "mod": len(mods), "campaign": len(campaigns), **Counter(stored.values())}
    counts |= {"error": len(problems) - warnings, "warning": warnings}
    print(
        ", ".join(
            f"{count} {name}{'s' * (count != 1)}"
            for name, count in counts.items()
            if count or name == "error"
        )
    )
    return int(len(problems) > warnings)


def _is_data(file: Path) -> bool:
    is_yaml = file.suffix.lower() in _DATA_SUFFIXES
    return is_yaml and not file.name.endswith(MARKS_SUFFIX) and not is_campaign(file)


def _is_json_map(file: Path) -> bool:
    """A .json file in a folder may as well be a tileset, or nothing of Tiled's."""
    if file.suffix.lower() != ".json" or not file.is_file():
        return False
    try:
        with file.open("rb") as stream:
            start = stream.read(1 << 16)
    except OSError:
        return False
    return b'"layers"' in start


def _decode_images(tiled: TiledMap) -> None:
    """SDL, which draws them, refuses a few images that pass the reader's check."""
    from game.ui.tiles import MapPicture

    MapPicture(tiled)


def _check_map(path: Path, library: Library, figures: Collection[str]) -> list[Problem]:
    problems: list[Problem] = []
    try:
        skirmish = load_skirmish(find_map(path), library)
        problems += skirmish.warnings
        _decode_images(skirmish.tiled)
        if doubt := wall_doubt(skirmish, library):
            problems.append(doubt.warning(skirmish.path))
        with_warbands(skirmish.scenario, library, skirmish.path)
        problems += map_warnings(skirmish, library, figures)
    except BadInput as error:
        problems += error.problems
    return problems
