"""Name the maps, creatures, weapons, arts, campaigns and packs."""

import argparse
import json
import textwrap

from game.content.campaign import campaign_name, known_campaigns
from game.content.data.library import load_library
from game.content.expedition.loading import EXPEDITION
from game.content.packs.finding import installed_packs
from game.content.skirmish.finding import map_names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the lists as JSON")


def run(args: argparse.Namespace) -> int:
    library = load_library(args.data)
    lists = {
        "maps": list(map_names()),
        "creatures": sorted(library.creatures),
        "weapons": sorted(library.weapons),
        "arts": sorted(library.arts),
        "armour": sorted(library.armour),
        "items": sorted(library.items),
        "terrain": sorted(library.terrain),
        "campaigns": list(dict.fromkeys([*map(campaign_name, known_campaigns()), EXPEDITION])),
        "packs": [pack.name for pack in installed_packs()],
    }
    if args.json:
        print(json.dumps(lists))
    else:
        for name, ids in lists.items():
            print(
                textwrap.fill(
                    ", ".join(ids) or "none",
                    100,
                    initial_indent=f"{name}:".ljust(11),
                    subsequent_indent=" " * 11,
                )
            )
    return 0
