# yaml-language-server: $schema=../../data/schema.json
# Try it: squarehold play MAP --data examples/mire_folk

creatures:
  toadstool:    # drawn in figures/toadstool.svg
    name: Toadstool warden
    about: Wades through the mire, and leaves its foes choking.
    hp: 19
    mp: 6
    ip: 10
    reserve: 4
    armour: 2
    ward: 2
    ratings: {melee: 7, magic: 6, evade: 3, guard: 7, spirit: 6, agility: 3, body: 7, perception: 5}
    difficulty: {guard: 3}
    traits: [swimmer]
    weapons: [root_maul]
    arts: [spore_cloud, shove]
  bog_wisp:     # has no figure, so it gets the stand-in; its name comes from its id
    about: A cold light that drifts over water.
    hp: 9
    mp: 8
    ip: 10
    reserve: 3
    move: 5
    ward: 3
    ratings: {magic: 6, melee: 3, evade: 8, spirit: 7, agility: 7}
    traits: [flier, all_round]
    weapons: [dagger]
    arts: [ember, gust]
  goblin:       # the game's goblin, taught to swim
    like: goblin
    traits: [swimmer]

weapons:
  root_maul:
    icon: club
    power: 3
    multiplier: 2
    ip: -2
    guard_power: 2
    effects: [{effect: stagger, amount: 1}]

arts:
  spore_cloud:
    about: A choking puff that costs its victims AP.
    icon: entangled
    spell: true
    attributes: [earth]
    threshold: 1
    mp: 3
    area: {shape: cone, size: 3, spares_allies: true}
    cover: area
    effects: [{effect: power, amount: 1}, {effect: stagger, amount: 2}]

terrain:
  reed_bed:     # on a map: the property terrain = reed_bed
    about: Water that hides those who swim in it.
    blocks: true
    crossed_by: [swimmer, diver, flier]
    water: true
    opaque: true
    colour: "#4f8f72"

rulings:
  warband: [toadstool, toadstool, bog_wisp, goblin]   # for any map that has no units
