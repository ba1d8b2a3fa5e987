"""What a unit risks if it does no more in this round: who could strike it before its next turn, and how hard.

The blows come one after another. The unit answers each well, from the dice that the last has left it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from math import exp
from typing import NamedTuple

from game.ai.advice.blow_odds import BlowOdds
from game.ai.advice.strikers import HEALTHY, Blow, Striker
from game.ai.evaluation.blow_value import Matchup, chances_by_dice, replies_to
from game.ai.evaluation.roles import with_roles_weighed
from game.ai.evaluation.threats import IDLE_THRIFT, rounded_hp
from game.board.board import Board
from game.rules.combat.facing import settle_engagements
from game.rules.combat.guards import sleepers
from game.rules.rolls.blows import Answer, resolve_blow
from game.rules.rolls.checks import FACES, Check, split_cost
from game.rules.rolls.odds import Spread
from game.rules.state.battle import Battle
from game.rules.state.commands import Move, Use
from game.rules.state.unit import Unit
from game.turns.forecast import after_roll, forecast, next_round_of
from game.turns.legal_commands import after_move
from game.turns.orders import order_of

# HP and purse. A fallen unit is (0, 0).
State = tuple[int, int]

# A target that is this many AP worse than another draws 1/e as many blows; in this round, and in the next.
_SOFTNESS = 3.0, 4.0
# The chance that an enemy is still fit to strike when its turn comes; in this round, and in the next.
_FIT = 0.8, 0.65
# The chance that it strikes this unit whatever the other targets are worth, since they may fall or move.
_ANYWAY = 0.1
# In "phases", the chance that the enemy goes first in the next round.
_INITIATIVE = 0.5
_NEGLIGIBLE = 5e-4
_UNHURT = Spread(((0, 1),), 1)


class Risk(NamedTuple):
    """`now` could strike in this round, and `later` only in the next. `burns` is what the ground does."""

    dice: int
    now: tuple[int, ...]
    later: tuple[int, ...]
    wakes: tuple[int, ...]
    burns: int
    damage: float
    falls: float


class _Coming(NamedTuple):
    """A blow that may come. `rivals` is the pull of the striker's other targets."""

    striker: int
    blow: Blow
    fit: float
    rivals: float
    softness: float


