"""What the screen offers first: the choices of `normal`, with more care for the unit's life."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from game.ai.advice.blow_odds import BlowOdds
from game.ai.advice.danger import Danger
from game.ai.evaluation.hazards import sound_defences
from game.ai.evaluation.threats import Threats
from game.ai.planning import responses
from game.ai.planning.actions import Actions
from game.ai.planning.habits import attack_dice
from game.ai.planning.protection import protection
from game.rules.combat.reactions import Attack, Defence
from game.rules.combat.rolling import technique_of
from game.rules.refusals import Refused
from game.rules.rolls.odds import Odds, Spread
from game.rules.state.battle import Battle
from game.rules.state.commands import Move, Use

# A chance to fall that is not worth giving up a die for.
_SLIGHT = 0.05
# The most that the dice of a blow may add to the chance to fall, beside the safest worth rolling.
_TOLERATED = 0.1
# With more blows to come, an answer that is this likely to leave the unit unhurt gets no more dice.
_SURE = 0.97


def sensible_dice(battle: Battle, use: Use) -> int:
    """The dice that `normal` would roll for this, whatever `use.dice` says. It need not be aimed yet."""
    unit = battle.units[use.unit]
    technique = technique_of(battle, unit, "action", use.weapon, use.arts)
    view = Threats(battle, unit)
    try:
        if dice := Actions(view).dice_for(technique, use):
            return dice
    except Refused:
        pass
    return max(1, technique.most_dice(min(unit.purse, max(technique.least, 5 + technique.threshold))))


def safe_dice(
    danger: Danger, moves: Sequence[Move], use: Use, odds: Callable[[int], Sequence[BlowOdds]]
) -> int:
    """`use.dice` or fewer: a die is kept back when it does more for the unit's life than for the blow.

    `odds` gives those of the blow by its dice, and raises Refused for too few.
    """
    unit, profiles = danger.unit, Threats(danger.battle, danger.unit).profiles
    life = profiles.stake(unit).loss(unit.hp)

    def falls(dice: int) -> float:
        return danger.after(moves, replace(use, dice=dice), odds(dice)).falls

    def worth(blow: BlowOdds) -> float:
        _, attacker, attack, target, _ = blow.attack
        harm = _mean(blow.odds.damage, profiles.stake(target).loss)
        harm += blow.odds.lands * profiles.effects_worth(attack, attacker, target)
        return harm if target.is_enemy(unit) else -harm

    if not odds(use.dice) or falls(use.dice) < _SLIGHT:
        return use.dice
    scores = {}
    technique = odds(use.dice)[0].attack.attack
    for dice in range(use.dice, min(use.dice, attack_dice("free", technique, unit.purse)[0]) - 1, -1):
        try:
            harm = sum(map(worth, odds(dice)))
        except Refused:
            break
        # A blow that has lost most of its force is no longer the one that the player asked for.
        if dice < use.dice and 2 * harm < sum(map(worth, odds(use.dice))):
            break
        scores[dice] = harm - life * falls(dice)
    safest = min(map(falls, scores))
    return max((dice for dice in scores if falls(dice) <= safest + _TOLERATED), key=scores.__getitem__)


def unhurt(attack: Attack, odds: Odds) -> float:
    """The chance of no damage; against what does none, of escaping its effects."""
    return 1 - (odds.lands if attack.attack.power is None else odds.damage.at_least(1))


def safe_answers(danger: Danger, attack: Attack, level: int) -> list[tuple[Defence, int]]:
    """For each kind of reaction that is open, its best combination and dice. The best kind comes first."""
    if attack.protected:
        return [protection(attack, level)]
    view = Threats(danger.battle, danger.unit)
    profiles, prices = view.profiles, responses.reaction_prices(view)
    mine, theirs = profiles.stake(danger.unit), profiles.stake(attack.attacker)
    effects = profiles.effects_worth(attack.attack, attack.attacker, attack.target)
    more_to_come = bool(danger.under_attack().now)

    def cost(defence: Defence, dice: int) -> int:
        return defence.technique.cost(dice) if defence.technique else 0

    def loss_now(answer: tuple[Defence, int]) -> float:
        odds, technique = attack.odds(level, *answer), answer[0].technique
        harm = _mean(odds.damage, mine.loss) - _mean(odds.returned, theirs.loss) + odds.lands * effects
        return harm + prices[cost(*answer)] + (technique.mp * view.profile.mp_price if technique else 0)

    @cache
    def loss(answer: tuple[Defence, int]) -> float:
        falls = danger.under_attack(attack.odds(level, *answer).damage, cost(*answer)).falls
        return loss_now(answer) + mine.loss(mine.hp) * falls

    def worth_trying(defence: Defence) -> list[tuple[Defence, int]]:
        """All the dice that each price pays for."""
        found = []
        for dice in {cost(defence, n): n for n in range(1, defence.most_dice + 1)}.values():
            found.append((defence, dice))
            if more_to_come and unhurt(attack, attack.odds(level, defence, dice)) >= _SURE:
                break
        return found

    nothing, *defences = sound_defences(attack)
    kinds = [[(nothing, 0)]]
    for kind in dict.fromkeys(defence.kind for defence in defences):
        tries = (worth_trying(defence) for defence in defences if defence.kind == kind)
        kinds.append(sorted(min(tries, key=lambda each: min(map(loss_now, each))), key=loss))
    best, *others = sorted(kinds, key=lambda answers: loss(answers[0]))
    # The least bad way to give a poor answer is with one die, which would tell the player nothing.
    earnest = (max(each, key=lambda one: unhurt(attack, attack.odds(level, *one)) > 0) for each in others)
    return [best[0], *earnest]


def _mean(spread: Spread, value: Callable[[int], float]) -> float:
    return sum(value(amount) * ways for amount, ways in spread.ways) / spread.total
