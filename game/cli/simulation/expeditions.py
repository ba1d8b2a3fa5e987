"""Whole runs of an expedition. Heroes and roads go by lot, and the rest as Suggest does."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.ai import Level
from game.cli.simulation.campaigns import Try, fight
from game.cli.simulation.games import MOST_GAMES
from game.content.campaign import Campaign
from game.content.expedition import Expedition
from game.content.expedition.definition import STARTERS
from game.records import SUFFIX, Match, write_record
from game.records.campaign.suggestions import made_ready, with_way
from game.records.expedition.journey import RunJourney, set_out
from game.rules.data.library import Library
from game.rules.data.scenario import TurnOrder


@dataclass(frozen=True)
class RunSeries:
    """`levels` are for side 1 and side 2."""

    expedition: Expedition
    library: Library
    grade: int
    levels: Sequence[Level]
    seed: int
    turns: TurnOrder | None = None
    record_in: Path | None = None

    @property
    def battles(self) -> list[str]:
        """The ids under which they are counted: each leg's number."""
        return [str(number) for number in range(1, len(self.expedition.definition.legs) + 1)]


def battles_of(
    series: RunSeries, number: int, prepare: Callable[[RunJourney], RunJourney] | None = None
) -> Iterator[tuple[RunJourney, Match, RunJourney]]:
    """Plays a run, and yields each battle between the run before and after it. `prepare` precedes Suggest."""
    seed = series.seed * MOST_GAMES + number
    lot = Random(f"{seed} starters")
    starters = sorted(series.expedition.definition.heroes, key=lambda _: lot.random())[:STARTERS]
    run = set_out(series.expedition, seed, starters, series.grade)
    with TemporaryDirectory() as scratch:
        maps = series.record_in / f"run-{seed:06}" if series.record_in else Path(scratch)
        journey = RunJourney(Campaign(maps / "road", run.road), series.library, run)
        while not journey.progress.end:
            journey = with_way(journey).with_battlefields()
            scenario = journey.progress.battlefields[journey.stop_id].played_in(series.turns)
            marched = made_ready(prepare(journey) if prepare else journey, scenario)
            match, _ = fight(marched, scenario, series.levels, marched.dice_seed)
            if series.record_in:
                write_record(match, series.record_in / f"run-{seed:06}-{marched.stop.leg:02}{SUFFIX}")
            yield marched, match, (journey := marched.after(match))


def play_run(series: RunSeries, number: int) -> list[Try]:
    *_, (_, _, journey) = battles_of(series, number)
    return [Try(str(leg), each.won, each.round) for leg, each in enumerate(journey.progress.chapters, 1)]
