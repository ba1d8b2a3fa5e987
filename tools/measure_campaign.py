"""Plays whole campaigns with `normal` on both sides, and counts the battles won at the first try."""

import argparse
from collections import defaultdict
from collections.abc import Iterable

from game.ai import Level, choose
from game.content.campaign import Campaign, load_campaign
from game.content.data.library import load_library
from game.records import Match
from game.records.campaign import Progress
from game.rules.camp.days import Hero, sensible_plan
from game.rules.data.library import Library


def fight(match: Match, ours: Level = "normal", theirs: Level = "normal") -> Match:
    while decision := match.battle.pending:
        match.play(choose(match.battle, ours if decision.side == 1 else theirs))
    return match


def health(company: list[Hero]) -> float:
    return sum(hero.hp for hero in company) / sum(hero.creature.hp for hero in company)


def rest_sensibly(progress: Progress, campaign: Campaign, library: Library) -> Progress:
    """Until the company has 90% of its HP, or this camp has had its share of the days."""
    stop = progress.camp.stop
    assert stop is not None
    camps = len(campaign.stops) - campaign.stops.index(stop)
    for _ in range(round(progress.days_left(campaign) / camps)):
        company = progress.company(campaign, library)
        if health(company) < 0.9:
            plan = sensible_plan(library, company, campaign.definition.road[stop].means)
            progress, _ = progress.rested(campaign, library, plan)
    return progress


def measure(seeds: Iterable[int]) -> None:
    """Only first tries are counted. A company that loses tries again, and gives up after four defeats."""
    library = load_library([])
    campaign = load_campaign(library)
    skirmishes = {stop: campaign.skirmish(stop, library) for stop in campaign.stops}
    wins: dict[str, list[bool]] = defaultdict(list)
    for seed in seeds:
        progress = Progress.begin(campaign, seed, "normal")
        while stop := progress.camp.stop:
            arrived = health(progress.company(campaign, library))
            progress = rest_sensibly(progress, campaign, library)
            rested = health(progress.company(campaign, library))
            for attempt in range(4):
                battle = fight(progress.match(campaign, library, skirmishes[stop], seed * 4 + attempt)).battle
                won = battle.result is not None and battle.result.winner == 1
                if not attempt:
                    wins[stop].append(won)
                    print(
                        f"{stop:9} seed {seed}: HP {arrived:.0%} to {rested:.0%} by day "
                        f"{progress.camp.days_spent}, {'won' if won else 'lost'} in round {battle.round}",
                        flush=True,
                    )
                if won:
                    break
            else:
                break
            progress = progress.won(campaign, battle)
    for stop, results in wins.items():
        print(f"{stop}: {sum(results)} of {len(results)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int, help="the first campaign's seed")
    parser.add_argument("count", type=int, help="how many campaigns")
    args = parser.parse_args()
    measure(range(args.first, args.first + args.count))


if __name__ == "__main__":
    main()
