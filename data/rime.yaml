# The Rime, winter's court. It holds ground, drains AP, and strikes from very far.
creatures:
  thrall:
    name: Rime thrall
    faction: rime
    about: A frozen spearman. Two to a square make a wall.
    cost: 70
    hp: 20
    mp: 3
    ip: 8
    reserve: 6
    move: 3
    armour: 2
    ratings: {melee: 11, unarmed: 6, evade: 3, guard: 9, spirit: 5, agility: 5, body: 6, athletics: 3, perception: 4}
    hands: true
    weapons: [ice_spear]
    arts: [numb, protect]
  rime_hound:
    name: Rime hound
    faction: rime
    about: Its bite takes the strength out of a limb.
    cost: 85
    hp: 19
    mp: 3
    ip: 11
    reserve: 5
    move: 5
    armour: 2
    ward: 1
    ratings: {unarmed: 12, evade: 8, guard: 0, spirit: 5, agility: 8, body: 5, athletics: 8, perception: 9}
    weapons: [bite]
    arts: [numb, dash]
  wisp:
    name: Snow wisp
    faction: rime
    about: A scrap of blizzard that blows people off things.
    cost: 60
    hp: 12
    mp: 8
    ip: 9
    reserve: 5
    move: 5
    ward: 2
    ratings: {magic: 10, evade: 9, guard: 0, spirit: 7, agility: 7, body: 2, athletics: 6, perception: 7}
    difficulty: {evade: 3}
    traits: [flier, all_round]
    arts: [icicle, gust]
  frost_witch:
    name: Frost witch
    faction: rime
    about: Calls down hail from the far side of the field.
    cost: 115
    hp: 19
    mp: 11
    ip: 9
    reserve: 5
    ratings: {magic: 12, melee: 8, unarmed: 5, evade: 7, guard: 5, spirit: 9, agility: 4, body: 3, perception: 7}
    difficulty: {spirit: 3}
    hands: true
    weapons: [staff]
    wears: [robes]
    arts: [icicle, hail, frost_bind]
  mammoth:
    name: Mammoth
    faction: rime
    about: A hill that walks. Its court shelters behind it.
    footprint: [+#+, +#+]
    cost: 160
    hp: 59
    mp: 4
    ip: 11
    reserve: 6
    move: 3
    armour: 4
    ward: 1
    ratings: {unarmed: 12, evade: 0, guard: 9, spirit: 6, agility: 2, body: 13, athletics: 4, perception: 4}
    weapons: [tusks]
    arts: [trample, shove]
  ice_worm:
    name: Ice worm
    faction: rime
    about: Swims under the ice, and comes up bent round its prey.
    footprint: [..+, +#+]
    cost: 145
    hp: 48
    mp: 5
    ip: 12
    reserve: 6
    move: 4
    armour: 4
    ward: 1
    ratings: {unarmed: 13, evade: 5, guard: 7, spirit: 6, agility: 5, body: 10, athletics: 6, perception: 6}
    traits: [diver, all_round]
    weapons: [great_jaws]
    arts: [numb, grapple]
  hoar_king:
    name: Hoar King
    faction: rime
    about: Three hundred years kept waiting, and in no hurry now.
    size: 2
    cost: 200
    hp: 61
    mp: 12
    ip: 16
    reserve: 7
    move: 3
    armour: 5
    ward: 2
    ratings: {melee: 14, unarmed: 9, magic: 12, evade: 4, guard: 10, spirit: 10, agility: 5, body: 10, athletics: 4, perception: 8}
    hands: true
    weapons: [glacier_blade]
    arts: [rime_edge, sweep, whiteout, frost_shell]

weapons:
  ice_spear: {name: Ice spear, icon: spear, length: long, power: 9, ip: -2, guard_power: 3, cost: 0}
  tusks: {name: Tusks, icon: claw, skill: unarmed, power: 13, ip: -3, guard_power: 4, cost: 0}
  glacier_blade: {name: Glacier blade, power: 13, ip: -3, guard_power: 3, cost: 0}

arts:
  numb:
    name: Numbing blow
    about: The cold gets in, and the target loses AP.
    attributes: [attack]
    skills: [melee, unarmed]
    mp: 1
    effects: [{effect: stagger, amount: 2}]
  trample:
    name: Trample
    about: Flattens all who stand just in front.
    icon: prone
    attributes: [attack]
    skills: [unarmed]
    threshold: 1
    mp: 2
    area: {shape: cone, size: 2}
    cover: area
    effects: [{effect: prone}]
  frost_shell:
    name: Frost shell
    about: Ice closes over the guard.
    icon: guard
    attributes: [guard]
    mp: 1
    effects: [{effect: guard_power, amount: 4}]
  rime_edge:
    name: Rime edge
    about: A frosted blade that leaves its target stiff and slow.
    icon: entangled
    spell: true
    attributes: [attack, ice]
    skills: [melee]
    threshold: 1
    mp: 2
    projectile: true
    effects: [{effect: entangle}]
  icicle:
    name: Icicle
    about: A thin dart of ice that finds its way through a ward.
    icon: spell
    spell: true
    attributes: [ice, force]
    threshold: 1
    mp: 1
    projectile: true
    effects: [{effect: power, amount: 6}, {effect: pierce, amount: 1}]
  hail:
    name: Hail
    about: Falls around one square, however far off, and makes all there duck.
    icon: spell
    spell: true
    attributes: [storm]
    threshold: 1
    mp: 4
    range: 40
    area: {shape: burst, size: 1}
    cover: area
    effects: [{effect: power, amount: 4}, {effect: stagger, amount: 1}]
  frost_bind:
    name: Frost bind
    about: Ice climbs the target's legs, and bites.
    icon: entangled
    spell: true
    attributes: [ice, earth]
    threshold: 1
    mp: 2
    effects: [{effect: power, amount: 3}, {effect: entangle}]
  whiteout:
    name: Whiteout
    about: A wall of snow that throws back all in front.
    icon: evade
    spell: true
    attributes: [ice, storm]
    threshold: 1
    mp: 3
    area: {shape: cone, size: 3, spares_allies: true}
    cover: area
    effects: [{effect: power, amount: 5}, {effect: push, amount: 2}]
