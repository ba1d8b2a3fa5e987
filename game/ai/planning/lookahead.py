"""Looking ahead: the best few plans are each played out, to see the replies."""

from collections import Counter

from game.ai.evaluation.blow_value import expected
from game.ai.evaluation.threats import Threats
from game.ai.levels import Style
from game.ai.planning import responses
from game.ai.planning.planner import Plan, Planner
from game.ai.planning.playout import Playouts, SimulatedUnit
from game.rules.combat.aiming import take_aim
from game.rules.combat.reactions import Attack, Defence
from game.rules.combat.rolling import check_of, hindrance, modifiers, technique_of
from game.rules.refusals import Refused
from game.rules.state.battle import Battle
from game.rules.state.commands import ChooseOrder, EndTurn, Use, Wait
from game.turns.orders.phases import choose_order

# The most plans with one target that are played out.
_ALIKE = 3
# What the planner's own score, and its sense of the way forward, count for beside a playout.
_SCORE = 0.6
_PROSPECT = 0.1
# In AP: what it is worth to strike now and not later, and the least that it banks at a time.
_HASTE, _WAIT = 1.0, 3
# In points: what moving after the enemy is worth, and what a playout must gain to overrule the usual answer.
_LAST_WORD, _USUAL_ANSWER = 3.0, 0.7
# What a die is also tried at, beside its usual price.
_THRIFTS = 0.4, 2.0


def plans(planner: Planner) -> list[Plan]:
    """The planner's, with the one that turns out best put first."""
    found = planner.plans()
    if not _can_be_played_out(planner, found[0]) or len(found) == 1:
        return found
    playouts, tried = Playouts(planner.view), _shortlist(planner, found) + _delays(planner, found[0])
    best = max(tried, key=lambda plan: _outcome(planner, playouts, plan))
    if best.command == Wait(planner.unit.id, planner.unit.ap):
        best = best._replace(command=_wait_and_see(planner.view))
    return [best, *found]


def goes_first(battle: Battle, style: Style) -> bool:
    """Whether striking first gains clearly more than a full purse for the defence would (P2)."""
    assert battle.pending is not None
    ours, outcomes = battle.standing(battle.pending.side), {}
    front = min(ours, key=lambda unit: min(map(unit.distance_to, battle.enemies(unit)), default=0))
    for first in (True, False):
        twin = battle.copy()
        choose_order(twin, ChooseOrder(first))
        playouts = Playouts(Threats(twin, twin.units[front.id], style), acts_now=False)
        outcomes[first] = playouts.finish(playouts.begin())
    return outcomes[True] > outcomes[False] + _LAST_WORD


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
