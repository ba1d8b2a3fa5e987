"""How the fight would go on, to the end of the next round, if every blow did just what it does on average.

No die is rolled. A unit that may have fallen goes on as a share of itself, so the result changes smoothly.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import zip_longest

from game.ai.evaluation.blow_value import HEALTH_CURVE, Matchup, costs_of, damage_by_dice, worth_by_dice
from game.ai.evaluation.creature_profiles import Profile
from game.ai.evaluation.sums import add_up
from game.ai.evaluation.threats import (
    BUSY_THRIFT,
    IDLE_THRIFT,
    Threats,
    rounded_hp,
    rounded_purse,
    usual_check,
)
from game.board.body import Body
from game.board.sight import NO_SCREENS, screens
from game.rules.combat.rolling import hindrance
from game.rules.data.techniques import Technique
from game.rules.rolls.checks import Check
from game.rules.rolls.odds import Spread
from game.rules.state.unit import Unit

# The share of a round's offence that a unit is worth for standing at all, beside its HP.
OFFENCE = 0.4
# A unit less likely than this to be standing is left out.
_FAINT = 0.12
# What the next round counts for, beside the state at the end of this one.
_NEXT_ROUND = 0.4
# A die, and a die of reserve, beside a die to attack with.
_KEEP, _DEBT = 0.6, 0.9
# A target draws a share of a blow if it is within this many AP of being the best.
_SOFTNESS = 4.0
# The share of its reserve that a unit is taken to put into a blow.
_SPEND = 0.5
_HEALTHY = 16


@dataclass(slots=True)
class SimulatedUnit:
    """A unit in a playout. `there` is the chance that it stands, and `hp` what it then has."""

    unit: Unit
    profile: Profile
    body: Body
    there: float
    hp: float
    ap: float
    banked: float
    reserve: float
    debt: float
    active: bool

    @property
    def purse(self) -> int:
        return int(self.ap + self.banked + self.reserve + 0.5)

    def suffer(self, damage: Spread) -> None:
        lives = [(self.hp - amount, ways) for amount, ways in damage.ways if amount < self.hp]
        standing = sum(ways for _, ways in lives)
        self.there *= standing / damage.total
        self.hp = add_up(hp * ways for hp, ways in lives) / standing if standing else 1

    def pay(self, cost: float) -> None:
        self.ap -= cost
        if self.ap < 0:
            self.banked, self.ap = self.banked + self.ap, 0
        if self.banked < 0:
            owed = min(self.reserve, -self.banked)
            self.reserve, self.debt, self.banked = self.reserve - owed, self.debt + owed, 0


class Playouts:
    """Many playouts from one decision, which share what they learn of sight and odds."""

    def __init__(self, view: Threats, acts_now: bool = True) -> None:
        """A unit that `acts_now` does whatever else it can after all the others."""
        self.view = view
        units = sorted((view.unit, *view.allies, *view.foes), key=lambda unit: unit.id)
        self._start = [self._simulated(unit) for unit in units]
        self._gaps: dict[tuple[object, ...], int] = {}
        self._matchups: dict[tuple[int, int], Matchup] = {}
        battle = view.battle
        near = {unit.id for unit in units}
        queue = [unit.id for unit in view.order.queue(battle) if unit.id in near]
        self._this_round = sorted(queue, key=lambda unit: acts_now and unit == view.unit.id)
        # Who will go first in the next round is not known, so the sides take turns unit by unit.
        turns = zip_longest(view.foes, (view.unit, *view.allies))
        self._next_round = [unit.id for pair in turns for unit in pair if unit]

    def _simulated(self, unit: Unit) -> SimulatedUnit:
        profile = self.view.profiles.profile(unit)
        active = self.view.is_active(unit) and not (
            profile.usual_attack and hindrance(unit, profile.usual_attack)
        )
        return SimulatedUnit(
            unit, profile, unit.body, 1, unit.hp, unit.ap, unit.banked, unit.reserve, unit.debt, active
        )

    def begin(self) -> dict[int, SimulatedUnit]:
        return {fighter.unit.id: replace(fighter) for fighter in self._start}

    def land(
        self,
        attacker: SimulatedUnit,
        target: SimulatedUnit,
        matchup: Matchup,
        check: Check,
        dice: int,
        purse: int,
        share: float = 1,
    ) -> None:
        thrift = BUSY_THRIFT if not purse or target.active else IDLE_THRIFT
        hp = rounded_hp(round(target.hp))
        damage = damage_by_dice(matchup, check, hp, rounded_purse(purse), thrift, _HEALTHY)[dice]
        # The blow comes only if the attacker still stands.
        comes = attacker.there * share
        survives = 1 - comes * damage.falls
        if survives > 0.001:
            target.hp = max(1, target.hp - comes * damage.wounds / survives)
            target.pay(comes * damage.paid)
        attacker.hp = max(1, attacker.hp - share * damage.returned * target.there)
        target.there *= survives

    def finish(self, by_id: dict[int, SimulatedUnit]) -> float:
        """Play on from there, and give the worth of the deciding side less that of its enemies."""
        view, fighters = self.view, list(by_id.values())
        self._round((by_id[unit] for unit in self._this_round if by_id[unit].active), fighters)
        soon = self._balance(fighters)
        for fighter in fighters:
            fighter.ap, fighter.banked, fighter.debt = max(1, fighter.profile.income - fighter.debt), 0, 0
            fighter.reserve, fighter.active = view.battle.creature(fighter.unit).reserve, True
        self._round((by_id[unit] for unit in self._next_round), fighters)
        return soon + _NEXT_ROUND * (self._balance(fighters) - soon)

    def gain(self) -> float:
        """What the deciding side gains as the fight goes on from here."""
        return self.finish(self.begin()) - self._balance(self._start)

    def _balance(self, fighters: list[SimulatedUnit]) -> float:
        total = 0.0
        for fighter in fighters:
            profile = fighter.profile
            worth = profile.weight * fighter.hp**HEALTH_CURVE + OFFENCE * profile.offence
            worth = fighter.there * (worth - _DEBT * profile.price * fighter.debt)
            total += -worth if fighter.unit.is_enemy(self.view.unit) else worth
        return total

    def _round(self, order: Iterable[SimulatedUnit], fighters: list[SimulatedUnit]) -> None:
        for fighter in order:
            if fighter.there > _FAINT and fighter.profile.usual_attack:
                self._strike(fighter, fighter.profile.usual_attack, fighters)
            fighter.active = False

    def _strike(self, fighter: SimulatedUnit, usual_attack: Technique, fighters: list[SimulatedUnit]) -> None:
        """One usual blow with all the AP that it has, shared between its targets by how tempting each is."""
        view, profile = self.view, fighter.profile
        stride = view.order.stride(view.battle, fighter.unit)
        check, costs, price = usual_check(usual_attack), costs_of(usual_attack), _KEEP * profile.price
        funds = fighter.ap + fighter.banked + _SPEND * fighter.reserve
        blows = []
        for target in fighters:
            if not target.unit.is_enemy(fighter.unit) or target.there < _FAINT:
                continue
            gap = self._gap(fighter, target)
            approach = view.order.approach_cost(gap, profile.ranged)
            if gap > stride if stride else approach > fighter.ap - 0.5:
                continue
            if dice := usual_attack.most_dice(int(funds - approach + 0.5)):
                matchup, purse = self._matchup(fighter, target), rounded_purse(target.purse)
                thrift = BUSY_THRIFT if not purse or target.active else IDLE_THRIFT
                worth = worth_by_dice(matchup, check, rounded_hp(round(target.hp)), purse, thrift, _HEALTHY)
                cost = approach + costs[dice]
                blows.append((target.there * worth[dice] - price * cost, target, matchup, dice, cost))
        if not blows:
            return
        top, softness = max(0, *(blow[0] for blow in blows)), _SOFTNESS * profile.price
        pulls = [max(0, 1 - (top - blow[0]) / softness) for blow in blows]
        whole = add_up(pulls) + max(0, 1 - top / softness)
        for pull, (_, target, matchup, dice, cost) in zip(pulls, blows, strict=True):
            if pull:
                fighter.pay(cost * pull / whole)
                self.land(fighter, target, matchup, check, dice, target.purse, pull / whole)

    def _matchup(self, fighter: SimulatedUnit, target: SimulatedUnit) -> Matchup:
        key = fighter.unit.id, target.unit.id
        if (found := self._matchups.get(key)) is None:
            profile = fighter.profile
            assert profile.usual_attack is not None
            found = self.view.profiles.matchup(
                profile.usual_attack, fighter.unit, target.unit, not profile.ranged, False
            )
            self._matchups[key] = found
        return found

    def _gap(self, fighter: SimulatedUnit, target: SimulatedUnit) -> int:
        body, other = fighter.body, target.body
        key = body.id, body.at, other.id, other.at
        if (found := self._gaps.get(key)) is None:
            view, profile = self.view, fighter.profile
            found = view.gap(
                body, profile.range, screens(view.board, body, other) if profile.ranged else NO_SCREENS, other
            )
            self._gaps[key] = found
        return found
