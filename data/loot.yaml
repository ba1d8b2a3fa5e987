# What heroes find and learn in a campaign. A cost of 0 keeps gear out of custom battles.
weapons:
  fathers_blade: {name: Father's blade, power: 13, ip: -2, guard_power: 3, cost: 0}
  harvest_bow: {name: Harvest bow, icon: bow, skill: shooting, reach: missile, power: 10, ip: -2, effects: [{effect: pierce, amount: 1}], cost: 0}
  ember_staff: {name: Ember staff, icon: staff, power: 9, ip: 0, guard_power: 4, cost: 0}
  rime_spear: {name: Wyrmbane spear, icon: spear, length: long, power: 12, ip: -3, guard_power: 3, effects: [{effect: pierce, amount: 3}, {effect: stagger, amount: 1}], cost: 0}

armour:
  abbey_plate: {name: Abbey plate, armour: 6, ward: 1, ip: 1, guard_multiplier: 2, difficulty: {evade: 5}, cost: 0}
  wyrm_scale: {name: Wyrm scale, armour: 5, ward: 3, cost: 0}
  feather_cloak: {name: Feather cloak, armour: 2, ward: 2, ip: 1, difficulty: {evade: 3}, cost: 0}
  tower_shield: {name: Tower shield, guard_power: 3, guard_multiplier: 2, ip: -1, difficulty: {guard: 3}, cost: 0}

items:
  elixir:
    name: Elixir
    about: Heals 20 HP, and restores 4 MP.
    heal: 20
    restore: 4
    cost: 0
  smoke_cake:
    name: Smoke cake
    about: Heals 13 HP. Best not to ask what is in it.
    heal: 13
    cost: 0

arts:
  feint:
    name: Feint
    about: A blow that lands counts one more success.
    icon: eye
    attributes: [attack]
    skills: [melee, unarmed]
    mp: 2
    effects: [{effect: level, amount: 1}]
  long_thrust:
    name: Long thrust
    about: Reaches over an ally's shoulder, two squares off.
    icon: spear
    attributes: [attack]
    skills: [melee]
    mp: 1
    range: 2
  twin_shot:
    name: Twin shot
    about: Two arrows at once. Each success counts double, but is harder to get.
    icon: bow
    attributes: [attack]
    skills: [shooting]
    difficulty: 5
    mp: 2
    effects: [{effect: multiplier, amount: 2}, {effect: power, amount: 1}]
  barbed_shot:
    name: Barbed shot
    about: A barbed head that hampers the target until it is pulled out.
    icon: entangled
    attributes: [attack]
    skills: [shooting]
    threshold: 1
    mp: 1
    effects: [{effect: entangle}]
  second_wind:
    name: Second wind
    about: Catches its breath, on Body.
    icon: heal
    attributes: [vigour]
    rolls_on: body
    mp: 2
    targets: self
    effects: [{effect: heal, amount: 4}]
  blessing:
    name: Blessing
    about: Heals twice as much for each success, alone or with another healing spell.
    icon: heal
    spell: true
    attributes: [life]
    mp: 2
    targets: ally
    effects: [{effect: heal, amount: 0}, {effect: multiplier, amount: 2}]
