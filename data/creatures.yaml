creatures:
  soldier:
    name: Soldier
    faction: company
    about: Sword and shield, and no weakness to speak of.
    cost: 100
    hp: 23
    mp: 3
    ip: 10
    reserve: 6
    move: 4
    ward: 1
    ratings: {melee: 14, unarmed: 9, evade: 8, guard: 10, spirit: 7, agility: 5, body: 6, athletics: 5, perception: 5}
    hands: true
    weapons: [sword]
    wears: [mail, shield]
    arts: [heavy_blow, shove]
    items: [salve]
  knight:
    name: Knight
    faction: company
    about: Slow to get going, and very hard to get past.
    cost: 120
    hp: 23
    mp: 4
    ip: 9
    reserve: 7
    ward: 1
    vitality: 1
    ratings: {melee: 13, unarmed: 9, evade: 4, guard: 10, spirit: 7, agility: 5, body: 7, athletics: 4, perception: 4}
    hands: true
    weapons: [sword]
    wears: [plate, shield]
    arts: [heavy_blow, shove, brace, protect]
  archer:
    name: Archer
    faction: company
    about: Reaches across the field, as long as she only walks.
    cost: 130
    hp: 22
    mp: 4
    ip: 9
    reserve: 5
    move: 4
    ward: 1
    ratings: {shooting: 13, melee: 9, unarmed: 7, evade: 9, guard: 4, spirit: 7, agility: 6, body: 4, athletics: 6, perception: 8}
    difficulty: {evade: 3}
    hands: true
    weapons: [longbow, dagger]
    wears: [leather]
    arts: [pinning_shot, volley, tumble]
  mage:
    name: Mage
    faction: company
    about: Armour is no help against him, and he has none himself.
    cost: 120
    hp: 22
    mp: 9
    ip: 9
    reserve: 5
    willpower: 2
    ratings: {magic: 13, melee: 9, unarmed: 5, evade: 8, guard: 6, spirit: 9, agility: 4, body: 3, perception: 6}
    difficulty: {spirit: 3}
    hands: true
    weapons: [staff]
    wears: [robes]
    arts: [ember, lightning, fire_burst, starfall, gust]
    items: [tonic]
  healer:
    name: Healer
    faction: company
    about: Keeps the others on their feet.
    cost: 80
    hp: 22
    mp: 10
    ip: 9
    reserve: 6
    willpower: 2
    ratings: {magic: 12, melee: 10, unarmed: 6, evade: 8, guard: 8, spirit: 10, agility: 4, body: 5, perception: 6}
    difficulty: {spirit: 3, guard: 3}
    hands: true
    weapons: [staff]
    wears: [robes]
    arts: [mend, lantern_light, gust, brambles]
    items: [salve]
  lancer:
    name: Lancer
    faction: company
    about: Strikes from the second rank, and wins clashes in the open.
    cost: 105
    hp: 22
    mp: 5
    ip: 10
    reserve: 6
    move: 4
    ward: 1
    ratings: {melee: 14, unarmed: 9, evade: 8, guard: 9, spirit: 7, agility: 6, body: 6, athletics: 5, perception: 5}
    hands: true
    weapons: [pike, dagger]
    wears: [mail]
    arts: [piercing_thrust, trip, hook]
  scout:
    name: Scout
    faction: company
    about: Slips through the line to reach a back.
    cost: 100
    hp: 22
    mp: 5
    ip: 11
    reserve: 6
    move: 5
    ward: 1
    ratings: {melee: 13, shooting: 10, unarmed: 9, evade: 10, spirit: 7, agility: 8, body: 4, athletics: 8, perception: 8}
    difficulty: {evade: 3, agility: 3, athletics: 3}
    hands: true
    weapons: [dagger, knives]
    wears: [leather]
    arts: [weak_spot, flurry, hit_and_run, dash, slip_past, tumble]
  wrestler:
    name: Wrestler
    faction: company
    about: Nobody walks past him, and few walk away.
    cost: 90
    hp: 26
    mp: 3
    ip: 10
    reserve: 7
    move: 4
    ward: 1
    vitality: 2
    ratings: {unarmed: 14, evade: 9, guard: 9, spirit: 7, agility: 7, body: 9, athletics: 7, perception: 4}
    difficulty: {guard: 3}
    hands: true
    weapons: [fists]
    wears: [leather]
    arts: [grapple, wrestle, flurry]
  marksman:
    name: Marksman
    faction: company
    about: One great shot a round, from any distance.
    cost: 115
    hp: 22
    mp: 3
    ip: 9
    reserve: 5
    ward: 1
    ratings: {shooting: 15, unarmed: 8, evade: 8, spirit: 7, agility: 4, body: 4, athletics: 5, perception: 9}
    hands: true
    weapons: [rifle, pistol]
    wears: [leather]
    arts: [weak_spot, pinning_shot]
  spellblade:
    name: Spellblade
    faction: company
    about: Cuts through armour, walls and distance alike.
    cost: 120
    hp: 22
    mp: 7
    ip: 11
    reserve: 6
    move: 4
    ward: 2
    willpower: 1
    ratings: {melee: 14, unarmed: 8, evade: 9, guard: 9, spirit: 9, agility: 6, body: 5, athletics: 6, perception: 6}
    difficulty: {evade: 3}
    hands: true
    weapons: [sabre]
    wears: [leather]
    arts: [flame_edge, rift_cut, read_the_blow]
  golem:
    name: War golem
    faction: company
    about: A walking wall for heroes to share a square with.
    size: 2
    cost: 120
    hp: 35
    mp: 3
    ip: 10
    reserve: 6
    armour: 5
    ward: 1
    ratings: {unarmed: 13, evade: 1, guard: 9, spirit: 5, agility: 3, body: 10, perception: 3}
    difficulty: {guard: 3}
    weapons: [brass_fists]
    arts: [shove, brace, grapple, protect]

  goblin:
    name: Goblin
    faction: goblins
    about: Harmless alone, and never alone.
    cost: 50
    hp: 15
    mp: 1
    ip: 9
    reserve: 3
    move: 4
    ratings: {melee: 12, unarmed: 7, evade: 8, guard: 6, spirit: 4, agility: 6, body: 3, athletics: 7, perception: 5}
    difficulty: {evade: 3}
    hands: true
    weapons: [cleaver]
    wears: [leather]
    arts: [trip]
  slinger:
    name: Slinger
    faction: goblins
    about: Pelts from afar, and nets whoever comes close.
    cost: 85
    hp: 14
    ip: 8
    reserve: 3
    move: 4
    armour: 1
    ratings: {shooting: 10, melee: 8, unarmed: 6, evade: 8, spirit: 4, agility: 6, body: 3, athletics: 7, perception: 6}
    difficulty: {evade: 3}
    hands: true
    weapons: [sling, net, dagger]
  shaman:
    name: Shaman
    faction: goblins
    about: Calls down lightning, and patches up the warband.
    cost: 105
    hp: 17
    mp: 9
    ip: 9
    reserve: 5
    ratings: {magic: 12, melee: 9, unarmed: 5, evade: 8, guard: 6, spirit: 9, agility: 4, body: 3, athletics: 5, perception: 6}
    difficulty: {spirit: 3}
    hands: true
    weapons: [staff]
    wears: [robes]
    arts: [lightning, ember, brambles, mend]
  wolf:
    name: Wolf
    faction: goblins
    about: Fast, and drags its prey down.
    length: 1.6
    cost: 85
    hp: 19
    mp: 2
    ip: 12
    reserve: 5
    move: 5
    armour: 1
    ratings: {unarmed: 13, evade: 9, guard: 0, spirit: 4, agility: 8, body: 5, athletics: 8, perception: 9}
    difficulty: {evade: 3}
    weapons: [bite]
    arts: [wrestle, dash]
  harpy:
    name: Harpy
    faction: wild
    about: Flies over water and pits, strikes, and is gone.
    cost: 75
    hp: 20
    mp: 4
    ip: 12
    reserve: 5
    move: 5
    armour: 1
    ward: 1
    ratings: {unarmed: 13, evade: 9, guard: 2, spirit: 5, agility: 8, body: 4, athletics: 7, perception: 8}
    difficulty: {evade: 3}
    traits: [flier]
    weapons: [talons]
    arts: [hit_and_run, tumble]
  merrow:
    name: Merrow
    faction: wild
    about: Dives under anything that floats, and hooks walkers from the water.
    cost: 90
    hp: 22
    mp: 4
    ip: 10
    reserve: 5
    armour: 4
    ward: 1
    ratings: {melee: 13, unarmed: 9, evade: 9, guard: 9, spirit: 7, agility: 6, body: 6, athletics: 7, perception: 5}
    traits: [diver]
    hands: true
    weapons: [trident]
    arts: [hook, piercing_thrust]
  spider:
    name: Cave spider
    faction: wild
    about: Climbs over great bodies, has eyes all round, and spins its prey in.
    cost: 85
    hp: 21
    mp: 4
    ip: 11
    reserve: 5
    move: 4
    armour: 2
    ratings: {unarmed: 13, evade: 9, guard: 4, spirit: 4, agility: 7, body: 5, athletics: 8, perception: 7}
    traits: [climber, all_round]
    weapons: [bite]
    arts: [entangle]
  ogre:
    name: Ogre
    faction: goblins
    about: Hits like a falling tree, and dodges like one.
    size: 2
    cost: 110
    hp: 37
    mp: 3
    ip: 10
    reserve: 5
    armour: 2
    ward: 1
    ratings: {melee: 12, unarmed: 11, evade: 2, guard: 9, spirit: 4, agility: 3, body: 9, athletics: 4, perception: 3}
    hands: true
    weapons: [club]
    arts: [sweep, shove]
  serpent:
    name: Marsh serpent
    faction: wild
    about: Four squares of coils. The middle two block the way and the view.
    footprint: ["+##+"]
    cost: 150
    hp: 52
    mp: 3
    ip: 14
    reserve: 6
    move: 4
    armour: 4
    ward: 1
    ratings: {unarmed: 14, evade: 8, guard: 8, spirit: 7, agility: 6, body: 10, athletics: 6, perception: 6}
    traits: [swimmer, all_round]
    weapons: [great_jaws]
    arts: [grapple, hit_and_run]
  dragon:
    name: Dragon
    faction: cinder
    about: Its breath clears a hall, and its body is cover for its servants.
    length: 8
    cost: 205
    hp: 70
    mp: 10
    ip: 17
    reserve: 7
    armour: 5
    ward: 2
    ratings: {unarmed: 14, magic: 13, evade: 4, guard: 10, spirit: 9, agility: 4, body: 12, athletics: 5, perception: 8}
    weapons: [great_jaws]
    arts: [fire_breath, shove]
  colossus:
    name: Colossus
    faction: wild
    about: Nothing stands against it, but it fits through very little.
    size: 4
    cost: 215
    hp: 90
    mp: 6
    ip: 15
    reserve: 6
    move: 2
    armour: 5
    ward: 2
    ratings: {unarmed: 13, shooting: 10, evade: 0, guard: 9, spirit: 8, agility: 2, body: 15, perception: 3}
    weapons: [stone_fists, boulders]
    arts: [sweep, shove]
