"""The whole state of a battle, and the decision that it waits for."""

import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from game.board.board import Board
from game.board.geometry import Square
from game.board.ground import Ground
from game.board.movement import Movement
from game.rules.data.definitions import Creature
from game.rules.data.library import Library
from game.rules.data.scenario import Placement, Scenario, Teams, TerrainChanges, allied_sides
from game.rules.data.techniques import Repertoire, repertoire_of
from game.rules.rolls.dice import Dice
from game.rules.state.commands import Intercept, Move, React, Use
from game.rules.state.events import Ended, Event, Records, Struck
from game.rules.state.unit import Unit

_KEPT_GROUNDS = 8


class Decision(NamedTuple):
    """Which side decides, and for which units. Only a phase offers a choice of several."""

    kind: Literal["act", "react", "intercept", "slip", "order"]
    side: int
    units: tuple[int, ...] = ()


class Strike(NamedTuple):
    """A blow that has been rolled, while its targets answer one by one.

    `protectors` are asked first, whether they take it in its target's place (D11).
    """

    use: Use
    level: int
    waiting: tuple[int, ...]
    answered: tuple[tuple[React, Struck], ...] = ()
    protectors: tuple[int, ...] = ()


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


class Cue(NamedTuple):
    """A unit has stopped on these squares, or interacted with them, and the map's events have yet to hear."""

    when: Literal["enter", "use"]
    unit: int
    squares: tuple[Square, ...]


@dataclass(frozen=True)
class Setup:
    """What never changes in a battle; its copies share this."""

    scenario: Scenario
    library: Library

    @cached_property
    def _grounds(self) -> dict[TerrainChanges, Ground]:
        return {}

    def ground_with(self, changes: TerrainChanges) -> Ground:
        """The map's ground with these changes. The last few are kept, for copies and undo."""
        if (ground := self._grounds.get(changes)) is None:
            rows = [list(row) for row in self.scenario.terrain]
            for (x, y), kind in changes:
                rows[y][x] = kind
            if len(self._grounds) >= _KEPT_GROUNDS:
                self._grounds.clear()
            ground = self._grounds[changes] = Ground(rows, self.library.terrain)
        return ground

    @cached_property
    def ground(self) -> Ground:
        return self.ground_with(())

    @cached_property
    def without_events(self) -> "Setup":
        """The map as a player sees it, who cannot know what its events will do."""
        return Setup(replace(self.scenario, events=()), self.library) if self.scenario.events else self

    @cached_property
    def has_guards(self) -> bool:
        return any(unit.stance == "guard" for unit in self.scenario.units)

    @cached_property
    def vital_units(self) -> tuple[int, ...]:
        return tuple(number for number, unit in enumerate(self.scenario.units) if unit.vital)

    @cached_property
    def repertoire(self) -> Repertoire:
        return repertoire_of(self.library)


@dataclass
class Battle:
    """Change it only with `game.turns.play`. A unit's id is its place in `units`, even while it is absent.

    The turn controller keeps the dice, the decision under way and whose turn it is. `apply` changes the rest.
    """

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
    teams: Teams = ()
    changed_terrain: TerrainChanges = ()
    records: Records | None = None
    # Places in the scenario's things: those that are not there now, and the chests that have been opened.
    absent_things: tuple[int, ...] = ()
    emptied: tuple[int, ...] = ()
    # Places in the scenario's events: those that have happened, the latest last.
    happened: tuple[int, ...] = ()
    cues: tuple[Cue, ...] = ()

    # No part of the state: the events of the command being played, and two caches.
    events: list[Event] = field(default_factory=list, compare=False, repr=False)
    _board: Board | None = field(default=None, init=False, compare=False, repr=False)
    _movement: Movement | None = field(default=None, init=False, compare=False, repr=False)

    @property
    def scenario(self) -> Scenario:
        return self.setup.scenario

    @property
    def library(self) -> Library:
        return self.setup.library

    @property
    def ground(self) -> Ground:
        return self.setup.ground_with(self.changed_terrain) if self.changed_terrain else self.setup.ground

    @property
    def board(self) -> Board:
        ground, board = self.ground, self._board
        bodies = tuple([unit.body for unit in self.units if unit.status in {"standing", "falling"}])
        if board is None or board.ground is not ground:
            board = self._board = Board(ground, bodies)
        elif board.bodies != bodies:
            board = self._board = board.updated(bodies)
        return board

    def movement(self, unit: Unit) -> Movement:
        """Its own, on foot. The last is kept, since a move is planned and then checked on one board."""
        board, movement = self.board, self._movement
        if movement is None or movement.body is not unit.body or movement.board is not board:
            movement = self._movement = Movement(board, unit.body)
        return movement

    def terrain_at(self, square: Square) -> str:
        """The kind of terrain there now."""
        if square not in self.ground:
            raise IndexError(f"the square {square} is off the map")
        return self.ground.rows[square[1]][square[0]]

    def team_of(self, side: int) -> int:
        return allied_sides(self.teams, side)[0]

    @property
    def quiet_rounds(self) -> int:
        return self.records.quiet if self.records else 0

    def is_there(self, thing: int | None) -> bool:
        return thing not in self.absent_things

    def has_happened(self, name: str) -> bool:
        """Whether an event of this NAME has."""
        return any(self.scenario.events[number].name == name for number in self.happened)

    def named(self, *names: str) -> list[Unit]:
        """The units that bear one of these NAMEs."""
        return [unit for unit in self.units if any(map(self.placement(unit).bears, names))]

    def placement(self, unit: Unit) -> Placement:
        return self.setup.scenario.units[unit.id]

    def creature(self, unit: Unit) -> Creature:
        return self.setup.library.creatures[unit.creature]

    def standing(self, side: int | None = None) -> list[Unit]:
        found = [unit for unit in self.units if unit.status == "standing"]
        return found if side is None else [unit for unit in found if unit.side == side]

    def enemies(self, unit: Unit) -> list[Unit]:
        team = unit.body.team
        return [other for other in self.units if other.status == "standing" and other.body.team != team]

    def allies(self, unit: Unit) -> list[Unit]:
        """Those of its team that stand, itself included."""
        team = unit.body.team
        return [other for other in self.units if other.status == "standing" and other.body.team == team]

    def by_agility(self, units: list[Unit]) -> tuple[int, ...]:
        """The most agile first, and then by a seeded draw (T6, T7)."""
        if len(units) == 1:
            return (units[0].id,)
        rating = self.library.rating
        units = sorted(units, key=lambda u: (-rating(self.creature(u), "agility"), self.dice.draw()))
        return tuple(unit.id for unit in units)

    def copy(self, dice: Dice | None = None) -> "Battle":
        """An independent battle. Give it other dice to try things out without seeing the real rolls."""
        twin = object.__new__(Battle)
        twin.__dict__.update(self.__dict__)
        twin.units = [unit.copy() for unit in self.units]
        twin.dice = dice or copy.copy(self.dice)
        twin.events = []
        return twin
