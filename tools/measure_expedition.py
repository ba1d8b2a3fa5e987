"""Plays runs as `simulate expedition` does, and shows how each hero, trio, road, foe and pick fared."""

import argparse
from collections import defaultdict
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean

from game.cli.simulation.expeditions import RunSeries, battles_of
from game.content.data.library import load_library
from game.content.expedition.loading import BUNDLED, load_expedition
from game.records.expedition.journey import RunJourney


def with_picks_by_lot(journey: RunJourney, ranks: int) -> RunJourney:
    for hero in journey.company if journey.rank <= ranks else ():
        while offers := journey.offers(hero.name):
            lot = Random(f"{journey.progress.seed} {hero.name} {journey.rank} lot")
            journey = journey.picked(hero.name, lot.choice(offers))
    return journey


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--games", type=int, default=20)
    add("--grade", type=int, default=1)
    add("--seed", type=int, default=0)
    add("--file", type=Path, default=BUNDLED, help="default: the bundled expedition")
    add("--by-lot", type=int, default=0, metavar="N", help="the picks of the first N ranks go by lot")
    args = parser.parse_args()
    library = load_library([])
    series = RunSeries(load_expedition(args.file, library), library, args.grade, ["normal"], args.seed)
    runs: dict[str, list[bool]] = defaultdict(list)
    battles: dict[str, list[tuple[float, ...]]] = defaultdict(list)
    # Ctrl-C shows what there is so far.
    with suppress(KeyboardInterrupt):
        for number in range(args.games):
            choices = set()
            for before, match, after in battles_of(
                series, number, partial(with_picks_by_lot, ranks=args.by_lot)
            ):
                stop, chapter = before.stop, after.progress.chapters[-1]
                met, deeds = stop.encounter, chapter.deeds.values()
                harm = sum(each.borne for each in deeds) / sum(
                    before.hero(n).creature.hp for n in chapter.deeds
                )
                orders = sum(step.side == 1 for step in match.steps)
                row = chapter.won, sum(bool(each.fell_to) for each in deeds), harm, chapter.round, orders
                kinds = [f"road {stop.kind}", f"objective {met.objective}", f"faction {met.faction}"]
                for key in (f"leg {stop.leg}", *([f"boss {met.boss}"] if met.boss else kinds)):
                    battles[key].append(row)
                # Only the first of a run's choices, since a later one shows that the run got that far.
                choices |= {f"road {stop.kind}"} if stop.leg <= 2 else set()
            starters = after.progress.road.starters
            choices |= {
                f"pick {' '.join(pick)}"
                for name in starters
                for pick in after.picks(name)[: max(1, args.by_lot)]
            }
            for key in (
                "all",
                f"trio {' '.join(starters)}",
                *(f"hero {name}" for name in starters),
                *choices,
            ):
                runs[key].append(after.progress.end == "won")
    print(f"{'Battles':28} Played   Won Falls HP lost Rounds Commands")
    for key, rows in sorted(battles.items()):
        won, falls, harm, rounds, commands = map(mean, zip(*rows, strict=True))
        print(f"{key:28} {len(rows):6} {won:5.0%} {falls:5.2f} {harm:7.0%} {rounds:6.1f} {commands:8.0f}")
    print(f"\n{'Runs':28} Played  Finished")
    for key, ends in sorted(runs.items()):
        print(f"{key:28} {len(ends):6} {sum(ends):4} {mean(ends):4.0%}")


if __name__ == "__main__":
    main()
