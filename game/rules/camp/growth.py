"""Ranks: the three picks that a hero is offered after a victory, and what each makes of its creature."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple, get_args

from game.board.body import Trait
from game.rules.data.definitions import Creature, Skill
from game.rules.data.library import Library

OFFERED = 3
MOST_ARTS = 10
HP_GAIN, IP_GAIN, MP_GAIN, RATING_GAIN = 3, 1, 3, 3
# Training lowers the difficulty of a skill that is not for attacking, as far as this.
_TRAINED = 3
# An answer seldom has the AP for more dice than this.
_ENOUGH_DICE = 8
# The rank that each rating of mastery (C6) needs.
MASTERY_RANKS = {15: 3, 20: 9}
# Every point of IP is another die in every round, so a hero may have one for each so many ranks.
_RANKS_FOR_IP = 4
_FIGHTING: tuple[Skill, ...] = ("melee", "unarmed", "shooting", "magic")
_DEFENCES: tuple[Skill, ...] = ("guard", "evade")


class Pick(NamedTuple):
    """`id` is the skill, art or trait."""

    kind: Literal["rating", "hp", "ip", "mp", "art", "trait"]
    id: str = ""


class Learns(NamedTuple):
    """What a hero may be offered. Only the first skill, its speciality, goes up to mastery."""

    skills: tuple[Skill, ...] = ()
    arts: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()

    def or_usual(self, creature: Creature, library: Library) -> "Learns":
        """With no skills given: the creature's best way of fighting, its better defence, and spirit."""
        best = max(_FIGHTING, key=lambda skill: library.rating(creature, skill))
        defence = max(_DEFENCES, key=lambda skill: library.rating(creature, skill))
        return self if self.skills else self._replace(skills=(best, defence, "spirit"))


def is_known(pick: Pick, library: Library) -> bool:
    """False for one that left with a mod or a release."""
    ids = {"rating": get_args(Skill), "art": library.arts, "trait": get_args(Trait)}
    return pick.id in ids.get(pick.kind, ("",))


def raised(rating: int) -> int:
    """The rating after a pick. A high one goes straight to mastery, since AP would not pay for more dice."""
    step = rating + RATING_GAIN
    return (
        step if step < min(MASTERY_RANKS) else min((n for n in MASTERY_RANKS if n > rating), default=rating)
    )


def grown(creature: Creature, picks: Sequence[Pick], library: Library) -> Creature:
    for pick in picks:
        creature = creature.model_copy(update=_changes(creature, pick, library))
    return creature


def offers(
    creature: Creature, learns: Learns, picks: Sequence[Pick], library: Library, rng: Random
) -> list[Pick]:
    """For the rank after these picks, which `creature` already has: a rating, HP or IP, and an art or trait.

    Where a hero has nothing left of one kind, another stands in.
    """
    rank = len(picks) + 1
    speciality, *others = learns.or_usual(creature, library).skills

    def may_raise(skill: Skill) -> bool:
        rating = library.rating(creature, skill)
        needs = MASTERY_RANKS.get(raised(rating), 0)
        return raised(rating) > rating and (not needs or (skill == speciality and rank >= needs))

    def shuffled(picks: list[Pick]) -> list[Pick]:
        return sorted(picks, key=lambda _: rng.random())

    def matters(pick: Pick) -> bool:
        skill, after = skill_of(pick), grown(creature, [pick], library)
        easier = library.difficulty(after, skill) < library.difficulty(creature, skill)
        return easier or skill in _FIGHTING or library.rating(creature, skill) < _ENOUGH_DICE

    ratings = [Pick("rating", speciality)] * may_raise(speciality)
    lesser = shuffled([Pick("rating", skill) for skill in others if may_raise(skill)])
    ratings += filter(matters, lesser)
    body = shuffled([Pick("hp"), *[Pick("ip")] * (picks.count(Pick("ip")) * _RANKS_FOR_IP < rank - 1)])
    arts = [
        Pick("art", id) for id in learns.arts if id not in creature.arts and len(creature.arts) < MOST_ARTS
    ]
    abilities = shuffled(arts + [Pick("trait", id) for id in learns.traits if id not in creature.traits])
    found = [
        *ratings[:1],
        *body[:1],
        *abilities[:1],
        *abilities[1:],
        *ratings[1:],
        *body[1:],
        Pick("mp"),
        *lesser,
    ]
    return list(dict.fromkeys(found))[:OFFERED]


def skill_of(pick: Pick) -> Skill:
    skills: dict[str, Skill] = {skill: skill for skill in get_args(Skill)}
    return skills[pick.id]


def _changes(creature: Creature, pick: Pick, library: Library) -> dict[str, object]:
    match pick.kind:
        case "rating":
            skill = skill_of(pick)
            difficulty = creature.difficulty.get(skill, library.rulings.usual_difficulty)
            trained = {} if skill in _FIGHTING or difficulty <= _TRAINED else {skill: difficulty - 1}
            rating = raised(library.rating(creature, skill))
            return {
                "ratings": creature.ratings | {skill: rating},
                "difficulty": creature.difficulty | trained,
            }
        case "mp":
            return {"mp": min(999, creature.mp + MP_GAIN)}
        case "hp":
            return {"hp": min(9999, creature.hp + HP_GAIN)}
        case "ip":
            return {"ip": min(99, creature.ip + IP_GAIN)}
        case "art":
            # It comes with the MP for one use.
            arts = tuple(dict.fromkeys((*creature.arts, pick.id)))[:MOST_ARTS]
            return {"arts": arts, "mp": min(999, creature.mp + library.arts[pick.id].mp)}
        case "trait":
            return {"traits": tuple(dict.fromkeys((*creature.traits, pick.id)))}
