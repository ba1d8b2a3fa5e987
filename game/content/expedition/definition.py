"""The keys of an `.expedition.yaml`. docs/expedition.md explains them."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from game.content.campaign.definition import (
    MOST_HEROES,
    MOST_WARES,
    MOST_WAYS,
    CampaignDefinition,
    Count,
    Few,
    HeroDefinition,
    Id,
    Model,
    Name,
    StopScene,
    StoryText,
)
from game.rules.camp.gear import MOST_ITEMS
from game.rules.data.scenario import Objective

STARTERS = 3
_MOST_LEGS, _MOST_GRADES = 12, 8
_Percent = Annotated[int, Field(ge=10, le=999)]
_Change = Annotated[int, Field(ge=-99, le=999)]
_Points = Annotated[int, Field(ge=0, le=2000)]


class Line(Model):
    translatable: ClassVar[dict[str, Any]] = {"text": str}

    text: str
    text_ja: str = ""


class Member(HeroDefinition):
    """With its last line in the story: `home` if it lives to the end, and `epitaph` if it falls."""

    home: Line
    epitaph: Line


class Companion(Member):
    """It says `greeting` as a recruit, and each of its `remarks` at some camp."""

    brings: Annotated[tuple[Id, ...], Field(max_length=MOST_ITEMS)] = ()
    greeting: Line
    remarks: tuple[Line, ...] = ()


class RoadKind(Model):
    """`foes` and `coins` are shares of the leg's. `wares` and `loot` say how many are drawn."""

    translatable: ClassVar[dict[str, Any]] = {"title": str}

    title: Name
    title_ja: str = ""
    foes: _Percent = 100
    coins: Count = 100
    days: Count = 0
    beds: Few = 0
    treatments: Few = 0
    heals: bool = False
    wares: Annotated[int, Field(ge=0, le=MOST_WARES)] = 0
    loot: Annotated[int, Field(ge=0, le=2)] = 0
    recruit: bool = False
    camps: Annotated[tuple[StoryText, ...], Field(min_length=1)]


class Leg(Model):
    """One step of the road. Its `ways` are drawn from `roads`, where a kind may stand twice."""

    points: _Points
    marchers: Annotated[int, Field(ge=1, le=MOST_HEROES)]
    coins: Count = 0
    ways: Annotated[int, Field(ge=2, le=MOST_WAYS)] = MOST_WAYS
    roads: tuple[Name, ...]


class Land(Model):
    """`foe` is the creature whose portrait marks its stops."""

    theme: Name
    faction: Name
    foe: Id
    foes: _Percent = 100


class Boss(StoryText, Land):
    """It is a `foe` with a `name`. The last leg's points are for its guard."""

    name: Name
    scenes: tuple[StopScene, ...] = ()
    ending: StoryText


class Grade(StoryText):
    """What it adds to the grades before it: `days`, and the rest in per cent."""

    foes: _Change = 0
    guard: _Change = 0
    prices: _Change = 0
    days: _Change = 0
    score: _Change = 0


class ExpeditionDefinition(StoryText):
    translatable: ClassVar[dict[str, Any]] = CampaignDefinition.translatable

    days: Count
    coins: Count = 0
    heroes: Annotated[dict[Name, Companion], Field(min_length=STARTERS, max_length=MOST_HEROES)]
    names_ja: dict[Name, Name] = Field(default_factory=dict)
    legs: Annotated[tuple[Leg, ...], Field(min_length=1, max_length=_MOST_LEGS)]
    roads: dict[Name, RoadKind]
    lands: Annotated[tuple[Land, ...], Field(min_length=1)]
    objectives: Annotated[dict[Objective, _Percent], Field(min_length=1)]
    wares: dict[Id, Count] = Field(default_factory=dict)
    loot: tuple[Id, ...] = ()
    bosses: dict[Name, Boss]
    grades: Annotated[tuple[Grade, ...], Field(min_length=1, max_length=_MOST_GRADES)]
    defeats: Annotated[tuple[StoryText, ...], Field(min_length=1)]
