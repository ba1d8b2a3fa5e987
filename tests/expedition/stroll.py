"""The parts of the short expedition, and battles that end at once."""

from dataclasses import replace

from game.ai import choose
from game.records.expedition.files import begin_battle
from game.records.expedition.journey import RunJourney, set_out

MOD = """
creatures:
  walker: {name: Walker, hp: 20, ip: 9, move: 9, ratings: {melee: 13}, weapons: [sword]}
  mouse: {name: Mouse, faction: mice, cost: 50, hp: 1, ip: 1, ratings: {unarmed: 1}}
  owl: {name: Owl, hp: 999, ip: 8, ratings: {melee: 20}, weapons: [beak]}
weapons:
  beak: {power: 99, ip: 0}
"""
_LINES = "home: {text: Home.}, epitaph: {text: Missed.}, greeting: {text: Hello.}"
_CAMPS = "camps: [{title: Camp, story: Damp.}]"
_BOSS = "foe: mouse, theme: field, faction: mice, title: Hole, story: Dark."
STROLL = f"""title: Stroll
story: Out.
days: 4
heroes:
  Ann: {{creature: walker, brings: [elixir], {_LINES}}}
  Bo: {{creature: walker, extra: {{hp: 5}}, {_LINES}}}
  Cy: {{creature: walker, {_LINES}}}
  Di: {{creature: walker, {_LINES}}}
legs:
  - {{points: 50, marchers: 3, coins: 20, ways: 2, roads: [friend, hoard]}}
  - {{points: 0, marchers: 4, ways: 2, roads: [inn, shop]}}
roads:
  friend: {{title: Friend, recruit: true, {_CAMPS}}}
  hoard: {{title: Hoard, foes: 200, loot: 1, {_CAMPS}}}
  inn: {{title: Inn, heals: true, {_CAMPS}}}
  shop: {{title: Shop, wares: 1, {_CAMPS}}}
lands: [{{theme: field, faction: mice, foe: mouse}}]
objectives: {{rout: 100}}
wares: {{salve: 10}}
loot: [club]
bosses:
  king: {{name: King, {_BOSS}, ending: {{title: Crowned, story: Done.}}}}
  queen: {{name: Queen, {_BOSS}, ending: {{title: Crowned, story: Done.}}}}
grades:
  - {{title: Flat, story: Easy.}}
  - {{title: Steep, story: Hard., foes: 100, days: -1, prices: 50, score: 50}}
defeats: [{{title: Gone, story: Alas.}}]
"""


def begun(stroll, library, **terms):
    return RunJourney.of(set_out(stroll, 5, ["Ann", "Bo", "Cy"], **terms), library)


def taking(journey, kind):
    [way] = [way for way in journey.ways if journey.progress.road.road[way].kind == kind]
    return journey.by_way_of(way).with_battlefields()


def at_close_quarters(journey, foe=None):
    """With one foe, who stands beside the first hero on open ground."""
    scenario = journey.progress.battlefields[journey.stop_id]
    ours, theirs = ([unit for unit in scenario.units if unit.side == side] for side in (1, 2))
    units = [replace(unit, at=(1, n)) for n, unit in enumerate(ours)]
    units.append(replace(theirs[0], at=(2, 0), creature=foe or theirs[0].creature))
    ground = ((scenario.terrain[ours[0].at[1]][ours[0].at[0]],) * 4,) * 4
    small = replace(scenario, terrain=ground, units=tuple(units), zones=(), things=(), beneath=(), events=())
    return journey.with_run(battlefields=journey.progress.battlefields | {journey.stop_id: small})


def fought(journey, foe=None):
    journey = at_close_quarters(journey, foe)
    match = begin_battle(journey, *journey.fielded(journey.progress.battlefields[journey.stop_id]), {})
    while match.battle.pending:
        match.play(choose(match.battle, "easy"))
    return journey.after(match)
