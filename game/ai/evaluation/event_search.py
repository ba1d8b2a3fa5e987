"""Which events a team must set off in order to win (E5).

The search imagines only what an event can be seen to do: the ground that it changes, the units that it frees
or removes, and the win that it gives. It knows nothing of the enemies that it would bring or wake.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.ai.evaluation.pathfinding import (
    beside,
    goal_positions,
    is_escaping,
    is_surviving,
    longest_way,
    terrain_with_doors_open,
)
from game.ai.evaluation.roles import is_rooted
from game.board.body import Body, square_footprint
from game.board.ground import Ground
from game.rules.combat.interaction import is_spent, may_happen
from game.rules.data.scenario import MapEvent
from game.rules.flow.goals import escape_count, have_escaped, needed_to_escape
from game.rules.flow.map_events import things_named
from game.rules.state.apply import apply
from game.rules.state.battle import Battle
from game.rules.state.events import Arrived, Happened, Joined, ThingSet
from game.rules.state.unit import Unit

# The most events that one search tries.
_BUDGET = 200
# Positions that suit a body, by the ground as it is now and the things that are imagined away.
_fits: WeakKeyDictionary[Ground, dict[object, int]] = WeakKeyDictionary()


class _Future(NamedTuple):
    battle: Battle
    winner: int | None = None


def trigger_positions(ground: Ground, unit: Unit, event: MapEvent) -> int:
    """Where the unit could set off an `enter` or a `use`."""
    squares = ground.bits(event.squares)
    return ground.touching(
        ground.grown(squares) if event.when == "use" else squares, unit.body.footprint.squares
    )


class EventSearch:
    """For one unit's decision. Unlocked doors count as open, and other units as out of the way."""

    def __init__(self, battle: Battle, unit: Unit) -> None:
        self._battle, self._unit, self._ground = battle, unit, battle.ground
        self._events = battle.scenario.events
        self._regions: dict[int, list[int]] = {}
        self._budget = 0

    def needed(self) -> list[int]:
        """The numbers of the events to set off, in order. Empty if none is needed, or if none would do."""
        battle, team, now = self._battle, self._unit.team, _Future(self._battle)
        useful = [n for n in range(len(self._events)) if not is_spent(battle, n) and self._is_useful(n)]
        if not useful:
            return []
        is_open = self._is_way_open(now)
        if is_open and goal_positions(battle, self._unit):
            return []
        useful.sort(key=self._steps_to)
        wins = any((side := self._events[n].win) and battle.team_of(side) == team for n in useful)
        if wins and (found := self._search(useful, lambda future: future.winner == team)):
            return found
        return [] if is_open else self._search(useful, self._is_way_open)

    def can_set_off(self, unit: Unit, number: int, battle: Battle | None = None) -> int:
        """The positions that the unit can get to, from which it could set off this `enter` or `use`."""
        battle, event = battle or self._battle, self._events[number]
        if not may_happen(battle, number, unit) or (is_rooted(unit) and event.when == "enter"):
            return 0
        return self.region(unit, battle) & trigger_positions(self._ground, unit, event)

    def region(self, unit: Unit, battle: Battle | None = None) -> int:
        """All the positions that the unit can get to."""
        here = self._ground.bit(unit.at)
        if is_rooted(unit):
            return here
        fits = self._fitting(battle or self._battle, unit.body)
        known = self._regions.setdefault(fits, [])
        if found := next((region for region in known if region & here), 0):
            return found
        region, ring = 0, here
        for _ in range(longest_way(self._ground)):
            region |= ring
            if not (ring := self._ground.grown(ring) & fits & ~region):
                break
        if fits & here:
            known.append(region)
        return region

    def _fitting(self, battle: Battle, body: Body) -> int:
        ground, known = self._ground, _fits.setdefault(self._ground, {})
        if (key := (battle.absent_things, body.footprint, body.traits)) not in known:
            kinds = terrain_with_doors_open(battle)
            entered = ground.going(square_footprint(1), body.traits).fits & ~ground.bits(kinds)
            entered |= ground.bits(at for at, kind in kinds.items() if ground.kinds[kind].admits(body.traits))
            known[key] = ground.everywhere & ~ground.touching(~entered, body.footprint.squares)
        return known[key]

    def _is_useful(self, number: int) -> bool:
        """Whether the team could set it off, and it does more than speak or bring enemies."""
        battle, event = self._battle, self._events[number]
        if event.when in ("falls", "hurt"):
            if is_surviving(battle, self._unit):
                return False
        elif event.when not in ("enter", "use"):
            return False
        return bool(
            event.win
            or event.join
            or things_named(battle, event.remove + event.add)
            or battle.named(*event.remove)
            or self._freed(battle, event)
            or any(event.name in other.after for other in self._events)
        )

    def _freed(self, battle: Battle, event: MapEvent) -> list[Unit]:
        """The units that it brings, and without which there is no escape."""
        needed = (unit for unit in needed_to_escape(battle) if unit.status == "absent")
        return [unit for unit in needed if any(map(battle.placement(unit).bears, event.add))]

    def _steps_to(self, number: int) -> float:
        ground, unit, event = self._ground, self._unit, self._events[number]
        if event.subject:
            wanted = beside(ground, unit, (foe for foe in self._battle.named(event.subject) if foe.standing))
        else:
            wanted = trigger_positions(ground, unit, event)
        region, near, steps = self.region(unit), ground.bit(unit.at), 0
        if not wanted & region:
            return float("inf")
        while not near & wanted:
            near, steps = ground.grown(near) & region, steps + 1
        return steps

    def _search(self, numbers: list[int], is_enough: Callable[[_Future], bool]) -> list[int]:
        """Depth first and the nearest first; then each event that proves needless is left out."""
        seen, self._budget = set[object](), _BUDGET

        def onward(future: _Future) -> list[int] | None:
            if is_enough(future):
                return []
            battle = future.battle
            state = frozenset(battle.happened), battle.absent_things
            if future.winner is None and state not in seen:
                seen.add(state)
                for number in numbers:
                    after = self._after(future, number) if self._budget > 0 else None
                    if after and (rest := onward(after)) is not None:
                        return [number, *rest]
            return None

        found = onward(_Future(self._battle)) or []
        for place in reversed(range(len(found) - 1)):
            shorter = found[:place] + found[place + 1 :]
            if (end := self._after_all(shorter)) and is_enough(end):
                found = shorter
        return found

    def _after_all(self, numbers: Iterable[int]) -> _Future | None:
        future: _Future | None = _Future(self._battle)
        for number in numbers:
            future = self._after(future, number) if future else None
        return future

    def _after(self, future: _Future, number: int) -> _Future | None:
        """With the event set off, and any others that go with it. None if the team cannot set it off."""
        battle, event, actor = future.battle, self._events[number], None
        if not may_happen(battle, number):
            return None
        self._budget -= 1
        team = sorted(battle.allies(self._unit), key=lambda unit: unit.id != self._unit.id)
        if event.subject:
            prey = [unit for unit in battle.named(event.subject) if unit.standing]
            if not prey or not all(any(self._can_fight(battle, u, foe) for u in team) for foe in prey):
                return None
            battle = battle.copy()
            for foe in prey if event.when == "falls" else ():
                battle.units[foe.id].status = "down"
        else:
            if not (actor := next((u for u in team if self.can_set_off(u, number, battle)), None)):
                return None
            at = self._ground.first_square(self.can_set_off(actor, number, battle))
            battle = battle.copy()
            battle.units[actor.id].body = actor.body.placed(at)
        winner = None
        for each, other in enumerate(self._events):
            alike = (other.when, other.subject) == (event.when, event.subject)
            if (
                alike
                and (not actor or {*event.squares} <= {*other.squares})
                and may_happen(battle, each, actor)
            ):
                self._imagine(battle, each)
                winner = winner or (other.win and battle.team_of(other.win))
        return _Future(battle, winner)

    def _imagine(self, battle: Battle, number: int) -> None:
        event = self._events[number]
        apply(battle, Happened(number))
        for names, there in ((event.remove, False), (event.add, True)):
            for thing in things_named(battle, names):
                apply(battle, ThingSet(thing, there))
        for unit in battle.named(*event.remove):
            unit.status = "withdrawn" if unit.standing else unit.status
        for unit in self._freed(battle, event):
            apply(battle, Arrived(unit.id, unit.at))
        for name, side in event.join:
            for unit in battle.named(name):
                if unit.standing and unit.side != side:
                    apply(battle, Joined(unit.id, side))

    def _can_fight(self, battle: Battle, unit: Unit, foe: Unit) -> bool:
        return foe.is_enemy(unit) and bool(self.region(unit, battle) & beside(self._ground, unit, (foe,)))

    def _is_way_open(self, future: _Future) -> bool:
        """Whether nothing but enemies is left between the unit and its objective."""
        battle, objective = future.battle, future.battle.scenario.objective
        unit = battle.units[self._unit.id]
        if future.winner or unit.team != self._unit.team:
            return future.winner == self._unit.team

        def reaches_goal(runner: Unit) -> bool:
            return bool(self.region(runner, battle) & goal_positions(battle, runner))

        if is_escaping(battle, unit):
            able = [runner for runner in battle.allies(unit) if reaches_goal(runner)]
            awaited = (u for u in needed_to_escape(battle) if u.status != "escaped" and u.arrives is None)
            return len(able) + have_escaped(battle) >= escape_count(battle) and all(
                u in able for u in awaited
            )
        if objective == "hold":
            return reaches_goal(unit)
        foes = battle.enemies(unit)
        if objective == "leader":
            foes = [foe for foe in foes if foe.leader] or foes
        return is_surviving(battle, unit) or not foes or any(self._can_fight(battle, unit, f) for f in foes)
