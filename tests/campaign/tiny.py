"""The parts of the tiny campaign."""

from dataclasses import replace

from game.ai import choose
from game.records.campaign.files import begin_battle
from game.records.campaign.progress import Camp, Progress
from game.rules.camp.days import Harm
from tests.maps.making import box, event, objects, properties, save_plan, unit

MOD = """
creatures:
  warden: {name: Warden, hp: 20, mp: 12, ip: 3, vitality: 1, willpower: 2, ratings: {body: 6, spirit: 4}}
  squire:
    {name: Squire, hp: 16, mp: 4, ip: 10, ratings: {melee: 13, guard: 6},
     weapons: [stick], wears: [coat], arts: [thump]}
  hulk: {name: Hulk, size: 2, hp: 30, ip: 10, ratings: {unarmed: 12}, weapons: [knuckles]}
weapons:
  stick: {power: 6, ip: -3}
  brand: {power: 12, ip: -3}
  dart: {power: 20, skill: shooting, reach: thrown}
  knuckles: {power: 9, ip: -3, skill: unarmed}
armour:
  coat: {armour: 1}
  scales: {armour: 4}
items:
  bun: {heal: 3}
arts:
  thump: {attributes: [attack], mp: 1, effects: [{effect: power, amount: 1}]}
  wallop: {attributes: [attack], mp: 2, effects: [{effect: power, amount: 4}]}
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
FORKED = """title: Forked
story: Twice.
days: 2
coins: 5
names_ja: {Ann: アン, Foe: 敵}
heroes:
  Ann: {creature: squire, vital: true, about: Leads., learns: {arts: [wallop], traits: [swimmer]}}
  Bo: {creature: squire}
  Cy: {creature: squire}
  Di: {creature: hulk, figure: golem}
road:
  gate:
    title: Gate
    story: Shut.
    map: yard.tmx
    foe: squire
    joins: [Ann, Bo]
    coins: 20
    days: 1
    reward: [brand]
    scenes:
      - {say: "Ann: Morning.\\nCy: Not yet.\\nFoe: Grr.",
         say_ja: "アン：おはよう。\\nサイ：まだ。\\n敵：ぐる。"}
      - {when: before, say: "Bo: Must we?"}
      - {when: after, say: "Ann: A sword.", needs: [gate.goal]}
      - {when: after, say: "Ann: No sword.", unless: [gate.goal]}
    fork: {high: {text: Climb.}, low: {text: Crawl.}}
  high: {title: High, story: Cold., map: yard.tmx, foe: squire, recruits: [Cy]}
  low: {title: Low, story: Damp., map: yard.tmx, foe: squire, joins: [Di], pedlar: {scales: 20, bun: 10}}
  top: {title: Top, story: Last., map: yard.tmx, foe: squire, marchers: 3}
endings:
  - {needs: [high], title: Thin air, story: Up., scenes: [{say: "Cy: At last."}]}
ending: {title: Mud, story: Down.}
"""


def save_yard(folder, *more):
    """A round surely wins it, with its optional goal. Ann and Bo have places, in a zone of 3 by 4."""
    pieces = objects(
        unit("Ann", 0, 0, 1, "squire"),
        unit("Bo", 2, 3, 1, "squire"),
        unit("Foe", 4, 0, 2, "squire"),
        box(0, 0, 3, 4, properties(side=1), type="deploy"),
        event(name="goal", when="victory"),
        *more,
    )
    about = properties(objective="survive", round_limit=1, title="Yard", goal_text="Live")
    save_plan(folder, "...#. " * 4, about, pieces, name="yard.tmx")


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
