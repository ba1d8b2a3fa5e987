"""Actions that nobody answers: the chores, and breaking free (C11, A5)."""

from typing import assert_never

from game.rules.combat import effects
from game.rules.combat.interaction import interact, validate_interact
from game.rules.combat.rolling import check_of, modifiers, require_dice, roll, technique_of
from game.rules.refusals import Refused
from game.rules.rolls.checks import Check
from game.rules.state.apply import emit
from game.rules.state.battle import Battle
from game.rules.state.commands import BreakFree, Chore, Draw, Interact, Stand, UseItem
from game.rules.state.events import Drew, Freed, ItemUsed
from game.rules.state.unit import Unit


def chore_cost(battle: Battle, chore: Chore) -> int:
    rulings = battle.library.rulings
    costs = {
        Stand: rulings.stand_cost,
        Draw: rulings.draw_cost,
        UseItem: rulings.item_cost,
        Interact: rulings.interact_cost,
    }
    return costs[type(chore)]


def spare_weapons(battle: Battle, unit: Unit) -> list[str]:
    """What it carries and could draw."""
    ready = battle.setup.repertoire.ready_weapons(unit.creature, unit.weapon)
    carried = battle.creature(unit).weapons
    if unit.found:
        found = (id for id in unit.found if id in battle.library.weapons and id not in battle.library.items)
        carried = (*carried, *found)
    return [weapon for weapon in dict.fromkeys(carried) if weapon not in ready]


def validate_chore(battle: Battle, chore: Chore) -> None:
    unit = battle.units[chore.unit]
    match chore:
        case Stand():
            if not unit.prone:
                raise Refused("C10", "not_prone")
        case Draw():
            if chore.weapon not in spare_weapons(battle, unit):
                raise Refused("C11", "cannot_draw")
        case UseItem():
            if chore.item not in unit.items:
                raise Refused("C11", "no_item")
            target = battle.units[chore.target] if 0 <= chore.target < len(battle.units) else None
            if target is None or not target.on_board or target.is_enemy(unit):
                raise Refused("C11", "not_an_ally")
            if not target.standing:
                raise Refused("T7", "falling")
            if unit.distance_to(target) > 1:
                raise Refused("C11", "out_of_reach", distance=unit.distance_to(target), reach=1)
        case Interact():
            validate_interact(battle, chore)
        case _:
            assert_never(chore)


def do_chore(battle: Battle, chore: Chore) -> None:
    unit = battle.units[chore.unit]
    match chore:
        case Stand():
            emit(battle, Freed(unit.id, "prone", rules=("C11",)))
        case Draw():
            emit(battle, Drew(unit.id, chore.weapon, rules=("C11",)))
        case UseItem():
            item = battle.library.items[chore.item]
            emit(battle, ItemUsed(unit.id, chore.item, chore.target, rules=("C11",)))
            effects.heal(battle, battle.units[chore.target], item.heal, item.restore)
        case Interact():
            interact(battle, chore)
        case _:
            assert_never(chore)


def validate_break_free(battle: Battle, command: BreakFree) -> Check:
    """The check, whose threshold is the weaker of the holds on the unit."""
    unit = battle.units[command.unit]
    holds = [level for level in (unit.grappled, unit.entangled) if level]
    if not holds:
        raise Refused("A5", "not_held")
    technique = technique_of(battle, unit, "break_free")
    require_dice(unit, technique, command.dice)
    return check_of(technique, command.dice, modifiers(battle, unit, technique), min(holds) + 1)


def break_free(battle: Battle, command: BreakFree) -> None:
    unit = battle.units[command.unit]
    technique = technique_of(battle, unit, "break_free")
    level = roll(
        battle, unit, technique, validate_break_free(battle, command), modifiers(battle, unit, technique)
    )
    if 0 < unit.grappled < level:
        effects.free_from_grapple(battle, unit)
    if 0 < unit.entangled < level:
        effects.free_from_tangle(battle, unit)
