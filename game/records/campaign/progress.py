"""How far a campaign has got. This is all that its file holds."""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, StrictInt

from game.ai.levels import OpponentLevel
from game.content.campaign import Campaign
from game.content.campaign.finding import stored_name
from game.rules.camp.days import Harm
from game.rules.camp.gear import Kit
from game.rules.camp.growth import Pick

_Count = Annotated[StrictInt, Field(ge=0, le=99_999)]


@dataclass(frozen=True)
class Camp:
    """`stop` is None at the road's end. The counts are from the road's start, and the tables by hero."""

    stop: str | None
    days_spent: _Count
    harm: dict[str, Harm]
    days_won: _Count = 0
    coins_spent: _Count = 0
    picks: dict[str, tuple[Pick, ...]] = field(default_factory=dict)
    kits: dict[str, Kit] = field(default_factory=dict)
    # The items and gear that no hero has.
    pack: tuple[str, ...] = ()
    # The stops whose optional goal was met, and the heroes who are lost for good.
    goals: tuple[str, ...] = ()
    dead: tuple[str, ...] = ()

    # The rest is of this camp alone. At a fork, `stop` is the first way until the player has chosen.
    at_fork: bool = False
    # Whether the victory that led here, and this camp's scenes, have been shown.
    told: bool = False
    heard: bool = False
    bought: tuple[str, ...] = ()
    marchers: tuple[str, ...] = ()

    def moved_to(self, stop: str | None, at_fork: bool = False) -> "Camp":
        return replace(self, stop=stop, at_fork=at_fork, told=False, heard=False, bought=(), marchers=())


@dataclass(frozen=True)
class Progress:
    """`arrivals` is each camp as the company reached it, this one last. `revision` grows with each change.

    `campaign` is the `stored_name` of its definition. If the heroes are `mortal`, one who falls is lost.
    """

    # It names the format, the folder and the files.
    kind: ClassVar[Literal["campaign", "expedition"]] = "campaign"

    seed: Annotated[StrictInt, Field(ge=0, le=1 << 63)]
    level: OpponentLevel
    revision: int
    arrivals: tuple[Camp, ...]
    camp: Camp
    campaign: str
    mortal: bool = False

    @classmethod
    def begin(cls, campaign: Campaign, seed: int, level: OpponentLevel, mortal: bool = False) -> "Progress":
        camp = Camp(campaign.stops[0], 0, {}, told=True)
        return cls(seed, level, 0, (camp,), camp, stored_name(campaign.path), mortal)

    @property
    def identity(self) -> int:
        """What tells it from every other save."""
        return self.seed

    @property
    def way(self) -> list[str | None]:
        """The stops that have been won, and then the present one."""
        return [camp.stop for camp in self.arrivals]

    def changed(self, camp: Camp) -> Self:
        return replace(self, revision=self.revision + 1, camp=camp)

    def arrived(self, camp: Camp) -> Self:
        return replace(self.changed(camp), arrivals=(*self.arrivals, camp))

    def back_at(self, stop: str | None) -> Self:
        """As the company reached that camp, with all that came after it undone. A fork is open again."""
        arrivals = self.arrivals[: self.way.index(stop) + 1]
        return replace(self.changed(replace(arrivals[-1], told=True)), arrivals=arrivals)

    def fitted_to(self, campaign: Campaign) -> Self:
        """On the road as it is today.

        Stops that have been added on the way count as won, by the first way of each fork. A company whose
        stop is gone goes on after the last that it won.
        """
        first, *_ = stops = campaign.stops
        kept, here = [camp for camp in self.arrivals[:-1] if camp.stop in stops], self.camp.stop
        if here is not None and here not in stops:
            here = campaign.onward(kept[-1].stop)[0] if kept and kept[-1].stop else first
        arrivals = [replace(self.arrivals[-1], stop=here)]
        for camp in (*reversed(kept), None):
            later = arrivals[0]
            way = campaign.way_between(camp.stop if camp else first, later.stop)
            if camp and camp.stop and later.stop in campaign.onward(camp.stop):
                way = [camp.stop, later.stop]
            if len(way) > 1:
                added = (
                    later.moved_to(stop, len(campaign.onward(before)) > 1)
                    for before, stop in pairwise(way[:-1])
                    if before
                )
                arrivals[:0] = (camp or later.moved_to(first), *added)
        return replace(self, arrivals=tuple(arrivals), camp=replace(self.camp, stop=here))
