"""How the fight would go on, to the end of the next round, if every blow did just what it does on average.

No die is rolled. A unit that may have fallen goes on as a share of itself, so the result changes smoothly.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.ai.exchange import HEALTH_CURVE, Matchup, costs_of, tolls, worth_by_dice
from game.ai.lore import Profile
from game.ai.outlook import BUSY_THRIFT, IDLE_THRIFT, Outlook, rounded_hp, rounded_purse, usual_check
from game.board.body import Body
from game.board.geometry import STEPS, way_of
from game.board.sight import screens
from game.rules.checks import Check
from game.rules.rolling import hindrance
from game.rules.unit import Unit

# A unit less likely than this to be standing is left out.
_FAINT = 0.12
_HIDDEN_STEPS = 2
# What the next round counts for, beside the state at the end of this one.
NEXT_ROUND = 0.7
# A die, and a die of reserve, beside a die to attack with.
KEEP, DEBT = 0.5, 0.7
DETOUR = 0.0
_HEALTHY = 16


@dataclass(slots=True)
class Shade:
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

    def pay(self, cost: float) -> None:
        self.ap -= cost
        if self.ap < 0:
            self.banked, self.ap = self.banked + self.ap, 0
        if self.banked < 0:
            owed = min(self.reserve, -self.banked)
            self.reserve, self.debt, self.banked = self.reserve - owed, self.debt + owed, 0


class Playouts:
    """Many playouts from one decision, which share what they learn of sight and odds."""

    def __init__(self, view: Outlook) -> None:
        self.view = view
        units = sorted((view.unit, *view.allies, *view.foes), key=lambda unit: unit.id)
        self._start = [self._shade(unit) for unit in units]
        self._gaps: dict[tuple[object, ...], int] = {}
        self._matchups: dict[tuple[int, int], Matchup] = {}
        battle = view.battle
        self._stride = {
            unit.id: view.order.most_steps(battle, unit, "sub") + 1 for unit in units if not view.by_ap
        }

    def _shade(self, unit: Unit) -> Shade:
        profile = self.view.lore.profile(unit)
        active = self.view.is_active(unit) and not (profile.staple and hindrance(unit, profile.staple))
        return Shade(
            unit, profile, unit.body, 1, unit.hp, unit.ap, unit.banked, unit.reserve, unit.debt, active
        )

    def begin(self) -> dict[int, Shade]:
        return {shade.unit.id: replace(shade) for shade in self._start}

    def land(
        self, attacker: Shade, target: Shade, matchup: Matchup, check: Check, dice: int, purse: int
    ) -> None:
        thrift = BUSY_THRIFT if not purse or target.active else IDLE_THRIFT
        toll = tolls(matchup, check, rounded_hp(round(target.hp)), rounded_purse(purse), thrift, _HEALTHY)[
            dice
        ]
        # The blow comes only if the attacker still stands.
        comes = attacker.there
        survives = 1 - comes * toll.falls
        if survives > 0.001:
            target.hp = max(1, target.hp - comes * toll.wounds / survives)
            target.pay(comes * toll.paid)
        attacker.hp = max(1, attacker.hp - toll.returned * target.there)
        target.there *= survives

    def finish(self, by_id: dict[int, Shade]) -> float:
        """Play on from there, and give the worth of the deciding side less that of its enemies."""
        view, shades = self.view, list(by_id.values())
        if view.by_ap:
            self._ap_round(shades)
        else:
            sides = view.battle.phases
            self._phases(
                sorted((s for s in shades if s.active), key=lambda s: sides.index(s.unit.side)), shades
            )
        soon = self._balance(shades)
        for shade in shades:
            shade.ap, shade.banked, shade.debt = max(1, shade.profile.income - shade.debt), 0, 0
            shade.reserve, shade.active = view.battle.creature(shade.unit).reserve, True
        if view.by_ap:
            self._ap_round(shades)
        else:
            # Who will go first is not known, so the sides take turns unit by unit.
            rank = {
                s.unit.id: sum(o.unit.side == s.unit.side for o in shades[:n]) for n, s in enumerate(shades)
            }
            self._phases(
                sorted(shades, key=lambda s: (rank[s.unit.id], s.unit.side == view.unit.side)), shades
            )
        return soon + NEXT_ROUND * (self._balance(shades) - soon)

    def _balance(self, shades: list[Shade]) -> float:
        side, total = self.view.unit.side, 0.0
        for shade in shades:
            profile = shade.profile
            worth = shade.there * (
                profile.weight * shade.hp**HEALTH_CURVE - DEBT * profile.price * shade.debt
            )
            total += worth if shade.unit.side == side else -worth
        return total

    def _ap_round(self, shades: list[Shade]) -> None:
        while ready := [
            shade for shade in shades if shade.active and shade.ap >= 0.5 and shade.there > _FAINT
        ]:
            shade = max(ready, key=lambda shade: shade.ap)
            if not self._strike(shade, shades):
                shade.active = False

    def _phases(self, order: Iterable[Shade], shades: list[Shade]) -> None:
        for shade in order:
            if shade.there > _FAINT:
                self._strike(shade, shades)
            shade.active = False

    def _strike(self, shade: Shade, shades: list[Shade]) -> bool:
        """Its usual blow at the best target that it can get to. False if there is none."""
        view, profile, side = self.view, shade.profile, shade.unit.side
        staple = profile.staple
        if staple is None:
            return False
        check, costs, price, whole = usual_check(staple), costs_of(staple), KEEP * profile.price, shade.purse
        top, best = 0.0, None
        for target in shades:
            if target.unit.side == side or target.there < _FAINT:
                continue
            gap, trip = self._gap(shade, target), 0
            if gap and view.by_ap:
                trip = view.order.move_cost("walk" if profile.ranged else "combat", gap)
                if trip >= shade.ap:
                    continue
            elif gap and gap > self._stride[shade.unit.id]:
                continue
            if dice := staple.most_dice(whole - trip):
                matchup, purse = self._matchup(shade, target), rounded_purse(target.purse)
                thrift = BUSY_THRIFT if not purse or target.active else IDLE_THRIFT
                worth = worth_by_dice(matchup, check, rounded_hp(round(target.hp)), purse, thrift, _HEALTHY)
                gain = target.there * worth[dice] - 0.5 * price * (trip + costs[dice])
                if gain > top:
                    top, best = gain, (target, gap, trip, dice, matchup, worth)
        if best is None:
            return False
        target, gap, trip, most, matchup, worth = best
        free, debt = shade.ap + shade.banked - trip, (DEBT - KEEP) * profile.price
        dice = max(
            range(most, 0, -2), key=lambda n: worth[n] - price * costs[n] - debt * max(0, costs[n] - free)
        )
        shade.pay(trip + costs[dice])
        if gap and not profile.ranged:
            shade.body = _closed_in(shade.body, target.body)
        self.land(shade, target, matchup, check, dice, target.purse)
        return True

    def _matchup(self, shade: Shade, target: Shade) -> Matchup:
        key = shade.unit.id, target.unit.id
        if (found := self._matchups.get(key)) is None:
            profile = shade.profile
            assert profile.staple is not None
            found = self.view.lore.matchup(profile.staple, shade.unit, target.unit, not profile.ranged, False)
            self._matchups[key] = found
        return found

    def _gap(self, shade: Shade, target: Shade) -> int:
        body, other = shade.body, target.body
        key = body.id, body.at, other.id, other.at
        if (found := self._gaps.get(key)) is None:
            view, profile = self.view, shade.profile
            found = view.gap(
                body, profile, screens(view.board, body, other) if profile.ranged else set(), other
            )
            self._gaps[key] = found
        return found


def _closed_in(body: Body, target: Body) -> Body:
    """Next to the target, on the side that it comes from."""
    dx, dy = STEPS[way_of(target.vector_to(body))]
    x, y = target.at
    x += target.footprint.width if dx > 0 else -body.footprint.width if dx else 0
    y += target.footprint.height if dy > 0 else -body.footprint.height if dy else 0
    return body.placed((x, y))
