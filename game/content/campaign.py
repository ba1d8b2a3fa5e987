"""A campaign's definition: its story, its company, and the camps and battles on its road."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from game.content.folders import MAPS
from game.content.skirmish import Skirmish, load_skirmish, map_warnings
from game.content.yaml.reader import ValueReader
from game.content.yaml.tree import YamlReport, read_tree
from game.problems import BadInput, Problem
from game.rules.camp.days import Means
from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST

BUNDLED = MAPS / "campaign" / "ember.campaign.yaml"
# What the camp's screen has room for.
MOST_HEROES = 6
MOST_STOPS = 8

_Name = Annotated[str, Field(min_length=1, max_length=200)]
_Few = Annotated[int, Field(ge=0, le=MOST_HEROES)]


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class StoryText(_Model):
    title: _Name
    story: str
    title_ja: str = ""
    story_ja: str = ""

    def title_in(self, language: str) -> str:
        return (language == "ja" and self.title_ja) or self.title

    def story_in(self, language: str) -> str:
        return (language == "ja" and self.story_ja) or self.story


class Stop(StoryText):
    """A camp, and the battle after it. `joins` gives each newcomer's creature by its name."""

    map: _Name
    foe: _Name
    joins: dict[_Name, _Name] = {}
    beds: _Few = 0
    treatments: _Few = 0
    watch: _Few = 1

    @property
    def means(self) -> Means:
        return Means(self.beds, self.treatments, self.watch)


class CampaignDefinition(StoryText):
    days: Annotated[int, Field(ge=0, le=999)]
    road: Annotated[dict[_Name, Stop], Field(min_length=1, max_length=MOST_STOPS)]
    ending: StoryText


@dataclass(frozen=True)
class Campaign:
    path: Path
    definition: CampaignDefinition
    warnings: tuple[Problem, ...] = ()

    @property
    def stops(self) -> list[str]:
        return list(self.definition.road)

    def roster(self, stop: str | None) -> dict[str, str]:
        """The creature of each hero who has joined by this stop, or by the road's end."""
        reached = self.stops[: self.stops.index(stop) + 1] if stop else self.stops
        return {name: creature for id in reached for name, creature in self.definition.road[id].joins.items()}

    def skirmish(self, stop: str, library: Library) -> Skirmish:
        """Raises BadInput, also if the map does not place each hero once."""
        skirmish = load_skirmish(self.path.parent / self.definition.road[stop].map, library)
        ours = [unit for unit in skirmish.scenario.units if unit.side == PROTAGONIST]
        problems = [
            Problem(skirmish.path, "map", f"side 1 needs exactly one unit named '{name}', a {creature}")
            for name, creature in self.roster(stop).items()
            if [unit.creature for unit in ours if unit.name == name] != [creature]
        ]
        if problems:
            raise BadInput(*problems)
        return skirmish


def load_campaign(library: Library, path: Path | None = None) -> Campaign:
    """The bundled campaign, unless given another. Its maps are not read yet. Raises BadInput."""
    path = path or BUNDLED
    report = YamlReport(path)
    reader = ValueReader(report, CampaignDefinition)
    definition: CampaignDefinition = reader.validate(reader.plain(read_tree(report, accept_guess=True)))
    if not reader.failed:
        _check_road(Campaign(path, definition), library, reader)
    if errors := [problem for problem in report.problems if not problem.warning]:
        raise BadInput(*errors)
    return Campaign(path, definition, tuple(report.problems))


def check_campaign(path: Path, library: Library) -> Iterator[Problem]:
    """Every problem of a campaign and of its maps."""
    try:
        campaign = load_campaign(library, path)
    except BadInput as error:
        yield from error.problems
        return
    yield from campaign.warnings
    for stop in campaign.stops:
        try:
            skirmish = campaign.skirmish(stop, library)
            yield from (*skirmish.warnings, *map_warnings(skirmish, library))
        except BadInput as error:
            yield from error.problems


def _check_road(campaign: Campaign, library: Library, reader: ValueReader) -> None:
    company: set[str] = set()
    for id, stop in campaign.definition.road.items():
        key_path = "road", id
        creatures = {("joins", name): creature for name, creature in stop.joins.items()}
        for keys, creature in (*creatures.items(), (("foe",), stop.foe)):
            if creature not in library.creatures:
                reader.refuse_unknown((*key_path, *keys), "creature", creature, library.creatures)
        for name in sorted(company & set(stop.joins)):
            reader.refuse((*key_path, "joins", name), "has joined already")
        company |= set(stop.joins)
        if not 1 <= len(company) <= MOST_HEROES:
            reader.refuse(
                key_path, f"the company has {len(company)} heroes here; it needs 1 to {MOST_HEROES}"
            )
        elif stop.watch > len(company):
            reader.refuse((*key_path, "watch"), f"is more than the company's {len(company)}")
