"""Campaigns and runs in which every choice goes by lot, and every battle counts as won."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from random import Random
from typing import TypeVar

from game.content.campaign import Campaign, load_campaign
from game.content.expedition import Expedition, load_expedition
from game.content.expedition.definition import STARTERS
from game.content.expedition.loading import BUNDLED
from game.content.folders import MAPS
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Progress
from game.records.expedition.journey import RunJourney, set_out
from game.rules.camp.days import Harm
from game.rules.data.scenario import Scenario
from tools.stress_records import ROOT, library

J = TypeVar("J", bound=Journey)
CAMPAIGNS = MAPS / "campaign" / "ember.campaign.yaml", ROOT / "examples" / "salt_road" / "salt.campaign.yaml"


@cache
def campaign(number: int) -> Campaign:
    return load_campaign(CAMPAIGNS[number], library())


@cache
def _expedition() -> Expedition:
    return load_expedition(BUNDLED, library())


def new_campaign(rng: Random) -> Journey:
    chosen = campaign(rng.choice((0, 0, 0, 1)))
    return Journey(
        chosen, library(), Progress.begin(chosen, rng.randrange(10**6), "easy", rng.random() < 0.5)
    )


def new_run(rng: Random, expedition: Expedition | None = None) -> RunJourney:
    definition = (expedition := expedition or _expedition()).definition
    starters, grade = rng.sample(sorted(definition.heroes), STARTERS), rng.randint(1, len(definition.grades))
    run = set_out(expedition, rng.randrange(10**6), starters, grade, "easy", hot_seat=rng.random() < 0.3)
    return RunJourney.of(replace(run, began=run.seed), library())


def made_camp(journey: J, rng: Random) -> J:
    """Past any fork, with wounds, picks, a purchase, and the pack handed out."""
    journey = journey.by_way_of(rng.choice(journey.ways)) if journey.ways else journey
    for hero in journey.company:
        while offers := journey.offers(hero.name):
            journey = journey.picked(hero.name, rng.choice(offers))
    if wares := [id for id, price in journey.wares.items() if price <= journey.coins]:
        journey = journey.bought(rng.choice(wares))
    for id in journey.pack:
        if not journey.fault_in_moving(id, None, taker := rng.choice(journey.company).name):
            journey = journey.moved(id, None, taker)
    harm = {
        hero.name: Harm(rng.randrange(hero.creature.hp), rng.randint(0, hero.creature.mp))
        for hero in journey.company
        if rng.random() < 0.3
    }
    return journey.with_camp(harm=harm)


def camps(journey: J, rng: Random) -> Iterator[J]:
    """Each camp from here on, as the company leaves it."""
    while journey.camp.stop:
        yield (journey := made_camp(journey, rng))
        journey = journey.onward(goal_met=rng.random() < 0.5)


def some_camp(journey: J, rng: Random) -> J:
    """A run's has its battlefield."""
    for _ in range(rng.randrange(12)):
        journey = journey.by_way_of(rng.choice(journey.ways)) if journey.ways else journey
        if (onward := journey.onward(goal_met=rng.random() < 0.5)).camp.stop:
            journey = onward
    journey = made_camp(journey, rng)
    return journey.with_battlefields() if isinstance(journey, RunJourney) else journey


def battlefield(journey: Journey) -> Scenario:
    if isinstance(journey, RunJourney):
        return journey.progress.battlefields[journey.stop_id]
    return journey.campaign.skirmish(journey.stop_id, journey.library).scenario
