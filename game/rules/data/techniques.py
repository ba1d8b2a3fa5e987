"""A basic skill, a weapon and arts, combined into the numbers of one check (A1-A4, D9)."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import prod
from typing import Literal

from game.board.areas import Cover
from game.rules.data.definitions import HOLDS, Area, Art, Creature, Effect, EffectKind, Skill, Weapon
from game.rules.data.library import Library
from game.rules.refusals import Refused
from game.rules.rolls.checks import Purpose, check_cost, least_cost, most_dice

MISSILE_REACH = 25
SCOPED_REACH = 500
SQUARES_PER_LEVEL = 5

_BASIC = frozenset({"attack", "evade", "guard"})
_FIXED_SKILL: dict[Purpose, Skill] = {
    "evade": "evade",
    "guard": "guard",
    "resist": "spirit",
    "slip": "agility",
    "intercept": "agility",
    "break_free": "body",
}
_LEAST_COVER_FIRST: tuple[Cover, ...] = ("none", "area", "sight")


@dataclass(frozen=True, eq=False)
class Technique:
    """`reach` is None for a spell that flies as far as its roll (D10). `least` is the C7 floor."""

    purpose: Purpose
    weapon: str | None
    arts: tuple[str, ...]
    skill: Skill
    rating: int
    difficulty: int
    threshold: int
    mp: int
    least: int
    power: int | None
    multiplier: int
    effects: dict[EffectKind, int]
    magic: bool
    projectile: bool
    length: Literal["close", "normal", "long"]
    missile: bool
    targets: Literal["enemy", "ally", "self"]
    reach: int | None
    area: Area | None
    cover: Cover

    @property
    def is_hold(self) -> bool:
        return not self.effects.keys().isdisjoint(HOLDS)

    @property
    def casting(self) -> bool:
        """A spell that is not combined with a fighting skill (T4)."""
        return self.magic and self.weapon is None and self.purpose not in ("evade", "guard")

    def cost(self, dice: int) -> int:
        return check_cost(dice, self.rating, self.least)

    def most_dice(self, purse: int) -> int:
        return most_dice(purse, self.rating, self.least)

    def healing(self, level: int) -> int:
        return self.effects["heal"] + level * self.multiplier if level and "heal" in self.effects else 0

    def farthest(self, dice: int) -> int:
        """The greatest distance that it could reach with this many dice."""
        if self.reach is None:
            return SQUARES_PER_LEVEL * (dice + self.effects.get("level", 0))
        return self.reach


class Repertoire:
    """Combines a creature's techniques, and remembers them."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._made: dict[tuple[str, Purpose, str | None, tuple[str, ...]], Technique] = {}
        self._listed: dict[tuple[str, Purpose, str | None], tuple[Technique, ...]] = {}
        self.ready_weapons = cache(self._ready_weapons)

    def combine(
        self, creature: str, purpose: Purpose, weapon: str | None = None, arts: tuple[str, ...] = ()
    ) -> Technique:
        """Raises Refused if the parts do not go together. For a guard, `weapon` is the one in hand."""
        key = creature, purpose, weapon, arts
        if key not in self._made:
            self._made[key] = _combine(self.library, self.library.creatures[creature], *key[1:])
        return self._made[key]

    def _ready_weapons(self, creature: str, in_hand: str | None) -> tuple[str, ...]:
        """The weapon in hand, and those that are part of the body: its own, or else bare hands."""
        weapons, hands = self.library.weapons, self.library.rulings.bare_hands
        carried = dict.fromkeys([*self.library.creatures[creature].weapons, *([in_hand] if in_hand else [])])
        if (
            hands
            and self.library.creatures[creature].hands
            and all(weapons[id].skill != "unarmed" for id in carried)
        ):
            carried[hands] = None
        return tuple(weapon for weapon in carried if weapon == in_hand or weapons[weapon].skill == "unarmed")

    def every(self, creature: str, purpose: Purpose, in_hand: str | None) -> tuple[Technique, ...]:
        """Every combination that holds together for this purpose, the plainest first."""
        key = creature, purpose, in_hand
        if key not in self._listed:
            self._listed[key] = tuple(self._try_all(creature, purpose, in_hand))
        return self._listed[key]

    def _try_all(self, creature: str, purpose: Purpose, in_hand: str | None) -> Iterator[Technique]:
        weapons: list[str | None] = [in_hand if purpose == "guard" else None]
        if purpose in ("action", "clash", "intercept"):
            weapons = [*self.ready_weapons(creature, in_hand), None]
        known = tuple(dict.fromkeys(self.library.creatures[creature].arts))
        for count in range(len(known) + 1):
            for arts in combinations(known, count):
                for weapon in weapons:
                    try:
                        yield self.combine(creature, purpose, weapon, arts)
                    except Refused:
                        continue


_recent: deque[Repertoire] = deque(maxlen=4)


def repertoire_of(library: Library) -> Repertoire:
    """One for all the battles that use this library, so that a simulation combines each technique once."""
    for repertoire in tuple(_recent):
        if repertoire.library is library:
            return repertoire
    _recent.append(repertoire := Repertoire(library))
    return repertoire


