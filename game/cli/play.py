"""Go straight to a battle, or resume a save."""

import argparse
import random
import sys
from dataclasses import replace
from pathlib import Path
from typing import get_args

from game.ai.levels import OPPONENT_LEVELS
from game.cli.arguments import add_grade, add_map, expedition_of, grade_of, open_map, whole_number
from game.content.campaign import find_campaign, load_campaign
from game.content.expedition import load_expedition
from game.content.packs.loading import Loader
from game.content.skirmish import with_warbands
from game.content.skirmish.wall_warnings import wall_doubt
from game.problems import BadInput, Problem
from game.records import Match, is_record, proposed_seats, read_record
from game.records.expedition.files import grades_won, stored_runs
from game.records.expedition.run import Run
from game.records.match_packs import note_packs
from game.records.settings import load_settings
from game.rules.data.scenario import TurnOrder
from game.ui.app import App
from game.ui.campaign.start import StartScene
from game.ui.expedition.start import RunStart


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map(parser, "; or a save, a campaign, or expedition")
    add_grade(parser, "the highest that is open")
    add = parser.add_argument
    add("--hot-seat", action="store_true", help="people play every side")
    add("--turns", choices=get_args(TurnOrder), help="the turn order (default: the map's)")
    add("--ai", choices=OPPONENT_LEVELS, help="the computer's level (default: the last one chosen)")
    add(
        "--seed",
        type=whole_number(0, 2**32),
        metavar="N",
        help="one seed, one run of dice (default: a new one)",
    )


def open_match(args: argparse.Namespace) -> Match:
    if is_record(Path(args.map)):
        if args.turns or args.seed is not None:
            raise BadInput(
                Problem(
                    args.map, "", "a save keeps its own dice and turn order; leave out --seed and --turns"
                )
            )
        match = read_record(Path(args.map))
    else:
        content, skirmish = open_map(args.map, args.data)
        library, settings = content.library, load_settings()
        if doubt := wall_doubt(skirmish, library):
            print(doubt.warning(skirmish.path), file=sys.stderr)
        scenario = with_warbands(skirmish.scenario, library, skirmish.path)
        scenario = scenario.played_in(args.turns)
        seats = proposed_seats(scenario, settings.level)
        seed = random.randrange(1 << 31) if args.seed is None else args.seed
        match = Match.begin(scenario, library, seed, seats, skirmish.path)
        note_packs(match, content.sources)
    for side, seat in match.seats.items():
        if seat.player != "person":
            match.seats[side] = replace(seat, player="person" if args.hot_seat else args.ai or seat.player)
    return match


def open_campaign(args: argparse.Namespace, path: Path) -> App:
    if args.turns or args.hot_seat:
        raise BadInput(Problem(path, "", "a campaign's maps decide these; leave out --turns and --hot-seat"))
    # So that a bad file is refused before a window opens.
    load_campaign(path, Loader(args.data).for_campaign(path).library)
    app = App(args.data)
    app.push(scene := StartScene(app, path))
    scene.level, scene.seed = args.ai or scene.level, args.seed
    return app


def open_expedition(args: argparse.Namespace, path: Path) -> App:
    if args.turns:
        raise BadInput(Problem(args.map, "", "an expedition's maps decide this; leave out --turns"))
    expedition = load_expedition(path, Loader(args.data).for_campaign(path).library)
    grade, runs = grade_of(args, expedition), (run for run in stored_runs().values() if isinstance(run, Run))
    if grade > grades_won(runs, expedition.name) + 1:
        raise BadInput(Problem(args.map, "--grade", f"grade {grade} opens with a win at grade {grade - 1}"))
    app = App(args.data)
    app.push(scene := RunStart(app, path))
    scene.level, scene.grade, scene.hot_seat = (
        args.ai or scene.level,
        args.grade or scene.grade,
        args.hot_seat,
    )
    scene.seed = scene.seed if args.seed is None else str(args.seed)
    return app


def run(args: argparse.Namespace) -> int:
    if expedition := expedition_of(args):
        open_expedition(args, expedition).run()
        return 0
    if campaign := find_campaign(args.map):
        open_campaign(args, campaign).run()
        return 0
    match = open_match(args)
    app = App(args.data)
    app.open_battle(match)
    app.run()
    return 0
