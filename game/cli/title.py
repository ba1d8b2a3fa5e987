"""With no command: the title screen."""

import argparse

from game.ui.app import App


def run(args: argparse.Namespace) -> int:
    App(args.data).run()
    return 0
