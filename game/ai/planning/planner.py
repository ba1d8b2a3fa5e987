"""Every plan worth a look is scored, as a blow plus the square that it ends on."""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import NamedTuple

from game.ai.evaluation.blow_value import chances, chances_by_dice, costs_of
from game.ai.evaluation.facing import foes_behind, wary_facing
from game.ai.evaluation.roles import is_rooted
from game.ai.evaluation.threats import Threats
from game.ai.planning.actions import Actions, healing_worth
from game.ai.planning.move_candidates import MoveCandidate, move_candidates
from game.ai.planning.position_value import PositionValue
from game.board.geometry import Facing, Square, arc_of, offset, turned_towards
from game.rules.combat.aiming import dash_reach, target_refusal
from game.rules.combat.chores import validate_break_free
from game.rules.combat.rolling import check_of, hindrance, modifiers, technique_of
from game.rules.state.commands import BreakFree, Command, Draw, Face, Interact, Move, Stand, Use, UseItem
from game.rules.state.unit import Unit
from game.turns import legal_commands, refusal

# A move must be better than standing still by this much, and by a little more for each step.
_BOTHER, _STEP = 0.4, 0.02
# A unit that has moved in this round, or has just struck in a melee, needs this many AP of reason to wander.
_SECOND_THOUGHTS = 1.5
# And this many more for a single step or a second move, if no blow is to follow.
_FIDGET = 2.5
# The share of a round's offence that a healer loses by hurrying, and so not casting, while a friend fights.
_NO_HEALING = 0.3
# A better weapon in hand is worth this share of the offence that it adds to a round.
_REARMING = 0.5


class Plan(NamedTuple):
    """A move, a command, or one and then the other. `ends` is where a move after the command would lead."""

    score: float
    command: Command | None = None
    move: MoveCandidate | None = None
    ends: Square | None = None


