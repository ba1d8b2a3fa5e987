"""Reactions, interceptions and the mover's answer to one, each chosen by the odds."""

from collections.abc import Sequence

from game.ai.evaluation.blow_value import (
    best_replies,
    chances_by_dice,
    costs_of,
    expected,
    option_of,
)
from game.ai.evaluation.hazards import sound_defences
from game.ai.evaluation.pathfinding import is_escaping
from game.ai.evaluation.sums import add_up
from game.ai.evaluation.threats import Threats
from game.rules.combat.reactions import Attack, Defence
from game.rules.combat.rolling import check_of, modifiers, technique_of
from game.rules.data.techniques import Technique
from game.rules.state.commands import Intercept, Slip
from game.rules.state.unit import Unit
from game.turns.march import contest, interceptions, mover_of

# What it is worth, in AP, to finish a move; and to finish an escape.
_ERRAND, _FLIGHT = 1.5, 7.0
# A die that could have gone into the unit's own blow, beside one that did.
_OWN_BLOW = 0.85


def reaction_prices(view: Threats) -> Sequence[float]:
    """A die spent on a reaction is one fewer for the unit's own blows, as well as for later reactions."""
    unit, own = view.unit, view.dice_to_strike()
    for_defence = view.prices(unit.at)
    if not own:
        return for_defence
    if not view.order.runs_on_ap:
        return view.prices(unit.at, own + 2)
    # AP goes first, and with the last of it goes the turn.
    price = _OWN_BLOW * view.profile.price
    return [max(kept, price * min(paid, own)) for paid, kept in enumerate(view.prices(unit.at, own / 2))]


def answers(
    view: Threats, threat: Attack, levels: Sequence[int], prices: Sequence[float] = ()
) -> list[tuple[Defence, int]]:
    """The best answer to a blow of each level, and its dice. `view` is the target's."""
    nothing, *defences = sound_defences(threat)
    if not defences or view.style.habit == "never_react":
        return [(nothing, 0)] * len(levels)
    if not view.style.weighs_reactions:
        return [_by_rule_of_thumb(threat, defences, level) or (nothing, 0) for level in levels]
    profiles, blow, options = view.profiles, threat.blow, [option_of(defence) for defence in defences]
    stakes = profiles.stake(threat.target), profiles.stake(threat.attacker)
    effects = profiles.effects_worth(threat.attack, threat.attacker, threat.target)
    prices, only_most = prices or reaction_prices(view), view.style.habit == "react_with_most"
    replies = best_replies(blow, levels, options, *stakes, effects, prices, view.profile.mp_price, only_most)
    return [(defences[reply.option], reply.dice) if reply.dice else (nothing, 0) for reply in replies]


def _by_rule_of_thumb(threat: Attack, defences: list[Defence], level: int) -> tuple[Defence, int] | None:
    """Two dice for each success, on whichever plain answer then lets the least through, if any can help.

    It keeps its last AP, and so its turn, unless the blow would take half its HP.
    """
    unit, unanswered = threat.target, threat.odds(level, threat.defences()[0], 0).damage.mean
    most = min(2 * level, unit.ap - 1) if unit.ap and unanswered < unit.hp / 2 else 2 * level
    plain = (each for each in defences if each.kind != "clash" and each.technique and not each.technique.arts)
    choices = [(each, dice) for each in plain if (dice := min(each.most_dice, most)) >= level]
    return min(choices, key=lambda choice: threat.odds(level, *choice).damage.mean, default=None)


def answer(view: Threats, threat: Attack, level: int) -> tuple[Defence, int]:
    return answers(view, threat, [level])[0]


def intercept(view: Threats) -> Intercept:
    battle, unit, mover = view.battle, view.unit, mover_of(view.battle)
    best, most = Intercept(unit.id), 0.0
    if view.style.habit == "never_react":
        return best
    prices, price = reaction_prices(view), view.profiles.profile(mover).price
    their_prices = [0.8 * price * paid for paid in range(mover.purse + 1)]
    for technique in interceptions(battle, unit):
        check = contest(battle, Intercept(unit.id, 1, technique.weapon, technique.arts))[1]
        check = check._replace(dice=technique.most_dice(unit.purse))
        by_level = [
            _best_slip(view, unit, technique, level, their_prices)[0]
            for level in range(1, check.dice + check.bonus + 1)
        ]
        for dice, worth in enumerate(expected(check, [0.0, *by_level])):
            gain = worth - prices[costs_of(technique)[dice]] - technique.mp * view.profile.mp_price
            if gain > most:
                best, most = Intercept(unit.id, dice, technique.weapon, technique.arts), gain
    return best


def slip(view: Threats) -> Slip:
    battle, unit, march = view.battle, view.unit, view.battle.march
    assert march is not None and march.attempt is not None
    foe = battle.units[march.attempt.unit]
    technique = technique_of(battle, foe, "intercept", march.attempt.weapon, march.attempt.arts)
    return Slip(unit.id, _best_slip(view, foe, technique, march.level, reaction_prices(view))[1])


def _best_slip(
    view: Threats, foe: Unit, attempt: Technique, level: int, prices: Sequence[float]
) -> tuple[float, int]:
    """The least that an interception of this level costs the mover, and the dice that it then rolls."""
    battle, mover = view.battle, mover_of(view.battle)
    errand = _FLIGHT if is_escaping(battle, mover) else _ERRAND
    stake = (errand + min(level, mover.ap)) * view.profiles.profile(mover).price
    stake += view.profiles.effects_worth(attempt, foe, mover)
    technique = technique_of(battle, mover, "slip")
    check = check_of(technique, technique.most_dice(mover.purse), modifiers(battle, mover, technique, foe))
    costs = costs_of(technique)
    return min(
        (stake * add_up(odds[:level]) + prices[costs[n]], n) for n, odds in enumerate(chances_by_dice(check))
    )
