"""The odds of a blow against a target that sees the roll, and then answers as `normal` does."""

from collections import Counter
from math import lcm
from typing import NamedTuple

from game.ai.evaluation.roles import with_roles_weighed
from game.ai.evaluation.threats import Threats
from game.ai.planning.responses import answers, slip
from game.rules.combat.reactions import Attack, Defence
from game.rules.rolls.dice import Dice
from game.rules.rolls.odds import Odds, Spread, levels
from game.rules.state.battle import Battle
from game.rules.state.commands import Intercept, Use
from game.turns import march
from game.turns.forecast import after_roll, forecast


class Answered(NamedTuple):
    """One roll of the attacker's, its chance, and the target's answer to it."""

    level: int
    chance: float
    defence: Defence
    dice: int


class BlowOdds(NamedTuple):
    """For one target. `answers` leaves out the roll that fails."""

    attack: Attack
    odds: Odds
    answers: tuple[Answered, ...]

    @property
    def works(self) -> float:
        """The chance of hurting the target; for what does no damage, of taking hold."""
        return self.odds.lands if self.attack.attack.power is None else self.odds.damage.at_least(1)

    @property
    def fells(self) -> float:
        return self.odds.damage.at_least(self.attack.target.hp)

    @property
    def paid(self) -> float:
        """What the target pays for its answer, on average."""
        return sum(a.chance * a.defence.technique.cost(a.dice) for a in self.answers if a.defence.technique)


def blow_odds(battle: Battle, use: Use) -> list[BlowOdds]:
    """For each target of an attack. Raises Refused."""
    foreseen = forecast(battle, use)
    # A target weighs what the attacker has left for another blow, so it answers in the state after the roll.
    rolled, spread = after_roll(with_roles_weighed(battle, False), use), levels(foreseen.check)
    hits = [level for level, _ in spread.ways if level]
    found = []
    for threat in foreseen.threats:
        attack = Attack(rolled, rolled.units[use.unit], threat.attack, rolled.units[threat.target.id])
        chosen = dict(zip(hits, answers(Threats(rolled, attack.target), attack, hits), strict=True))
        unanswered = attack.defence("none"), 0
        parts = [(ways, attack.odds(level, *chosen.get(level, unanswered))) for level, ways in spread.ways]
        odds = Odds(
            _mixed([(ways, part.damage) for ways, part in parts]),
            _mixed([(ways, part.returned) for ways, part in parts]),
            sum(ways * part.lands for ways, part in parts) / spread.total,
        )
        each = (Answered(level, ways / spread.total, *chosen[level]) for level, ways in spread.ways if level)
        found.append(BlowOdds(attack, odds, tuple(each)))
    return found


def chance_to_stop(battle: Battle, attempt: Intercept) -> float:
    """Of an interception, against a mover that sees the roll and then chooses its dice as `normal` does."""
    twin, spread = with_roles_weighed(battle, False).copy(Dice(0)), levels(march.contest(battle, attempt)[1])
    march.intercept(twin, attempt)
    assert twin.march is not None
    mover, stopped = march.mover_of(twin), 0.0
    for level, ways in spread.ways:
        if level:
            twin.march = twin.march._replace(attempt=attempt, level=level)
            answer = slip(Threats(twin, mover))
            past = levels(march.contest(twin, answer)[1]).at_least(level) if answer.dice else 0
            stopped += ways * (1 - past)
    return stopped / spread.total


def _mixed(parts: list[tuple[int, Spread]]) -> Spread:
    """Of spreads that each come about in so many ways."""
    common = lcm(*(spread.total for _, spread in parts))
    ways: Counter[int] = Counter()
    for weight, spread in parts:
        for value, count in spread.ways:
            ways[value] += weight * count * (common // spread.total)
    return Spread.of(ways)