class Planner:
    def __init__(self, view: Threats, rng: Random) -> None:
        self.view, self.unit, self.battle = view, view.unit, view.battle
        self._rng, self._breadth = rng, view.style.breadth
        self.actions = Actions(view)
        self.sense = PositionValue(view, self.actions)
        self._may_strike = view.may_strike()
        self._is_in_contact = bool(view.foes) and self.unit.distance_to(view.foes[0]) <= 1
        self._is_in_melee = self._is_in_contact and not view.profile.ranged

    def command(self, plans: list[Plan]) -> Command:
        """What to do now for the first of these plans."""
        for plan in plans:
            command = self._command_of(plan)
            # A plan rests on quick estimates of sight and range; the engine has the last word.
            if not isinstance(command, Use) or not refusal(self.battle, command):
                return command
        raise AssertionError("resting is always a plan")

    def plans(self) -> list[Plan]:
        """The best first."""
        *chores, rest = legal_commands.other_actions(self.battle, self.unit)
        if self.unit.stance == "guard":
            return [Plan(0, rest)]
        stand = next((chore for chore in chores if isinstance(chore, Stand)), None)
        if stand:
            return [Plan(0, stand)]
        found = [Plan(self.sense.worth(self.unit.at), self._rest(rest))]
        blows = list(self._from_here())
        found += (*blows, *self._journeys(bool(blows)), *self._dashes(), *self._chores(chores))
        return sorted(found, key=lambda plan: -plan.score)

    def _command_of(self, plan: Plan) -> Command:
        if plan.move is None:
            assert plan.command is not None
            return plan.command
        move = plan.move
        path = legal_commands.move_to(move.reach, move.gait, move.via).path
        return Move(self.unit.id, path, move.gait, self._facing(move.via))

    @cached_property
    def _moves(self) -> list[MoveCandidate]:
        return move_candidates(self.sense, self._rng, self._breadth)

    def _from_here(self) -> Iterator[Plan]:
        view, unit = self.view, self.unit
        if self._may_strike and (choices := self.actions.choices(unit, 0, view.prices(unit.at), areas=True)):
            standing, ends = self.sense.worth(unit.at), unit.at
            if view.stride and not self._is_in_melee:
                # In a phase, the moves that are left can follow the blow.
                after = (move for move in self._moves if move.gait != "main" and move.via == move.at)
                for move in after:
                    if (worth := self.sense.worth(move.at) - _BOTHER) > standing:
                        standing, ends = worth, move.at
            yield from (Plan(standing + choice.gain, choice.use, ends=ends) for choice in choices)

    def _journeys(self, has_a_blow: bool) -> Iterator[Plan]:
        view, best_arrivals = self.view, []
        settled = self.unit.gaits or (not self._may_strike and self._is_in_melee)
        second_thoughts = _SECOND_THOUGHTS * view.profile.price * bool(settled)
        leaving = _SECOND_THOUGHTS * view.profile.price * self.sense.is_goal(self.unit.at)
        for move in self._moves:
            prices = view.prices(move.at)
            standing = self.sense.worth(move.at) - move.risk - _BOTHER - _STEP * move.steps
            standing -= 0 if self.sense.is_goal(move.at) else leaving
            if move.via != move.at:
                standing -= self.sense.harm(move.via, stays=False)
            if move.gait != "step" or not self._may_strike:
                idle = standing - second_thoughts - self._dithering(move)
                yield Plan(idle - prices[move.ap] - self._forfeit(move), move=move)
            if move.may_strike and self._may_strike and self._has_a_mark(move):
                best_arrivals.append((standing - 0.5 * move.ap + self._promises_a_back(move), move, standing))
        # Areas are slow to aim, so they are tried only from the best few squares.
        best_arrivals.sort(key=lambda arrival: -arrival[0])
        for rank, (_, move, standing) in enumerate(best_arrivals[: 8 * self._breadth]):
            ghost, prices = self.after(move), view.prices(move.at)
            for choice in self.actions.choices(ghost, move.ap, prices, areas=rank < 2 * self._breadth - 1):
                gain = (choice.gain + prices[move.ap]) * view.tuning.delayed_blow - prices[move.ap]
                gain -= second_thoughts * has_a_blow
                yield Plan(standing + gain - self._forfeit(move) / 2, choice.use, move)

    def _dithering(self, move: MoveCandidate) -> float:
        """Getting nearer is no reason for a single step, nor for a second move within the enemy's reach."""
        view, unit, sense = self.view, self.unit, self.sense
        again = view.order.runs_on_ap and bool(unit.gaits)
        if not (move.steps == 1 and sense.caution) and not (again and view.peril(unit.at).loss):
            return 0
        if sense.destination.kind not in ("fight", "wait", "hold") or sense.is_goal(move.at):
            return 0
        fidgeting = _FIDGET * view.profile.price * view.order.runs_on_ap
        return fidgeting + max(0, sense.progress(move.at) - sense.progress(unit.at))

    def _has_a_mark(self, move: MoveCandidate) -> bool:
        """A quick look for anybody that a check from there could reach."""
        profile, body = self.view.profile, self.unit.body.placed(move.at)
        if profile.aids:
            return True
        if profile.ranged and move.ap and move.gait != "walk" and profile.usual_attack:
            return not hindrance(self.after(move), profile.usual_attack)
        for foe in self.view.foes:
            distance = body.distance_to(foe.body)
            if distance <= 1 or (distance <= profile.farthest and self.actions.sees(body, foe)):
                return True
        return False

    def _promises_a_back(self, move: MoveCandidate) -> float:
        """Enough to keep a square behind an engaged enemy among those that are looked at closely."""
        if not (pinned := [foe for foe in self.view.foes if foe.engaged]):
            return 0
        body = self.unit.body.placed(move.at)
        behind = any(arc_of(foe.facing, foe.body.vector_to(body)) == "rear" for foe in pinned)
        return behind * self.view.profile.offence / 2

    def _forfeit(self, move: MoveCandidate) -> float:
        """What a fast gait gives up for the rest of the round, beyond what the plan already counts."""
        fresh_sprint = move.gait == "sprint" and "sprint" not in self.unit.gaits
        forfeit = 0.5 * self.view.profile.price * fresh_sprint
        if self._is_on_call and all(hindrance(self.after(move), aid) for aid in self.view.profile.aids):
            forfeit += _NO_HEALING * self.view.profile.offence
        return forfeit

    @cached_property
    def _is_on_call(self) -> bool:
        """Whether it could yet heal a friend who is in sight, and next to an enemy."""
        view, unit = self.view, self.unit
        aids = [aid for aid in view.profile.aids if not hindrance(unit, aid)]
        return any(
            not target_refusal(self.battle, unit, aid, ally, aid.most_dice(unit.purse))
            for aid in aids[:1]
            for ally in view.allies
            if any(ally.distance_to(foe) <= 1 for foe in view.foes)
        )

    def after(self, move: MoveCandidate) -> Unit:
        ghost = self.unit.copy()
        ghost.body, ghost.ap = ghost.body.placed(move.at), ghost.ap - move.ap
        if move.ap and move.gait not in ghost.gaits:
            ghost.gaits += (move.gait,)
        return ghost

    def _dashes(self) -> Iterator[Plan]:
        """A dash gets away from interceptors, and some get through a held square."""
        view, unit, sense = self.view, self.unit, self.sense
        if not view.profile.dashes or not (view.board.held or self._is_in_contact) or is_rooted(unit):
            return
        for dash in view.profile.dashes:
            if legal_commands.technique_refusal(self.battle, unit, dash):
                continue
            dice = dash.most_dice(min(unit.purse, 2 * dash.threshold + 3))
            works = 1 - chances(check_of(dash, dice, modifiers(self.battle, unit, dash)))[0]
            stops = dash_reach(self.battle, unit, dash).stops() & ~view.ground.bit(unit.at)
            places = [view.ground.first_square(board) for board in sense.distances.stages(stops, 1)]
            places += [move.at for move in self._moves if view.ground.bit(move.at) & stops]
            for at in dict.fromkeys(places):
                score = works * sense.worth(at) + (1 - works) * sense.worth(unit.at) - _BOTHER
                score -= _SECOND_THOUGHTS * view.profile.price * bool(unit.gaits)
                score -= view.prices(at)[dash.cost(dice)] + dash.mp * view.profile.mp_price
                yield Plan(score, Use(unit.id, dice, dash.weapon, dash.arts, aim=at))

    def _chores(self, chores: list[Command]) -> Iterator[Plan]:
        view, unit = self.view, self.unit
        standing, prices = self.sense.worth(unit.at), view.prices(unit.at)
        for chore in chores:
            if isinstance(chore, BreakFree):
                gain, dice = self._breaking_free(chore)
                yield Plan(standing + gain, BreakFree(unit.id, dice))
            elif isinstance(chore, Interact):
                if chore.at in self.sense.destination.use:
                    yield Plan(standing + self.sense.goal_worth * (10 if self.sense.escaping else 2), chore)
            elif isinstance(chore, Draw | UseItem):
                ghost, cost = unit.copy(), view.order.chore_cost(self.battle, chore)
                ghost.ap -= cost
                if isinstance(chore, Draw):
                    ghost.weapon = chore.weapon
                    gain = _REARMING * (self._armed(ghost) - self._armed(unit))
                else:
                    gain = self._item_worth(chore)
                room = view.order.leaves_a_blow(self.battle, chore)
                choices = (
                    self.actions.choices(ghost, cost, prices, False) if room and self._may_strike else []
                )
                gain += max([-prices[cost], *(choice.gain for choice in choices)])
                yield Plan(standing + gain - 2 * _BOTHER, chore)

    def _armed(self, unit: Unit) -> float:
        """A round's offence with the weapon in hand, at the range that the fight is at."""
        profile = self.view.profiles.profile(unit)
        if self._is_in_contact:
            return profile.price * profile.income * (0.8 if profile.ranged else 1)
        return profile.offence

    def _item_worth(self, chore: UseItem) -> float:
        """Less what it would be worth later, so that an item is not wasted on a scratch."""
        view, item, ally = self.view, self.battle.library.items[chore.item], self.battle.units[chore.target]
        creature, mp_price = self.battle.creature(ally), view.profiles.profile(ally).mp_price
        worth = healing_worth(view, ally, item.heal) + min(item.restore, creature.mp - ally.mp) * mp_price
        run_dry = item.restore and creature.mp and not ally.mp
        return worth - 0.5 * (item.heal + item.restore * mp_price) + (3 * mp_price if run_dry else 0)

    def _breaking_free(self, command: BreakFree) -> tuple[float, int]:
        view, unit = self.view, self.unit
        stuck = view.profile.ranged or self.sense.escaping or not view.dice_to_strike()
        worth = view.profile.price * (2 * unit.entangled + (unit.grappled > 0) * (7 if stuck else 1))
        technique, prices = technique_of(self.battle, unit, "break_free"), view.prices(unit.at)
        check = validate_break_free(self.battle, command)._replace(dice=technique.most_dice(unit.purse))
        odds, costs = chances_by_dice(check), costs_of(technique)
        return max((worth * (1 - odds[n][0]) - prices[costs[n]], n) for n in range(1, check.dice + 1))

    def _rest(self, rest: Command) -> Command:
        """Before it rests, a unit turns so that no enemy is at its back."""
        unit, foes, facing = self.unit, self.view.foes, self._facing(self.unit.at)
        if foes_behind(unit.body, unit.facing, foes) > foes_behind(unit.body, facing, foes):
            return Face(unit.id, facing)
        return rest

    def _facing(self, at: Square) -> Facing:
        if not self.view.foes:
            return turned_towards(self.unit.facing, offset(self.unit.at, at))
        return wary_facing(self.unit.body.placed(at), self.view.foes)
