"""The start of a round: hazards, arrivals, the ambush, and everyone's AP (C9, E2, E6, S1, S2)."""

from game.rules.combat.effects import clear_the_fallen, suffer_hazard
from game.rules.data.definitions import Skill
from game.rules.flow.arrivals import bring_due_units
from game.rules.rolls.checks import Check, Payment
from game.rules.state.apply import emit
from game.rules.state.battle import Battle
from game.rules.state.events import ApRolled, Rolled, RoundBegan, Surprised, applied
from game.rules.state.unit import Unit


def current_ip(battle: Battle, unit: Unit) -> int:
    """With the modifiers of its gear and conditions."""
    creature, library = battle.creature(unit), battle.library
    gear = sum(piece.ip for piece in library.worn_by(creature))
    return creature.ip + gear + (library.weapons[unit.weapon].ip if unit.weapon else 0) - unit.entangled


def begin_round(battle: Battle) -> None:
    emit(battle, RoundBegan(battle.round + 1))
    for unit in battle.standing() if battle.ground.hazards else ():
        suffer_hazard(battle, unit)
    clear_the_fallen(battle)
    bring_due_units(battle)


def roll_ap(battle: Battle) -> None:
    for unit in battle.standing():
        ip, face = current_ip(battle, unit), battle.dice.roll()
        unready = battle.round == 1 and battle.scenario.units[unit.id].unready
        ap = max(1, ip + face - unit.debt)
        ap = (ap + 1) // 2 if unready else ap
        rules = applied(C9=True, S2=unready, A5=unit.entangled)
        emit(battle, ApRolled(unit.id, ip, face, unit.debt, ap, rules=rules))
    if battle.round == 1:
        _spring_ambush(battle)


def _spring_ambush(battle: Battle) -> None:
    unaware = [unit for unit in battle.standing() if battle.scenario.units[unit.id].unaware]
    stealth = {
        unit.id: _free_check(battle, unit, "athletics")
        for unit in battle.standing()
        if unit not in unaware and any(other.is_enemy(unit) for other in unaware)
    }
    for unit in unaware:
        if foes := [foe.id for foe in battle.enemies(unit) if foe.id in stealth]:
            noticed = _free_check(battle, unit, "perception")
            if unseen := tuple(foe for foe in foes if noticed <= stealth[foe]):
                emit(battle, Surprised(unit.id, unseen, rules=("S1",)))


def _free_check(battle: Battle, unit: Unit, skill: Skill) -> int:
    creature, library = battle.creature(unit), battle.library
    check = Check(library.rating(creature, skill), library.difficulty(creature, skill))
    faces = tuple(battle.dice.roll() for _ in range(check.dice))
    emit(battle, Rolled(unit.id, "ambush", skill, check, faces, check.level(faces), Payment()))
    return check.level(faces)
