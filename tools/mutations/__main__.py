"""Damages files of every kind that the game reads. Each must be refused with a cause, or else work."""

import logging
import shutil
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from game.content.folders import user_folder
from game.problems import BadInput
from tools.mutations import authored, stored
from tools.shortcuts import bundled_data_read_once
from tools.trials import parser_for, require, run_trials, scratch_home

# Each with how many of every 200 seeds it gets. The large files get few, since they are slow to read.
KINDS: dict[str, tuple[int, Callable[[Path, Random], None]]] = {
    "record": (32, stored.record),
    "progress": (16, stored.progress),
    "run": (4, stored.run),
    "settings": (12, stored.settings),
    "warband": (12, stored.warband),
    "marks": (8, authored.marks),
    "orthogonal": (27, partial(authored.a_map, ("terrain/*/map.tmx",), 1)),
    "isometric": (22, partial(authored.a_map, ("isometric/*.tmx", "isometric/*.json"), 0.7)),
    "scenario": (4, partial(authored.a_map, ("keep.tmx",), 0.5)),
    "bundled": (
        1,
        partial(authored.a_map, ("bundled/*.tmx", "bundled/kit/*.tmx", "bundled/campaign/*.tmx"), 0.1),
    ),
    "generated": (1, partial(authored.a_map, ("bundled/generated.tmx",), 0.1)),
    "mod": (8, authored.mod),
    "figure": (10, authored.figure),
    "sound": (2, authored.sound),
    "words": (6, authored.words),
    "manifest": (10, authored.manifest),
    "campaign": (12, authored.campaign),
    "expedition": (1, authored.expedition),
    "zip": (12, authored.pack),
}


def mutate(kind: str, seed: int) -> str:
    """Says whether the file was loaded or refused, or raises."""
    (folder := user_folder() / f"{kind}-{seed}").mkdir()
    try:
        KINDS[kind][1](folder, Random(seed))
    except BadInput as error:
        require(all(each.file and each.cause for each in error.problems), "no file or no cause", str(error))
        return "refused"
    finally:
        shutil.rmtree(folder)
    return "loaded"


def main() -> int:
    parser = parser_for(__doc__, "files", 1000)
    parser.add_argument("--only", choices=KINDS, help="files of this kind alone")
    options, tally = parser.parse_args(), Counter[str]()
    kinds = [kind for kind, (share, _) in KINDS.items() for _ in range(share)]

    def trial(seed: int) -> None:
        tally["files"] += 1
        kind = options.only or kinds[seed % len(kinds)]
        tally[f"{kind} {mutate(kind, seed)}"] += 1

    logging.disable(logging.WARNING)
    again = "tools.mutations --files 1 --first {}" + f" --only {options.only}" * bool(options.only)
    with scratch_home(), bundled_data_read_once(), patch("os.fsync", id):
        pygame.display.init()
        return run_trials(trial, range(options.first, options.first + options.files), again, tally, "files")


if __name__ == "__main__":
    sys.exit(main())
