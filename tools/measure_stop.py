"""Plays one battle of a campaign many times, with a company grown as Suggest would have it by then.

The battles before it are not played: each counts as won, with its optional goal met half the time.
"""

import argparse
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import mean

from game.cli.simulation.campaigns import fight
from game.content.campaign import Campaign, known_campaigns, load_campaign
from game.content.campaign.definition import HeroDefinition, Stop
from game.content.data.library import load_library
from game.content.skirmish import load_skirmish
from game.records import write_record
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Progress
from game.records.campaign.suggestions import usual_foe, with_pack_shared, with_picks, with_purchases
from game.rules.camp.days import Harm
from game.rules.data.library import Library
from game.rules.data.scenario import OPTIONAL_GOAL, PROTAGONIST, Scenario


def grown_for(campaign: Campaign, library: Library, stop: str, scenario: Scenario, seed: int) -> Journey:
    """At this stop's camp, unhurt, by a way that the seed chooses."""
    journey, rng = Journey(campaign, library, Progress.begin(campaign, seed, "normal")), Random(seed)
    foe = usual_foe(journey, scenario)
    while True:
        if ways := [way for way in journey.ways if campaign.way_between(way, stop)]:
            journey = journey.by_way_of(rng.choice(ways))
        journey = with_purchases(with_pack_shared(with_picks(journey, foe), foe), foe)
        if journey.stop_id == stop:
            return journey
        journey = journey.onward(goal_met=rng.random() < 0.5)


def road_to(campaign: Campaign, path: Path, rank: int, library: Library) -> Campaign:
    """For a map on no road yet: its named units of side 1 are the company, after so many victories."""
    units = [unit for unit in load_skirmish(path, library).scenario.units if unit.side == PROTAGONIST]
    heroes = {
        unit.name: campaign.heroes.get(unit.name) or HeroDefinition(creature=unit.creature)
        for unit in units
        if unit.name and not unit.absent
    }
    stop = Stop(title=path.stem, story="", map=str(path.resolve()), foe=units[0].creature)
    road = {"0": stop.model_copy(update={"joins": tuple(heroes)})} | {str(n + 1): stop for n in range(rank)}
    return replace(
        campaign, definition=campaign.definition.model_copy(update={"heroes": heroes, "road": road})
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("stop", help="a stop's id; or, with --rank, a map file")
    add("--rank", type=int, help="the victories before this map")
    add("--campaign", type=Path, default=known_campaigns()[0], help="default: the bundled one")
    add("--games", type=int, default=20)
    add("--health", type=float, default=0.9, help="the share of its HP that each hero has (default: 0.9)")
    add("--ai", default="normal", help="as for simulate (default: normal)")
    add("--seed", type=int, default=0)
    add("--record", type=Path, metavar="DIR", help="write each game to this folder")
    args = parser.parse_args()
    library = load_library([])
    campaign, stop = load_campaign(args.campaign, library), args.stop
    if args.rank is not None:
        campaign, stop = road_to(campaign, Path(stop), args.rank, library), str(args.rank)
    elif stop not in campaign.stops:
        parser.error(f"the stops are {', '.join(campaign.stops)}; for another map, give its file and --rank")
    scenario = campaign.skirmish(stop, library).scenario
    tries, endings, goals, fell = [], Counter[str](), 0, Counter[str]()
    for seed in range(args.seed, args.seed + args.games):
        journey = grown_for(campaign, library, stop, scenario, seed)
        harm = {hero.name: Harm(round(hero.creature.hp * (1 - args.health))) for hero in journey.company}
        match, outcome = fight(
            journey.with_camp(harm=harm if journey.rank else {}), scenario, args.ai.split(","), seed
        )
        battle = match.battle
        tries.append(outcome)
        endings.update([battle.result.ending] if battle.result else [])
        goals += outcome.won and battle.has_happened(OPTIONAL_GOAL)
        fell.update(unit.name for unit in battle.units if unit.status == "down" and unit.name in harm)
        if args.record:
            write_record(match, args.record / f"{stop}-{seed}.squarehold")
    print(f"won {sum(each.won for each in tries)} of {len(tries)}, {goals} with the optional goal")
    print(f"rounds {mean(each.rounds for each in tries):.1f}; endings {dict(endings)}; fell {dict(fell)}")


if __name__ == "__main__":
    main()
