"""Finds a campaign by its path or by its name."""

import os
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content import folders
from game.content.data.mod_files import CAMPAIGN_SUFFIX, as_id, files_below
from game.content.limits import MAX_PACK_FILES
from game.content.packs.archive import is_zip, unpacked
from game.content.packs.finding import installed_packs
from game.content.skirmish import bundled_maps, user_maps
from game.content.tiled.files import MapFiles
from game.content.tiled.node import Node
from game.content.yaml.reader import keyword
from game.content.yaml.tree import Mapping, Scalar, YamlReport, read_tree
from game.content.yaml.tree import Node as YamlNode
from game.problems import BadInput, Problem


def is_campaign(path: Path) -> bool:
    return path.name.lower().endswith(CAMPAIGN_SUFFIX)


def misnamed_campaign(path: Path) -> Problem | None:
    """An error if the YAML has a campaign's road, under a name that would load it as a mod."""
    if path.suffix.lower() in (".yaml", ".yml") and not is_campaign(path):
        with suppress(BadInput):
            tree = read_tree(YamlReport(path), accept_guess=True)
            if isinstance(tree, Mapping) and any(keyword(key.text) == "road" for key, _ in tree.pairs):
                stem = path.stem.lower().removesuffix("campaign").strip("._- ") or path.resolve().parent.name
                cause = f"a campaign's name must end in {CAMPAIGN_SUFFIX}; rename it {stem}{CAMPAIGN_SUFFIX}"
                return Problem(path, "", cause)
    return None


def campaign_name(path: Path) -> str:
    return as_id(path.name).removesuffix(CAMPAIGN_SUFFIX)


def bundled_campaigns() -> list[Path]:
    return campaigns_in(folders.MAPS)


def known_campaigns() -> list[Path]:
    """The bundled ones, and then those anywhere in the player's folder."""
    return bundled_campaigns() + campaigns_in(folders.user_folder())


def find_campaign(name_or_path: Path | str) -> Path | None:
    """A campaign's file, a known one of that name, or the one of a folder, zip or installed pack.

    Raises BadInput for a misnamed one. None for anything else, such as a map.
    A map of the same name as a campaign comes first.
    """
    path = Path(name_or_path)
    if problem := misnamed_campaign(path):
        raise BadInput(problem)
    if len(path.parts) == 1 and not os.path.isfile(path):  # noqa: PTH113 - it never raises
        maps = {as_id(each.stem) for each in (*bundled_maps(), *user_maps())}
        named = [each for each in known_campaigns() if campaign_name(each) == campaign_name(path)]
        if as_id(path.name) in maps:
            return None
        if named:
            return named[0]
        if not os.path.exists(path):  # noqa: PTH110 - it never raises
            path = next((pack for pack in installed_packs() if as_id(pack.name) == as_id(path.name)), path)
    if is_campaign(path):
        return path
    found = campaigns_in(unpacked(path) if is_zip(path) else path, MAX_PACK_FILES)
    return found[0] if len(found) == 1 else None


def stored_name(path: Path) -> str:
    """What a save calls it: a bundled one by its name, and the player's by its place in their folder."""
    path, home = path.resolve(), folders.user_folder().resolve()
    if path in map(Path.resolve, bundled_campaigns()):
        return campaign_name(path)
    return (path.relative_to(home) if path.is_relative_to(home) else path).as_posix()


def stored_campaign(name: str) -> Path:
    """The file that `stored_name` meant. If it has been moved, a known campaign of the same name."""
    path = folders.user_folder() / name
    moved = (each for each in known_campaigns() if campaign_name(each) == campaign_name(path))
    return path if is_campaign(path) and path.is_file() else next(moved, path)


def map_beside(campaign: Path, written: str) -> Path:
    """The map that a campaign names, with backslashes and letter case forgiven as in a map's own paths."""
    return MapFiles().find(Node(Element(""), campaign), written) or campaign.parent / written


def skirmishes_among(maps: list[Path], campaigns: list[Path]) -> list[Path]:
    """The maps that are on no campaign's road."""
    roads = set()
    for path in campaigns:
        with suppress(BadInput):
            stops = _values(read_tree(YamlReport(path), accept_guess=True), "road")
            named = (map for road in stops for stop in _values(road) for map in _values(stop, "map"))
            roads |= {
                os.path.realpath(map_beside(path, map.text)) for map in named if isinstance(map, Scalar)
            }
    return [path for path in maps if os.path.realpath(path) not in roads]


def _values(node: YamlNode, key: str = "") -> list[YamlNode]:
    """Those of a mapping, or only the one of this key."""
    pairs = node.pairs if isinstance(node, Mapping) else []
    return [value for name, value in pairs if key in ("", keyword(name.text))]


def campaigns_in(folder: Path, most_files: int | None = None) -> list[Path]:
    return [path for path in files_below(folder, [], most_files) if is_campaign(path) and path.is_file()]
