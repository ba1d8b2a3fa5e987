"""The exact odds of one blow."""

import argparse
import json
from typing import get_args

from game.cli.arguments import whole_number
from game.rules.rolls.blows import Answer, Blow, Reaction
from game.rules.rolls.checks import LEAST_DIFFICULTY, Check
from game.rules.rolls.odds import Spread, blow_odds

_MOST_DICE = 200
_BAR = 50


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def number(flag: str, least: int, default: int | None, about: str, most: int = 99_999) -> None:
        about += "" if default is None else f" (default: {default})"
        parser.add_argument(
            flag,
            type=whole_number(least, most),
            default=default,
            required=default is None,
            metavar="N",
            help=about,
        )

    number("--dice", 1, None, "the attacker's dice", _MOST_DICE)
    number("--power", 0, None, "the attack's power")
    number("--difficulty", LEAST_DIFFICULTY, 4, "the least face that succeeds; past 6, each 1 costs a level")
    number("--threshold", 0, 0, "the level that the attack must exceed")
    number("--multiplier", 0, 1, "damage for each level")
    number("--armour", 0, 0, "the defender's armour or ward")
    parser.add_argument(
        "--react", choices=get_args(Reaction), default="none", help="the answer (default: none)"
    )
    number("--react-dice", 0, 0, "the defender's dice", _MOST_DICE)
    number("--react-difficulty", LEAST_DIFFICULTY, 4, "the defender's difficulty")
    number("--react-power", 0, 0, "the power of a guard or a clash")
    number("--react-multiplier", 0, 1, "the multiplier of a guard or a clash")
    number("--attacker-armour", 0, 0, "counts against a clash")
    parser.add_argument("--json", action="store_true", help="print exact fractions as JSON")
    parser.set_defaults(refuse=parser.error)


def run(args: argparse.Namespace) -> int:
    if args.react != "none" and not args.react_dice:
        args.refuse(f"--react {args.react} needs --react-dice")
    odds = blow_odds(
        Blow(args.power, args.multiplier, args.armour),
        Check(args.dice, args.difficulty, args.threshold),
        Answer(args.react, args.react_power, args.react_multiplier, args.attacker_armour),
        Check(args.react_dice, args.react_difficulty),
    )
    spreads = {"damage": odds.damage, "returned": odds.returned}
    if args.json:
        print(
            json.dumps(
                {
                    name: {str(n): str(p) for n, p in each.fractions().items()}
                    for name, each in spreads.items()
                }
            )
        )
        return 0
    _print("Damage to the defender", odds.damage)
    if args.react == "clash":
        _print("\nDamage to the attacker", odds.returned)
    return 0


def _print(heading: str, spread: Spread) -> None:
    print(f"{heading}: {spread.mean:.2f} on average")
    for damage, chance in spread.fractions().items():
        print(f"{damage:5} {float(chance):7.2%} {'#' * round(chance * _BAR)}".rstrip())