class Dangers:
    """Each unit's `Danger` at one decision."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._each: dict[int, Danger] = {}
        self._pause: Callable[[], object] = lambda: None

    def of(self, unit: Unit) -> "Danger":
        if unit.id not in self._each:
            self._each[unit.id] = Danger(self._battle, unit, lambda: self._pause())
        return self._each[unit.id]

    @contextmanager
    def pausing(self, pause: Callable[[], object]) -> Iterator[None]:
        usual, self._pause = self._pause, pause
        try:
            yield
        finally:
            self._pause = usual


class Danger:
    """For one unit at one decision. It keeps what it works out, so that asking again is quick.

    `pause` is called after each new piece of work, and may raise to break off: nothing done is lost.
    """

    def __init__(self, battle: Battle, unit: Unit, pause: Callable[[], object] = lambda: None) -> None:
        self.battle = with_roles_weighed(battle, False).copy()
        self.unit, self._order = self.battle.units[unit.id], order_of(battle)
        self.pause = pause
        self._board = Board(battle.ground, (body for body in battle.board.bodies if body.id != unit.id))
        self._strikers: dict[tuple[int, bool, int], Striker] = {}
        self._blows: dict[object, Blow | None] = {}
        self._rivals: dict[tuple[int, bool], float] = {}
        self._choices: dict[Blow, dict[State, tuple[float, int]]] = defaultdict(dict)
        self._risks: dict[object, Risk] = {}
        self._fates: dict[object, tuple[float, float]] = {}

    def after(
        self,
        moves: Sequence[Move] = (),
        use: Use | None = None,
        blows: Sequence[BlowOdds] = (),
        at_worst: bool = False,
    ) -> Risk:
        """After these moves, and then a check with these odds. `at_worst`, all who can strike it do so."""
        key = tuple(moves), use, at_worst
        if key not in self._risks:
            self._risks[key] = self._after(moves, use, blows, at_worst)
        return self._risks[key]

    def _after(
        self, moves: Sequence[Move], use: Use | None, blows: Sequence[BlowOdds], at_worst: bool
    ) -> Risk:
        after, burnt = self.battle, 0
        for move in moves:
            after = after_move(after, move)
            burnt += after.ground.damage_to(after.units[move.unit].body)
        if use:
            dash = forecast(after, use).aim.path
            after = after_roll(after, use)
            if dash:
                after.units[use.unit].body = self.unit.body.placed(dash[-1])
                burnt += after.ground.damage_to(after.units[use.unit].body)
        after = after.copy()
        unit = after.units[self.unit.id]
        settle_engagements(after, unit if self._order.has_turn_left(self.battle, self.unit) else None)
        wounds = _UNHURT
        for blow in blows:
            if blow.attack.target.id == unit.id:
                wounds = blow.odds.damage
            elif blow.odds.returned.mean > wounds.mean:
                wounds = blow.odds.returned
        struck = {blow.attack.target.id: blow for blow in blows}
        return self._risk(after, unit, wounds, burnt, struck, (False, True), at_worst)

    def under_attack(self, wounds: Spread = _UNHURT, paid: int = 0) -> Risk:
        """Out of its turn: once it has taken these wounds, and paid so much for an answer.

        If its phase is still to come, only the blows before that count.
        """
        unit, order = self.unit.copy(), self._order
        unit.pay(split_cost(paid, unit.ap, unit.banked))
        has_turn = not order.runs_on_ap and order.has_turn_left(self.battle, unit)
        return self._risk(self.battle, unit, wounds, 0, {}, (False,) if has_turn else (False, True), False)

    def _risk(
        self,
        after: Battle,
        unit: Unit,
        wounds: Spread,
        burnt: int,
        struck: Mapping[int, BlowOdds],
        rounds: tuple[bool, ...],
        at_worst: bool,
    ) -> Risk:
        now, later = (
            tuple(self._coming(after, unit, struck, when)) if when in rounds else () for when in (False, True)
        )
        burns = after.ground.damage_to(unit.body) if True in rounds else 0
        key = now, later, wounds, burnt, burns, unit.purse, unit.debt, at_worst
        if key not in self._fates:
            states: dict[State, float] = defaultdict(float)
            for wound, ways in wounds.ways:
                states[_state(unit.hp - burnt - wound, unit.purse)] += ways / wounds.total
            self._fates[key] = self._fate(unit, states, now, burns, later, at_worst)
            self.pause()
        strikers = tuple(each.striker for each in now)
        return Risk(
            unit.purse,
            strikers,
            tuple(each.striker for each in later if each.striker not in strikers),
            tuple(guard.id for guard in sleepers(self.battle) if after.units[guard.id].stance != "guard"),
            burnt + burns,
            *self._fates[key],
        )

    def _coming(
        self, after: Battle, unit: Unit, struck: Mapping[int, BlowOdds], later: bool
    ) -> Iterator[_Coming]:
        battle, target = self.battle, unit.copy()
        if later:
            target.gaits = target.surprised_by = ()
        state = target.frozen()
        for foe in sorted(after.units, key=unit.distance_to):
            if not foe.is_enemy(unit) or foe.stance == "guard" or not self._may_act(foe, later):
                continue
            blow = struck.get(foe.id)
            striker = self._striker(foe.id, later, round(blow.paid) if blow and not later else 0)
            # Kept, or work that is broken off in a crowd would spend each frame getting back here.
            if (key := (id(striker), state)) not in self._blows:
                self._blows[key] = striker.blow_on(target, 4)
            if chosen := self._blows[key]:
                softness = _SOFTNESS[later] * striker.view.profile.price
                if (foe.id, later) not in self._rivals:
                    gains = self._striker(foe.id, later, 0).gains_elsewhere(unit)
                    self._rivals[foe.id, later] = 1 + sum(_pull(gain, softness) for gain in gains)
                    self.pause()
                # One that is felled in a beat still takes its action.
                falls = blow.fells if blow and (later or foe.id not in battle.actors) else 0
                yield _Coming(foe.id, chosen, 1 - falls, self._rivals[foe.id, later], softness)

    def _may_act(self, foe: Unit, later: bool) -> bool:
        battle, foe = self.battle, self.battle.units[foe.id]
        if later:
            return foe.standing or foe.arrives == battle.round + 1
        waiting = battle.phases[1:] if battle.ready else ()
        if foe.side in waiting and self.unit.side in waiting[: waiting.index(foe.side)]:
            # Its phase comes after this unit's.
            return False
        # In a beat, even one that has been felled takes its action.
        return foe.id in battle.actors[1:] or (foe.standing and self._order.has_blow_left(battle, foe))

    def _striker(self, foe: int, later: bool, paid: int) -> Striker:
        """`paid` is what it has spent on answering this unit's blow."""
        if (foe, later, paid) not in self._strikers:
            unit = self.battle.units[foe].copy()
            # It may as well pay nothing, so it is left the AP for a turn.
            unit.pay(split_cost(min(paid, unit.purse - 1) if paid else 0, max(0, unit.ap - 1), unit.banked))
            self._strikers[foe, later, paid] = Striker(self.battle, self._board, unit, later, self.pause)
        return self._strikers[foe, later, paid]

    def _fate(
        self,
        unit: Unit,
        states: dict[State, float],
        now: Sequence[_Coming],
        burns: int,
        later: Sequence[_Coming],
        at_worst: bool,
    ) -> tuple[float, float]:
        """The HP that it can expect to lose, and its chance to fall."""
        for each in now:
            states = self._strike(states, each, at_worst, lambda purse: 1 if at_worst else _FIT[0])
        fresh = next_round_of(self.battle, self.unit)
        income = fresh.ap + self.unit.debt - unit.debt
        morning: dict[State, float] = defaultdict(float)
        for (hp, purse), chance in states.items():
            ap = max(1, income - max(0, unit.reserve - purse))
            morning[_state(hp - burns, ap + fresh.reserve)] += chance
        states = morning
        for each in later:

            def comes_first(purse: int, ap: int = each.blow.ap) -> float:
                first = _lead(ap - max(0, purse - fresh.reserve)) if self._order.runs_on_ap else 1
                return first * (1 if at_worst else _FIT[1])

            states = self._strike(states, each, at_worst, comes_first)
        share = 1 if self._order.runs_on_ap or at_worst else _INITIATIVE
        ends = ((1 - share, morning), (share, states))
        lost = sum(part * chance * (unit.hp - hp) for part, end in ends for (hp, _), chance in end.items())
        return lost, min(1.0, sum(part * end.get((0, 0), 0) for part, end in ends))

    def _strike(
        self, states: dict[State, float], coming: _Coming, at_worst: bool, in_time: Callable[[int], float]
    ) -> dict[State, float]:
        after: dict[State, float] = defaultdict(float)
        blow, choices = coming.blow, self._choices[coming.blow]
        for state, chance in states.items():
            if state[0] and chance > _NEGLIGIBLE:
                if (choice := choices.get(state)) is None:
                    choice = choices[state] = blow.best(*state)
                    self.pause()
                pull = _pull(choice[0], coming.softness)
                struck = chance * coming.fit * in_time(state[1])
                struck *= 1 if at_worst else _ANYWAY + (1 - _ANYWAY) * pull / (pull + coming.rivals)
                dice = len(blow.prices) - 1 if at_worst else choice[1]
                costs = _blow_costs(blow.matchup, blow.check, dice, *blow.roughly(*state))
                for end, share in _ends(costs, *state):
                    after[end] += struck * share
                chance -= struck
            after[state] += chance
        return after


