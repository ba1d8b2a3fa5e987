"""What is counted over one game or many."""

from collections import Counter
from dataclasses import dataclass, field, fields
from itertools import accumulate
from math import sqrt

from game.board.geometry import Square
from game.rules.state.battle import Battle
from game.rules.state.events import Event, Hurt, HurtByHazard, Left, Struck

_Z_95 = 1.96
_COUNTED = {Struck, Hurt, HurtByHazard, Left}


@dataclass
class Tally:
    """Only whole numbers, so the order in which games are added cannot change a sum."""

    games: int = 0
    rounds: int = 0
    # By team; None is a draw.
    wins: Counter[int | None] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    rules: Counter[str] = field(default_factory=Counter)
    # By map event: the games in which it happened.
    happened: Counter[int] = field(default_factory=Counter)
    # How many decisions took so many microseconds, to two figures.
    timings: Counter[int] = field(default_factory=Counter)
    # By unit.
    dealt: Counter[int] = field(default_factory=Counter)
    taken: Counter[int] = field(default_factory=Counter)
    survived: Counter[int] = field(default_factory=Counter)
    # By square: blows aimed at whoever stood there, and falls.
    fought: Counter[Square] = field(default_factory=Counter)
    fell: Counter[Square] = field(default_factory=Counter)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, part.name) + getattr(other, part.name) for part in fields(self)))

    @property
    def decisions(self) -> int:
        return self.timings.total()

    def note_decision(self, seconds: float) -> None:
        micro = int(seconds * 1e6)
        self.timings[round(micro, 2 - len(str(micro)))] += 1

    def note_events(self, battle: Battle, events: list[Event]) -> None:
        for event in events:
            for rule in event.rules:
                self.rules[rule] += 1
            if type(event) not in _COUNTED:
                continue
            if isinstance(event, Struck):
                self.fought.update(battle.units[event.target].body.squares)
            elif isinstance(event, Hurt):
                self.taken[event.unit] += event.lost
                if battle.units[event.by].is_enemy(battle.units[event.unit]):
                    self.dealt[event.by] += event.lost
            elif isinstance(event, HurtByHazard):
                self.taken[event.unit] += event.lost
            elif isinstance(event, Left) and event.how == "down":
                self.fell.update(battle.units[event.unit].body.squares)

    def note_end(self, battle: Battle) -> None:
        assert battle.result is not None
        self.games += 1
        self.rounds += battle.round
        self.wins[battle.result.winner] += 1
        self.endings[battle.result.ending] += 1
        self.happened.update(battle.happened)
        self.survived.update(unit.id for unit in battle.units if unit.hp)

    def decision_ms(self, share: float) -> float:
        """The time within which this share of the decisions were made."""
        times = sorted(self.timings)
        made = accumulate(self.timings[time] for time in times)
        return (
            next((time for time, n in zip(times, made, strict=True) if n >= share * self.decisions), 0) / 1000
        )


def interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a rate."""
    spread = _Z_95 * sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    middle, whole = successes + _Z_95**2 / 2, trials + _Z_95**2
    return max(0.0, (middle - spread) / whole), min(1.0, (middle + spread) / whole)
