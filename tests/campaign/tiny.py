"""The parts of the tiny campaign."""

from dataclasses import replace

from game.ai import choose
from game.records.campaign.files import begin_battle
from game.records.campaign.progress import Camp, Progress
from game.rules.camp.days import Harm
from tests.maps.making import box, objects, properties, save_plan, unit

MOD = """
creatures:
  warden: {name: Warden, hp: 20, mp: 12, ip: 3, vitality: 1, willpower: 2, ratings: {body: 6, spirit: 4}}
"""
TALE = """title: Tiny
story: Once.
days: 3
road:
  ford: {title: Ford, story: W, map: ford.tmx, foe: ogre, joins: {Ann: warden, Bo: warden}, beds: 1, hours: 1}
  hill: {title: Hill, story: Steep., map: ford.tmx, foe: ogre, beds: 1, treatments: 1}
  keep: {title: Keep, story: Tall., map: keep.tmx, foe: dragon, joins: {Cy: warden}}
ending: {title: Home, story: At last.}
"""


def save_siege(folder, name, *heroes, objective="survive"):
    """A wall parts the sides, so that one round surely wins "survive" and surely loses "escape"."""
    units = [unit(hero, 0, y, 1, "warden") for y, hero in enumerate(heroes)]
    pieces = objects(*units, unit("Foe", 2, 0, 2, "warden"), box(2, 2, type="goal"))
    save_plan(folder, ".#. .#. .#.", properties(objective=objective, round_limit=1), pieces, name=name)


def wounded(campaign, seed=7):
    camp = Camp("ford", 0, {"Ann": Harm(19, 12), "Bo": Harm(9, 5)}, told=True)
    return replace(Progress.begin(campaign, seed, "easy"), arrivals=(camp,), camp=camp)


def march(journey):
    scenario = journey.campaign.skirmish(journey.stop_id, journey.library).scenario
    return begin_battle(journey, *journey.fielded(scenario), 1)


def fought(journey):
    match = march(journey)
    while match.battle.pending:
        match.play(choose(match.battle, "random"))
    return match
