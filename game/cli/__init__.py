"""The `squarehold` command. Each subcommand is a module with `add_arguments(parser)` and `run(args)`."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path

from game.cli.output import Output
from game.files import file_error
from game.problems import BadInput
from game.version import __version__

_COMMANDS = {
    "play": ("play", "go straight to a battle or a campaign, or resume a save"),
    "list": ("listing", "name the maps, creatures, gear, arts, campaigns and packs"),
    "check": ("check", "report every problem in maps, YAML files, folders and packs"),
    "render": ("render", "draw a map's opening position"),
    "inspect": ("inspection", "show how the game reads a map or a save"),
    "odds": ("odds", "the exact odds of one blow"),
    "simulate": ("simulate", "play computer against computer, without a window"),
    "replay": ("replay", "watch or verify a record"),
    "generate": ("generate", "write a new skirmish, made from a seed"),
    "new-map": ("new_map", "copy the map-making kit to a new folder"),
    "pack": ("pack", "make a zip of maps, campaigns and data, to send to a friend"),
    "install": ("install", "put a pack in the player's folder"),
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
    """Returns the exit status: 0, 1 for bad input or lost output, or 130 if interrupted.

    Bad usage exits with 2.
    """
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # `Output` would spell out the colours of Python 3.14's help.
    os.environ["PYTHON_COLORS"] = "0"
    out, errors = Output(sys.stdout), Output(sys.stderr)
    with redirect_stdout(out), redirect_stderr(errors):
        try:
            return _run(sys.argv[1:] if arguments is None else arguments, out)
        except BadInput as error:
            print(error, file=errors)
        except OSError as error:
            # Only asking for the current folder fails like this with no file named.
            gone = isinstance(error, FileNotFoundError) and not error.filename
            place = error.filename or "squarehold"
            print("the current folder is gone" if gone else file_error(place, "used", error), file=errors)
        except KeyboardInterrupt:
            return _INTERRUPTED
    return 1


def _run(arguments: Sequence[str], out: Output) -> int:
    try:
        args = _parser(arguments).parse_args(arguments)
        args.data = args.first_data + getattr(args, "data", [])
        module = _COMMANDS[args.command][0] if args.command else "title"
        status: int = import_module(f"game.cli.{module}").run(args)
        return status
    finally:
        out.flush()
        if out.error:
            raise file_error("standard output", "written", out.error)
