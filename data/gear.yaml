# High power and an IP of about -3 keep the dice a choice: a blow wants just enough of them to beat the answer.
# Give many weapons a multiplier, and the best play becomes all the dice, every time (see docs/ai.md).
# Power stays near half of a hero's HP, so that it takes two good blows to fell one.
weapons:
  sword: {name: Sword, power: 12, ip: -3, guard_power: 2, cost: 30}
  sabre: {name: Moon sabre, power: 11, ip: -3, guard_power: 3, cost: 29}
  cleaver: {name: Cleaver, icon: axe, power: 10, ip: -3, guard_power: 2, cost: 26}
  dagger: {name: Dagger, icon: dagger, length: close, power: 9, ip: -2, cost: 29}
  pike: {name: Pike, icon: spear, length: long, power: 12, ip: -3, guard_power: 3, cost: 31}
  trident: {name: Trident, icon: spear, length: long, power: 11, ip: -3, guard_power: 3, cost: 29}
  staff: {name: Staff, icon: staff, power: 8, ip: -2, guard_power: 3, cost: 28}
  club: {name: Spiked club, icon: club, power: 14, ip: -3, guard_power: 3, cost: 35}
  knives: {name: Throwing knives, icon: thrown, skill: shooting, reach: thrown, power: 8, ip: -2, cost: 30}
  net:
    name: Net
    about: Does no damage, but entangles.
    icon: entangled
    skill: shooting
    reach: thrown
    effects: [{effect: entangle}]
    cost: 8
  sling: {name: Sling, icon: sling, skill: shooting, reach: missile, power: 8, ip: -3, cost: 26}
  longbow: {name: Longbow, icon: bow, skill: shooting, reach: missile, power: 10, ip: -3, cost: 31}
  pistol: {name: Pistol, icon: gun, skill: shooting, reach: missile, power: 9, ip: -3, cost: 29}
  rifle: {name: Scoped rifle, icon: gun, skill: shooting, reach: scoped, power: 7, multiplier: 2, difficulty: 5, ip: -4, cost: 27}
  hands: {name: Bare hands, icon: fist, skill: unarmed, length: close, power: 7, ip: -2, cost: 0}
  fists: {name: Fists, icon: fist, skill: unarmed, length: close, power: 9, ip: -2, guard_power: 3, cost: 0}
  bite: {name: Bite, icon: claw, skill: unarmed, length: close, power: 10, ip: -3, cost: 0}
  talons: {name: Talons, icon: claw, skill: unarmed, power: 10, ip: -3, cost: 0}
  great_jaws: {name: Great jaws, icon: claw, skill: unarmed, length: close, power: 14, ip: -4, guard_power: 3, cost: 0}
  brass_fists: {name: Brass fists, icon: fist, skill: unarmed, power: 13, ip: -3, guard_power: 4, cost: 0}
  stone_fists: {name: Stone fists, icon: fist, skill: unarmed, power: 15, ip: -4, guard_power: 4, cost: 0}
  boulders: {name: Boulders, icon: thrown, skill: shooting, reach: thrown, power: 12, ip: -4, cost: 0}

armour:
  leather: {name: Leather, armour: 2, cost: 3}
  mail: {name: Mail, armour: 4, cost: 7}
  plate: {name: Plate, armour: 6, guard_multiplier: 2, difficulty: {evade: 5}, cost: 11}
  robes: {name: Warded robes, armour: 1, ward: 2, cost: 3}
  shield: {name: Shield, guard_power: 2, difficulty: {guard: 3}, cost: 2}

items:
  salve: {name: Salve, about: Heals 9 HP., heal: 9, cost: 1}
  tonic: {name: Tonic, about: Restores 4 MP., restore: 4, cost: 1}
