# The Cinder, the dragon's household. It stands in fire unhurt, and hooks and blasts others into it.
creatures:
  stoker:
    name: Stoker
    faction: cinder
    about: A kobold with a long hook, who likes company in the furnace.
    cost: 70
    hp: 17
    mp: 4
    ip: 9
    reserve: 5
    move: 4
    armour: 2
    ratings: {melee: 12, unarmed: 7, evade: 8, guard: 7, spirit: 5, agility: 6, body: 5, athletics: 6, perception: 5}
    traits: [fireproof]
    hands: true
    weapons: [fire_hook]
    arts: [gaff, shove]
  bomber:
    name: Bomber
    faction: cinder
    about: Throws pots of coals, and is not careful where.
    cost: 80
    hp: 15
    mp: 6
    ip: 9
    reserve: 3
    move: 4
    armour: 1
    ratings: {shooting: 11, unarmed: 6, evade: 8, spirit: 5, agility: 6, body: 3, athletics: 7, perception: 6}
    difficulty: {evade: 3}
    traits: [fireproof]
    hands: true
    weapons: [fire_pots]
    arts: [blast, tumble]
  ash_priest:
    name: Ash priest
    faction: cinder
    about: Blows on the household's embers, and on its enemies.
    cost: 100
    hp: 19
    mp: 10
    ip: 9
    reserve: 5
    ratings: {magic: 12, melee: 8, unarmed: 5, evade: 7, guard: 5, spirit: 9, agility: 4, body: 4, perception: 6}
    difficulty: {spirit: 3}
    traits: [fireproof]
    hands: true
    weapons: [staff]
    wears: [robes]
    arts: [ember, kindle, scorch]
  salamander:
    name: Salamander
    faction: cinder
    about: Two squares long, and happiest when both are burning.
    footprint: [++]
    cost: 115
    hp: 32
    mp: 6
    ip: 11
    reserve: 5
    move: 4
    armour: 2
    ward: 2
    ratings: {unarmed: 13, magic: 11, evade: 7, guard: 4, spirit: 7, agility: 6, body: 7, athletics: 7, perception: 6}
    traits: [fireproof]
    weapons: [bite]
    arts: [scorch, grapple]
  slag_crab:
    name: Slag crab
    faction: cinder
    about: A wall with claws. The gap between them is not a way in.
    footprint: [+#+, +.+]
    cost: 135
    hp: 43
    mp: 5
    ip: 10
    reserve: 7
    move: 2
    armour: 6
    ratings: {unarmed: 12, magic: 9, evade: 0, guard: 10, spirit: 4, agility: 5, body: 11, perception: 5}
    traits: [fireproof]
    weapons: [pincers]
    arts: [pinch, slag_spit, protect]
  drake:
    name: Drake
    faction: cinder
    about: A dragon's nephew, with the wings and none of the patience.
    size: 2
    cost: 140
    hp: 35
    mp: 6
    ip: 13
    reserve: 5
    move: 5
    armour: 4
    ward: 1
    ratings: {unarmed: 13, magic: 10, evade: 7, guard: 5, spirit: 7, agility: 7, body: 8, athletics: 7, perception: 8}
    traits: [flier, fireproof]
    weapons: [talons]
    arts: [swoop, scorch]

weapons:
  fire_hook: {name: Fire hook, icon: spear, length: long, power: 9, ip: -2, guard_power: 2, cost: 0}
  fire_pots: {name: Fire pots, icon: thrown, skill: shooting, reach: thrown, power: 8, ip: -2, cost: 0}
  pincers: {name: Pincers, icon: claw, skill: unarmed, power: 11, ip: -3, guard_power: 4, cost: 0}

arts:
  gaff:
    name: Drag hook
    about: A hard cast that drags a foe in from four squares off.
    icon: spear
    attributes: [attack]
    skills: [melee]
    difficulty: 5
    mp: 1
    range: 4
    effects: [{effect: pull, amount: 3}]
  blast:
    name: Blast
    about: The shot bursts, and throws back all around it.
    icon: fire
    attributes: [attack]
    skills: [shooting]
    threshold: 1
    mp: 2
    area: {shape: burst, size: 1}
    cover: area
    effects: [{effect: push, amount: 1}]
  pinch:
    name: Pinch
    about: Cracks armour, and does not let go.
    icon: grappled
    attributes: [attack]
    skills: [unarmed]
    threshold: 1
    mp: 1
    effects: [{effect: pierce, amount: 2}, {effect: grapple}]
  swoop:
    name: Swoop
    about: Knocks the target back, and wheels away.
    icon: dash
    attributes: [attack]
    skills: [unarmed]
    threshold: 1
    mp: 2
    effects: [{effect: power, amount: 2}, {effect: push, amount: 2}, {effect: retreat, amount: 2}]
  scorch:
    name: Scorch
    about: A short fan of flame.
    icon: fire
    spell: true
    attributes: [fire]
    threshold: 1
    mp: 2
    projectile: true
    area: {shape: cone, size: 2, spares_allies: true}
    cover: area
    effects: [{effect: power, amount: 7}]
  slag_spit:
    name: Slag spit
    about: A gob of slag that sets hard round the target's feet.
    icon: fire
    spell: true
    attributes: [fire, earth]
    threshold: 1
    mp: 2
    projectile: true
    range: 6
    effects: [{effect: power, amount: 5}, {effect: entangle}]
  kindle:
    name: Kindle
    about: Warms an ally's wounds shut, and gives back a little MP.
    icon: heal
    spell: true
    attributes: [life]
    threshold: 1
    mp: 3
    targets: ally
    effects: [{effect: heal, amount: 3}, {effect: restore, amount: 1}]
