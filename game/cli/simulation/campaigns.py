"""Whole campaigns, in which the company chooses as Suggest does."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from game.ai import Level, choose
from game.ai.levels import OPPONENT_LEVELS
from game.cli.simulation.games import MOST_GAMES
from game.content.campaign import Campaign
from game.problems import one_line
from game.records import SUFFIX, Match, Seat, write_record
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Progress
from game.records.campaign.suggestions import made_ready, with_way
from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST, Scenario

TRIES = 4


@dataclass(frozen=True)
class CampaignSeries:
    """`scenarios` is by stop. `levels` are for side 1, side 2 and so on; the last serves the rest."""

    campaign: Campaign
    library: Library
    scenarios: dict[str, Scenario]
    levels: Sequence[Level]
    seed: int
    record_in: Path | None = None


class Try(NamedTuple):
    stop: str
    won: bool
    rounds: int


def fight(journey: Journey, scenario: Scenario, levels: Sequence[Level], seed: int) -> tuple[Match, Try]:
    """The battle after this camp, played out by the computer."""
    scenario, library = journey.fielded(scenario)
    by_side = {side: levels[min(side, len(levels)) - 1] for side in scenario.sides}
    seats = {side: Seat(level, level) for side, level in by_side.items()}
    match = Match.begin(scenario, library, seed, seats, journey.campaign.map_of(journey.stop_id))
    while decision := match.battle.pending:
        match.play(choose(match.battle, by_side[decision.side]))
    result = match.battle.result
    return match, Try(
        journey.stop_id, result is not None and result.winner == PROTAGONIST, match.battle.round
    )


def play_campaign(series: CampaignSeries, number: int) -> list[Try]:
    """Every battle fought. The company gives up after losing one `TRIES` times."""
    seed, tries = series.seed * MOST_GAMES + number, list[Try]()
    journey = Journey(
        series.campaign, series.library, Progress.begin(series.campaign, seed, OPPONENT_LEVELS[0])
    )
    while stop := (journey := with_way(journey)).camp.stop:
        journey = made_ready(journey, series.scenarios[stop])
        for _ in range(TRIES):
            match, outcome = fight(journey, series.scenarios[stop], series.levels, seed * 1000 + len(tries))
            tries.append(outcome)
            if series.record_in:
                write_record(match, series.record_in / f"campaign-{seed:06}-{len(tries):02}{SUFFIX}")
            if outcome.won:
                journey = journey.won(match.battle)
                break
        else:
            break
    return tries


def print_campaigns(
    title: str, ids: list[str], runs: list[list[Try]], as_json: bool, tries: int = TRIES
) -> None:
    finished = sum(run[-1].won for run in runs)
    by_stop = {id: [each for run in runs for each in run if each.stop == id] for id in ids}
    battles = [
        (id, len(met), sum(each.won for each in met), mean(each.rounds for each in met) if met else 0)
        for id, met in by_stop.items()
    ]
    if as_json:
        rows = [dict(zip(("id", "played", "won", "mean_rounds"), battle, strict=True)) for battle in battles]
        print(json.dumps({"games": len(runs), "finished": finished, "battles": rows}))
        return
    terms = f", with up to {tries} tries a battle" if tries > 1 else ""
    print(f"{one_line(title)}: {finished} of {len(runs)} finished{terms}")
    width = max(map(len, ("Battle", *by_stop)))
    print(f"{'Battle':{width}}  Played  Won  Share  Rounds")
    for id, played, won, rounds in battles:
        print(
            f"{id:{width}}  {played:6}  {won:3}" + (f"  {won / played:5.0%}  {rounds:6.1f}" if played else "")
        )
