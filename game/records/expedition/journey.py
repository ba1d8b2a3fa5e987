"""A run as a journey: it begins at a fork, makes its battlefields as it comes to them, and can be lost."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Self

from game.ai.levels import OpponentLevel
from game.content.campaign import Campaign
from game.content.expedition import Expedition, draw_road
from game.content.expedition.battlefields import generated
from game.content.expedition.road import RunStop
from game.records.campaign.files import campaigns_folder
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Camp
from game.records.expedition.chronicle import Merit, Score, chapter_of, scored
from game.records.expedition.run import End, Run
from game.records.format.container import now
from game.records.match import Match
from game.rules.camp.gear import Kit
from game.rules.camp.muster import is_hero
from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST, Scenario

# The second player's side.
PARTNER = 3


def campaign_of(run: Run) -> Campaign:
    """Its maps, which supply only pictures, have a hidden folder, so that `check` leaves them alone."""
    return Campaign(campaigns_folder(Run) / ".maps" / str(run.began) / "road", run.road)


def set_out(
    expedition: Expedition,
    seed: int,
    starters: list[str],
    grade: int = 1,
    level: OpponentLevel = "normal",
    hot_seat: bool = False,
) -> Run:
    """At the first fork, whose battlefields are yet to be made."""
    road = draw_road(expedition.definition, seed, starters, grade)
    kits = {name: Kit(items=hero.brings) for name, hero in expedition.definition.heroes.items()}
    camp = Camp(road.ways_of(1)[0], 0, {}, kits=kits, at_fork=True, told=True)
    # The first recruit evens the two players' shares.
    second = (road.starters[-1], *(name for name in road.heroes if name not in starters))
    return Run(
        seed,
        level,
        0,
        (camp,),
        camp,
        expedition.name,
        mortal=True,
        began=now(),
        road=road,
        partners=second if hot_seat else None,
    )


@dataclass(frozen=True)
class RunJourney(Journey):
    progress: Run

    @classmethod
    def of(cls, run: Run, library: Library) -> Self:
        return cls(campaign_of(run), library, run)

    @property
    def stop(self) -> RunStop:
        return self.progress.road.road[self.stop_id]

    @property
    def ways(self) -> list[str]:
        at_fork = self.camp.at_fork and not self.progress.end
        return self.progress.road.ways_of(self.rank + 1) if at_fork else []

    @cached_property
    def joined(self) -> list[str]:
        way = self.progress.way
        return self.campaign.joined([*way[:-1], None] if self.camp.at_fork and self.rank else way)

    def with_run(self, **changes: Any) -> Self:
        return replace(self, progress=replace(self.progress.changed(self.camp), **changes))

    # Battlefields

    @property
    def unmade(self) -> list[str]:
        """The stops whose battlefields are needed now, and are not there."""
        ahead = [] if self.progress.end else self.ways or [self.stop_id]
        return [id for id in ahead if id not in self.progress.battlefields]

    def with_battlefields(self) -> Self:
        """With those of `unmade`, and without those that are no longer needed. Raises BadInput."""
        needed = (*self.progress.way[-2:], *self.ways)
        kept = {id: each for id, each in self.progress.battlefields.items() if id in needed}
        return self.with_run(battlefields=kept | {id: self.generated(id) for id in self.unmade})

    def generated(self, id: str) -> Scenario:
        """As today's generator makes it. It also writes the map. Raises BadInput."""
        return generated(self.progress.road, id, self.joined, self.campaign.map_of(id), self.library)

    # Two players

    def belongs_to_partner(self, name: str) -> bool:
        return name in (self.progress.partners or ())

    def handed_over(self, name: str) -> Self:
        return self.with_run(partners=tuple(sorted({*(self.progress.partners or ())} ^ {name})))

    def partners_marching(self, scenario: Scenario) -> list[str]:
        """A player who would have nobody borrows the other's last hero."""
        going = self.marchers(scenario)
        if self.progress.partners is None:
            return []
        theirs = [name for name in going if self.belongs_to_partner(name)]
        return theirs[:-1] if theirs == going else theirs or going[1:][-1:]

    def fielded(self, scenario: Scenario) -> tuple[Scenario, Library]:
        theirs, (scenario, library) = self.partners_marching(scenario), super().fielded(scenario)
        if not theirs:
            return scenario, library
        units = (replace(u, side=PARTNER) if is_hero(u) and u.name in theirs else u for u in scenario.units)
        zones = (
            replace(z, side=PARTNER) for z in scenario.zones if (z.kind, z.side) == ("deploy", PROTAGONIST)
        )
        return replace(
            scenario,
            units=tuple(units),
            zones=(*scenario.zones, *zones),
            teams=((PROTAGONIST, PARTNER),),
            players={PROTAGONIST: "person", PARTNER: "person"},
        ), library

    # The battle, and the end

    @property
    def dice_seed(self) -> int:
        """The seed of the battle after this camp."""
        return int(Random(f"{self.progress.seed} dice {self.stop_id}").random() * (1 << 31))

    def after(self, match: Match) -> Self:
        """At the next fork, or at the run's end. A battle that is not over has been given up."""
        chapter = chapter_of(self.stop_id, match)
        told = self.with_run(chapters=(*self.progress.chapters, chapter), marched=False)
        if chapter.won:
            onward = told.won(match.battle)
            return onward if onward.camp.stop else onward.ended("won")
        fallen = [name for name, deeds in chapter.deeds.items() if deeds.fell_to]
        return told.with_camp(dead=(*self.camp.dead, *fallen)).ended(
            "lost" if match.battle.result else "given_up"
        )

    def ended(self, end: End) -> Self:
        # Only a victory has scenes left to tell.
        quiet = self if end == "won" else self.with_camp(told=True, heard=True)
        over = quiet.with_run(end=end, marched=False)
        return over.with_run(score=over.score)

    @property
    def score(self) -> Score:
        """So far. A run that is over keeps the one that it was given."""
        run = self.progress
        counts: dict[Merit, int] = {"battles": self.rank, "foes": sum(each.foes for each in run.chapters)}
        if run.end == "won":
            counts |= {"boss": 1, "home": len(self.company), "days": self.days_left}
        return run.score or scored(counts, 100 + sum(grade.score for grade in run.road.grades), run.level)
