"""Warbands for custom battles: what one costs, what its members may carry, and where they may start."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Literal, get_args

from game.board.board import Board
from game.board.body import Body
from game.board.geometry import Square
from game.board.movement import Movement, Obstacle
from game.rules.data.definitions import Creature
from game.rules.data.library import Library
from game.rules.warbands.prices import PAR, Gear, creature_cost, gear_cost

# Each is a field of a member and of a creature.
Slot = Literal["weapons", "wears", "items"]
SLOTS: tuple[Slot, ...] = get_args(Slot)
GearFault = Literal[
    "not_for_sale", "no_hands", "no_skill", "wears_nothing", "same_place", "disarmed", "weapons", "items"
]

MOST_MEMBERS = 20
MOST_WEAPONS = 3
MOST_ITEMS = 3
_SPARE_SHARE = 0.1
_HIRED = "warband:"


@dataclass(frozen=True)
class Member:
    """Gear left as None is the creature's own, whatever a later release or a mod makes that."""

    creature: str
    name: str = ""
    weapons: tuple[str, ...] | None = None
    wears: tuple[str, ...] | None = None
    items: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Warband:
    name: str = ""
    members: tuple[Member, ...] = ()


def gear_in(library: Library, slot: Slot) -> Mapping[str, Gear]:
    sections: dict[Slot, Mapping[str, Gear]] = {
        "weapons": library.weapons,
        "wears": library.armour,
        "items": library.items,
    }
    return sections[slot]


def missing(member: Member, library: Library) -> list[str]:
    """The ids that it names and the library lacks."""
    ids = [] if member.creature in library.creatures else [member.creature]
    ids += [id for slot in SLOTS for id in getattr(member, slot) or () if id not in gear_in(library, slot)]
    return list(dict.fromkeys(ids))


def carried(member: Member, slot: Slot, library: Library) -> tuple[str, ...]:
    chosen: tuple[str, ...] | None = getattr(member, slot)
    return _own(member, slot, library) if chosen is None else chosen


def equipped(member: Member, library: Library) -> Creature:
    """Its creature with its gear, less any that is missing. It keeps the creature's name and figure."""
    base = library.creatures[member.creature]
    gear: dict[str, tuple[str, ...]] = {
        slot: tuple(id for id in carried(member, slot, library) if id in gear_in(library, slot))
        for slot in SLOTS
    }
    return base.model_copy(update={**gear, "figure": base.figure or member.creature})


def starting_ip(creature: Creature, library: Library) -> int:
    """With what it wears, and its first weapon in hand (C9)."""
    in_hand = sum(library.weapons[id].ip for id in creature.weapons[:1])
    return creature.ip + in_hand + sum(piece.ip for piece in library.worn_by(creature))


def member_cost(member: Member, library: Library) -> int:
    """Gear is worth more on a greater creature, so its price goes by the creature's."""
    if (base := library.creatures.get(member.creature)) is None:
        return 0
    extra = _gear_worth(equipped(member, library), library) - _gear_worth(base, library)
    return max(1, round(creature_cost(base, library) * max(0.5, 1 + extra / PAR)))


def warband_cost(warband: Warband, library: Library) -> int:
    return sum(member_cost(member, library) for member in warband.members)


def may_buy(creature: Creature, slot: Slot, id: str, library: Library) -> GearFault | None:
    """Why this creature can never have that piece; None if it can."""
    if id in getattr(creature, slot):
        return None
    if not gear_cost(gear_in(library, slot)[id]):
        return "not_for_sale"
    if slot == "wears":
        return None if creature.wears else "wears_nothing"
    if not (creature.wears or creature.items or any(gear_cost(library.weapons[w]) for w in creature.weapons)):
        return "no_hands"
    return "no_skill" if slot == "weapons" and not creature.ratings.get(library.weapons[id].skill) else None


