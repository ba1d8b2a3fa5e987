"""What a lesson is, and how far a match has got through one."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Literal, NamedTuple

from game.content.data.library import load_library
from game.content.folders import MAPS
from game.content.skirmish import Marks, Skirmish, load_skirmish
from game.records import Match, Seat
from game.rules.data.library import Library
from game.rules.rolls.blows import Reaction
from game.rules.state.battle import Battle
from game.rules.state.commands import ChooseOrder, Command, Intercept, Slip
from game.rules.state.events import Event
from game.turns import legal_commands
from game.ui.tutorial.scripts import FoeScripts, Script, first_allowed, reaction

LEARNER = 1
_FOLDER = MAPS / "lessons"
_SLIP_DICE = 5

# Whether a step is done, given the battle and the events that have just led to it.
Goal = Callable[[Battle, Sequence[Event]], bool]
LessonOutcome = Literal["going", "done", "lost", "spoilt"]


@dataclass(frozen=True)
class LessonStep:
    """`advice` is by unit; one that it leaves out rests. `answer` is the advised reaction and its dice."""

    id: str
    goal: Goal
    advice: Mapping[int, Script] = field(default_factory=dict)
    answer: tuple[Reaction, int] = ("guard", 4)
    foes: FoeScripts = field(default_factory=FoeScripts)
    # Whether the advised gait, dice and reaction are the point, and not only an example.
    exact: bool = False
    # A tool of the battle screen, whose use also does the step.
    tool: str = ""
    possible: Callable[[Battle], bool] = lambda battle: True

    def advise(self, battle: Battle) -> Command:
        """An answer to the learner's decision that leads towards the goal, wherever they have strayed."""
        decision = battle.pending
        assert decision is not None
        if decision.kind == "order":
            return ChooseOrder(first=True)
        unit = battle.units[next((id for id in self.advice if id in decision.units), decision.units[0])]
        match decision.kind:
            case "react":
                return reaction(battle, *self.answer)
            case "intercept":
                return Intercept(unit.id)
            case "slip":
                tries = (Slip(unit.id, dice) for dice in range(_SLIP_DICE, 0, -1))
                return first_allowed(battle, *tries) or Slip(unit.id)
        script = self.advice.get(unit.id)
        return (script(battle, unit) if script else None) or legal_commands.rest(battle, unit)


class LessonProgress(NamedTuple):
    steps_done: int
    outcome: LessonOutcome


@cache
def lesson_library() -> Library:
    """Without the player's mods."""
    return load_library([_FOLDER / "data"])


@dataclass(frozen=True)
class Lesson:
    """`id` names its map and its words, and is stored in the settings. The seed's dice suit the advice."""

    id: str
    icon: str
    seed: int
    steps: tuple[LessonStep, ...]

    @cached_property
    def skirmish(self) -> Skirmish:
        return load_skirmish(_FOLDER / f"{self.id}.tmx", lesson_library(), Marks())

    def begin(self, seed: int | None = None) -> Match:
        seats = {LEARNER: Seat("", "person"), 2: Seat("", "easy")}
        dice = self.seed if seed is None else seed
        return Match.begin(self.skirmish.scenario, lesson_library(), dice, seats, self.skirmish.path)

    def step_at(self, progress: LessonProgress) -> LessonStep:
        return self.steps[min(progress.steps_done, len(self.steps) - 1)]

    def progress(self, match: Match, tools_used: Collection[str] = ()) -> LessonProgress:
        """Read afresh from the match's history, so that an undo takes a step back too."""
        done = 0
        histories = (match.opening, *(step.events for step in match.steps))
        for battle, events in zip(match.states, histories, strict=True):
            while self.steps[done].tool in tools_used or self.steps[done].goal(battle, events):
                # One deed does one step, but the state that it leaves may do more.
                done, events = done + 1, ()
                if done == len(self.steps):
                    return LessonProgress(done, "done")
        battle = match.battle
        if any(unit.side == LEARNER and not unit.on_board for unit in battle.units):
            return LessonProgress(done, "lost")
        return LessonProgress(
            done, "spoilt" if battle.result or not self.steps[done].possible(battle) else "going"
        )
