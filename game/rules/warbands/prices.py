"""What creatures and gear cost in a custom battle. What a data file does not price is estimated."""

from math import sqrt

from game.rules.data.definitions import Armour, Creature, Item, Skill, Weapon
from game.rules.data.library import Library

Gear = Weapon | Armour | Item

# A soldier's cost. Gear is priced for a creature of this cost.
PAR = 100
# What the estimates take for an ordinary foe: its armour, and the final power of its blows.
_USUAL_ARMOUR, _USUAL_BLOW = 3, 16
_USUAL_IP = 11
# These bring the estimates to the scale of the bundled prices.
_POINTS, _ARMED = 4.3, 28
# What a point of each is worth in simulated battles, where one of power or armour is worth 2.
_IP, _MULTIPLIER = 8, 13


def gear_cost(gear: Gear) -> int:
    """0 for what is not for sale, such as claws."""
    if gear.cost is not None:
        return gear.cost
    if isinstance(gear, Item):
        return max(1, round((gear.heal + gear.restore) / 7))
    worth = _IP * gear.ip + gear.guard_power + 3 * (gear.guard_multiplier - 1)
    if isinstance(gear, Armour):
        training = sum(4 - face for face in gear.difficulty.values())
        return max(1, worth + 2 * gear.armour + gear.ward + training)
    if gear.skill == "unarmed":
        return 0
    if gear.power is not None:
        worth += _ARMED + 2 * gear.power + _MULTIPLIER * (gear.multiplier - 1)
        worth += {"adjacent": 0, "thrown": 2}.get(gear.reach, 6) + _IP * (4 - (gear.difficulty or 4))
    return max(5, worth + 6 * len(gear.effects))


def creature_cost(creature: Creature, library: Library) -> int:
    """With the gear that it comes with."""
    return creature.cost or estimated_cost(creature, library)


def estimated_cost(creature: Creature, library: Library) -> int:
    """A force's strength goes by the square of its numbers, so a unit's is the root of harm times life."""
    ip = creature.ip + sum(piece.ip for piece in library.worn_by(creature))
    harms = [1.0]
    for weapon in map(library.weapons.__getitem__, creature.weapons):
        dice = min(library.rating(creature, weapon.skill), ip + weapon.ip)
        harms.append(_damage(weapon, dice, weapon.difficulty or library.difficulty(creature, weapon.skill)))
    if creature.mp and any(library.arts[art].spell for art in creature.arts):
        harms.append(2.2 * min(creature.ratings.get("magic", 0), ip))
    defences: tuple[Skill, ...] = ("evade", "guard")
    parried = max(
        _successes(library.rating(creature, skill), library.difficulty(creature, skill)) for skill in defences
    )
    let_through = max(2, _USUAL_BLOW - library.reduction(creature, magic=False) - parried / 2)
    life = creature.hp * _USUAL_BLOW / let_through
    pace = max(1, ip + creature.reserve / 2) / _USUAL_IP
    return max(10, 5 * round(_POINTS * sqrt(max(harms) * life * pace) / 5))


def _successes(dice: int, difficulty: int) -> float:
    return max(1, dice) * max(1, 7 - difficulty) / 6


def _damage(weapon: Weapon, dice: int, difficulty: int) -> float:
    if weapon.power is None:
        return 0
    reach = {"adjacent": 1, "thrown": 1.1}.get(weapon.reach, 1.7)
    return reach * max(0, weapon.power + weapon.multiplier * _successes(dice, difficulty) - _USUAL_ARMOUR)
