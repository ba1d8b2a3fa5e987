"""The battle as one unit sees it: who is near, what they could do to it, and what its own dice are worth."""

from bisect import bisect_right
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.ai.evaluation.ap_prices import prices
from game.ai.evaluation.approaches import Approach, Range, approach_past, obstacles, range_of
from game.ai.evaluation.blow_value import Matchup, costs_of, usual_worth, worth_by_dice
from game.ai.evaluation.creature_profiles import Profile, profiles_of
from game.ai.evaluation.roles import is_vital
from game.ai.evaluation.sums import add_up
from game.ai.levels import NORMAL, Style
from game.board.body import Body
from game.board.geometry import Square
from game.board.sight import NO_SCREENS, is_clear, screens
from game.rules.combat.rolling import check_of, hindrance
from game.rules.data.definitions import Area
from game.rules.data.scenario import TurnOrder
from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.rolls.checks import Check
from game.rules.state.battle import Battle
from game.rules.state.commands import Use
from game.rules.state.unit import Unit
from game.turns.orders import order_of

# Looking at the nearest units only keeps a decision's cost the same in a battle of any size.
_NEAREST = 7
# What next round's blows count for, beside this round's.
LATER = 0.35
# The dice that it takes to answer one die of attack.
_ANSWER = 0.7
# The share of their price that a target's dice are worth to it: when done for the round, and when not.
IDLE_THRIFT = 0.6
BUSY_THRIFT = 0.9
# How far an enemy's way is followed. From farther off it can hardly strike in a round.
_FOLLOWED = 14
# The chance that an enemy takes up the offer of two in one area.
_CROWDING = 0.35
# How much more it is worth to hurt a team that holds the zone, or an enemy that could get at a vital ally.
_URGENT = 1.3
# How strongly a foe is taken to prefer its best target to the others.
_CHOOSINESS = 3
_ROUNDED_PURSE = (0, 1, 2, 4, 4, 4, 6, 6, 9)
_USUAL_PURSE, _FULL_PURSE = 6, 9


class Tuning(NamedTuple):
    """The weights that differ between the turn orders."""

    # A die of reserve, beside a die to attack with. In a phase there is less to spend next round's AP on.
    debt: float
    # One step towards the enemy or the goal, in AP.
    advance: float
    # What a blow counts for if it must follow a move: in the order "ap", others may act in between.
    delayed_blow: float


TUNING: dict[TurnOrder, Tuning] = {"ap": Tuning(0.8, 0.5, 0.9), "phases": Tuning(0.3, 0.3, 1)}


class EnemyThreat(NamedTuple):
    """One enemy. `rate` is what each of its AP would cost this unit; `elsewhere` is the allies' pull."""

    foe: Unit
    profile: Profile
    rate: float
    active: bool
    screens: frozenset[Square]
    elsewhere: float
    approach: Approach


class Peril(NamedTuple):
    """At one position: the loss to expect, and the dice that this round's blows will call for.

    `worst` is the loss if all who can strike the unit do so.
    """

    loss: float
    need: float
    worst: float


_NO_PERIL = Peril(0, 0, 0)


@lru_cache(maxsize=1024)
def _check_with(technique: Technique, dice: int) -> Check:
    return check_of(technique, dice, {})


@lru_cache(maxsize=1024)
def usual_check(technique: Technique) -> Check:
    return check_of(technique, technique.rating, {})


def rounded_purse(purse: int) -> int:
    return _ROUNDED_PURSE[purse] if purse < _FULL_PURSE else _FULL_PURSE


def rounded_hp(hp: int) -> int:
    """Near enough for a forecast, which can then be used again."""
    return hp if hp < 8 else hp - hp % (1 << hp.bit_length() - 3) + 1


def _span(area: Area) -> int:
    return 2 * area.size if area.shape == "burst" else area.size // 2 + 1 if area.shape == "cone" else 1


