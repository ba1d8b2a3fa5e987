"""The road of one run. It is a campaign's definition, and it is stored with the run."""

from typing import Annotated

from pydantic import Field

from game.content.campaign.definition import CampaignDefinition, Model, Name, Stop
from game.content.expedition.definition import Grade, Line, Member
from game.rules.data.scenario import Objective

# Its leg and its place at the fork, as in 3b. It names the map's file, so it can be nothing else.
StopId = Annotated[str, Field(pattern=r"^[0-9]{1,2}[a-c]$")]


class Encounter(Model):
    """What the generator is asked for. `boss` is a name for the stop's foe, who is on top of `points`."""

    seed: int
    theme: Name
    faction: Name
    objective: Objective
    points: int
    boss: str = ""


class RunStop(Stop):
    """`kind` is the id of its kind of road, and `sign` what the fork calls that.

    `danger` is that kind's foes, in per cent of the leg's.
    """

    leg: int
    danger: int
    kind: Name
    sign: Line
    encounter: Encounter


class RunRoad(CampaignDefinition):
    """`grades` are those in force, the run's own last. `ending` is for a defeat."""

    heroes: dict[Name, Member]  # type: ignore[assignment]
    road: Annotated[dict[StopId, RunStop], Field(min_length=1)]  # type: ignore[assignment]
    grades: Annotated[tuple[Grade, ...], Field(min_length=1)]
    next_grade: Grade | None = None

    def ways_of(self, leg: int) -> list[str]:
        """The first leg is 1."""
        return [id for id, stop in self.road.items() if stop.leg == leg]

    @property
    def starters(self) -> list[str]:
        return list(next(iter(self.road.values())).joins)

    @property
    def legs(self) -> int:
        return max(stop.leg for stop in self.road.values())
