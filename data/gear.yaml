# High power and an IP of about -3 keep the dice a choice: a blow wants just enough of them to beat the answer.
# Give many weapons a multiplier, and the best play becomes all the dice, every time (see docs/ai.md).
weapons:
  sword: {name: Sword, power: 10, ip: -3, guard_power: 1, cost: 30}
  sabre: {name: Moon sabre, power: 9, ip: -3, guard_power: 2, cost: 28}
  cleaver: {name: Cleaver, icon: axe, power: 8, ip: -3, guard_power: 1, cost: 24}
  dagger: {name: Dagger, icon: dagger, length: close, power: 7, ip: -2, cost: 29}
  pike: {name: Pike, icon: spear, length: long, power: 10, ip: -3, guard_power: 2, cost: 31}
  trident: {name: Trident, icon: spear, length: long, power: 9, ip: -3, guard_power: 2, cost: 29}
  staff: {name: Staff, icon: staff, power: 6, ip: -2, guard_power: 2, cost: 27}
  club: {name: Spiked club, icon: club, power: 8, multiplier: 2, ip: -3, guard_power: 2, cost: 42}
  knives: {name: Throwing knives, icon: thrown, skill: shooting, reach: thrown, power: 6, ip: -2, cost: 30}
  net:
    name: Net
    about: Does no damage, but entangles.
    icon: entangled
    skill: shooting
    reach: thrown
    effects: [{effect: entangle}]
    cost: 8
  sling: {name: Sling, icon: sling, skill: shooting, reach: missile, power: 6, ip: -3, cost: 25}
  longbow: {name: Longbow, icon: bow, skill: shooting, reach: missile, power: 8, ip: -3, cost: 31}
  pistol: {name: Pistol, icon: gun, skill: shooting, reach: missile, power: 7, ip: -3, cost: 28}
  rifle: {name: Scoped rifle, icon: gun, skill: shooting, reach: scoped, power: 6, multiplier: 2, difficulty: 5, ip: -4, cost: 26}
  hands: {name: Bare hands, icon: fist, skill: unarmed, length: close, power: 5, ip: -2, cost: 0}
  fists: {name: Fists, icon: fist, skill: unarmed, length: close, power: 7, ip: -2, guard_power: 2, cost: 0}
  bite: {name: Bite, icon: claw, skill: unarmed, length: close, power: 8, ip: -3, cost: 0}
  talons: {name: Talons, icon: claw, skill: unarmed, power: 8, ip: -3, cost: 0}
  great_jaws: {name: Great jaws, icon: claw, skill: unarmed, length: close, power: 7, multiplier: 2, ip: -4, guard_power: 2, cost: 0}
  brass_fists: {name: Brass fists, icon: fist, skill: unarmed, power: 11, ip: -3, guard_power: 3, cost: 0}
  stone_fists: {name: Stone fists, icon: fist, skill: unarmed, power: 9, multiplier: 2, ip: -4, guard_power: 3, cost: 0}
  boulders: {name: Boulders, icon: thrown, skill: shooting, reach: thrown, power: 10, ip: -4, cost: 0}

armour:
  leather: {name: Leather, armour: 2, cost: 4}
  mail: {name: Mail, armour: 3, cost: 6}
  plate: {name: Plate, armour: 4, ip: -1, difficulty: {evade: 5}, cost: 6}
  robes: {name: Warded robes, armour: 1, ward: 2, cost: 4}
  shield: {name: Shield, guard_power: 1, difficulty: {guard: 3}, cost: 2}

items:
  salve: {name: Salve, about: Heals 6 HP., heal: 6, cost: 1}
  tonic: {name: Tonic, about: Restores 4 MP., restore: 4, cost: 1}
