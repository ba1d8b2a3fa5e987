"""The level `easy`: rules of thumb. It goes for the nearest enemy, and never asks what will come next."""

from math import inf
from random import Random

from game.ai.evaluation.destinations import Destination, destination_of
from game.ai.evaluation.hazards import (
    damage_after_shift,
    hazardous_positions,
    must_brave_hazard,
    retreats_badly,
    sound_defences,
)
from game.ai.evaluation.pathfinding import route, within
from game.ai.evaluation.roles import breaks_stance, is_rooted, is_vital
from game.board.geometry import offset, turned_towards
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
    Interact,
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
# How near an enemy keeps a frail vital unit back.
_WARY = 16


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
    choices = [(defence, min(defence.most_dice, 2 * level)) for defence in sound_defences(threat)]
    if rng.random() < 0.2:
        defence, dice = rng.choice(choices)
    else:
        defence, dice = min(choices, key=lambda choice: threat.odds(level, *choice).damage.mean)
    return defence.command(dice)


def _act(battle: Battle, unit: Unit, rng: Random) -> Command:
    *chores, rest = legal_commands.other_actions(battle, unit)
    if unit.stance == "guard":
        return rest
    ground, foes = battle.ground, battle.enemies(unit)
    foe = min(foes, key=unit.distance_to, default=None)
    gap = unit.distance_to(foe) if foe else inf
    if chore := next((chore for chore in chores if _is_needed(battle, unit, gap, chore, rng)), None):
        if isinstance(chore, BreakFree):
            return BreakFree(unit.id, technique_of(battle, unit, "break_free").most_dice(unit.purse))
        return chore

    techniques = [t for t in legal_commands.open_techniques(battle, unit) if not breaks_stance(unit, t)]
    rng.shuffle(techniques)
    destination, here = destination_of(battle, unit, foes), ground.bit(unit.at)
    if chore := next((c for c in chores if isinstance(c, Interact) and c.at in destination.use), None):
        return chore
    shunned = destination.shunned
    if not must_brave_hazard(battle, unit, destination.positions):
        shunned |= hazardous_positions(ground, unit.body)
    wanted = destination.positions & ~shunned or destination.positions
    for way_out in (wanted, ground.everywhere & ~shunned) if shunned & here else ():
        if move := _move(battle, unit, foe, way_out, shunned, [], rng):
            return move
    hangs_back = _hangs_back(battle, unit, gap, destination)
    if (
        destination.urgent
        and not hangs_back
        and (move := _move(battle, unit, foe, wanted, shunned, techniques, rng))
    ):
        return move
    if use := _best_use(battle, unit, techniques):
        return use
    if hangs_back or destination.goal & here:
        return rest
    if not destination.goal and (gap <= 1 or _has_a_shot(battle, unit, foes)):
        return rest
    return _move(battle, unit, foe, wanted, shunned, techniques, rng) or rest


def _hangs_back(battle: Battle, unit: Unit, gap: float, destination: Destination) -> bool:
    """A vital unit lets its allies go first while the fight goes on, unless one move would see it safe."""
    if not 1 < gap <= _WARY or not is_vital(battle, unit):
        return False
    steps = max(open_gaits(battle, unit).values(), default=0)
    if destination.urgent and Movement(battle.board, unit.body).reach(steps).stops() & destination.positions:
        return False
    fighters = (ally for ally in battle.allies(unit) if not is_rooted(ally) and not is_vital(battle, ally))
    is_frail = 2 * unit.hp <= battle.creature(unit).hp or battle.placement(unit).must_escape
    return is_frail and battle.round - battle.last_hurt_round <= 2 and any(fighters)


def _best_use(battle: Battle, unit: Unit, techniques: list[Technique]) -> Use | None:
    """The first that can be used, unless another would drive an enemy into a hazard."""
    first = None
    for technique in techniques:
        if (not first or battle.ground.hazards) and (use := _use(battle, unit, technique)):
            target = None if use.target is None else battle.units[use.target]
            if target and damage_after_shift(battle, technique, unit.body, target.body):
                return use
            if not (target and retreats_badly(battle, technique, unit, target)):
                first = first or use
    return first


def _is_needed(battle: Battle, unit: Unit, gap: float, chore: Command, rng: Random) -> bool:
    match chore:
        case Stand():
            return True
        case BreakFree():
            return gap > 1 or rng.random() < 0.3
        case UseItem():
            item, ally = battle.library.items[chore.item], battle.units[chore.target]
            creature = battle.creature(ally)
            return 0 < item.heal <= creature.hp - ally.hp or 0 < item.restore <= creature.mp - ally.mp
        case Draw():
            # A blade at close quarters, and otherwise the weapon it came with.
            weapons, carried = battle.library.weapons, battle.creature(unit).weapons
            blades = [weapon for weapon in carried if weapons[weapon].reach == "adjacent"]
            return chore.weapon == (blades[0] if blades and gap <= 1 else carried[0])
    return False


def _use(battle: Battle, unit: Unit, technique: Technique) -> Use | None:
    """The technique on the nearest unit that it suits, a vital one first, with as many dice as AP allows."""
    dice = technique.most_dice(unit.ap)
    if "dash" in technique.effects or not dice:
        return None
    if levels(check_of(technique, dice, {})).at_least(1) < 0.5:
        return None
    suited = []
    for use in legal_commands.uses(battle, unit, technique, dice):
        aim = take_aim(battle, unit, technique, dice, use.target, use.aim)
        if aim.least_level <= (dice + 1) // 2 and _suits(battle, unit, technique, aim.targets):
            vital = any(is_vital(battle, target) for target in aim.targets)
            suited.append(((not vital, min(map(unit.distance_to, aim.targets))), use))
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
    battle: Battle,
    unit: Unit,
    foe: Unit | None,
    wanted: int,
    shunned: int,
    techniques: list[Technique],
    rng: Random,
) -> Command | None:
    gaits = open_gaits(battle, unit)
    if not gaits or is_rooted(unit):
        return None
    movement = Movement(battle.board, unit.body)
    path = route(movement, wanted)
    movement.stops &= ~shunned
    for technique in techniques:
        if "dash" in technique.effects and len(path) >= technique.effects["dash"] and rng.random() < 0.3:
            stops = dash_reach(battle, unit, technique).steps
            if aim := next(
                (at for at in reversed(path) if at in stops and not shunned & battle.ground.bit(at)), None
            ):
                dice = min(_BLOW, technique.most_dice(unit.purse))
                return Use(unit.id, dice, technique.weapon, technique.arts, aim=aim)

    steps = movement.cost(path)
    shooter = any(technique.missile or technique.casting for technique in techniques)
    liking: list[Gait] = ["sub", "step", "main"] if steps <= 1 or "sub" in gaits else ["main"]
    if order_of(battle).runs_on_ap:
        liking = ["combat", "walk"] if steps <= 2 * unit.ap else ["sprint", "combat", "walk"]
        if shooter and steps <= unit.ap + _BLOW:
            liking, gaits = ["walk"], {"walk": min(2, gaits.get("walk", 0))}
    # It may take a faster gait to get clear of a hazard.
    for gait in (*liking, *(gaits if shunned & battle.ground.bits(path) else ())):
        if part := within(movement, path, gaits.get(gait, 0)):
            way = unit.body.placed(part[-1]).vector_to(foe.body) if foe else offset(unit.at, part[-1])
            return Move(unit.id, part, gait, turned_towards(unit.facing, way))
    return None
