"""The keys of a `.campaign.yaml`. docs/campaign.md explains them."""

from collections.abc import Collection
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, Field

from game.board.body import Trait
from game.content.limits import MAX_SPEECH
from game.rules.data.definitions import Skill
from game.rules.data.translated import Translated

# What the camp's screen has room for.
MOST_HEROES, MOST_STOPS, MOST_WAYS, MOST_WARES = 8, 40, 3, 8
# As `next`, the road's end.
END = "end"

Moment = Literal["camp", "before", "after"]
_Name = Annotated[str, Field(min_length=1, max_length=200)]
_Few = Annotated[int, Field(ge=0, le=MOST_HEROES)]
_Count = Annotated[int, Field(ge=0, le=999)]
_Speech = Annotated[str, Field(max_length=MAX_SPEECH)]


class _Model(Translated, BaseModel):
    """`BaseModel` is named so that the linter knows these for fields."""


class StoryText(_Model):
    translatable: ClassVar[dict[str, Any]] = {"title": str, "story": str}

    title: _Name
    story: str
    title_ja: str = ""
    story_ja: str = ""

    def title_in(self, language: str) -> str:
        return self.text_in("title", language)

    def story_in(self, language: str) -> str:
        return self.text_in("story", language)


class Conditional(_Model):
    """A fact is a stop that was won, `STOP.goal` for its optional goal, or a hero who is in the company."""

    needs: tuple[_Name, ...] = ()
    unless: tuple[_Name, ...] = ()

    def holds(self, facts: Collection[str]) -> bool:
        return all(fact in facts for fact in self.needs) and not any(fact in facts for fact in self.unless)


class Speech(Conditional):
    translatable: ClassVar[dict[str, Any]] = {"say": _Speech}

    say: _Speech
    say_ja: _Speech = ""


class StopScene(Speech):
    when: Moment = "camp"


class Learning(_Model):
    skills: tuple[Skill, ...] = ()
    arts: tuple[_Name, ...] = ()
    traits: tuple[Trait, ...] = ()


class HeroDefinition(_Model):
    translatable: ClassVar[dict[str, Any]] = {"about": str}

    creature: _Name
    figure: str = ""
    about: str = ""
    about_ja: str = ""
    vital: bool = False
    learns: Learning = Learning()


class Way(_Model):
    translatable: ClassVar[dict[str, Any]] = {"text": str}

    text: _Name
    text_ja: str = ""


class Stop(StoryText):
    """A camp, and the battle after it. `joins` names heroes, or gives the creature of each."""

    map: _Name
    foe: _Name
    joins: tuple[_Name, ...] | dict[_Name, _Name] = ()
    marchers: Annotated[int, Field(ge=1, le=MOST_HEROES)] | None = None
    beds: _Few = 0
    treatments: _Few = 0
    watch: _Few = 1
    hours: Annotated[int, Field(ge=1, le=12)] = 8
    pedlar: Annotated[dict[_Name, _Count], Field(max_length=MOST_WARES)] = {}
    scenes: tuple[StopScene, ...] = ()
    recruits: tuple[_Name, ...] = ()
    coins: _Count = 0
    days: _Count = 0
    reward: Annotated[tuple[_Name, ...], Field(max_length=4)] = ()
    next: _Name | None = None
    fork: Annotated[dict[_Name, Way], Field(max_length=MOST_WAYS)] = {}


class Ending(StoryText, Conditional):
    scenes: tuple[Speech, ...] = ()


class CampaignDefinition(StoryText):
    translatable: ClassVar[dict[str, Any]] = StoryText.translatable | {"names": dict[_Name, _Name]}

    days: _Count
    coins: _Count = 0
    heroes: dict[_Name, HeroDefinition] = {}
    names_ja: dict[_Name, _Name] = {}
    road: Annotated[dict[_Name, Stop], Field(min_length=1, max_length=MOST_STOPS)]
    endings: tuple[Ending, ...] = ()
    ending: Ending
