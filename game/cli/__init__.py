"""The `squarehold` command. Each subcommand is a module with `add_arguments(parser)` and `run(args)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from game.problems import BadInput
from game.version import __version__

_COMMANDS = {
    "play": ("play", "go straight to a battle, or resume a save"),
    "list": ("listing", "name the maps, creatures, weapons and arts"),
    "check": ("check", "report every problem in maps, YAML files and folders"),
    "render": ("render", "draw a map's opening position"),
    "inspect": ("inspection", "show how the game reads a map"),
    "odds": ("odds", "the exact odds of one blow"),
    "simulate": ("simulate", "play computer against computer, without a window"),
    "replay": ("replay", "watch or verify a record"),
    "new-map": ("new_map", "copy the map-making kit to a new folder"),
}
_INTERRUPTED = 130


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="squarehold", description="With no command, opens the title screen."
    )
    parser.add_argument("--version", action="version", version=f"squarehold {__version__}")
    about_data = "a folder of YAML that adds to or replaces the bundled data; may be repeated"
    parser.add_argument(
        "--data", dest="first_data", action="append", default=[], type=Path, metavar="DIR", help=about_data
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, (module, about) in _COMMANDS.items():
        command = commands.add_parser(name, help=about, description=about)
        # Loading only what is asked for keeps every command quick to start.
        if name in arguments:
            import_module(f"game.cli.{module}").add_arguments(command)
        command.add_argument("--data", action="append", default=[], type=Path, metavar="DIR", help=about_data)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status: 0, 1 for bad input, or 130 if interrupted. Bad usage exits with 2."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:] if arguments is None else arguments
    args = _parser(arguments).parse_args(arguments)
    args.data = args.first_data + getattr(args, "data", [])
    try:
        status: int = import_module(
            f"game.cli.{_COMMANDS[args.command][0] if args.command else 'title'}"
        ).run(args)
        sys.stdout.flush()
    except BadInput as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
