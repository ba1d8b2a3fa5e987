"""How one enemy could come at a unit, by real paths and sight, and the blow that it would then choose."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from heapq import nsmallest
from typing import NamedTuple

from game.ai.evaluation.ap_prices import prices
from game.ai.evaluation.approaches import Approach, Range, range_of
from game.ai.evaluation.blow_value import Matchup, chances, costs_of, worth_by_dice
from game.ai.evaluation.sums import add_up
from game.ai.evaluation.threats import IDLE_THRIFT, Threats, rounded_purse
from game.board.board import Board
from game.board.sight import screens
from game.rules.combat.aiming import level_to_reach
from game.rules.combat.chores import spare_weapons
from game.rules.combat.facing import arc_of_attack
from game.rules.combat.rolling import check_of, hindrance, modifiers
from game.rules.data.techniques import Technique
from game.rules.rolls.checks import Check
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.turns.forecast import after_approach, next_round_of

HEALTHY = 16
_HP_BOUNDS, _TYPICAL_HP = (7, 13, 22), (4, 9, 17, 29)
# The other targets that an enemy is taken to weigh.
_RIVALS = 4
# The dice that an enemy wants to keep for its defence, early in a round.
_EARLY_NEED = 4
_USUAL_PURSE = 10
# What each step to a target counts against it, in AP, beyond the AP that it costs.
_STEP = 0.25


class Stand(NamedTuple):
    """The nearest place from which attacks of one range could be made."""

    range: Range
    steps: int
    distance: int
    behind: bool


class Blow(NamedTuple):
    """`prices` is what each number of dice costs the striker, way and all. It arrives with `ap`."""

    matchup: Matchup
    check: Check
    prices: tuple[float, ...]
    behind: bool
    ap: int

    def best(self, hp: int, purse: int) -> tuple[float, int]:
        """The striker's gain from a target in this state, and the dice that it rolls."""
        worth = worth_by_dice(self.matchup, self.check, *self.roughly(hp, purse), IDLE_THRIFT, HEALTHY)
        return max((worth[dice] - self.prices[dice], dice) for dice in range(1, len(self.prices)))

    def roughly(self, hp: int, purse: int) -> tuple[int, int]:
        """The state by which both sides choose their dice. There are few, so that each is worked out once."""
        return _TYPICAL_HP[bisect(_HP_BOUNDS, hp)], 0 if self.behind else rounded_purse(purse)