class Threats:
    def __init__(self, battle: Battle, unit: Unit, style: Style = NORMAL) -> None:
        self.battle, self.unit, self.style = battle, unit, style
        self.profiles, self.order = profiles_of(battle.setup), order_of(battle)
        self.board, self.ground = battle.board, battle.ground
        self.profile = self.profiles.profile(unit)
        self.tuning, self.stride = TUNING[battle.scenario.turns], self.order.stride(battle, unit)
        others = [other for other in battle.units if other.status == "standing" and other.id != unit.id]
        others.sort(key=unit.distance_to)
        self.foes = [other for other in others if other.is_enemy(unit)][:_NEAREST]
        self.allies = [other for other in others if not other.is_enemy(unit)][:_NEAREST]
        self.is_vital = is_vital(battle, unit)
        self._perils: dict[Square, Peril] = {}
        self._approaches: dict[tuple[int, Square], Approach] = {}
        self._harms: dict[tuple[int, int], tuple[float, Peril]] = {}
        self._prices: dict[int, tuple[float, ...]] = {}
        self._priorities: dict[int, float] = {}

    def is_active(self, unit: Unit) -> bool:
        """Whether it may yet act in this round."""
        return self.order.has_blow_left(self.battle, unit)

    def may_strike(self) -> bool:
        """Whether the turn order has room for a check."""
        try:
            self.order.validate(self.battle, Use(self.unit.id, 1))
        except Refused:
            return False
        return True

    def matchup(self, attack: Technique, attacker: Unit, target: Unit, distance: int) -> Matchup:
        harried = self.battle.in_beat and target.beat_reactions > 0
        return self.profiles.matchup(attack, attacker, target, distance <= 1, harried)

    def worth(
        self, attack: Technique, check: Check, attacker: Unit, target: Unit, distance: int, purse: int
    ) -> tuple[float, ...]:
        """What the target would lose, by the attacker's dice, if it had this much to answer with."""
        matchup = self.matchup(attack, attacker, target, distance)
        return worth_by_dice(matchup, check, *self._roughly(attacker, target, purse))

    def _roughly(self, attacker: Unit, target: Unit, purse: int) -> tuple[int, int, float, int]:
        """The target's HP, purse and thrift, and the attacker's HP, so rounded that forecasts recur."""
        hp, purse = target.hp, rounded_purse(purse)
        if not self.style.reads_targets and attacker.id == self.unit.id:
            hp, purse = self.battle.creature(target).hp, _USUAL_PURSE
        thrift = BUSY_THRIFT if not purse or self.is_active(target) else IDLE_THRIFT
        attacker_hp = 4 if attacker.hp <= 6 and purse else 16
        return rounded_hp(hp), purse, thrift, attacker_hp

    def rate(self, attacker: Unit, target: Unit, purse: int) -> float:
        """What each AP of the attacker's usual blow costs the target."""
        profile = self.profiles.profile(attacker)
        usual_attack, dice = profile.usual_attack, profile.dice
        if usual_attack is None:
            return 0.0
        matchup = self.matchup(usual_attack, attacker, target, profile.reach)
        worth = usual_worth(matchup, _check_with(usual_attack, dice), *self._roughly(attacker, target, purse))
        return max(0.0, worth) / costs_of(usual_attack)[dice]

    def clear_line(self, viewer: Body, target: Body, hiding: frozenset[Square]) -> bool:
        """Sight, past screens that were worked out once for many positions."""
        if viewer.footprint.size == target.footprint.size == 1:
            return is_clear(self.ground, viewer.at, target.at, hiding)
        return any(is_clear(self.ground, a, b, hiding) for a in viewer.squares for b in target.squares)

    @cached_property
    def enemy_threats(self) -> list[EnemyThreat]:
        found, unit = [], self.unit
        # Nobody is careless with a unit whose fall loses the battle, or that is near its end.
        is_frail = 3 * unit.hp <= self.battle.creature(unit).hp
        thirds = self.foes if len(self.board.crowds) > 2 else ()
        for foe in self.foes if self.is_vital else self.foes[: max(self.style.fears, is_frail)]:
            profile = self.profiles.profile(foe)
            if profile.usual_attack:
                active = self.is_active(foe) and not hindrance(foe, profile.usual_attack)
                hiding = screens(self.board, foe.body, unit.body) if profile.ranged else NO_SCREENS
                elsewhere, approach = 0.0, self._approach(foe.body)
                for other in self.allies + [third for third in thirds if third.is_enemy(foe)]:
                    gap = approach.steps_to_strike(other.body, profile.range, hiding)
                    now, later = self.dice_across(foe, profile, active, gap)
                    if now or later:
                        elsewhere += (self.rate(foe, other, 4) * (now + LATER * later)) ** _CHOOSINESS
                rate = self.rate(foe, unit, 0 if self.style.habit == "never_react" else 4)
                found.append(EnemyThreat(foe, profile, rate, active, hiding, elsewhere, approach))
        return found

    @cached_property
    def _obstacles(self) -> tuple[Body, ...]:
        return obstacles(self.board, self.unit.body)

    def gap(self, striker: Body, range_: Range, hiding: frozenset[Square], body: Body) -> int:
        """How many steps a unit must take before it can strike at a body."""
        return self._approach(striker).steps_to_strike(body, range_, hiding)

    def _approach(self, striker: Body) -> Approach:
        if (approach := self._approaches.get(key := (striker.id, striker.at))) is None:
            stride = self.order.stride(self.battle, self.battle.units[striker.id])
            approach = self._approaches[key] = approach_past(
                self.ground, self._obstacles, striker, _FOLLOWED, stride
            )
        return approach

    def priority(self, foe: Unit) -> float:
        """What harm to this enemy counts for: more in the team that is ahead, or near a vital ally."""
        if not self._wards and not self._team_priorities:
            return 1
        if (found := self._priorities.get(foe.id)) is None:
            found = self._team_priorities.get(foe.team, 1.0)
            profile = self.profiles.profile(foe)
            gaps = (self.gap(foe.body, profile.range, NO_SCREENS, ward.body) for ward in self._wards)
            if any(self.dice_across(foe, profile, True, gap)[1] >= profile.dice / 2 for gap in gaps):
                found *= _URGENT
            self._priorities[foe.id] = found
        return found

    @cached_property
    def _wards(self) -> list[Unit]:
        return [ally for ally in self.allies if ally.leader]

    @cached_property
    def _team_priorities(self) -> dict[int, float]:
        strengths: dict[int, float] = {}
        if len(self.board.crowds) > 2:
            for foe in self.battle.enemies(self.unit):
                strengths[foe.team] = strengths.get(foe.team, 0) + self.profiles.stake(foe).loss(foe.hp)
        mean = add_up(strengths.values()) / max(1, len(strengths))
        return {
            team: (strength / mean) ** 0.5 * (_URGENT if team == self.battle.holder else 1)
            for team, strength in strengths.items()
        }

    def outshot(self) -> float:
        """The share of the enemy's shooting that its own side cannot match, from 0 to 1."""

        def shooting(units: list[Unit]) -> float:
            awake = (self.profiles.profile(each) for each in units if each.stance != "guard")
            return add_up(profile.offence for profile in awake if profile.ranged)

        theirs = shooting(self.foes)
        return max(0, 1 - shooting(self.allies) / theirs) if theirs else 0

    def dice_across(self, foe: Unit, profile: Profile, active: bool, gap: int) -> tuple[float, float]:
        """The AP that a unit could put into blows after these steps: in this round, and in the next."""
        if gap and (foe.grappled or foe.stance == "post"):
            return 0, 0
        if self.order.runs_on_ap:
            approach = self.order.approach_cost(gap, profile.ranged)
            left = foe.ap - approach if active else 0
            return (left + foe.banked + foe.reserve / 3 if left > 0 else 0), max(0, profile.income - approach)
        stride = self.order.stride(self.battle, foe)
        if gap > stride:
            return 0, profile.dice * max(0, 1 - gap / (6 * stride))
        blow = (profile.dice + 1) * (0.7 if gap and profile.ranged else 1)
        return (min(blow, foe.purse), blow) if active else (0, blow * (1 + 0.8 / LATER))

    def peril(self, at: Square) -> Peril:
        if (found := self._perils.get(at)) is None:
            found = self._perils[at] = self._weigh_peril(self.unit.body.placed(at))
        return found

    def _weigh_peril(self, body: Body) -> Peril:
        """A foe will strike somebody, so what counts is how much better a target this unit makes."""
        loss = need = worst = 0.0
        to_allies = None
        for threat in self.enemy_threats:
            foe, profile, _, _, hiding, _, approach = threat
            gap, area = approach.steps_to_strike(body, profile.range, hiding), profile.area
            if gap and area and not (profile.ranged and area.cover != "none"):
                gap = min(gap, approach.steps_to_strike(body, range_of(area, profile.dice), hiding))
            if (found := self._harms.get(key := (foe.id, gap))) is None:
                found = self._harms[key] = self._harm_across(threat, gap)
            harm, peril = found
            if harm:
                loss += peril.loss
                if area and area.area and self.style.teamwork:
                    # Some allies are so near that one such area could cover them too.
                    to_allies = to_allies or sorted([body.distance_to(ally.body) for ally in self.allies])
                    loss += _CROWDING * harm * min(2, bisect_right(to_allies, _span(area.area)))
                need += peril.need
                worst += peril.worst
        return Peril(loss, 0 if self.style.habit == "never_react" else _ANSWER * need, worst)

    def _harm_across(self, threat: EnemyThreat, gap: int) -> tuple[float, Peril]:
        """What one enemy could do after these steps, and its part of the peril."""
        foe, profile, rate, active, _, elsewhere, _ = threat
        now, later = self.dice_across(foe, profile, active, gap)
        if not (harm := rate * (now + LATER * later)):
            return 0, _NO_PERIL
        pull = harm**_CHOOSINESS
        loss = (elsewhere + pull) ** (1 / _CHOOSINESS) - elsewhere ** (1 / _CHOOSINESS)
        return harm, Peril(loss, now * pull / (elsewhere + pull), rate * max(now, later))

    @cached_property
    def die_prices(self) -> tuple[float, float]:
        """A die to defend with, and a die of debt, which a unit about to fall need hardly count."""
        # A forecast charges for the dice, so what they save is their price and the rest of the difference.
        gains = [
            (self.rate(threat.foe, self.unit, 0) - self.rate(threat.foe, self.unit, 6))
            * threat.profile.dice
            / 6
            for threat in self.enemy_threats[:3]
        ]
        defence = self.profile.price * IDLE_THRIFT + add_up(gains) / len(gains) if gains else 0
        frailty = min(1, 0.4 + self.unit.hp / self.battle.creature(self.unit).hp)
        debt = self.profile.price * self.tuning.debt * self.style.thrift * frailty
        return round(defence, 1), round(debt, 1)

    def prices(self, at: Square, also_need: float = 0) -> tuple[float, ...]:
        """What paying each amount would cost the unit, if it then stood there."""
        need = round(self.peril(at).need + also_need)
        if (found := self._prices.get(need)) is None:
            found = self._prices[need] = prices(self.unit.purse, self.unit.reserve, need, *self.die_prices)
        return found

    def dice_to_strike(self) -> float:
        """The AP that the unit could still put into blows of its own in this round."""
        unit, profile = self.unit, self.profile
        if not (profile.usual_attack and self.foes and self.is_active(unit)) or hindrance(
            unit, profile.usual_attack
        ):
            return 0
        hiding = screens(self.board, unit.body) if profile.ranged else NO_SCREENS
        gap = min(self.gap(unit.body, profile.range, hiding, foe.body) for foe in self.foes)
        return self.dice_across(unit, profile, True, gap)[0]
