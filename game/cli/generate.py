"""Write a new skirmish, made from a seed."""

import argparse
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.content.data.library import load_library
from game.content.generator import write_map
from game.content.generator.recipe import (
    OBJECTIVES,
    SIDES,
    SIZES,
    THEMES,
    fresh_seed,
    random_recipe,
    read_seed,
    read_size,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    sizes = ", ".join(f"{name} ({width}x{height})" for name, (width, height) in SIZES.items())
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if need be; no file in it is replaced")
    parser.add_argument("--seed", type=_option(read_seed), metavar="N", help="default: a new one each time")
    parser.add_argument(
        "--size",
        type=_option(read_size),
        default="medium",
        metavar="WxH",
        help=f"or {sizes}; default: medium",
    )
    parser.add_argument("--theme", type=str.lower, choices=THEMES, help="default: the seed picks one")
    parser.add_argument("--objective", type=str.lower, choices=OBJECTIVES, help="default: the seed picks one")
    parser.add_argument(
        "--sides", type=int, choices=SIDES, default=2, help="4 is two against two; default: 2"
    )


def _option(read: Callable[[str], object]) -> Callable[[str], object]:
    """Wraps a reader, so that argparse shows its ValueError's message."""

    def checked(text: str) -> object:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(error) from None

    return checked


def run(args: argparse.Namespace) -> int:
    picked = random_recipe(fresh_seed() if args.seed is None else args.seed)
    theme, objective = args.theme or picked.theme, args.objective or picked.objective
    recipe = replace(picked, size=args.size, theme=theme, objective=objective, sides=args.sides)
    file = write_map(recipe, load_library(args.data), args.folder)
    print(
        f"Seed {recipe.seed}: {theme}, {'x'.join(map(str, recipe.size))}, {objective}, {recipe.sides} sides."
    )
    print(f"Open it in Tiled, or play it: squarehold play {file}")
    return 0