def _combine(
    library: Library, creature: Creature, purpose: Purpose, weapon_id: str | None, art_ids: tuple[str, ...]
) -> Technique:
    if any(art not in creature.arts for art in art_ids):
        raise Refused("A1", "unknown_art")
    if len(set(art_ids)) < len(art_ids):
        raise Refused("A4", "art_twice")
    arts = [library.arts[art] for art in art_ids]
    if arts and not set.intersection(*(set(art.attributes) for art in arts)):
        raise Refused("A2", "nothing_in_common")
    if len({art.targets for art in arts}) > 1 or sum(art.area is not None for art in arts) > 1:
        raise Refused("A4", "mixed_aims")

    weapon = library.weapons[weapon_id] if weapon_id else None
    guarding = purpose == "guard"
    wielded = None if guarding else weapon
    skill = skill_for(purpose, wielded, arts)
    rating = library.rating(creature, skill)
    listed = [effect for part in (wielded, *arts) if part for effect in part.effects]
    effects: dict[EffectKind, int] = {}
    for effect in listed:
        effects[effect.effect] = effects.get(effect.effect, 0) + effect.amount

    if guarding:
        gear = [piece for piece in (weapon, *library.worn_by(creature)) if piece]
        power: int | None = sum(piece.guard_power for piece in gear) + effects.get("guard_power", 0)
        multiplier = prod(piece.guard_multiplier for piece in gear) * _product(listed, "guard_multiplier")
    else:
        given = wielded.power if wielded else None, effects.get("power")
        powers = [part for part in given if part is not None]
        power = sum(powers) if powers else None
        multiplier = (wielded.multiplier if wielded else 1) * _product(listed, "multiplier")

    basic = (wielded and wielded.difficulty) or library.difficulty(creature, skill)
    area = next((art.area for art in arts if art.area), None)
    spells = [art for art in arts if art.spell]
    reach_kind = wielded.reach if wielded else "adjacent"
    technique = Technique(
        purpose=purpose,
        weapon=weapon_id,
        arts=art_ids,
        skill=skill,
        rating=rating,
        difficulty=_difficulty(basic, arts, has_basic_skill=bool(wielded) or purpose in ("evade", "guard")),
        threshold=sum(art.threshold for art in arts),
        mp=sum(art.mp for art in arts),
        least=least_cost(weapon.ip if weapon else 0),
        power=power,
        multiplier=multiplier,
        effects=effects,
        magic=bool(spells),
        projectile=all(spell.projectile for spell in spells),
        length=weapon.length if weapon else "normal",
        missile=reach_kind != "adjacent",
        targets=arts[0].targets if arts else "enemy",
        reach=_reach(library, wielded, arts, area, rating),
        area=area,
        cover=min((art.cover for art in arts), key=_LEAST_COVER_FIRST.index, default="sight"),
    )
    if purpose == "clash" and (power is None or technique.targets != "enemy"):
        raise Refused("D6", "no_power")
    if (
        purpose == "intercept"
        and (weapon or arts)
        and not (technique.is_hold and technique.targets == "enemy")
    ):
        raise Refused("A5", "not_a_hold")
    return technique


def _product(effects: list[Effect], kind: EffectKind) -> int:
    return prod(effect.amount for effect in effects if effect.effect == kind)


def _difficulty(basic: int, arts: list[Art], has_basic_skill: bool) -> int:
    """The highest of the parts' (A4). A basic skill is one of the parts."""
    parts = [art.difficulty or basic for art in arts]
    return max([basic, *parts] if has_basic_skill or not parts else parts)


def skill_for(purpose: Purpose, weapon: Weapon | None, arts: list[Art]) -> Skill:
    """The skill that gives the rating (A3). Raises Refused if the parts do not suit the purpose."""
    tied = [art for art in arts if _BASIC.intersection(art.attributes)]
    if purpose in ("evade", "guard"):
        if weapon or (arts and not tied) or any(purpose not in art.attributes for art in tied):
            raise Refused("A3", "wrong_purpose")
        return _FIXED_SKILL[purpose]
    if purpose in _FIXED_SKILL and not (weapon or arts):
        return _FIXED_SKILL[purpose]
    if purpose not in ("action", "clash", "intercept"):
        raise Refused("A3", "wrong_purpose")
    if any("attack" not in art.attributes for art in tied):
        raise Refused("A3", "wrong_purpose")
    if weapon:
        if arts and not tied:
            raise Refused("A3", "needs_no_weapon")
        if any(weapon.skill not in art.skills for art in tied):
            raise Refused("A3", "wrong_skill")
        return weapon.skill
    if tied:
        raise Refused("A3", "needs_weapon")
    if not arts:
        raise Refused("A1", "nothing_chosen")
    # Sorted, so that the order in which arts were picked cannot change the rating.
    own = sorted(art.rolls_on for art in arts if art.rolls_on)
    return own[0] if own else "magic" if any(art.spell for art in arts) else "athletics"


def _reach(
    library: Library, weapon: Weapon | None, arts: list[Art], area: Area | None, rating: int
) -> int | None:
    if area and area.shape != "burst":
        return area.size
    if ranges := [art.range for art in arts if art.range is not None]:
        return max(ranges)
    if weapon is None:
        if any(art.spell for art in arts):
            return SQUARES_PER_LEVEL if area else None
        return 1
    if weapon.reach == "scoped" and rating >= library.rulings.scope_rating:
        return SCOPED_REACH
    return {"adjacent": 1, "thrown": library.rulings.thrown_reach}.get(weapon.reach, MISSILE_REACH)
