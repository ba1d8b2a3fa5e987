"""One saved run, as its screens share it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.content.expedition.road import RunStop
from game.content.plain_map import plain_map
from game.content.tiled import TiledMap
from game.problems import BadInput
from game.records import Match
from game.records.expedition.files import is_battle_of, prune_runs
from game.records.expedition.journey import RunJourney
from game.records.expedition.run import Run
from game.records.match_map import fitting_map
from game.rules.data.scenario import Scenario
from game.ui.campaign.session import Battlefield, CampaignSession


class _Stored(NamedTuple):
    tiled: TiledMap
    scenario: Scenario


def road_icon(stop: RunStop) -> str:
    """The icon of the main thing that this stop offers."""
    lures = {"ally": stop.recruits, "sword": stop.loot, "heal": stop.heals, "item": stop.pedlar}
    return next((icon for icon, lure in (lures | {"asleep": stop.days}).items() if lure), "coin")


@dataclass
class RunSession(CampaignSession):
    progress: Run
    can_go_back = False

    @property
    def journey(self) -> RunJourney:
        if not isinstance(self._journey, RunJourney) or self._journey.progress is not self.progress:
            self._journey = RunJourney(self.campaign, self.host.library, self.progress)
        return self._journey

    def _battlefield(self, stop: str) -> Battlefield:
        """If its map is gone it is made again, and if that comes out otherwise its terrain is drawn."""
        scenario, library = self.progress.battlefields[stop], self.host.library
        if not (tiled := fitting_map(path := self.campaign.map_of(stop), scenario, library)):
            with suppress(BadInput):
                self.journey.generated(stop)
                tiled = fitting_map(path, scenario, library)
        return _Stored(
            tiled or replace(plain_map(scenario, library), properties={**scenario.texts}), scenario
        )

    def battle_title(self, stop: str) -> str:
        return self.host.words.pick(self.progress.battlefields[stop].texts, "title")

    def signpost(self, stop: str) -> tuple[str, str]:
        words, ahead = self.host.words, self.progress.road.road[stop]
        sign = ahead.sign.text_in("text", words.language)
        if ahead.encounter.boss:
            return "", words.join([self.name(ahead.encounter.boss), sign])
        return road_icon(ahead), words.join([sign, *map(self.name, ahead.recruits)])

    def battle_under_way(self) -> Match | None:
        """As far as it has got, whichever file has that. It may be over, if the game was killed just then."""
        if not self.progress.marched:
            return None
        return max(filter(self.began_here, self._battles()), key=_latest_roll, default=None)

    def began_here(self, match: Match) -> bool:
        return is_battle_of(match, self.progress)

    def give_up(self) -> None:
        self.reload()
        if not self.progress.end:
            match = self.battle_under_way()
            self.settle(self.journey.after(match) if match else self.journey.ended("given_up"))

    def settle(self, journey: RunJourney) -> None:
        """After a battle, or at the end."""
        self.advance(journey.progress)
        if journey.progress.end:
            prune_runs(journey.progress)


def _latest_roll(match: Match) -> int:
    """Undo takes back no roll, so no older save of a battle has a later one."""
    return max((number for number, step in enumerate(match.steps) if step.rolled), default=-1)
