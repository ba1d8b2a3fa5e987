"""Play a map or a campaign many times, computer against computer, without a window."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TypeVar, get_args

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from game.ai import LEVELS, Level
from game.cli.arguments import add_grade, add_map, expedition_of, grade_of, open_map, whole_number
from game.cli.simulation.campaigns import CampaignSeries, play_campaign, print_campaigns
from game.cli.simulation.expeditions import RunSeries, play_run
from game.cli.simulation.games import MOST_GAMES, Series, play_game
from game.cli.simulation.report import as_json, print_report
from game.cli.simulation.tally import Tally
from game.cli.simulation.workers import play_series
from game.content.campaign import find_campaign, load_campaign
from game.content.expedition import load_expedition
from game.content.packs.loading import Loader
from game.content.shown_map import shown_map
from game.content.skirmish import with_warbands
from game.problems import BadInput, Problem, did_you_mean
from game.rules.data.library import Library
from game.rules.data.scenario import TurnOrder
from game.rules.rolls.dice import Dice
from game.turns.controller import place_units

_INTERRUPTED = 130
T = TypeVar("T")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_map(parser, "; or a campaign, or expedition")
    add_grade(parser, "1")
    add("--games", type=whole_number(1, MOST_GAMES), default=100, metavar="N", help="how many (default: 100)")
    add(
        "--ai",
        type=_levels,
        default="normal",
        metavar="A,B",
        help=f"who plays side 1, side 2 and so on: {', '.join(LEVELS)}. "
        "The last name serves further sides (default: normal)",
    )
    add("--turns", choices=get_args(TurnOrder), help="the turn order (default: the map's)")
    add(
        "--seed",
        type=whole_number(0, 2**32),
        default=0,
        metavar="N",
        help="one seed, one result (default: 0)",
    )
    add(
        "--jobs", type=whole_number(0, 256), default=0, metavar="N", help="processes (default: 0, one a core)"
    )
    add("--record", type=Path, metavar="DIR", help="write each game to this folder, for `replay`")
    add("--heatmap", type=Path, metavar="OUT.png", help="draw where units fought and fell")
    add("--json", action="store_true", help="print the results as JSON")


def run(args: argparse.Namespace) -> int:
    if expedition := expedition_of(args):
        return _run_expedition(args, expedition, Loader(args.data).for_campaign(expedition).library)
    if campaign := find_campaign(args.map):
        return _run_campaign(args, campaign, Loader(args.data).for_campaign(campaign).library)
    content, skirmish = open_map(args.map, args.data)
    library = content.library
    scenario = with_warbands(skirmish.scenario, library, skirmish.path)
    scenario = scenario.played_in(args.turns)
    levels = {side: args.ai[min(side, len(args.ai)) - 1] for side in scenario.sides}
    series = Series(scenario, library, levels, args.seed, skirmish.path, args.record)

    # Whatever can fail does so now, and not after a long run.
    if args.record:
        _make_folder(args.record)
    if args.heatmap:
        if args.heatmap.is_dir():
            raise BadInput(Problem(args.heatmap, "--heatmap", "this is a folder; give the name of a file"))
        _make_folder(args.heatmap.parent)
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from game.ui.heatmap import Heatmap

        heatmap = Heatmap(shown_map(skirmish.tiled, place_units(skirmish.scenario, library, Dice(0))))

    began = time.perf_counter()
    tally = sum(_play(partial(play_game, series), args.games, args.jobs), Tally())
    seconds = time.perf_counter() - began
    if tally.games:
        if args.json:
            print(json.dumps(as_json(series, tally, seconds)))
        else:
            print_report(series, tally, seconds)
        if args.heatmap:
            heatmap.save(args.heatmap, tally.fought, tally.fell, tally.games)
    return _status(tally.games, args.games)


def _run_campaign(args: argparse.Namespace, path: Path, library: Library) -> int:
    if args.heatmap:
        raise BadInput(Problem(path, "--heatmap", "this draws one map; give one of the campaign's maps"))
    campaign = load_campaign(path, library)
    scenarios = {
        stop: campaign.skirmish(stop, library).scenario.played_in(args.turns) for stop in campaign.stops
    }
    if args.record:
        _make_folder(args.record)
    series = CampaignSeries(campaign, library, scenarios, args.ai, args.seed, args.record)
    runs = list(_play(partial(play_campaign, series), args.games, args.jobs))
    if runs:
        print_campaigns(campaign.definition.title, campaign.stops, runs, args.json)
    return _status(len(runs), args.games)


def _run_expedition(args: argparse.Namespace, path: Path, library: Library) -> int:
    if args.heatmap:
        raise BadInput(Problem(args.map, "--heatmap", "this draws one map, and every run has its own"))
    expedition = load_expedition(path, library)
    grade = grade_of(args, expedition)
    if args.record:
        _make_folder(args.record)
    series = RunSeries(expedition, library, grade, args.ai, args.seed, args.turns, args.record)
    runs = list(_play(partial(play_run, series), args.games, args.jobs))
    if runs:
        print_campaigns(f"{expedition.definition.title}, grade {grade}", series.battles, runs, args.json, 1)
    return _status(len(runs), args.games)


def _status(played: int, wanted: int) -> int:
    if played < wanted:
        print(f"Stopped after {played} of {wanted} games.", file=sys.stderr)
    return _INTERRUPTED if played < wanted else 0


def _play(play_game: Callable[[int], T], games: int, jobs: int) -> Iterator[T]:
    """The games that were finished: all of them, unless Ctrl-C came first."""
    # The bar is drawn with control characters, which `sys.stderr` would spell out.
    console = Console(file=sys.__stderr__, stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(
        *columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    )
    try:
        with bar, closing(play_series(play_game, games, jobs or os.cpu_count() or 1)) as results:
            yield from bar.track(results, total=games, description="Playing")
    except KeyboardInterrupt:
        pass


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(Problem(folder, "", f"cannot make this folder: {error.strerror}")) from None


def _levels(text: str) -> list[Level]:
    known: dict[str, Level] = {level: level for level in LEVELS}
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in known:
            hint = did_you_mean(name, known)
            raise argparse.ArgumentTypeError(f"'{name}' is not one of {', '.join(LEVELS)}{hint}")
    return [known[name] for name in names]