def _pull(gain: float, softness: float) -> float:
    return exp(min(50, gain / softness))


def _state(hp: int, purse: int) -> State:
    return (hp, purse) if hp > 0 else (0, 0)


@lru_cache(maxsize=256)
def _lead(ahead: int) -> float:
    """The chance of having no less AP than another, for a unit that is this far ahead before the two dice."""
    return sum(ahead + mine >= theirs for mine in range(FACES) for theirs in range(FACES)) / FACES**2


@dataclass(frozen=True, eq=False)
class _BlowCosts:
    """What one blow may cost its target, as damage and AP paid, each with its chance."""

    chances: Mapping[tuple[int, int], float]


@lru_cache(maxsize=10_000)
def _blow_costs(matchup: Matchup, check: Check, dice: int, hp: int, purse: int) -> _BlowCosts:
    replies = replies_to(matchup, check, hp, purse, IDLE_THRIFT, HEALTHY)
    missed, *by_level = chances_by_dice(check)[dice]
    costs: dict[tuple[int, int], float] = defaultdict(float, {(0, 0): missed})
    for level, (chance, reply) in enumerate(zip(by_level, replies, strict=False), 1):
        answer, paid = Answer(), 0
        odds: Sequence[float] = (1.0,)
        if reply.dice:
            option = matchup.options[reply.option]
            answer, paid = option.answer, option.costs[reply.dice]
            odds = chances_by_dice(option.check)[reply.dice]
        for defence, share in enumerate(odds):
            costs[resolve_blow(matchup.blow, level, answer, defence).damage, paid] += chance * share
    return _BlowCosts(costs)


@lru_cache(maxsize=20_000)
def _ends(costs: _BlowCosts, hp: int, purse: int) -> tuple[tuple[State, float], ...]:
    """The states that a blow may leave. They are rounded, so that they stay few."""
    ends: dict[State, float] = defaultdict(float)
    for (damage, paid), chance in costs.chances.items():
        left = max(0, purse - paid)
        left -= left % 2 * (paid and left > 2)
        ends[_state(min(hp, rounded_hp(hp - damage)) if damage else hp, left)] += chance
    return tuple(pair for pair in ends.items() if pair[1])