class Striker:
    """One enemy, in this round or `later`, in the next. `board` leaves out the unit whose danger is asked."""

    def __init__(
        self, battle: Battle, board: Board, foe: Unit, later: bool, pause: Callable[[], object]
    ) -> None:
        self.battle, self.board, self.later, self._pause = battle, board, later, pause
        self.view = view = Threats(battle, foe)
        self.unit = next_round_of(battle, foe) if later else foe
        self.attacks = self._attacks()
        # The steps that it can take in this round, if it is to strike in the next.
        self.head_start = self._most_steps = 0
        if foe.stance != "post":
            order = view.order
            if later and foe.standing and order.has_turn_left(battle, foe) and not foe.grappled:
                self.head_start = max(order.most_steps(battle, foe, gait) for gait in order.gaits)
            own = view.stride or max(order.most_steps(battle, self.unit, gait) for gait in order.gaits)
            self._most_steps = self.head_start + own
        self._approach = Approach(board, self.unit.body, self._most_steps, view.stride)
        self._blows: dict[object, Blow | None] = {}

    def _attacks(self) -> dict[Range, list[Technique]]:
        """For each range, the plainest and the strongest. A spare weapon counts if it reaches farther."""
        view, unit = self.view, self.unit
        known = list(view.profile.attacks)
        for weapon in spare_weapons(self.battle, unit):
            drawn = view.profiles.profile(replace(unit, weapon=weapon)).attacks
            farther = (one for one in drawn if one.farthest(1) > view.profile.farthest)
            known += [one for one in farther if one.weapon == weapon]
        found: dict[Range, list[Technique]] = {}
        for attack in known:
            if attack.power is not None and not hindrance(unit, attack):
                found.setdefault(range_of(attack, attack.most_dice(unit.purse)), []).append(attack)
        return {
            range_: list(dict.fromkeys((alike[0], max(alike, key=self._strength))))
            for range_, alike in found.items()
        }

    def _strength(self, attack: Technique) -> float:
        check = check_of(attack, attack.most_dice(min(self.unit.purse, _USUAL_PURSE)), {})
        power = (attack.power or 0) + attack.effects.get("pierce", 0)
        by_level = enumerate(chances(check))
        return add_up(chance * (power + level * attack.multiplier) for level, chance in by_level if level)

    def blow_on(self, target: Unit, purse: int) -> Blow | None:
        """The best, against a target with so much to answer with; None if it cannot strike it at all."""
        distance = self.unit.distance_to(target)
        ranges = (each for each in self.attacks if distance <= self._most_steps + each.reach + each.spread)
        stands = tuple(stand for each in ranges for stand in self._stands(target, each))
        key = target.id, "sprint" in target.gaits, "combat" in target.gaits, purse, stands
        if key not in self._blows:
            blows = (blow for stand in stands for blow in self._blows_from(stand, target))
            self._blows[key] = max(blows, key=lambda blow: blow.best(target.hp, purse)[0], default=None)
            self._pause()
        return self._blows[key]

    def gains_elsewhere(self, unit: Unit) -> list[float]:
        """From each of the nearest other targets that it could strike."""
        others = [other for other in self.view.foes if other.id != unit.id]
        gains = []
        for other in nsmallest(_RIVALS, others, key=self.unit.distance_to):
            purse = next_round_of(self.battle, other).purse if self.later else other.purse
            if blow := self.blow_on(other, purse):
                gains.append(blow.best(other.hp, purse)[0])
        return gains

    def _stands(self, target: Unit, range_: Range) -> Iterator[Stand]:
        """The nearest, and then the nearest at the target's back, if it cannot turn."""
        ground, moved = self.board.ground, self.unit.copy()
        aimed = ground.under(target.body)
        for _ in range(range_.spread):
            aimed = ground.grown(aimed)
        near = self._approach.in_range(target.body, range_)
        marks = [at for at in ground.squares(aimed) if not ground.is_wall(at)]
        hiding = screens(self.board, moved.body, target.body) if range_.reach > 1 else set()
        pinned = target.engaged or target.prone or target.grappled or moved.id in target.surprised_by
        first = None
        for steps, ring in enumerate(self._approach.rings):
            if first is not None and (not pinned or steps > first + 4):
                return
            for at in ground.squares(ring & near):
                moved.body = moved.body.placed(at)
                behind = bool(pinned) and arc_of_attack(target, moved) == "rear"
                if first is not None and not behind:
                    continue
                distance = moved.distance_to(target)
                if distance <= 1 or not range_.needs_sight or self._approach.has_line(at, marks, hiding):
                    # Only a spell minds how far it is, and then by the five squares.
                    rounded = distance if distance <= 1 else distance + -distance % 5
                    yield Stand(range_, max(0, steps - self.head_start), rounded, behind)
                    if behind or not pinned:
                        return
                    first = steps

    @cached_property
    def _prices(self) -> Sequence[float]:
        unit, view = self.unit, self.view
        if self.later:
            return prices(unit.purse, unit.reserve, _EARLY_NEED, *view.die_prices)
        return view.prices(unit.at)

    def _blows_from(self, stand: Stand, target: Unit) -> Iterator[Blow]:
        view, profile = self.view, self.view.profile
        for attack in self.attacks[stand.range]:
            draws = None if attack in profile.attacks else attack.weapon
            arrivals = after_approach(self.battle, self.unit, stand.steps, draws)
            fit = [moved for moved in arrivals if not hindrance(moved, attack)]
            # The cheapest gait that does not make the blow harder.
            for moved in [moved for moved in fit if "sprint" not in moved.gaits][-1:] or fit[-1:]:
                least = 1 if attack.area else level_to_reach(attack, stand.distance)
                check = check_of(attack, attack.rating, modifiers(self.battle, moved, attack), least)
                spent = self.unit.ap - moved.ap
                extra = attack.mp * profile.mp_price + _STEP * profile.price * stand.steps
                costs = costs_of(attack)[: attack.most_dice(moved.purse) + 1]
                yield Blow(
                    view.profiles.matchup(attack, moved, target, stand.distance <= 1, False),
                    check,
                    tuple([self._prices[spent + cost] + extra for cost in costs]),
                    stand.behind,
                    moved.ap,
                )
