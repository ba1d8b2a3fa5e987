"""Generates maps as `squarehold generate --seed N` does, checks each, and plays one battle on it."""

import argparse
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.ai import choose
from game.content.data.library import load_library
from game.content.generator import OBJECTIVES, Recipe, map_text, random_recipe
from game.content.skirmish import load_skirmish, map_warnings
from game.rules.data.library import Library
from game.turns import play, start


class Trial(NamedTuple):
    seconds: float
    warnings: int
    winner: int | None
    rounds: int


def trial(recipe: Recipe, library: Library, file: Path) -> Trial:
    began = time.process_time()
    text = map_text(recipe, library)
    seconds = time.process_time() - began
    file.write_text(text, encoding="utf-8")
    skirmish = load_skirmish(file, library)
    warnings = [*skirmish.warnings, *map_warnings(skirmish, library)]
    battle, _ = start(skirmish.scenario, library, recipe.seed)
    while battle.pending:
        play(battle, choose(battle, "normal"))
    assert battle.result is not None
    sides = " against ".join(skirmish.scenario.texts.get(f"side_{side}_name", "") for side in (1, 2))
    result = f"winner {battle.result.winner}, round {battle.round}"
    print(
        recipe.seed, recipe.objective, skirmish.scenario.title, sides, result, *warnings, sep="; ", flush=True
    )
    return Trial(seconds, len(warnings), battle.result.winner, battle.round)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure_maps", description=__doc__)
    parser.add_argument("maps", type=int, nargs="?", default=200, help="how many; default: 200")
    parser.add_argument("--seed", type=int, default=1, help="the first; default: 1")
    parser.add_argument("--objective", choices=OBJECTIVES, help="default: each seed picks one")
    args, library = parser.parse_args(), load_library()
    trials = defaultdict(list)
    with TemporaryDirectory() as folder:
        for recipe in map(random_recipe, range(args.seed, args.seed + args.maps)):
            recipe = replace(recipe, objective=args.objective or recipe.objective)
            trials[recipe.objective].append(trial(recipe, library, Path(folder, "map.tmx")))
    every = [each for some in trials.values() for each in some]
    print("\n| Objective | Maps | Side 1 won | Drawn | Rounds |\n|---|---|---|---|---|")
    for name, some in (*sorted(trials.items()), ("all", every)):
        won, drawn = (sum(each.winner == side for each in some) for side in (1, None))
        rounds = sum(each.rounds for each in some) / len(some)
        print(f"| {name} | {len(some)} | {won / len(some):.0%} | {drawn} | {rounds:.1f} |")
    seconds = [each.seconds for each in every]
    print(f"\nWarnings: {sum(each.warnings for each in every)}.")
    print(
        f"Processor seconds to make a map: mean {sum(seconds) / len(seconds):.3f}, most {max(seconds):.3f}."
    )


if __name__ == "__main__":
    main()
