"""The level `easy`: rules of thumb. It goes for the nearest enemy, and never asks what will come next."""

from random import Random

from game.ai.evaluation.pathfinding import beside, goal_positions, route, within
from game.board.geometry import turned_towards
from game.board.movement import Movement
from game.rules.combat.aiming import dash_reach, take_aim, target_refusal
from game.rules.combat.reactions import pending_attack
from game.rules.combat.rolling import check_of, technique_of
from game.rules.data.techniques import Technique
from game.rules.rolls.odds import levels
from game.rules.state.battle import Battle
from game.rules.state.commands import (
    BreakFree,
    ChooseOrder,
    Command,
    Draw,
    Gait,
    Intercept,
    Move,
    Slip,
    Stand,
    Use,
    UseItem,
)
from game.rules.state.unit import Unit
from game.turns import legal_commands
from game.turns.march import interceptions
from game.turns.moves import open_gaits
from game.turns.orders import order_of

# The AP that it likes to have left for a blow when it arrives.
_BLOW = 4


def easy_command(battle: Battle, rng: Random) -> Command:
    decision = battle.pending
    assert decision is not None
    if decision.kind == "order":
        return ChooseOrder(first=True)
    unit = battle.units[decision.units[0]]
    match decision.kind:
        case "react":
            return _react(battle, rng)
        case "intercept":
            technique = rng.choice(interceptions(battle, unit))
            dice = min(3, technique.most_dice(unit.purse)) if rng.random() < 0.5 else 0
            return Intercept(unit.id, dice, technique.weapon, technique.arts)
        case "slip":
            assert battle.march is not None
            most = technique_of(battle, unit, "slip").most_dice(unit.purse)
            return Slip(unit.id, min(most, 2 * battle.march.level))
    return _act(battle, unit, rng)


def _react(battle: Battle, rng: Random) -> Command:
    """Two dice for each of the attacker's successes, on whichever answer then lets the least through."""
    assert battle.strike is not None
    threat, level = pending_attack(battle), battle.strike.level
    choices = [(defence, min(defence.most_dice, 2 * level)) for defence in threat.defences()]
    if rng.random() < 0.2:
        defence, dice = rng.choice(choices)
    else:
        defence, dice = min(choices, key=lambda choice: threat.odds(level, *choice).damage.mean)
    return defence.command(dice)


def _act(battle: Battle, unit: Unit, rng: Random) -> Command:
    *chores, rest = legal_commands.other_actions(battle, unit)
    foes = battle.enemies(unit)
    if not foes:
        return rest
    foe = min(foes, key=unit.distance_to)
    if chore := next((chore for chore in chores if _is_needed(battle, unit, foe, chore, rng)), None):
        if isinstance(chore, BreakFree):
            return BreakFree(unit.id, technique_of(battle, unit, "break_free").most_dice(unit.purse))
        return chore

    techniques = legal_commands.open_techniques(battle, unit)
    rng.shuffle(techniques)
    goal = goal_positions(battle, unit)
    fleeing = battle.scenario.objective == "escape" and goal
    if fleeing and (move := _move(battle, unit, foe, goal, techniques, rng)):
        return move
    for technique in techniques:
        if use := _use(battle, unit, technique):
            return use
    ground = battle.ground
    if goal & ground.bit(unit.at):
        return rest
    if not goal and (unit.distance_to(foe) <= 1 or _has_a_shot(battle, unit, foes)):
        return rest
    return _move(battle, unit, foe, goal or beside(ground, unit, foes), techniques, rng) or rest


def _is_needed(battle: Battle, unit: Unit, foe: Unit, chore: Command, rng: Random) -> bool:
    match chore:
        case Stand():
            return True
        case BreakFree():
            return unit.distance_to(foe) > 1 or rng.random() < 0.3
        case UseItem():
            item, ally = battle.library.items[chore.item], battle.units[chore.target]
            creature = battle.creature(ally)
            return 0 < item.heal <= creature.hp - ally.hp or 0 < item.restore <= creature.mp - ally.mp
        case Draw():
            # A blade at close quarters, and otherwise the weapon it came with.
            weapons, carried = battle.library.weapons, battle.creature(unit).weapons
            blades = [weapon for weapon in carried if weapons[weapon].reach == "adjacent"]
            return chore.weapon == (blades[0] if blades and unit.distance_to(foe) <= 1 else carried[0])
    return False


def _use(battle: Battle, unit: Unit, technique: Technique) -> Use | None:
    """The technique on the nearest unit that it suits, with as many dice as AP allows."""
    dice = technique.most_dice(unit.ap)
    if "dash" in technique.effects or not dice:
        return None
    if levels(check_of(technique, dice, {})).at_least(1) < 0.5:
        return None
    suited = []
    for use in legal_commands.uses(battle, unit, technique, dice):
        aim = take_aim(battle, unit, technique, dice, use.target, use.aim)
        if aim.least_level <= (dice + 1) // 2 and _suits(battle, unit, technique, aim.targets):
            suited.append((min(map(unit.distance_to, aim.targets)), use))
    return min(suited, key=lambda pair: pair[0])[1] if suited else None


def _suits(battle: Battle, unit: Unit, technique: Technique, targets: tuple[Unit, ...]) -> bool:
    if technique.targets != "enemy":
        return "heal" in technique.effects and any(3 * u.hp <= 2 * battle.creature(u).hp for u in targets)
    if any(not target.is_enemy(unit) for target in targets):
        return False
    return technique.power is not None or any(
        unit.distance_to(target) <= 3 and not (target.entangled or target.grappled) for target in targets
    )


def _has_a_shot(battle: Battle, unit: Unit, foes: list[Unit]) -> bool:
    """Whether to stay put, because the weapon in hand reaches somebody from here."""
    if unit.weapon is None or battle.library.weapons[unit.weapon].reach == "adjacent":
        return False
    technique = technique_of(battle, unit, "action", unit.weapon)
    return any(not target_refusal(battle, unit, technique, foe, 1) for foe in foes)


def _move(
    battle: Battle, unit: Unit, foe: Unit, wanted: int, techniques: list[Technique], rng: Random
) -> Command | None:
    gaits = open_gaits(battle, unit)
    if not gaits:
        return None
    movement = Movement(battle.board, unit.body)
    path = route(movement, wanted)
    for technique in techniques:
        if "dash" in technique.effects and len(path) >= technique.effects["dash"] and rng.random() < 0.3:
            stops = dash_reach(battle, unit, technique).steps
            if aim := next((at for at in reversed(path) if at in stops), None):
                dice = min(_BLOW, technique.most_dice(unit.purse))
                return Use(unit.id, dice, technique.weapon, technique.arts, aim=aim)

    steps = movement.cost(path)
    shooter = any(technique.shooting or technique.casting for technique in techniques)
    liking: list[Gait] = ["sub", "step", "main"] if steps <= 1 or "sub" in gaits else ["main"]
    if order_of(battle).runs_on_ap:
        liking = ["combat", "walk"] if steps <= 2 * unit.ap else ["sprint", "combat", "walk"]
        if shooter and steps <= unit.ap + _BLOW:
            liking, gaits = ["walk"], {"walk": min(2, gaits.get("walk", 0))}
    for gait in liking:
        if part := within(movement, path, gaits.get(gait, 0)):
            facing = turned_towards(unit.facing, unit.body.placed(part[-1]).vector_to(foe.body))
            return Move(unit.id, part, gait, facing)
    return None