def gear_fault(member: Member, library: Library) -> GearFault | None:
    """Why it may not be equipped so. What a creature comes with is always allowed."""
    base, now = library.creatures[member.creature], equipped(member, library)
    for slot in SLOTS:
        had, has = Counter(getattr(base, slot)), Counter(getattr(now, slot))
        if any(not gear_cost(gear_in(library, slot)[id]) for id in (had - has) + (has - had)):
            return "not_for_sale"
        for id in has:
            if fault := may_buy(base, slot, id, library):
                return fault
    if base.weapons and not carried(member, "weapons", library):
        return "disarmed"
    if len(now.weapons) > max(MOST_WEAPONS, len(base.weapons)):
        return "weapons"
    if len(now.items) > max(MOST_ITEMS, len(base.items)):
        return "items"
    before, after = (Counter(piece.is_suit for piece in library.worn_by(each)) for each in (base, now))
    too_many = len(now.wears) > max(2, len(base.wears))
    return "same_place" if too_many or any(n > max(1, before[suit]) for suit, n in after.items()) else None


def taking(member: Member, slot: Slot, id: str, library: Library, spare: bool = False) -> Member:
    """With this piece, for the weapon in hand or what is worn in its place. The result may have a fault."""
    has = carried(member, slot, library)
    if slot == "items" or spare:
        return _carrying(member, slot, (*has, id), library)
    if slot == "wears":
        place = library.armour[id].is_suit
        kept = [old for old in has if old not in library.armour or library.armour[old].is_suit != place]
        return _carrying(member, slot, (id, *kept) if place else (*kept, id), library)
    sold = id not in has and has and has[0] in library.weapons and gear_cost(library.weapons[has[0]])
    return _carrying(member, slot, (id, *(old for old in has[bool(sold) :] if old != id)), library)


def dropping(member: Member, slot: Slot, id: str, library: Library) -> Member:
    has = list(carried(member, slot, library))
    has.remove(id)
    return _carrying(member, slot, tuple(has), library)


def enlist(members: Collection[Member], library: Library) -> tuple[Library, list[str]]:
    """A battle's own library, and each member's creature in it. Members with the same gear share one."""
    ids: dict[Member, str] = {}
    kinds = [replace(member, name="") for member in members]
    for kind in kinds:
        ids.setdefault(kind, f"{_HIRED}{kind.creature}:{len(ids) + 1}")
    hired = {id: equipped(kind, library) for kind, id in ids.items()}
    return replace(library, creatures=library.creatures | hired), [ids[kind] for kind in kinds]


def is_hired(creature: str) -> bool:
    """Whether `enlist` made this id, so that the unit's name is the player's own."""
    return creature.startswith(_HIRED)


def start_fault(board: Board, body: Body, zone: Collection[Square]) -> Obstacle | Literal["outside"] | None:
    """Why it may not start there: all of it must be in its zone, where a move could end (B9, B10)."""
    if not all(square in zone for square in body.squares):
        return "outside"
    near = [other for other in board.bodies if other.id != body.id and other.distance_to(body) == 0]
    return Movement(Board(board.ground, near), body).obstacle(body.at)


def _own(member: Member, slot: Slot, library: Library) -> tuple[str, ...]:
    own: tuple[str, ...] = getattr(library.creatures[member.creature], slot)
    return own


def _carrying(member: Member, slot: Slot, ids: tuple[str, ...], library: Library) -> Member:
    gear = {each: getattr(member, each) for each in SLOTS}
    gear[slot] = None if ids == _own(member, slot, library) else ids
    return Member(member.creature, member.name, gear["weapons"], gear["wears"], gear["items"])


def _gear_worth(creature: Creature, library: Library) -> float:
    """Only one weapon is used at a time, so all but the dearest come cheap."""
    *spares, best = sorted([0, *(gear_cost(library.weapons[id]) for id in creature.weapons)])
    rest: list[Gear] = [*library.worn_by(creature), *(library.items[id] for id in creature.items)]
    return best + _SPARE_SHARE * sum(spares) + sum(map(gear_cost, rest))
