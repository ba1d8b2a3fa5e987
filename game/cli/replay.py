"""Watch a record, or check that today's rules give the same battle."""

import argparse
from pathlib import Path

from game.problems import BadInput, Problem
from game.records import read_record, verify


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a save or a replay")
    parser.add_argument(
        "--verify", action="store_true", help="play it again without a window; fail if anything differs"
    )


def run(args: argparse.Namespace) -> int:
    match = read_record(args.file)
    if args.verify:
        if differences := verify(match):
            raise BadInput(*(Problem(args.file, "", difference) for difference in differences))
        print(f"{args.file}: all {len(match.steps)} commands give the recorded results")
        return 0
    # Verifying needs no pygame, so the window's code is loaded only now.
    from game.ui.app import App

    app = App(args.data)
    app.open_replay(match)
    app.run()
    return 0
