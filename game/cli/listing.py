"""Name the maps, creatures, weapons, arts and campaigns."""

import argparse
import json
import textwrap

from game.content.campaign import campaign_name, known_campaigns
from game.content.data.library import load_library
from game.content.skirmish import bundled_maps, user_maps


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the lists as JSON")


def run(args: argparse.Namespace) -> int:
    library = load_library(args.data)
    lists = {
        "maps": list(dict.fromkeys(path.stem for path in (*bundled_maps(), *user_maps()))),
        "creatures": sorted(library.creatures),
        "weapons": sorted(library.weapons),
        "arts": sorted(library.arts),
        "armour": sorted(library.armour),
        "items": sorted(library.items),
        "terrain": sorted(library.terrain),
        "campaigns": list(dict.fromkeys(map(campaign_name, known_campaigns()))),
    }
    if args.json:
        print(json.dumps(lists))
    else:
        for name, ids in lists.items():
            print(
                textwrap.fill(
                    ", ".join(ids), 100, initial_indent=f"{name}:".ljust(11), subsequent_indent=" " * 11
                )
            )
    return 0
