"""A campaign as a road: which stop leads to which, and who has joined on the way."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.content.campaign.definition import END, CampaignDefinition, Ending, HeroDefinition
from game.content.campaign.finding import map_beside
from game.content.skirmish import Skirmish, load_skirmish
from game.content.words import Words
from game.problems import BadInput, Problem
from game.rules.camp.muster import places_in
from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST, Texts, name_key


@dataclass(frozen=True)
class Campaign:
    """Every stop leads to later ones, or to None, which is the road's end. Maps are found from `path`."""

    path: Path
    definition: CampaignDefinition
    warnings: tuple[Problem, ...] = ()

    @property
    def stops(self) -> list[str]:
        return list(self.definition.road)

    @cached_property
    def heroes(self) -> dict[str, HeroDefinition]:
        joins = (stop.joins for stop in self.definition.road.values() if isinstance(stop.joins, dict))
        plain = {name: HeroDefinition(creature=creature) for each in joins for name, creature in each.items()}
        return self.definition.heroes | {
            name: plain[name] for name in plain if name not in self.definition.heroes
        }

    @property
    def names(self) -> Texts:
        """Its own translations of heroes' and other units' names, as a scenario's texts."""
        return {
            name_key(name, key.removeprefix("names_")): text
            for key, names in self.definition.translations("names").items()
            for name, text in names.items()
        }

    def name_in(self, name: str, words: Words) -> str:
        return self.names.get(name_key(name, words.language)) or words.own("name", name)

    def onward(self, id: str) -> list[str | None]:
        """Where a victory here may lead. Left unsaid, it is the next stop that is no rival way of a fork."""
        road = self.definition.road
        if ways := list(road[id].fork) or [way for way in (road[id].next,) if way]:
            return [None if way == END and END not in road else way for way in ways]
        rivals = {way for stop in road.values() if id in stop.fork for way in stop.fork}
        return [next((way for way in self.stops[self.stops.index(id) + 1 :] if way not in rivals), None)]

    def way_between(self, start: str | None, goal: str | None) -> list[str | None]:
        """The stops from `start` to `goal`, by the first way at each fork that leads there; else none."""
        ways: dict[str | None, list[str | None]] = {goal: [goal]}
        for id in reversed(self.stops):
            if id != goal and (rest := next((ways[way] for way in self.onward(id) if way in ways), None)):
                ways[id] = [id, *rest]
        return ways.get(start, [])

    def joined(self, way: Sequence[str | None]) -> list[str]:
        """The heroes who have joined by the camp at which this way ends."""
        names: list[str] = []
        for number, stop in enumerate(map(self.definition.road.__getitem__, filter(None, way)), 1):
            names += [*stop.joins, *(stop.recruits if number < len(way) else ())]
        return list(dict.fromkeys(names))

    def ending(self, facts: Collection[str]) -> Ending:
        return next((each for each in self.definition.endings if each.holds(facts)), self.definition.ending)

    def map_of(self, id: str) -> Path:
        return map_beside(self.path, self.definition.road[id].map)

    def skirmish(self, id: str, library: Library) -> Skirmish:
        """Raises BadInput, also if the map has no valid places for the company."""
        skirmish = load_skirmish(self.map_of(id), library)
        places, causes = places_in(skirmish.scenario, self.heroes), []
        if not places_in(skirmish.scenario, sure := self.surely_joined[id]):
            causes.append(f"side {PROTAGONIST} needs a unit named as one of the company: {', '.join(sure)}")
        for name in dict.fromkeys(place.name for place in places):
            creature = self.heroes[name].creature
            if [place.creature for place in places if place.name == name] != [creature]:
                causes.append(f"side {PROTAGONIST} may have only one unit named '{name}', a {creature}")
        if causes:
            raise BadInput(*(Problem(skirmish.path, "map", cause) for cause in causes))
        return skirmish

    @cached_property
    def surely_joined(self) -> dict[str, list[str]]:
        """For each stop that can be reached, those who have joined whichever way was taken."""
        found: dict[str, list[str]] = {}
        for id, stop in self.definition.road.items():
            before = [
                [*found[at], *self.definition.road[at].recruits] for at in found if id in self.onward(at)
            ]
            if before or not found:
                found[id] = [
                    name
                    for name in self.heroes
                    if name in stop.joins or (before and all(name in names for names in before))
                ]
        return found
