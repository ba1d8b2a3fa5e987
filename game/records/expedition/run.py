"""All that a run's file holds: a campaign's progress, with its own road, battlefields and story."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt

from game.content.campaign import Campaign
from game.content.expedition.road import RunRoad
from game.records.campaign.progress import Progress
from game.records.expedition.chronicle import Chapter, Score
from game.rules.data.scenario import Scenario

End = Literal["won", "lost", "given_up"]


@dataclass(frozen=True, kw_only=True)
class Run(Progress):
    """`campaign` is the expedition's name, and `began` is in microseconds since 1970.

    `battlefields` is by stop: the one that was last won, and this camp's or each of this fork's.
    """

    kind = "expedition"

    began: Annotated[StrictInt, Field(ge=0, le=1 << 55)]
    road: RunRoad
    battlefields: dict[str, Scenario] = field(default_factory=dict)
    # The heroes of the second player, or None if one plays alone.
    partners: tuple[str, ...] | None = None
    # Once the company has marched there is no way back to its camp.
    marched: bool = False
    chapters: tuple[Chapter, ...] = ()
    end: End | None = None
    score: Score | None = None

    @property
    def identity(self) -> int:
        """Runs may share a seed."""
        return self.began

    @property
    def grade(self) -> int:
        return len(self.road.grades)

    def fitted_to(self, campaign: Campaign) -> Self:
        """Its road never changes."""
        return self
