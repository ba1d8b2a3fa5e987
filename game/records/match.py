"""One battle with its history: who plays it, every command given, and the state after each."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from game.ai.levels import ADVISER, Level
from game.content.folders import MAPS
from game.rules.data.library import Library
from game.rules.data.scenario import Scenario
from game.rules.state.battle import Battle
from game.rules.state.commands import Command, Intercept, React
from game.rules.state.events import ApRolled, Event, InitiativeRolled, Rolled
from game.turns import play, start
from game.turns.forced_answers import forced_answer

Player = Literal["person", Level]
StandingOrder = Literal["ask", "never", "auto"]


@dataclass(frozen=True)
class Seat:
    name: str
    player: Player


def proposed_seats(scenario: Scenario, level: Level, sides: Sequence[int] = ()) -> dict[int, Seat]:
    """As the map proposes (E1). Where it does not, a person has the first side and the computer the rest."""
    sides = sides or scenario.sides
    kinds = {sides[0]: "person"} | scenario.players
    return {side: Seat("", "person" if kinds.get(side) == "person" else level) for side in sides}


@dataclass(frozen=True, slots=True)
class Step:
    """A command, what came of it, and the side that gave it."""

    command: Command
    events: tuple[Event, ...]
    side: int

    @property
    def rolled(self) -> bool:
        """Whether a die was rolled. A lot drawn to break a tie is no die."""
        return any(isinstance(event, Rolled | ApRolled | InitiativeRolled) for event in self.events)


@dataclass(eq=False, repr=False)
class Match:
    """`seats` (by side), `orders` (by unit) and `notes` may be changed at any time, and are stored."""

    seats: dict[int, Seat]
    opening: list[Event]
    # The state before any step, and after each. They share what is unchanged, so nobody may change one.
    states: list[Battle]
    steps: list[Step] = field(default_factory=list)
    orders: dict[int, StandingOrder] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    map_path: Path | None = None
    # The stored form of the first so many states, kept so that each is worked out once.
    lines: list[bytes] = field(default_factory=list)
    # Whether the computer decides for the people too. It is not stored.
    autopilot: bool = False
    # Whether it has just been begun, and not loaded or taken over, so that its opening is yet to be shown.
    is_new: bool = False
    battle: Battle = field(init=False)

    def __post_init__(self) -> None:
        self.battle = self.states[-1].copy()

    @classmethod
    def begin(
        cls,
        scenario: Scenario,
        library: Library,
        seed: int,
        seats: dict[int, Seat],
        map_path: Path | None = None,
    ) -> "Match":
        battle, opening = start(scenario, library, seed)
        if map_path and map_path.resolve().is_relative_to(MAPS):
            # However it was spelt, a bundled map is then stored by its name.
            map_path = map_path.resolve()
        return cls(dict(seats), opening, [battle], map_path=map_path, is_new=True)

    @property
    def seed(self) -> int:
        return self.states[0].dice.seed

    def play(self, command: Command) -> list[Event]:
        """Answer the pending decision. Raises Refused, and then changes nothing."""
        pending = self.battle.pending
        events = play(self.battle, command)
        assert pending is not None
        before = self.states[-1].units
        units = [
            old if old == new else new.copy() for old, new in zip(before, self.battle.units, strict=True)
        ]
        self.states.append(replace(self.battle, units=units, dice=replace(self.battle.dice), events=[]))
        self.steps.append(Step(command, tuple(events), pending.side))
        return events

    def events(self, n: int | None = None) -> list[Event]:
        """All that happened in the first `n` steps, or in all of them."""
        return [*self.opening, *(event for step in self.steps[:n] for event in step.events)]

    def latest_first(self) -> Iterator[Event]:
        """The steps' events backwards, without copying the whole history."""
        return (event for step in reversed(self.steps) for event in reversed(step.events))

    def last_roll(self, unit: int) -> Rolled | None:
        rolls = (event for event in self.latest_first() if isinstance(event, Rolled))
        return next((roll for roll in rolls if roll.unit == unit), None)

    def battle_at(self, n: int) -> Battle:
        """An independent copy of the stored state after `n` steps."""
        return self.states[self._within(n)].copy()

    def branch(self, n: int) -> "Match":
        """A match of its own that goes on from the state after `n` steps."""
        return Match(
            dict(self.seats),
            list(self.opening),
            self.states[: self._within(n) + 1],
            self.steps[:n],
            dict(self.orders),
            dict(self.notes),
            self.map_path,
            self.lines[: n + 1],
        )

    @property
    def people(self) -> list[int]:
        """The sides at which a person sits."""
        return [side for side, seat in self.seats.items() if seat.player == "person"]

    def automatic_answer(self, battle: Battle) -> Level | Command | None:
        """For the decision at this state: the computer that decides, or the answer that needs no asking.

        None if a person must choose.
        """
        decision = battle.pending
        assert decision is not None
        player = self.seats[decision.side].player
        if player != "person" or self.autopilot:
            return ADVISER if player == "person" else player
        if (forced := forced_answer(battle)) or decision.kind in ("order", "act"):
            return forced
        unit = decision.units[0]
        order = self.orders.get(unit, "ask")
        if order == "never" and decision.kind != "slip":
            return React(unit) if decision.kind == "react" else Intercept(unit)
        return None if order == "ask" else ADVISER

    def undo_point(self, sides: Collection[int], past_rolls: bool = False) -> int | None:
        """Where to go back to, to undo these sides' latest command; None if none, or a roll forbids it."""
        return next(self._undo_points(sides, past_rolls), None)

    def last_choice(self, past_rolls: bool = False, unasked: Collection[int] = ()) -> int | None:
        """As `undo_point`, for the latest decision that a person really made. `unasked` steps are none."""
        points = (n for n in self._undo_points(self.people, past_rolls) if n not in unasked)
        return next((n for n in points if not self.automatic_answer(self.battle_at(n))), None)

    def _undo_points(self, sides: Collection[int], past_rolls: bool) -> Iterator[int]:
        for n in reversed(range(len(self.steps))):
            if self.steps[n].rolled and not past_rolls:
                return
            if self.steps[n].side in sides:
                yield n

    def go_back(self, n: int) -> None:
        """Forget all but the first `n` steps. The dice go back too, and `battle` is a new object."""
        self.battle = self.battle_at(n)
        del self.states[n + 1 :], self.lines[n + 1 :], self.steps[n:]

    def _within(self, n: int) -> int:
        if not 0 <= n <= len(self.steps):
            raise IndexError(f"there is no state after {n} steps in a match of {len(self.steps)}")
        return n
