"""Finds an expedition's file, reads it and checks it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from game.content.data.mod_files import EXPEDITION_SUFFIX, as_id
from game.content.expedition.definition import ExpeditionDefinition, Land
from game.content.folders import MAPS
from game.content.generator import THEMES, factions
from game.content.skirmish import user_maps
from game.content.yaml.reader import KeyPath, ValueReader
from game.content.yaml.tree import YamlReport, read_tree
from game.problems import Problem, raise_errors
from game.rules.data.library import Library

# The bundled one's name.
EXPEDITION = "expedition"
BUNDLED = MAPS / "campaign" / f"spring{EXPEDITION_SUFFIX}"


@dataclass(frozen=True)
class Expedition:
    """`name` is what its runs call it: `EXPEDITION`, or its file's path."""

    name: str
    definition: ExpeditionDefinition
    warnings: tuple[Problem, ...] = ()


def is_expedition(path: Path) -> bool:
    return path.name.lower().endswith(EXPEDITION_SUFFIX)


def find_expedition(name_or_path: Path | str) -> Path | None:
    """None for anything else. A file or a map of the player's that has the bundled one's name comes first."""
    path = Path(name_or_path)
    if as_id(str(name_or_path)) == EXPEDITION and not path.is_file():
        return None if any(as_id(each.stem) == EXPEDITION for each in user_maps()) else BUNDLED
    return path if is_expedition(path) else None


def path_of(name: str) -> Path:
    """The file of the expedition that a run calls so."""
    return BUNDLED if name == EXPEDITION else Path(name)


def load_expedition(path: Path, library: Library) -> Expedition:
    """Raises BadInput."""
    report = YamlReport(path)
    reader = ValueReader(report, ExpeditionDefinition)
    definition: ExpeditionDefinition = reader.validate(reader.plain(read_tree(report, accept_guess=True)))
    if not reader.failed:
        _check(definition, library, reader)
    raise_errors(report.problems)
    name = EXPEDITION if path.resolve() == BUNDLED.resolve() else path.resolve().as_posix()
    return Expedition(name, definition, tuple(report.problems))


def _check(definition: ExpeditionDefinition, library: Library, reader: ValueReader) -> None:
    def known(what: str, ids: Collection[str], words: Iterable[str], *keys: str | int) -> None:
        reader.require_known(keys, what, words, ids)

    gear = set(library.gift_ids)
    known("item or gear", gear, definition.wares, "wares")
    known("item or gear", gear, definition.loot, "loot")
    for name, hero in definition.heroes.items():
        known("creature", library.creatures, [hero.creature], "heroes", name, "creature")
        known("art", library.arts, hero.learns.arts, "heroes", name, "learns", "arts")
        known("item", library.items, hero.brings, "heroes", name, "brings")
    lands: dict[KeyPath, Land] = {("lands", number): land for number, land in enumerate(definition.lands)}
    for keys, land in (lands | {("bosses", id): boss for id, boss in definition.bosses.items()}).items():
        known("theme", THEMES, [land.theme], *keys, "theme")
        known("faction", factions(library), [land.faction], *keys, "faction")
        known("creature", library.creatures, [land.foe], *keys, "foe")
    for number, leg in enumerate(definition.legs):
        known("kind of road", definition.roads, leg.roads, "legs", number, "roads")
        if len(leg.roads) < leg.ways:
            reader.refuse(("legs", number, "roads"), f"needs at least {leg.ways}, one for each of its ways")
    for id, kind in definition.roads.items():
        for key, count, stock in (
            ("loot", kind.loot, definition.loot),
            ("wares", kind.wares, definition.wares),
        ):
            if count > len(stock):
                reader.refuse(("roads", id, key), f"is more than the {len(stock)} that '{key}' lists")
    if len(definition.bosses) < (ways := definition.legs[-1].ways):
        reader.refuse(("bosses",), f"needs at least {ways}, one for each way of the last leg")
