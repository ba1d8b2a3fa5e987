"""What it is worth to stand on a square: the way forward, the objective, choke points and the danger."""

from functools import cached_property

from game.ai.evaluation.destinations import destination_of
from game.ai.evaluation.hazards import hazardous_positions, must_brave_hazard
from game.ai.evaluation.pathfinding import Distances
from game.ai.evaluation.roles import is_rooted, is_vital
from game.ai.evaluation.sums import add_up
from game.ai.evaluation.threats import LATER, Threats
from game.ai.planning.actions import Actions
from game.ai.planning.formation import Line, place_in_line
from game.board.geometry import STEPS, Facing, Square, arc_of, way_of
from game.rules.flow.goals import is_in_goal
from game.rules.state.unit import Unit
from game.turns.moves import positions_beside

# How much of the expected loss a unit minds. Each round without a wound takes a share off, so nobody stalls.
_CAUTION = 0.5
_IMPATIENCE = 0.4
# So does each round after the first few, against an enemy that wounds from safety and will not come.
_WEARINESS, _FRESH_ROUNDS = 0.15, 3
# How much bolder a fighter is, once formed up, if only the enemy can shoot: waiting costs it more.
_OUTSHOT = 1.5
# What a step ahead of its place in the line costs, and a step behind it, beside what a step forward gains.
_AHEAD, _BEHIND = 1.5, 0.6
# One step towards the goal, in AP, for a unit that must escape.
_FLIGHT = 2.0
# The share of the worst that a vital unit is taken to suffer; and defeat, beside losing all nearby.
_HUNTED, _DEFEAT = 0.3, 1.0
# The quiet rounds (V1) after which it minds no more than the others.
_PATIENCE = 4
# The steps that a unit is sure to cover in a round, when it asks if it has time to be careful.
_PACE = 5
# In points: the least that a step of an errand is worth, and what getting there is.
_ERRAND_STEP, _ERRAND_END = 0.4, 2.0
# The rest are shares of a round's offence.
_NO_SHOT = 0.2
_IN_STRIDE = 0.25
_OUT_OF_LINE = {False: 0.15, True: 0.3}
_PINCER = 0.25
_OPEN_BACK = 0.08
_CHOKE, _BAR = 0.6, 1.5
_SOLE_HOLDER, _FELLOW_HOLDER = 0.9, 0.15


