"""What data files define: creatures, gear, arts, items, terrain and the rulings' numbers.

The descriptions become the JSON Schema that editors show.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator, model_validator

from game.board.areas import Cover, Shape
from game.board.body import (
    LARGEST_SIZE,
    Footprint,
    Trait,
    odd_footprint,
    size_for_length,
    square_footprint,
)
from game.rules.data.translated import Translated

BasicSkill = Literal["melee", "unarmed", "shooting"]
Skill = Literal[
    "melee",
    "unarmed",
    "shooting",
    "magic",
    "evade",
    "guard",
    "spirit",
    "agility",
    "body",
    "athletics",
    "perception",
]
EffectKind = Literal[
    "power",
    "multiplier",
    "pierce",
    "level",
    "guard_power",
    "guard_multiplier",
    "protect",
    "heal",
    "restore",
    "push",
    "pull",
    "stagger",
    "prone",
    "grapple",
    "entangle",
    "wrestle",
    "retreat",
    "dash",
    "pass_occupied",
]
HOLDS: tuple[EffectKind, ...] = ("grapple", "entangle", "wrestle")
WITHOUT_AMOUNT: tuple[EffectKind, ...] = (*HOLDS, "prone", "pass_occupied", "protect")
NOT_FOR_WEAPONS: tuple[EffectKind, ...] = (
    "guard_power",
    "guard_multiplier",
    "protect",
    "heal",
    "restore",
    "dash",
    "pass_occupied",
)
MOST_DICE = 40
MOST_MULTIPLIER = 20

Amount = Annotated[int, Field(ge=0, le=999)]
Difficulty = Annotated[int, Field(ge=2, le=12)]
Multiplier = Annotated[int, Field(ge=1, le=MOST_MULTIPLIER)]
IpModifier = Annotated[int, Field(ge=-20, le=20, description="Added to IP when AP is rolled (C9).")]
Squares = Annotated[int, Field(ge=0, le=1024)]
GearCost = Annotated[
    Amount | None, Field(description="Points in a custom battle; 0 is not for sale. Estimated if left out.")
]
_Name = Annotated[str, Field(max_length=60, description="As shown; made from the id if left out.")]
_About = Annotated[str, Field(max_length=400, description="A sentence for tooltips and sheets.")]


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Definition(Translated):
    translatable: ClassVar[dict[str, Any]] = {"name": _Name, "about": _About}

    name: _Name = ""
    about: _About = ""


class Terrain(Definition):
    rough: bool = Field(False, description="A step onto it counts as two.")
    opaque: bool = Field(False, description="It blocks sight.")
    blocks: bool = Field(False, description="Only the traits in crossed_by may enter.")
    crossed_by: tuple[Trait, ...] = ()
    water: bool = Field(False, description="Divers pass under occupied squares here (B11).")
    damage: Amount = Field(0, description="HP lost by stopping or starting a round here, unless flying (E6).")
    spares: tuple[Trait, ...] = Field((), description="The traits that its damage does not touch.")
    colour: str = Field("#6f9a55", pattern=r"^#[0-9a-fA-F]{6}$", description="In plans of the map.")

    @property
    def is_wall(self) -> bool:
        return self.blocks and self.opaque and not self.crossed_by

    def damage_to(self, traits: Iterable[Trait]) -> int:
        return 0 if any(trait == "flier" or trait in self.spares for trait in traits) else self.damage

    def admits(self, traits: Iterable[Trait]) -> bool:
        return not self.blocks or any(trait in self.crossed_by for trait in traits)


class Effect(Data):
    effect: EffectKind
    amount: Amount = 0

    @model_validator(mode="after")
    def _amount_suits_effect(self) -> Self:
        if self.effect in WITHOUT_AMOUNT:
            if self.amount:
                raise ValueError(f"the effect '{self.effect}' takes no amount")
        elif not self.amount and self.effect not in ("power", "heal"):
            raise ValueError(f"the effect '{self.effect}' needs an amount of 1 or more")
        if self.effect in ("multiplier", "guard_multiplier", "level") and self.amount > MOST_MULTIPLIER:
            raise ValueError(f"{self.amount} is too large for '{self.effect}'; the most is {MOST_MULTIPLIER}")
        return self


def _each_once(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    kinds = [effect.effect for effect in effects]
    for position, kind in enumerate(kinds):
        if kind in kinds[:position]:
            raise ValueError(f"the effect '{kind}' is given twice")
    return effects


Effects = Annotated[tuple[Effect, ...], AfterValidator(_each_once)]


class Weapon(Definition):
    icon: str = "sword"
    skill: BasicSkill = Field("melee", description="An unarmed weapon is always ready.")
    reach: Literal["adjacent", "thrown", "missile", "scoped"] = "adjacent"
    length: Literal["close", "normal", "long"] = Field("normal", description="See D7 and D9.")
    power: Amount | None = Field(None, description="Left out, the weapon does no damage.")
    multiplier: Multiplier = 1
    difficulty: Difficulty | None = None
    ip: IpModifier = 0
    guard_power: Amount = 0
    guard_multiplier: Multiplier = 1
    effects: Effects = ()
    cost: GearCost = None

    @field_validator("effects")
    @classmethod
    def _belong_to_a_blow(cls, effects: Effects) -> Effects:
        for effect in effects:
            if effect.effect in NOT_FOR_WEAPONS:
                raise ValueError(f"the effect '{effect.effect}' is for arts, not weapons")
        return effects


class Armour(Definition):
    armour: Amount = Field(0, description="Taken off physical damage.")
    ward: Amount = Field(0, description="Taken off magical damage.")
    ip: IpModifier = 0
    guard_power: Amount = 0
    guard_multiplier: Multiplier = 1
    difficulty: dict[Skill, Difficulty] = Field({}, description="Replaces the wearer's, by skill.")
    cost: GearCost = None

    @property
    def is_suit(self) -> bool:
        """A unit wears one suit, and one piece that stops no damage by itself, such as a shield."""
        return bool(self.armour or self.ward)


class Area(Data):
    shape: Shape
    size: int = Field(ge=1, le=30, description="The length of a line or cone, or a burst's radius.")
    spares_allies: bool = False


class Art(Definition):
    icon: str = "arts"
    spell: bool = False
    attributes: tuple[str, ...] = Field(
        min_length=1, description="Any words. attack, evade and guard tie the art to a basic skill (A3)."
    )
    skills: tuple[BasicSkill, ...] = Field(
        ("melee", "unarmed", "shooting"), min_length=1, description="What an attack art goes with."
    )
    rolls_on: Skill | None = Field(
        None, description="Without a basic skill: magic for a spell and athletics for an art, unless given."
    )
    threshold: int = Field(0, ge=0, le=MOST_DICE)
    difficulty: Difficulty | None = None
    mp: Amount = 0
    targets: Literal["enemy", "ally", "self"] = "enemy"
    range: Squares | None = Field(None, description="Replaces the weapon's reach, or a spell's (D10).")
    area: Area | None = None
    cover: Cover = "sight"
    projectile: bool = Field(False, description="A spell that can be evaded, guarded and clashed (D5).")
    effects: Effects = ()

    @field_validator("attributes")
    @classmethod
    def _ignore_case(cls, attributes: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(attribute.strip().lower() for attribute in attributes)

    @model_validator(mode="after")
    def _can_be_used(self) -> Self:
        effects = {effect.effect for effect in self.effects}
        if "dash" in effects and self.targets != "self":
            raise ValueError("an art with the effect 'dash' needs 'targets: self'")
        if self.area and self.targets == "self":
            raise ValueError("an art with an area needs 'targets: enemy' or 'targets: ally'")
        if effects & {"heal", "restore"} and self.targets == "enemy":
            raise ValueError("an art that heals or restores needs 'targets: ally' or 'targets: self'")
        if "protect" in effects and "guard" not in self.attributes:
            raise ValueError("an art with the effect 'protect' needs the attribute 'guard'")
        if "attack" in self.attributes and self.targets != "enemy":
            raise ValueError("an art with the attribute 'attack' needs 'targets: enemy'")
        return self


class Item(Definition):
    icon: str = "item"
    heal: Amount = Field(0, description="HP given to the user or an adjacent ally.")
    restore: Amount = Field(0, description="MP given likewise.")
    cost: GearCost = None


class Creature(Definition):
    figure: str | None = Field(
        None, description="A file in figures/, without its suffix; the id if left out."
    )
    size: int | None = Field(None, ge=1, le=LARGEST_SIZE)
    length: float | None = Field(None, gt=0, le=256, description="In metres, instead of a size (B2).")
    footprint: tuple[str, ...] | None = Field(
        None, max_length=32, description="Rows of + (present), # (occupied) and . (neither)."
    )
    cost: int | None = Field(
        None, ge=1, le=9999, description="Its price in a warband; a soldier is 100. Estimated if left out."
    )
    faction: str | None = Field(
        None, min_length=1, max_length=40, description="A random map's warband is all of one faction."
    )
    hp: int = Field(ge=1, le=9999)
    mp: Amount = 0
    ip: int = Field(ge=0, le=99)
    reserve: int = Field(0, ge=0, le=99)
    move: int = Field(3, ge=0, le=30, description="Squares in a sub-action move (P4).")
    armour: Amount = Field(0, description="Its own hide; what it wears is added.")
    ward: Amount = 0
    vitality: Amount = Field(0, description="Added to each day's healing (S3).")
    willpower: Amount = Field(0, description="Added to each hour's MP (S4).")
    ratings: dict[Skill, Annotated[int, Field(ge=0, le=MOST_DICE)]] = Field(
        description="The most dice, by skill. One left out is the ruling untrained_rating."
    )
    difficulty: dict[Skill, Difficulty] = Field({}, description="For the skills it is trained in.")
    traits: tuple[Trait, ...] = ()
    hands: bool = Field(False, description="With no unarmed weapon of its own, it can use its bare hands.")
    weapons: tuple[str, ...] = Field((), max_length=6, description="The first is in hand.")
    wears: tuple[str, ...] = Field((), max_length=6)
    arts: tuple[str, ...] = Field((), max_length=10)
    items: tuple[str, ...] = Field((), max_length=12)

    @field_validator("footprint")
    @classmethod
    def _is_a_footprint(cls, rows: tuple[str, ...] | None) -> tuple[str, ...] | None:
        if rows is not None:
            odd_footprint(rows)
        return rows

    @model_validator(mode="after")
    def _has_one_size(self) -> Self:
        if self.size and self.length:
            raise ValueError("give a size or a length, not both")
        return self

    @cached_property
    def stands_on(self) -> Footprint:
        size = size_for_length(self.length) if self.length else self.size
        return odd_footprint(self.footprint, size) if self.footprint else square_footprint(size or 1)


class Rulings(Data):
    usual_difficulty: Difficulty = Field(description="C2")
    untrained_rating: int = Field(ge=0, le=MOST_DICE, description="C1")
    draw_cost: int = Field(ge=1, le=99, description="C11")
    stand_cost: int = Field(ge=1, le=99, description="C11")
    item_cost: int = Field(ge=1, le=99, description="C11")
    interact_cost: int = Field(2, ge=1, le=99, description="E4")
    thrown_reach: Squares = Field(description="D9")
    scope_rating: int = Field(ge=0, le=MOST_DICE, description="D9")
    quiet_rounds: int = Field(ge=1, le=999, description="V1")
    hold_rounds: int = Field(ge=1, le=999, description="V2")
    bare_hands: str | None = Field(None, description="The unarmed weapon of those who have hands (C11).")
    warband: tuple[str, ...] = Field(min_length=1, max_length=25, description="For a map with no units.")
