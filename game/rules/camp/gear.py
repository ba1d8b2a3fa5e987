"""The company's gear: what each hero has, what may be moved, and what a battle leaves (E4)."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.rules.data.definitions import Armour, Creature, Item, Weapon
from game.rules.data.library import Library
from game.rules.state.unit import Unit

MOST_WEAPONS = 3
MOST_ITEMS = 3
GearFault = Literal["no_hands", "no_skill", "wears_nothing", "items", "has", "natural", "disarmed"]


class Kit(NamedTuple):
    """None is the creature's own. `items` come on top of its own, which are restocked for each battle."""

    weapons: tuple[str, ...] | None = None
    wears: tuple[str, ...] | None = None
    items: tuple[str, ...] = ()


def known(library: Library, ids: Iterable[str]) -> tuple[str, ...]:
    """Without those that left with a mod."""
    return tuple(id for id in ids if id in library.items or id in library.weapons or id in library.armour)


def contents(kit: Kit, base: Creature, library: Library) -> tuple[tuple[str, ...], ...]:
    """Its weapons, what it wears, and its items."""
    weapons = tuple(id for id in kit.weapons or () if id in library.weapons) or base.weapons
    wears = base.wears if kit.wears is None else tuple(id for id in kit.wears if id in library.armour)
    return weapons, wears, tuple(id for id in kit.items if id in library.items)


def geared(base: Creature, kit: Kit, library: Library) -> Creature:
    weapons, wears, _ = contents(kit, base, library)
    return base.model_copy(update={"weapons": weapons, "wears": wears})


def is_natural(id: str, base: Creature, library: Library) -> bool:
    """A part of the body, such as claws."""
    return id in base.weapons and library.weapons[id].skill == "unarmed"


def fault_in_taking(base: Creature, kit: Kit, id: str, library: Library) -> GearFault | None:
    piece, (weapons, wears, items) = library.gift(id), contents(kit, base, library)
    if isinstance(piece, Item):
        return "items" if len(items) >= MOST_ITEMS else None
    if id in (*weapons, *wears):
        return "has"
    if isinstance(piece, Armour):
        return None if base.wears else "wears_nothing"
    if not base.wears and all(is_natural(own, base, library) for own in base.weapons):
        return "no_hands"
    return None if base.ratings.get(piece.skill) else "no_skill"


def fault_in_giving_up(base: Creature, kit: Kit, id: str, library: Library) -> GearFault | None:
    if is_natural(id, base, library):
        return "natural"
    return "disarmed" if contents(kit, base, library)[0] == (id,) else None


def taking(base: Creature, kit: Kit, id: str, library: Library) -> tuple[Kit, tuple[str, ...]]:
    """The kit with this piece in hand, worn or carried, and what had to make room for it."""
    piece, (weapons, wears, items) = library.gift(id), contents(kit, base, library)
    if isinstance(piece, Item):
        return kit._replace(items=(*items, id)), ()
    if isinstance(piece, Weapon):
        others = [old for old in weapons if old != id]
        spare = [old for old in others if not is_natural(old, base, library)]
        out = tuple(spare[-1:] if len(others) >= max(MOST_WEAPONS, len(base.weapons)) else ())
        return kit._replace(weapons=(id, *(old for old in others if old not in out))), out
    out = tuple(old for old in wears if library.armour[old].is_suit == piece.is_suit)
    kept = [old for old in wears if old not in out]
    return kit._replace(wears=(id, *kept) if piece.is_suit else (*kept, id)), out


def giving_up(base: Creature, kit: Kit, id: str, library: Library) -> Kit:
    """Raises ValueError if the kit lacks it."""
    slots = dict(zip(Kit._fields, map(list, contents(kit, base, library)), strict=True))
    slot = next((slot for slot, ids in slots.items() if id in ids), "items")
    slots[slot].remove(id)
    return kit._replace(**{slot: tuple(slots[slot])})


def movable(base: Creature, kit: Kit, library: Library) -> tuple[str, ...]:
    return tuple(
        id for ids in contents(kit, base, library) for id in ids if not is_natural(id, base, library)
    )


def left_with(unit: Unit, library: Library) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The items that it carries on, and the rest of its finds. Its own items count as used first."""
    items = tuple((Counter(id for id in unit.found if id in library.items) & Counter(unit.items)).elements())
    return items[:MOST_ITEMS], (*items[MOST_ITEMS:], *(id for id in unit.found if id not in library.items))
