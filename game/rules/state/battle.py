"""The whole state of a battle, and the decision that it waits for."""

import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from game.board.board import Board
from game.board.geometry import Square
from game.board.ground import Ground
from game.rules.data.definitions import Creature
from game.rules.data.library import Library
from game.rules.data.scenario import Scenario
from game.rules.data.techniques import Repertoire, repertoire_of
from game.rules.rolls.dice import Dice
from game.rules.state.commands import Intercept, Move, React, Use
from game.rules.state.events import Ended, Event, Struck
from game.rules.state.unit import Unit


class Decision(NamedTuple):
    """Which side decides, and for which units. Only a phase offers a choice of several."""

    kind: Literal["act", "react", "intercept", "slip", "order"]
    side: int
    units: tuple[int, ...] = ()


class Strike(NamedTuple):
    """A blow that has been rolled, while its targets answer one by one."""

    use: Use
    level: int
    waiting: tuple[int, ...]
    answered: tuple[tuple[React, Struck], ...] = ()


class March(NamedTuple):
    """A move under way (T6). `interceptors` have yet to choose at this position; `asked` all have."""

    move: Move
    start: Square
    costs: tuple[int, ...]
    taken: int = 0
    asked: tuple[int, ...] = ()
    interceptors: tuple[int, ...] = ()
    attempt: Intercept | None = None
    level: int = 0


class Turn(NamedTuple):
    """What one unit has used of its turn in "phases". The step is `open` just after a main action."""

    unit: int
    main: bool = False
    sub: bool = False
    step: Literal["unused", "before", "open", "spent"] = "unused"


@dataclass(frozen=True)
class Setup:
    """What never changes in a battle; its copies share this."""

    scenario: Scenario
    library: Library

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.scenario.terrain, self.library.terrain)

    @cached_property
    def repertoire(self) -> Repertoire:
        return repertoire_of(self.library)


@dataclass
class Battle:
    """Change it only with `game.turns.play`. A unit's id is its place in `units`."""

    setup: Setup
    dice: Dice
    units: list[Unit]
    round: int = 0
    pending: Decision | None = None
    result: Ended | None = None

    strike: Strike | None = None
    march: March | None = None

    # The order "ap": who is yet to act of those tied for most AP, and whether they are a beat.
    actors: tuple[int, ...] = ()
    in_beat: bool = False

    # The order "phases": sides yet to finish this round, and units yet to finish this phase.
    phases: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()
    turn: Turn | None = None

    last_hurt_round: int = 0
    holder: int | None = None
    held_rounds: int = 0

    # Neither is part of the state: the events of the command being played, and a cache.
    events: list[Event] = field(default_factory=list, compare=False, repr=False)
    _board: Board | None = field(default=None, compare=False, repr=False)

    @property
    def scenario(self) -> Scenario:
        return self.setup.scenario

    @property
    def library(self) -> Library:
        return self.setup.library

    @property
    def board(self) -> Board:
        bodies = tuple([unit.body for unit in self.units if unit.status in ("standing", "falling")])
        if self._board is None or self._board.bodies != bodies:
            self._board = Board(self.setup.ground, bodies)
        return self._board

    def creature(self, unit: Unit) -> Creature:
        return self.setup.library.creatures[unit.creature]

    def standing(self, side: int | None = None) -> list[Unit]:
        return [unit for unit in self.units if unit.standing and side in (None, unit.side)]

    def enemies(self, unit: Unit) -> list[Unit]:
        return [other for other in self.units if other.side != unit.side and other.standing]

    def by_agility(self, units: list[Unit]) -> tuple[int, ...]:
        """The most agile first, and then by a seeded draw (T6, T7)."""
        if len(units) > 1:
            rating = self.library.rating
            units = sorted(units, key=lambda u: (-rating(self.creature(u), "agility"), self.dice.draw()))
        return tuple(unit.id for unit in units)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def copy(self, dice: Dice | None = None) -> "Battle":
        """An independent battle. Give it other dice to try things out without seeing the real rolls."""
        twin = object.__new__(Battle)
        twin.__dict__.update(self.__dict__)
        twin.units = [unit.copy() for unit in self.units]
        twin.dice = dice or copy.copy(self.dice)
        twin.events = []
        return twin
