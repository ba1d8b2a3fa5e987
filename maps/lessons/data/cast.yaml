# The lessons' own numbers. They replace the usual ones in a lesson, so that no change of balance breaks it.
creatures:
  archer:
    name: Archer
    hp: 16
    ip: 15
    reserve: 3
    ratings: {shooting: 8, evade: 6, agility: 7}
    weapons: [longbow]
  soldier:
    name: Soldier
    hp: 20
    mp: 4
    ip: 12
    reserve: 4
    armour: 3
    ratings: {melee: 8, evade: 5, guard: 6, agility: 5}
    weapons: [sword]
    arts: [heavy_blow]
  knight:
    name: Knight
    hp: 44
    ip: 8
    reserve: 5
    armour: 4
    ratings: {melee: 8, evade: 5, guard: 7, agility: 5}
    difficulty: {guard: 3}
    weapons: [sword]
  scout:
    name: Scout
    hp: 14
    ip: 17
    reserve: 4
    move: 5
    ratings: {melee: 8, evade: 7, agility: 8}
    weapons: [dagger]
  goblin:
    name: Goblin
    hp: 30
    ip: 7
    armour: 1
    ratings: {melee: 6, evade: 4, agility: 3}
    weapons: [cleaver]
  wolf:
    name: Wolf
    hp: 40
    ip: 18
    ratings: {unarmed: 6, evade: 4, agility: 3}
    weapons: [bite]
  slinger:
    name: Slinger
    hp: 5
    ip: 2
    ratings: {shooting: 5}
    weapons: [sling]
  ogre:
    name: Ogre
    size: 2
    hp: 90
    ip: 2
    armour: 6
    ratings: {}
  dragon:
    name: Dragon
    size: 3
    hp: 90
    ip: 4
    reserve: 2
    armour: 6
    ratings: {agility: 2}

weapons:
  sword: {name: Sword, power: 4, multiplier: 2, ip: -2, guard_power: 2}
  cleaver: {name: Cleaver, icon: axe, power: 3, multiplier: 2, ip: -2}
  dagger: {name: Dagger, icon: dagger, length: close, power: 2, multiplier: 2, ip: -1}
  bite: {name: Bite, icon: claw, skill: unarmed, length: close, power: 5, multiplier: 2, ip: -2}
  longbow: {name: Longbow, icon: bow, skill: shooting, reach: missile, power: 3, multiplier: 2, ip: -3}
  sling: {name: Sling, icon: sling, skill: shooting, reach: missile, power: 1, multiplier: 2, ip: -2}

arts:
  heavy_blow:
    name: Heavy blow
    about: Harder to land, and harder when it does.
    attributes: [attack]
    threshold: 1
    mp: 1
    effects: [{effect: power, amount: 3}]

rulings:
  usual_difficulty: 4
  untrained_rating: 3
  quiet_rounds: 999   # A learner may take any time.
