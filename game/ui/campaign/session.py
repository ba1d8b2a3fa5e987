"""One saved campaign, as its screens share it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar, Protocol

from game.content.campaign import Campaign
from game.content.tiled import TiledMap
from game.problems import BadInput
from game.records import SUFFIX, Match, read_record, write_record
from game.records.campaign.files import free_path, progress_in, read_as, write_progress
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Progress
from game.rules.camp.days import Hero
from game.rules.data.scenario import Scenario
from game.ui.common.wording import map_text
from game.ui.scene import Host


class Battlefield(Protocol):
    @property
    def tiled(self) -> TiledMap: ...

    @property
    def scenario(self) -> Scenario: ...


@dataclass
class CampaignSession:
    can_go_back: ClassVar[bool] = True

    host: Host
    campaign: Campaign
    path: Path
    progress: Progress
    _journey: Journey | None = None
    _skirmishes: dict[str, Battlefield] = field(default_factory=dict)

    @property
    def journey(self) -> Journey:
        if self._journey is None or self._journey.progress is not self.progress:
            self._journey = Journey(self.campaign, self.host.library, self.progress)
        return self._journey

    @property
    def company(self) -> list[Hero]:
        return self.journey.company

    def skirmish(self, stop: str) -> Battlefield:
        """Raises BadInput."""
        if stop not in self._skirmishes:
            self._skirmishes[stop] = self._battlefield(stop)
        return self._skirmishes[stop]

    def _battlefield(self, stop: str) -> Battlefield:
        return self.campaign.skirmish(stop, self.host.library)

    def signpost(self, stop: str) -> tuple[str, str]:
        """For a stop ahead: an icon, unless its foe's portrait is to mark it, and a name."""
        return "", self.campaign.definition.road[stop].title_in(self.host.words.language)

    def battle_title(self, stop: str) -> str:
        skirmish = self.skirmish(stop)
        return map_text(self.host.words, skirmish.tiled, "title", skirmish.scenario.title)

    def name(self, hero: str) -> str:
        return self.campaign.name_in(hero, self.host.words)

    def about(self, hero: str) -> str:
        words = self.host.words
        return self.campaign.heroes[hero].text_in("about", words.language) or words.about(
            self.journey.base(hero)
        )

    def change(self, step: Callable[[Journey], Journey]) -> bool:
        """Takes the step and saves. False, with no step, if another window has changed the campaign."""
        if self.reload():
            return False
        self.advance(step(self.journey).progress)
        return True

    def reload(self) -> bool:
        """Takes up what another window has saved since, if anything, and tells the player. Call it first."""
        try:
            stored = read_as(type(self.progress), self.path).fitted_to(self.campaign)
        except BadInput:
            return False
        if stored.identity != self.progress.identity:
            # This campaign was deleted there, and a new one has its place.
            self.path = free_path(type(self.progress))
            return False
        # The file is behind if the disk refused a change.
        if stored == self.progress or stored.revision < self.progress.revision:
            return False
        self.progress = stored
        self.host.toast(self.host.words("campaign.changed_elsewhere"))
        return True

    def advance(self, progress: Progress) -> None:
        """Saves it. If the disk refuses, the player is told and play goes on."""
        self.progress = progress
        try:
            write_progress(self.path, progress)
        except BadInput as error:
            self.host.toast(self.host.words("campaign.not_saved", why=error))

    def keep_battle(self, match: Match) -> None:
        """Keep a battle that is left, since three other battles would clear its autosave away."""
        self.reload()
        if self.began_here(match):
            with suppress(BadInput):
                write_record(match, self.path.with_suffix(SUFFIX))

    def battle_under_way(self) -> Match | None:
        """The last battle that was begun from this camp as it now is, unless that one is over."""
        latest = next(filter(self.began_here, self._battles()), None)
        return latest if latest and latest.battle.pending else None

    def _battles(self) -> Iterator[Match]:
        autosaves = [entry.path for entry in self.host.save_store.autosaves()]
        for path in (*autosaves, self.path.with_suffix(SUFFIX)):
            with suppress(BadInput):
                yield read_record(path)

    def began_here(self, match: Match) -> bool:
        """Picks, the choice of marchers and the computer's level may have changed since."""

        def state(progress: Progress) -> object:
            return (
                progress.seed,
                progress.way,
                replace(progress.camp, picks={}, marchers=(), told=True, heard=True),
            )

        try:
            return state(progress_in(match).fitted_to(self.campaign)) == state(self.progress)
        except BadInput:
            return False
