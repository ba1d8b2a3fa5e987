"""The keys of a `.campaign.yaml`. docs/campaign.md explains them."""

from collections.abc import Collection
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, Field

from game.board.body import Trait
from game.content.data.mod_files import as_id
from game.content.limits import MAX_SPEECH
from game.rules.data.definitions import Creature, Skill
from game.rules.data.library import Library
from game.rules.data.translated import Translated

# What the camp's screen has room for.
MOST_HEROES, MOST_STOPS, MOST_WAYS, MOST_WARES = 8, 40, 3, 8
# As `next`, the road's end.
END = "end"
# What a creature may have.
_MOST = {"hp": 9999, "mp": 999, "ip": 99, "vitality": 999}

Moment = Literal["camp", "before", "after"]
Name = Annotated[str, Field(min_length=1, max_length=200)]
# Of a creature, an art or a piece of gear. As in the data, letter case makes no difference.
Id = Annotated[Name, AfterValidator(as_id)]
Few = Annotated[int, Field(ge=0, le=MOST_HEROES)]
Count = Annotated[int, Field(ge=0, le=999)]
_Speech = Annotated[str, Field(max_length=MAX_SPEECH)]


class Model(Translated, BaseModel):
    """`BaseModel` is named so that the linter knows these for fields."""


class StoryText(Model):
    translatable: ClassVar[dict[str, Any]] = {"title": str, "story": str}

    title: Name
    story: str
    title_ja: str = ""
    story_ja: str = ""

    def title_in(self, language: str) -> str:
        return self.text_in("title", language)

    def story_in(self, language: str) -> str:
        return self.text_in("story", language)


class Conditional(Model):
    """A fact is a stop that was won, `STOP.goal` for its optional goal, or a hero who is in the company."""

    needs: tuple[Name, ...] = ()
    unless: tuple[Name, ...] = ()

    def holds(self, facts: Collection[str]) -> bool:
        return all(fact in facts for fact in self.needs) and not any(fact in facts for fact in self.unless)


class Speech(Conditional):
    translatable: ClassVar[dict[str, Any]] = {"say": _Speech}

    say: _Speech
    say_ja: _Speech = ""


class StopScene(Speech):
    when: Moment = "camp"


class Learning(Model):
    skills: tuple[Skill, ...] = ()
    arts: tuple[Id, ...] = ()
    traits: tuple[Trait, ...] = ()


class Extra(Model):
    """What a hero has on top of its creature's."""

    hp: Count = 0
    mp: Count = 0
    ip: Few = 0
    vitality: Few = 0


class HeroDefinition(Model):
    translatable: ClassVar[dict[str, Any]] = {"about": str}

    creature: Id
    figure: str = ""
    about: str = ""
    about_ja: str = ""
    vital: bool = False
    extra: Extra = Extra()
    learns: Learning = Learning()

    def at_rank_0(self, library: Library) -> Creature:
        creature = library.creatures[self.creature]
        raised = {key: min(_MOST[key], getattr(creature, key) + more) for key, more in self.extra if more}
        return creature.model_copy(update=raised)


class Way(Model):
    translatable: ClassVar[dict[str, Any]] = {"text": str}

    text: Name
    text_ja: str = ""


class Stop(StoryText):
    """A camp, and the battle after it. `joins` names heroes, or gives the creature of each."""

    map: Name
    foe: Id
    joins: tuple[Name, ...] | dict[Name, Id] = ()
    marchers: Annotated[int, Field(ge=1, le=MOST_HEROES)] | None = None
    beds: Few = 0
    treatments: Few = 0
    watch: Few = 1
    heals: bool = False
    hours: Annotated[int, Field(ge=1, le=12)] = 8
    pedlar: Annotated[dict[Id, Count], Field(max_length=MOST_WARES)] = {}
    scenes: tuple[StopScene, ...] = ()
    recruits: tuple[Name, ...] = ()
    coins: Count = 0
    days: Count = 0
    loot: Annotated[tuple[Id, ...], Field(max_length=4)] = ()
    reward: Annotated[tuple[Id, ...], Field(max_length=4)] = ()
    next: Name | None = None
    fork: Annotated[dict[Name, Way], Field(max_length=MOST_WAYS)] = {}


class Ending(StoryText, Conditional):
    scenes: tuple[Speech, ...] = ()


class CampaignDefinition(StoryText):
    translatable: ClassVar[dict[str, Any]] = StoryText.translatable | {"names": dict[Name, Name]}

    days: Count
    coins: Count = 0
    heroes: dict[Name, HeroDefinition] = {}
    names_ja: dict[Name, Name] = {}
    road: Annotated[dict[Name, Stop], Field(min_length=1, max_length=MOST_STOPS)]
    endings: tuple[Ending, ...] = ()
    ending: Ending
