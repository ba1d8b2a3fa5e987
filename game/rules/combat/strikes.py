"""A technique from declaration to damage: the roll, each target's answer, and the landing (D)."""

from game.board.geometry import turned_towards
from game.board.sight import sees
from game.rules.combat import effects
from game.rules.combat.aiming import Aim, take_aim
from game.rules.combat.facing import engage, face, facing_when_attacked
from game.rules.combat.guards import wake
from game.rules.combat.reactions import Attack, Defence, pending_attack
from game.rules.combat.rolling import check_of, modifiers, require_dice, roll, technique_of
from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.rolls.blows import Reaction, resolve_blow
from game.rules.rolls.checks import Check
from game.rules.state.apply import emit
from game.rules.state.battle import Battle, Decision, Strike
from game.rules.state.commands import React, Use
from game.rules.state.events import Declared, Protected, Struck, applied
from game.rules.state.unit import Unit

_REACTION_RULES: dict[Reaction, str] = {"evade": "D3", "guard": "D4", "resist": "D5", "clash": "D6"}


Aimed = tuple[Technique, Aim, Check]


def validate_use(battle: Battle, use: Use) -> Aimed:
    """What the command would roll and whom it would reach. Raises Refused."""
    unit = battle.units[use.unit]
    technique = technique_of(battle, unit, "action", use.weapon, use.arts)
    require_dice(unit, technique, use.dice)
    aim = take_aim(battle, unit, technique, use.dice, use.target, use.aim)
    if not aim.targets:
        raise Refused("B15", "nobody_there")
    return technique, aim, check_of(technique, use.dice, modifiers(battle, unit, technique), aim.least_level)


def declare(battle: Battle, use: Use, aimed: Aimed | None = None) -> None:
    """`aimed` is what `validate_use` gave, if it has been asked."""
    unit = battle.units[use.unit]
    technique, aim, check = aimed or validate_use(battle, use)
    if technique.area and use.aim:
        face(battle, unit, turned_towards(unit.facing, unit.body.vector_to_square(use.aim)))
    else:
        face(battle, unit, turned_towards(unit.facing, unit.body.vector_to(aim.targets[0].body)))
    targets = tuple(target.id for target in aim.targets)
    rules = applied(
        B7=_held_square_hides_a_foe(battle, unit, technique, use.dice),
        B15=technique.area,
        D9=technique.missile,
    )
    square = use.aim if aim.squares or aim.path else None
    emit(battle, Declared(unit.id, use.weapon, use.arts, targets, square, aim.squares, rules=rules))
    if technique.targets == "enemy":
        for target in aim.targets:
            face(battle, target, facing_when_attacked(target, unit))
            if target.is_enemy(unit):
                wake(battle, target)
        engage(battle, unit, aim.targets)

    level = roll(battle, unit, technique, check, modifiers(battle, unit, technique))
    if not level:
        return
    if technique.targets == "enemy":
        protectors = Attack(battle, unit, technique, aim.targets[0]).protectors()
        battle.strike = Strike(use, level, targets, protectors=tuple(ally.id for ally in protectors))
    else:
        _help(battle, unit, technique, aim, level)


def _help(battle: Battle, unit: Unit, technique: Technique, aim: Aim, level: int) -> None:
    """An art for allies draws no reaction. One that both dashes and heals does both (A4)."""
    if aim.path:
        rules = applied(B12=True, B11="pass_occupied" in technique.effects)
        effects.displace(battle, unit, aim.path, "dash", rules)
        effects.come_to_rest(battle, unit)
    if "heal" in technique.effects or "restore" in technique.effects:
        for target in (each for each in aim.targets if each.standing):
            effects.heal(battle, target, technique.healing(level), technique.effects.get("restore", 0))


def validate_reaction(battle: Battle, react: React) -> Defence:
    defence = pending_attack(battle).defence(react.kind, react.weapon, react.arts)
    if defence.technique:
        require_dice(battle.units[react.unit], defence.technique, react.dice)
    return defence


def answer(battle: Battle, react: React, defence: Defence | None = None) -> None:
    """`defence` is what `validate_reaction` gave, if it has been asked."""
    strike, threat = battle.strike, pending_attack(battle)
    defence = defence or validate_reaction(battle, react)
    assert strike is not None
    if threat.protected:
        if not defence.technique:
            battle.strike = strike._replace(protectors=strike.protectors[1:])
            return
        strike = strike._replace(protectors=())
        emit(battle, Protected(react.unit, threat.protected.id, rules=("D11",)))
        face(battle, threat.target, facing_when_attacked(threat.target, threat.attacker))
    level, check = 0, defence.check(react.dice)
    if defence.technique and isinstance(check, Check):
        level = roll(battle, threat.target, defence.technique, check, dict(defence.changes))
    rules = applied(D1=threat.attack.power is not None, D7=_clash_was_barred(threat), D8=threat.from_behind)
    if react.kind != "none":
        rules += (_REACTION_RULES[react.kind],)
    outcome = resolve_blow(threat.blow, strike.level, defence.answer, level)
    struck = Struck(
        threat.attacker.id,
        react.unit,
        threat.blow,
        strike.level,
        defence.answer,
        level,
        outcome,
        threat.attack.magic,
        rules=rules,
    )
    battle.strike = strike._replace(waiting=strike.waiting[1:], answered=(*strike.answered, (react, struck)))


def carry_on(battle: Battle) -> Decision | None:
    """Ask the next target that has a choice. When none is left, land the blow and return None."""
    while battle.strike and battle.strike.waiting:
        threat = pending_attack(battle)
        if threat.can_be_answered():
            return Decision("react", threat.target.side, (threat.target.id,))
        answer(battle, React(threat.target.id))
    if battle.strike:
        _land(battle, battle.strike)
        battle.strike = None
    return None


def _land(battle: Battle, strike: Strike) -> None:
    attacker = battle.units[strike.use.unit]
    attack = technique_of(battle, attacker, "action", strike.use.weapon, strike.use.arts)
    for _, struck in strike.answered:
        target = battle.units[struck.target]
        emit(battle, struck)
        effects.hurt(battle, target, attacker, struck.outcome.damage)
        effects.hurt(battle, attacker, target, struck.outcome.returned)
    for react, struck in strike.answered:
        target = battle.units[struck.target]
        if target.standing and struck.outcome.lands:
            effects.land_effects(battle, attacker, attack, target, strike.level, struck.outcome.weakened)
        if target.standing and struck.defence and react.kind != "none":
            reaction = technique_of(battle, target, react.kind, react.weapon, react.arts)
            effects.retreat(battle, target, reaction, attacker)
    effects.retreat(battle, attacker, attack, battle.units[strike.answered[0][1].target])


def _clash_was_barred(threat: Attack) -> bool:
    target = threat.target
    if not target.grappled and threat.attack.length != "close":
        return False
    try:
        threat.defence("clash", target.weapon)
    except Refused as refusal:
        return refusal.rule == "D7"
    return False


def _held_square_hides_a_foe(battle: Battle, unit: Unit, technique: Technique, dice: int) -> bool:
    board = battle.board
    if technique.farthest(dice) < 2 or technique.targets != "enemy" or technique.cover == "none":
        return False
    if not board.held_against(unit.body):
        return False
    unheld = board.without_holds()
    return any(
        unit.distance_to(foe) <= technique.farthest(dice)
        and not sees(board, unit.body, foe.body)
        and sees(unheld, unit.body, foe.body)
        for foe in battle.enemies(unit)
    )
