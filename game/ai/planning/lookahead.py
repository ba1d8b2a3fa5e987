"""Looking ahead: the best few plans are each played out, to see the replies."""

from collections import Counter
from random import Random

from game.ai.evaluation.blow_value import expected
from game.ai.evaluation.threats import Threats
from game.ai.planning import responses
from game.ai.planning.planner import Plan, Planner
from game.ai.planning.playout import Playouts, SimulatedUnit
from game.ai.planning.rehearsal import Player, best_rehearsed
from game.rules.combat.aiming import take_aim
from game.rules.combat.reactions import Attack, Defence
from game.rules.combat.rolling import check_of, hindrance, modifiers, technique_of
from game.rules.refusals import Refused
from game.rules.state.commands import Command, EndTurn, Use, Wait

# The most plans with one target that are played out.
_ALIKE = 3
# What the planner's own score, and its sense of the way forward, count for beside a playout.
_SCORE = 0.6
_PROSPECT = 0.1
# In AP: what it is worth to strike now and not later, and the least that it banks at a time.
_HASTE, _WAIT = 1.0, 3
# The most commands that are rehearsed, and the points by which one may trail the best.
_REHEARSED, _TRAILING = 4, 9.0
# In points: what a playout must gain to overrule the usual answer.
_USUAL_ANSWER = 0.7
# What a die is also tried at, beside its usual price.
_THRIFTS = 0.4, 2.0


def best_command(planner: Planner, player: Player, rng: Random) -> Command:
    """The best plans are played out, and the first commands of the best of those are rehearsed."""
    found = planner.plans()
    if not _can_be_played_out(planner, found[0]) or len(found) == 1:
        return planner.command(found)
    playouts, tried = Playouts(planner.view), _shortlist(planner, found) + _delays(planner, found[0])
    ranked = sorted(((_outcome(planner, playouts, plan), plan) for plan in tried), key=lambda each: -each[0])
    # A rehearsal counts losses, and so says little to a unit that is to get somewhere or to last out.
    most = _REHEARSED if planner.sense.destination.kind in ("fight", "hold") else 1
    best: dict[Command, float] = {}
    for outcome, plan in ranked:
        if len(best) == most or outcome < ranked[0][0] - _TRAILING:
            break
        if plan.command == Wait(planner.unit.id, planner.unit.ap):
            plan = plan._replace(command=_wait_and_see(planner.view))
        if not (best and _fidgets(planner, plan)):
            best.setdefault(planner.command([plan, *found]), outcome)
    return best_rehearsed(planner.view, best, player, rng)


def _fidgets(planner: Planner, plan: Plan) -> bool:
    """A single step or a second move, with no blow to follow. Luck in a rehearsal is no reason for one."""
    again = planner.view.order.runs_on_ap and bool(planner.unit.gaits)
    return plan.move is not None and plan.command is None and (plan.move.steps == 1 or again)


def answer(view: Threats, threat: Attack, level: int) -> tuple[Defence, int]:
    """The best answers at several prices for a die are played out, to see what the dice are needed for."""
    prices, usual = responses.reaction_prices(view), responses.answer(view, threat, level)
    others = (
        responses.answers(view, threat, [level], [thrift * each for each in prices])[0] for thrift in _THRIFTS
    )
    tried = list(dict.fromkeys((usual, *others)))
    if len(tried) == 1 or all(foe.id != threat.attacker.id for foe in view.foes):
        return usual
    playouts, profiles = Playouts(view, acts_now=False), view.profiles
    effects = profiles.effects_worth(threat.attack, threat.attacker, threat.target)

    def outcome(choice: tuple[Defence, int]) -> float:
        fighters, odds, technique = playouts.begin(), threat.odds(level, *choice), choice[0].technique
        cost = technique.cost(choice[1]) if technique else 0
        fighters[view.unit.id].pay(cost)
        fighters[view.unit.id].suffer(odds.damage)
        fighters[threat.attacker.id].suffer(odds.returned)
        spent = odds.lands * effects + (technique.mp * view.profile.mp_price if technique else 0)
        return playouts.finish(fighters) - spent + _USUAL_ANSWER * (choice is usual)

    return max(tried, key=outcome)


