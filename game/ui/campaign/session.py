"""One saved campaign, as its screens share it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.content.campaign import Campaign
from game.problems import BadInput
from game.records import SUFFIX, Match, read_record, write_record
from game.records.campaign.files import free_path, progress_in, read_progress, write_progress
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Progress
from game.rules.camp.days import Hero
from game.ui.scene import Host


@dataclass
class CampaignSession:
    host: Host
    campaign: Campaign
    path: Path
    progress: Progress

    @property
    def journey(self) -> Journey:
        return Journey(self.campaign, self.host.library, self.progress)

    @property
    def company(self) -> list[Hero]:
        return self.journey.company

    @property
    def days_left(self) -> int:
        return self.journey.days_left

    def reload(self) -> bool:
        """Takes up what another window has saved since, if anything, and tells the player. Call it first."""
        try:
            stored = read_progress(self.path).fitted_to(self.campaign)
        except BadInput:
            return False
        if stored.seed != self.progress.seed:
            # This campaign was deleted there, and a new one has its place.
            self.path = free_path()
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
        if self._began_from_here(match):
            with suppress(BadInput):
                write_record(match, self.path.with_suffix(SUFFIX))

    def battle_under_way(self) -> Match | None:
        """The last battle that was begun from this camp as it now is, unless that one is over."""
        latest = next(filter(self._began_from_here, self._battles()), None)
        return latest if latest and latest.battle.pending else None

    def _battles(self) -> Iterator[Match]:
        autosaves = [entry.path for entry in self.host.save_store.saves() if entry.kind == "autosave"]
        for path in (*autosaves, self.path.with_suffix(SUFFIX)):
            with suppress(BadInput):
                yield read_record(path)

    def _began_from_here(self, match: Match) -> bool:
        try:
            return progress_in(match).fitted_to(self.campaign) == self.progress
        except BadInput:
            return False