class PositionValue:
    def __init__(self, view: Threats, actions: Actions) -> None:
        self.view, self._actions = view, actions
        battle, unit = view.battle, view.unit
        self.movement = battle.movement(unit)
        self.destination = destination_of(battle, unit, view.foes)
        self.goal, self.escaping = self.destination.goal, self.destination.urgent
        self.shunned = self.destination.shunned | hazardous_positions(view.ground, unit.body)
        objective = battle.scenario.objective
        self.is_baffled = self._is_baffled()
        self._waiting = self.destination.kind == "wait" or self.is_baffled
        self._braves = must_brave_hazard(battle, unit, self.destination.positions)
        # Those who must win by a certain round cannot afford much care.
        quiet = max(0, battle.round - battle.last_hurt_round - 1) + (objective in ("survive", "escape"))
        weary = _WEARINESS * max(0, battle.round - _FRESH_ROUNDS)
        self._patience = 1 if self._waiting else max(0, 1 - _IMPATIENCE * quiet - weary)
        must_close = battle.round > 1 and not self._waiting and not view.profile.ranged
        outshot = _OUTSHOT * view.outshot() if must_close else 0
        self.caution, self._defeat = _CAUTION * self._patience / (1 + outshot), 0.0
        self._slope = view.profile.price * view.tuning.advance * (1 + outshot / 2)
        if self.escaping:
            self._slope = _FLIGHT * max(view.profile.price, 0.1 * view.profile.weight * unit.hp**0.5)
        elif self._waiting or not (view.profile.usual_attack or self.goal):
            self._slope = 0
        elif view.profile.aids and not quiet:
            self._slope /= 2
        if self._is_shielded():
            at_stake = add_up(view.profiles.stake(each).loss(each.hp) for each in (unit, *view.allies))
            self._defeat = _DEFEAT * at_stake * max(0, 1 - battle.quiet_rounds / _PATIENCE)
            self._slope = min(self._slope, view.profile.price * view.tuning.advance)
        if self.destination.kind in ("errand", "bar") or self.escaping:
            self._slope = max(self._slope, _ERRAND_STEP)
        self._worth: dict[Square, float] = {}

    def _is_baffled(self) -> bool:
        """Whether it is hurt, and has no way to get at any enemy. It then makes them come out."""
        unit = self.view.unit
        if self.destination.kind != "fight" or self.view.profile.ranged:
            return False
        return unit.hp < self.view.battle.creature(unit).hp and not self.distances.has_way

    def _is_shielded(self) -> bool:
        """Whether it is vital, has allies to take the risks, and has the time to let them."""
        battle, unit = self.view.battle, self.view.unit
        if not is_vital(battle, unit) or all(is_rooted(u) or is_vital(battle, u) for u in self.view.allies):
            return False
        limit = battle.scenario.round_limit
        return not (limit and self.escaping and self.distances.at(unit.at) > _PACE * (limit - battle.round))

    @cached_property
    def distances(self) -> Distances:
        return Distances(self.movement, self.destination.positions)

    def worth(self, at: Square) -> float:
        if (found := self._worth.get(at)) is None:
            loss = self.view.peril(at).loss + self._open_back(at)
            found = self._worth[at] = self.promise(at) - self.caution * loss - self.harm(at)
        return found

    def _risk_of_defeat(self, at: Square) -> float:
        """For a vital unit. A scratch is nothing, but the risk climbs steeply as the blows near its HP."""
        view = self.view
        if view.unit.hp <= 0:
            return 0
        share = (_HUNTED * view.peril(at).worst / view.profiles.stake(view.unit).loss(view.unit.hp)) ** 3
        return 0 if self.escaping and self.is_goal(at) else self._defeat * share / (1 + share)

    def is_goal(self, at: Square) -> bool:
        return bool(self.goal and self.goal & self.view.ground.bit(at))

    def harm(self, at: Square, stays: bool = True) -> float:
        """What the ground itself costs: a hazard on stopping and as a round begins, or leaving too soon."""
        view, unit = self.view, self.view.unit
        if not self.shunned or not self.shunned & (bit := view.ground.bit(at)):
            return 0
        damage = view.ground.damage_to(unit.body.placed(at)) * ((at != unit.at) + stays)
        stake = view.profiles.stake(unit)
        if damage >= unit.hp or self.destination.shunned & bit:
            return 4 * stake.loss(unit.hp)
        return 0 if self._braves else stake.loss(damage)

    def promise(self, at: Square) -> float:
        """Its worth, apart from the wounds that it may bring."""
        promise = self._prospect(at) + self._objective(at) + self._pincer(at)
        if self.distances.at(at) < self._line.front:
            promise -= _OUT_OF_LINE[self._line.screened] * self.view.profile.offence
        return promise - self._risk_of_defeat(at) if self._defeat else promise

    def progress(self, at: Square) -> float:
        """What it is worth to be so near the destination, short of leaving the others behind."""
        steps = self.distances.at(at)
        astray = _AHEAD * max(0, self._line.front - steps) + _BEHIND * max(0, steps - self._line.rear)
        return (
            -self._slope * (steps + astray) * (0.5 if self.view.profile.ranged and not self.escaping else 1)
        )

    @cached_property
    def _line(self) -> Line:
        kind, view = self.destination.kind, self.view
        if kind not in ("fight", "hold") or not view.style.teamwork or not self._patience:
            return Line()
        line = place_in_line(view, self.distances.at)
        if kind == "hold" and (not line.screened or view.battle.holder not in (None, view.unit.team)):
            return Line()
        # It holds back, but does not give up ground that it has.
        return line._replace(front=min(line.front, self.distances.at(self.view.unit.at)))

    def _prospect(self, at: Square) -> float:
        """What the square promises for the rounds to come."""
        view, profile = self.view, self.view.profile
        if profile.ranged and not self.escaping:
            body = view.unit.body.placed(at)
            for foe in view.foes:
                if body.distance_to(foe.body) <= profile.reach and self._actions.sees(body, foe):
                    return -0.3 * self._slope * self.distances.at(at) if self.goal else 0
            return -_NO_SHOT * profile.offence + self.progress(at)
        steps = self.distances.at(at)
        poised = view.stride > 0 and not self._waiting and steps <= view.stride
        return _IN_STRIDE * profile.offence * poised + self.progress(at)

    @cached_property
    def _contacts(self) -> list[tuple[Unit, Facing]]:
        """Each enemy that an ally stands next to, with the way that it would face to strike that ally."""
        view = self.view
        if view.profile.ranged or not view.profile.usual_attack or not view.style.teamwork:
            return []
        pairs = ((foe, ally) for foe in view.foes[:3] for ally in view.allies if foe.distance_to(ally) <= 1)
        return [(foe, way_of(foe.body.vector_to(ally.body))) for foe, ally in pairs]

    def _pincer(self, at: Square) -> float:
        """An enemy between two must show its back to one of them."""
        for foe, way in self._contacts:
            body = self.view.unit.body.placed(at)
            if body.distance_to(foe.body) <= 1 and arc_of(way, foe.body.vector_to(body)) == "rear":
                return _PINCER * self.view.profile.offence
        return 0

    def _objective(self, at: Square) -> float:
        if self.is_goal(at):
            return self.goal_worth
        return _CHOKE * self.view.profile.offence if at in self.chokes else 0

    @cached_property
    def goal_worth(self) -> float:
        view = self.view
        if self.destination.kind == "errand" and (self.destination.use or not self.escaping):
            return _ERRAND_END + view.profile.offence / 2
        if self.escaping:
            return 4 * view.profiles.stake(view.unit).loss(view.unit.hp)
        if self.destination.kind == "bar":
            return _BAR * view.profile.offence
        if self._line.screened or any(is_in_goal(view.battle, ally) for ally in view.allies):
            return _FELLOW_HOLDER * view.profile.offence
        losing = view.battle.holder not in (None, view.unit.team)
        return _SOLE_HOLDER * view.profile.offence * (3 if losing else 1)

    @cached_property
    def chokes(self) -> list[Square]:
        """Allies' squares that would bar a narrow way if shared, with friends behind and enemies before."""
        view, unit = self.view, self.view.unit
        if view.profile.ranged or view.profile.aids or not view.foes or self.goal or not self.caution:
            return []
        fits, found = view.ground.going(unit.body.footprint, ()).fits, []
        for ally in view.allies:
            x, y = ally.at
            if ally.body.footprint.size > 1 or unit.body.footprint.size > 1 or unit.distance_to(ally) > 8:
                continue
            ways = [way for way, (dx, dy) in STEPS.items() if fits & view.ground.bit((x + dx, y + dy))]
            if ways not in (["north", "south"], ["east", "west"]) or view.profiles.profile(ally).ranged:
                continue
            wards = [
                u for u in view.allies if u is not ally and (self._waiting or view.profiles.profile(u).ranged)
            ]
            for way in ways:
                before = [f for f in view.foes if arc_of(way, ally.body.vector_to(f.body)) == "front"]
                behind = [u for u in wards if arc_of(way, ally.body.vector_to(u.body)) == "rear"]
                if 2 * len(before) > len(view.foes) and (behind or self._waiting):
                    found.append(ally.at)
        return found

    @cached_property
    def _beside_foes(self) -> int:
        return positions_beside(self.view.battle, self.view.unit, self.view.foes)

    def _open_back(self, at: Square) -> float:
        """The risk of being pinned by one enemy while another walks round behind."""
        if not self._beside_foes & self.view.ground.bit(at):
            return 0
        view, body = self.view, self.view.unit.body.placed(at)
        front = next((foe for foe in view.foes if body.distance_to(foe.body) <= 1), None)
        if front is None or "all_round" in body.traits:
            return 0
        dx, dy = front.body.vector_to(body)
        dx, dy = ((dx > 0) - (dx < 0), 0) if abs(dx) >= abs(dy) else (0, (dy > 0) - (dy < 0))
        if not self.movement.may_pass((at[0] + dx, at[1] + dy)):
            return 0
        risk = 0.0
        for threat in view.enemy_threats:
            if (
                threat.foe is not front
                and not threat.profile.ranged
                and threat.foe.body.distance_to(body) <= 4
            ):
                risk += _OPEN_BACK * threat.profile.offence * (1 if threat.active else LATER)
        return risk
