"""What chests and events gave the company, which it keeps from battle to battle (E4)."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from game.rules.data.definitions import Armour, Creature
from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST, Outfit, Placement
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit

# Ids of items and gear, by hero.
Finds = dict[str, tuple[str, ...]]


def finds_after(battle: Battle, heroes: Collection[str]) -> Finds:
    """What others of their side hold goes to the first hero. Allies keep theirs."""
    finds: Finds = {}
    for unit in battle.units:
        is_hero = unit.name in heroes and battle.placement(unit).side == PROTAGONIST
        if (is_hero or unit.side == PROTAGONIST) and (kept := _kept(battle.library, unit)):
            name = unit.name if is_hero else next(iter(heroes))
            finds[name] = finds.get(name, ()) + kept
    return finds


def known(library: Library, ids: tuple[str, ...]) -> tuple[str, ...]:
    """Without those that left with a mod."""
    return tuple(id for id in ids if id in library.items or id in library.weapons or id in library.armour)


def with_finds(
    placement: Placement, found: tuple[str, ...], library: Library, creature: Creature
) -> Placement:
    """A hero who wears anything puts on a found piece, if it protects better than the one in its place."""
    outfit = placement.outfit or Outfit()
    wears = own = creature.wears if outfit.wears is None else outfit.wears
    for id in found if own else ():
        if isinstance(piece := library.gift(id), Armour):
            rivals = [old for old in wears if library.armour[old].is_suit == piece.is_suit]
            if all(_protection(library.armour[old]) < _protection(piece) for old in rivals):
                wears = (*(old for old in wears if old not in rivals), id)
    return replace(
        placement, found=found, outfit=placement.outfit if wears == own else outfit._replace(wears=wears)
    )


def _protection(piece: Armour) -> tuple[int, int]:
    return piece.armour + piece.ward, piece.guard_power


def _kept(library: Library, unit: Unit) -> tuple[str, ...]:
    """A unit's own items are restocked, so those count as used first."""
    items = Counter(id for id in unit.found if id in library.items) & Counter(unit.items)
    return (*items.elements(), *(id for id in unit.found if id not in library.items))
