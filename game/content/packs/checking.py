"""Finds every problem in maps, campaigns, mods and packs, loading each just as the game does."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.content.campaign import check_campaign, is_campaign, load_campaign
from game.content.campaign.finding import misnamed_campaign
from game.content.data.data_warnings import UNUSED_FIGURE
from game.content.data.library import check_data
from game.content.data.mod_files import ModFiles, as_id, files_below, is_manifest, sort_files
from game.content.expedition import is_expedition, load_expedition
from game.content.packs.finding import is_declared, list_pack, loose_pack, maps_in, pack_of
from game.content.packs.loading import Loader
from game.content.packs.media import read_media
from game.content.skirmish import find_map, map_warnings, with_warbands
from game.content.skirmish.wall_warnings import wall_doubt
from game.content.tiled.model import TiledMap
from game.problems import BadInput, Problem

_MOST_NAMED = 3


class Checker:
    """It gathers `problems`, and `counts` what it has seen. `draw` may refuse a map's pictures."""

    def __init__(self, loader: Loader, draw: Callable[[TiledMap], object] = id) -> None:
        self.loader, self._draw = loader, draw
        self.problems: list[Problem] = []
        self.counts = Counter({"map": 0, "mod": 0, "campaign": 0, "pack": 0})
        # The packs that have been checked, each with the files that it loads or says why it does not.
        self._packs: dict[Path, set[str]] = {}
        self._unpacked: set[Path] = set()

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in dict.fromkeys(self.problems) if not problem.warning]

    def unpacked(self, folder: Path) -> None:
        """Checks an unpacked zip, for which to need a file outside it is an error."""
        self._unpacked.add(folder)
        if not self.folder(folder, files_below(folder, self.problems)):
            cause = "is no pack: it has no map, campaign, data, figure, icon, sound or words"
            self.problems.append(Problem(folder, "", cause))

    def folder(self, folder: Path, files: list[Path]) -> bool:
        """`files` are those in and below it. False if none of them is anything of ours."""
        wrong = {file: problem for file in files if (problem := misnamed_campaign(file))}
        self.problems += wrong.values()
        files = [file for file in files if file not in wrong]
        for pack in (folder, *(file.parent for file in files if is_manifest(file))):
            if is_declared(pack.absolute()):
                self._pack(pack)
        playable = [*maps_in(files), *filter(is_campaign, files), *filter(is_expedition, files)]
        for path in playable:
            check = self.campaign if is_campaign(path) or is_expedition(path) else self.map
            check(path, folder)
        taken = {file for loaded in self._packs.values() for file in loaded}
        in_packs = {Path(os.path.realpath(pack)) for pack in self._packs if is_declared(pack)}
        rest = sort_files(
            [
                file
                for file in files
                if os.path.realpath(file) not in taken and in_packs.isdisjoint(file.resolve().parents)
            ],
            only_ours=bool(playable),
            top=folder,
        )
        if rest.data or rest.media:
            self.mods([rest])
        else:
            self.problems += rest.problems
        if playable and rest.data and (idle := self._not_given(rest.data)):
            cause = (
                "no map or campaign here loads this; put it in a data folder beside them, or add a pack.yaml"
            )
            self.problems.append(Problem(idle[0], "", cause, warning=True))
        return bool(playable or wrong or rest.data or rest.media or taken & set(map(os.path.realpath, files)))

    def mods(self, mods: list[ModFiles]) -> None:
        self.counts["mod"] += len(mods)
        self.problems += check_data(mods, self.loader.data) + read_media(mods).problems if mods else []

    def map(self, path: Path, folder: Path | None = None) -> None:
        self.counts["map"] += 1
        with self._collecting_errors():
            path = find_map(path)
            try:
                content, skirmish = self.loader.skirmish(path)
            except BadInput:
                self._pack(pack_of(path) or loose_pack(path))
                raise
            for each in content.packs:
                self._pack(each)
            pack = next(iter(content.packs), None)
            self.problems += skirmish.warnings
            self._note_used_figures(unit.outfit.figure for unit in skirmish.scenario.units if unit.outfit)
            self._draw(skirmish.tiled)
            if doubt := wall_doubt(skirmish, content.library):
                self.problems.append(doubt.warning(skirmish.path))
            with_warbands(skirmish.scenario, content.library, skirmish.path)
            self.problems += map_warnings(skirmish, content.library, content.figures)
            self._check_files_inside(path, list(skirmish.tiled.files), pack, folder)

    def campaign(self, path: Path, folder: Path | None = None) -> None:
        self.counts["campaign"] += 1
        self._pack(pack := pack_of(path) or loose_pack(path))
        with self._collecting_errors():
            content = self.loader.for_campaign(path)
            if is_expedition(path):
                self.problems += load_expedition(path, content.library).warnings
                return
            self.problems += check_campaign(path, content.library, content.figures)
            campaign = load_campaign(path, content.library)
            self._note_used_figures(hero.figure for hero in campaign.heroes.values())
            self._check_files_inside(path, list(map(campaign.map_of, campaign.stops)), pack, folder)

    def _pack(self, pack: Path | None) -> None:
        if pack and (pack := Path(os.path.abspath(pack))) not in self._packs:  # noqa: PTH100
            own, mods = list_pack(pack), self.loader.mods([pack])
            self._packs[pack] = set(
                map(os.path.realpath, (*own.data, *own.media, *(each.file for each in own.problems)))
            )
            self.counts["pack" if is_declared(pack) else "mod"] += 1
            self.problems += check_data(mods) + read_media(mods).problems

    def _note_used_figures(self, figures: Iterable[str | None]) -> None:
        """Drops the warning of an unused figure, for those that a unit or a hero has as its own."""
        in_use = set(map(as_id, filter(None, figures)))
        self.problems[:] = [
            each
            for each in self.problems
            if not (each.cause.startswith(UNUSED_FIGURE) and as_id(Path(each.file).stem) in in_use)
        ]

    def _check_files_inside(
        self, path: Path, used: list[Path], pack: Path | None, folder: Path | None
    ) -> None:
        """Reports files that are used from outside the folder or pack. A lone map has no inside."""
        if not (folder or (pack and is_declared(pack))):
            return
        tops = [Path(os.path.abspath(top)) for top in (pack, folder) if top]  # noqa: PTH100
        places = [Path(os.path.abspath(file)) for file in used]  # noqa: PTH100
        if outside := [file.name for file in places if not any(map(file.is_relative_to, tops))]:
            names = ", ".join(outside[:_MOST_NAMED])
            names += f" and {more} more" if (more := len(outside) - _MOST_NAMED) > 0 else ""
            cure = "move them in" if is_campaign(path) else "`squarehold pack` gathers them"
            cause = f"uses files outside the folder, which a friend would lack ({names}); {cure}"
            self.problems.append(Problem(path, "", cause, warning=folder not in self._unpacked))

    def _not_given(self, files: list[Path]) -> list[Path]:
        given = {os.path.realpath(file) for mod in self.loader.mods([]) for file in mod.data}
        return [file for file in files if os.path.realpath(file) not in given]

    @contextmanager
    def _collecting_errors(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.problems += error.problems
