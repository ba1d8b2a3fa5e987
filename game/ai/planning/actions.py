"""The best check that a unit could make from a position: a blow, an area or a healing."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from game.ai.evaluation.blow_value import Stake, costs_of, expected
from game.ai.evaluation.hazards import damage_after_shift, retreats_badly
from game.ai.evaluation.roles import breaks_stance
from game.ai.evaluation.threats import Threats
from game.ai.planning.habits import attack_dice
from game.board.body import Body
from game.board.geometry import STEPS, Square, arc_of
from game.board.sight import screens
from game.rules.combat.aiming import level_to_reach, take_aim, target_refusal
from game.rules.combat.facing import arc_of_attack, engaging
from game.rules.combat.rolling import check_of, hindrance, modifiers
from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.rolls.checks import Check
from game.rules.state.commands import Use
from game.rules.state.unit import Unit

# A second blow in the round may never come, and finds the target with less to lose.
_FOLLOW_UP = 0.8
_OWN_SIDE = 1.2
# A target that is driven into a hazard must also leave it, or suffer it again.
_LINGERING = 1.5


class Aimed(NamedTuple):
    """One thing to aim at with one technique, and its worth for each number of dice."""

    technique: Technique
    worth: Sequence[float]
    target: int | None = None
    aim: Square | None = None


class Choice(NamedTuple):
    """`gain` is net of all that is paid, the AP for getting there included."""

    gain: float
    use: Use


class Actions:
    def __init__(self, view: Threats) -> None:
        self.view = view
        self._best_on: dict[tuple[object, ...], Choice | None] = {}
        self._screens: dict[int, frozenset[Square]] = {}

    def choices(self, ghost: Unit, spent: int, prices: tuple[float, ...], areas: bool) -> list[Choice]:
        """The best check on each enemy, the best healing and the best area.

        `ghost` is the unit as it would be, with `spent` AP gone since `prices` were set.
        """
        view, found = self.view, []
        profile = view.profiles.profile(ghost)
        changes = (
            tuple(modifiers(view.battle, ghost, profile.usual_attack).items()) if profile.usual_attack else ()
        )
        stance = ghost.gaits, ghost.weapon, spent, prices, changes
        # Beside a hazard, it matters which way a blow drives its target.
        seen, place = 0, ghost.at if view.ground.hazards else None
        for foe in view.foes:
            distance = ghost.body.distance_to(foe.body)
            if seen >= view.style.targets and not foe.leader:
                continue
            if distance > profile.farthest or (distance > 1 and not self.sees(ghost.body, foe)):
                continue
            purse = 0 if self.is_behind(ghost, foe) else foe.purse
            key = stance, foe.id, purse, distance if distance <= 7 else distance + -distance % 5, place
            if key not in self._best_on:
                blows = self._blows_on(ghost, profile.attacks, foe, distance, purse)
                self._best_on[key] = self._pick(ghost, blows, spent, prices)
            found.append(self._best_on[key])
            seen += 1
        if profile.aids and self._wounded:
            found.append(self._pick(ghost, self._healings(ghost, profile.aids), spent, prices))
        if areas:
            found.append(self._pick(ghost, self._areas(ghost, profile.attacks + profile.aids), spent, prices))
        return [choice for choice in found if choice]

    def dice_for(self, technique: Technique, use: Use) -> int | None:
        """The best dice for a check that is already aimed; None if it does no good. Raises Refused."""
        view, unit = self.view, self.view.unit
        aim = take_aim(view.battle, unit, technique, technique.most_dice(unit.purse), use.target, use.aim)
        worth = self._worth_on_all(unit, technique, aim.targets, aim.least_level)
        aimed = Aimed(technique, worth, None if technique.area else use.target, use.aim)
        choice = self._pick(unit, iter([aimed]), 0, view.prices(unit.at))
        return choice.use.dice if choice else None

    def sees(self, body: Body, foe: Unit) -> bool:
        if foe.id not in self._screens:
            self._screens[foe.id] = screens(self.view.board, body, foe.body)
        return self.view.clear_line(body, foe.body, self._screens[foe.id])

    def is_behind(self, ghost: Unit, foe: Unit) -> bool:
        if not self.view.style.teamwork or arc_of(foe.facing, foe.body.vector_to(ghost.body)) != "rear":
            return False
        if foe.engaged and ghost.at != self.view.unit.at:
            # It stays turned away only if somebody else keeps it busy.
            twin, foe = self.view.battle.copy(), foe.copy()
            twin.units[ghost.id] = ghost
            foe.engaged = bool(engaging(twin, foe))
        return arc_of_attack(foe, ghost) == "rear"

    def _pick(
        self, ghost: Unit, blows: Iterator[Aimed], spent: int, prices: Sequence[float]
    ) -> Choice | None:
        """The best blow by its worth less its price; and then its dice, with an eye to a second blow."""
        view, purse = self.view, ghost.purse
        top, best, best_dice = float("-inf"), None, 0
        for blow in blows:
            costs, worth, extra = (
                costs_of(blow.technique),
                blow.worth,
                blow.technique.mp * view.profile.mp_price,
            )
            for dice in attack_dice(view.style.habit, blow.technique, purse):
                gain = worth[dice] - prices[spent + costs[dice]] - extra
                if gain > top and worth[dice] > 0:
                    top, best, best_dice = gain, blow, dice
        if best is None:
            return None
        technique, worth = best.technique, best.worth
        if view.order.runs_on_ap and ghost.mp >= 2 * technique.mp:
            costs, extra = costs_of(technique), technique.mp * view.profile.mp_price
            whole = self._all_there_is(best)
            for dice in attack_dice(view.style.habit, technique, purse):
                if (first := costs[dice]) >= ghost.ap:
                    break
                left = max(0.5 * worth[dice], whole - worth[dice])
                own, paid = worth[dice], spent + first
                for more in attack_dice(view.style.habit, technique, purse - first):
                    second = worth[more]
                    gain = own + _FOLLOW_UP * (second if second < left else left) - prices[paid + costs[more]]
                    if gain - 2 * extra > top:
                        top, best_dice = gain - 2 * extra, dice
        return Choice(top, Use(ghost.id, best_dice, technique.weapon, technique.arts, best.target, best.aim))

    def _all_there_is(self, blow: Aimed) -> float:
        if blow.target is None or blow.technique.targets != "enemy":
            return blow.worth[-1]
        target = self.view.battle.units[blow.target]
        return self.view.profiles.stake(target).loss(target.hp)

    def _blows_on(
        self, ghost: Unit, attacks: Sequence[Technique], foe: Unit, distance: int, purse: int
    ) -> Iterator[Aimed]:
        view = self.view
        for attack in attacks:
            if (
                attack.area
                or len(attack.arts) > view.style.arts
                or distance > attack.farthest(attack.most_dice(ghost.purse))
                or hindrance(ghost, attack)
                or retreats_badly(view.battle, attack, ghost, foe)
            ):
                continue
            changes = modifiers(view.battle, ghost, attack)
            check = check_of(attack, attack.rating, changes, level_to_reach(attack, distance))
            yield Aimed(attack, self._worth_on(ghost, attack, check, foe, purse), foe.id)

    def _worth_on(
        self, ghost: Unit, attack: Technique, check: Check, target: Unit, purse: int
    ) -> Sequence[float]:
        """With the harm of any hazard that the blow would drive the target into."""
        view = self.view
        worth = view.worth(attack, check, ghost, target, ghost.distance_to(target), purse)
        if target.is_enemy(ghost) and (priority := view.priority(target)) != 1:
            worth = tuple([priority * each for each in worth])
        if not (damage := damage_after_shift(view.battle, attack, ghost.body, target.body)):
            return worth
        # The harder the roll is to answer, the likelier the blow lands.
        loss = view.profiles.stake(target).loss(damage) * _LINGERING
        lands = [min(1, level / (1 + purse / 3)) for level in range(check.dice + check.bonus + 1)]
        return [blow + loss * chance for blow, chance in zip(worth, expected(check, lands), strict=True)]

    @cached_property
    def _wounded(self) -> list[Unit]:
        view = self.view
        return [unit for unit in (view.unit, *view.allies) if unit.hp < view.battle.creature(unit).hp]

    def _healing(self, ghost: Unit, aid: Technique, ally: Unit, least_level: int) -> tuple[float, ...]:
        view = self.view
        check = check_of(aid, aid.rating, modifiers(view.battle, ghost, aid), least_level)
        by_level = [healing_worth(view, ally, aid.healing(n)) for n in range(check.dice + check.bonus + 1)]
        return expected(check, by_level)

    def _healings(self, ghost: Unit, aids: Sequence[Technique]) -> Iterator[Aimed]:
        for aid in aids:
            if aid.area or hindrance(ghost, aid):
                continue
            for ally in self._wounded:
                if not target_refusal(self.view.battle, ghost, aid, ally, aid.most_dice(ghost.purse)):
                    least = level_to_reach(aid, 0 if ally.id == ghost.id else ghost.distance_to(ally))
                    yield Aimed(aid, self._healing(ghost, aid, ally, least), ally.id)

    def _areas(self, ghost: Unit, techniques: Sequence[Technique]) -> Iterator[Aimed]:
        caught: dict[tuple[object, ...], list[tuple[Square, tuple[Unit, ...]]]] = {}
        for technique in techniques:
            if not technique.area or hindrance(ghost, technique) or breaks_stance(ghost, technique):
                continue
            if len(technique.arts) > self.view.style.arts:
                continue
            shape = technique.area, technique.cover, technique.reach, technique.targets
            if shape not in caught:
                caught[shape] = list(self._aims(ghost, technique))
            for aim, targets in caught[shape]:
                yield Aimed(technique, self._worth_on_all(ghost, technique, targets), aim=aim)

    def _worth_on_all(
        self, ghost: Unit, technique: Technique, targets: Sequence[Unit], least_level: int = 1
    ) -> list[float]:
        view, total = self.view, [0.0] * (technique.rating + 1)
        check = check_of(technique, technique.rating, modifiers(view.battle, ghost, technique), least_level)
        worth: Sequence[float]
        for target in targets:
            if technique.targets != "enemy":
                worth, sign = self._healing(ghost, technique, target, least_level), 1.0
            else:
                purse = 0 if self.is_behind(ghost, target) else target.purse
                worth = self._worth_on(ghost, technique, check, target, purse)
                sign = 1 if target.is_enemy(ghost) else -_OWN_SIDE
            total = [so_far + sign * more for so_far, more in zip(total, worth, strict=True)]
        return total

    def _aims(self, ghost: Unit, technique: Technique) -> Iterator[tuple[Square, tuple[Unit, ...]]]:
        """Squares worth aiming at, each with whom it would catch."""
        view, area = self.view, technique.area
        assert area is not None
        burst = area.shape == "burst"
        reach = technique.farthest(0) + burst * area.size
        wanted = view.foes if technique.targets == "enemy" else self._wounded
        near = [unit for unit in wanted if ghost.distance_to(unit) <= reach][:4]
        squares = [unit.body.nearest_square(ghost.at) for unit in near]
        if burst:
            # Between two to catch both, or off to one side to spare a friend.
            pairs = (pair for pair in combinations(near, 2) if pair[0].distance_to(pair[1]) <= 2 * area.size)
            squares = [at for one, other in pairs for at in _between(one, other)][:4] + squares
            friends = (ghost, *view.allies) if technique.targets == "enemy" else ()
            for x, y in squares[-len(near) :][:2]:
                if any(friend.body.distance_to_square((x, y)) <= area.size for friend in friends[1:]):
                    beyond = [(x + dx, y + dy) for dx, dy in STEPS.values()]
                    squares.append(
                        max(beyond, key=lambda at: min(u.body.distance_to_square(at) for u in friends))
                    )
        for square in dict.fromkeys(squares):
            try:
                targets = take_aim(view.battle, ghost, technique, 1, None, square).targets
            except Refused:
                continue
            if targets:
                yield square, targets


def _between(one: Unit, other: Unit) -> list[Square]:
    (ax, ay) = one.body.nearest_square(other.at)
    (bx, by) = other.body.nearest_square((ax, ay))
    if (ax + bx) % 2 and (ay + by) % 2:
        x, y = (ax + bx) // 2, (ay + by) // 2
        return [(x, y), (x + 1, y + 1)] if (ax < bx) != (ay < by) else [(x + 1, y), (x, y + 1)]
    return [((ax + bx) // 2, (ay + by) // 2)]


def healing_worth(view: Threats, ally: Unit, hp: int) -> float:
    healed = min(ally.hp + hp, view.battle.creature(ally).hp)
    return Stake(healed, view.profiles.profile(ally).weight).loss(healed - ally.hp)