def _delays(planner: Planner, best: Plan) -> list[Plan]:
    """Banked AP still buy dice (T3). It may keep only enough to act later, when enemies have spent theirs."""
    view, unit = planner.view, planner.unit
    if not view.order.runs_on_ap or not isinstance(best.command, Use):
        return []
    way, busy = best.move.ap if best.move else 0, [foe.ap for foe in view.foes if foe.ap]
    keeps = (keep for keep in (way + 1, way + 5) if keep < unit.ap and any(ap >= keep for ap in busy))
    return [Plan(best.score - _HASTE * view.profile.price, Wait(unit.id, unit.ap - keep)) for keep in keeps]


def _wait_and_see(view: Threats) -> Wait:
    """It banks only enough to let the enemy act first, and so keeps a turn for whoever comes near."""
    unit, busy = view.unit, [foe.ap for foe in view.foes if foe.ap]
    keep = min(unit.ap - _WAIT, max(busy) - 1) if busy else 0
    return Wait(unit.id, unit.ap - max(keep, bool(busy) and unit.ap > 1))


def _can_be_played_out(planner: Planner, plan: Plan) -> bool:
    """Chores and dashes are left to their score."""
    command = plan.command
    if isinstance(command, Use):
        technique = technique_of(planner.battle, planner.unit, "action", command.weapon, command.arts)
        return "dash" not in technique.effects
    return command is None or isinstance(command, Wait | EndTurn)


def _shortlist(planner: Planner, plans: list[Plan]) -> list[Plan]:
    """The best plans, but only a few with the same target, so that the search has real choices."""
    found: list[Plan] = []
    taken: Counter[object] = Counter()
    for plan in plans:
        command = plan.command
        kind = (command.target, command.aim) if isinstance(command, Use) else command
        if taken[kind] < _ALIKE + (command is None) and _can_be_played_out(planner, plan):
            taken[kind] += 1
            found.append(plan)
            if len(found) == planner.view.style.playouts:
                break
    return found


def _outcome(planner: Planner, playouts: Playouts, plan: Plan) -> float:
    view, fighters = planner.view, playouts.begin()
    ghost = planner.after(plan.move) if plan.move else planner.unit
    mine = fighters[ghost.id]
    mine.body, mine.ap = ghost.body, ghost.ap
    usual_attack = mine.profile.usual_attack
    mine.active = view.order.runs_on_ap and not (usual_attack and hindrance(ghost, usual_attack))
    if isinstance(plan.command, Wait):
        mine.ap, mine.banked = mine.ap - plan.command.ap, mine.banked + plan.command.ap
    elif isinstance(plan.command, Use):
        try:
            _use(planner, playouts, fighters, plan, plan.command)
        except Refused:
            return float("-inf")
    at = plan.ends or ghost.at
    mine.body = ghost.body.placed(at)
    outcome = playouts.finish(fighters) + _SCORE * plan.score + _PROSPECT * planner.sense.promise(at)
    return outcome - planner.sense.harm(at)


def _use(
    planner: Planner, playouts: Playouts, fighters: dict[int, SimulatedUnit], plan: Plan, use: Use
) -> None:
    view, battle = planner.view, planner.battle
    ghost = planner.after(plan.move) if plan.move else planner.unit
    technique, mine = technique_of(battle, ghost, "action", use.weapon, use.arts), fighters[ghost.id]
    aim = take_aim(battle, ghost, technique, use.dice, use.target, use.aim)
    check = check_of(technique, technique.rating, modifiers(battle, ghost, technique), aim.least_level)
    mine.pay(technique.cost(use.dice))
    for target in aim.targets:
        if (fighter := fighters.get(target.id)) is None:
            continue
        if technique.targets == "enemy":
            matchup = view.matchup(technique, ghost, target, ghost.distance_to(target))
            purse = 0 if planner.actions.is_behind(ghost, target) else target.purse
            playouts.land(mine, fighter, matchup, check, use.dice, purse)
        else:
            lost = battle.creature(target).hp - target.hp
            by_level = [min(lost, technique.healing(level)) for level in range(check.dice + check.bonus + 1)]
            fighter.hp += expected(check, by_level)[use.dice]
