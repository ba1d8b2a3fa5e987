"""One game of a series."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.ai import Level, choose
from game.cli.simulation.tally import Tally
from game.records import SUFFIX, Match, Seat, write_record
from game.rules.data.library import Library
from game.rules.data.scenario import Scenario
from game.rules.state.commands import Command
from game.rules.state.events import Event
from game.turns import play, start

MOST_GAMES = 1_000_000


@dataclass(frozen=True)
class Series:
    """All that a process needs to play any of the games. `levels` is by side."""

    scenario: Scenario
    library: Library
    levels: dict[int, Level]
    seed: int
    map_path: Path
    record_in: Path | None = None


def play_game(series: Series, number: int) -> Tally:
    """No two games have the same dice, in one series or in two with different seeds."""
    seed, match = series.seed * MOST_GAMES + number, None
    give: Callable[[Command], list[Event]]
    if series.record_in:
        seats = {side: Seat(level, level) for side, level in series.levels.items()}
        match = Match.begin(series.scenario, series.library, seed, seats, series.map_path)
        battle, opening, give = match.battle, match.opening, match.play
    else:
        battle, opening = start(series.scenario, series.library, seed)
        give = partial(play, battle)

    tally = Tally()
    tally.note_events(battle, opening)
    while battle.pending:
        began = time.perf_counter()
        command = choose(battle, series.levels[battle.pending.side])
        tally.note_decision(time.perf_counter() - began)
        tally.note_events(battle, give(command))
    tally.note_end(battle)
    if match and series.record_in:
        write_record(match, series.record_in / f"{series.map_path.stem}-{seed:06}{SUFFIX}")
    return tally
