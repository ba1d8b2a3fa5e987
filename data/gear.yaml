weapons:
  sword: {name: Sword, power: 5, multiplier: 2, ip: -2, guard_power: 1, cost: 30}
  sabre: {name: Moon sabre, power: 4, multiplier: 2, ip: -2, guard_power: 2, cost: 27}
  cleaver: {name: Cleaver, icon: axe, power: 4, multiplier: 2, ip: -2, guard_power: 1, cost: 24}
  dagger: {name: Dagger, icon: dagger, length: close, power: 3, multiplier: 2, ip: -1, cost: 20}
  pike: {name: Pike, icon: spear, length: long, power: 5, multiplier: 2, ip: -2, guard_power: 2, cost: 34}
  trident: {name: Trident, icon: spear, length: long, power: 4, multiplier: 2, ip: -2, guard_power: 2, cost: 28}
  staff: {name: Staff, icon: staff, power: 2, multiplier: 2, ip: -1, guard_power: 2, cost: 18}
  club: {name: Spiked club, icon: club, power: 5, multiplier: 3, ip: -3, guard_power: 2, cost: 52}
  knives: {name: Throwing knives, icon: thrown, skill: shooting, reach: thrown, power: 3, multiplier: 2, ip: -2, cost: 20}
  net:
    name: Net
    about: Does no damage, but entangles.
    icon: entangled
    skill: shooting
    reach: thrown
    effects: [{effect: entangle}]
    cost: 8
  sling: {name: Sling, icon: sling, skill: shooting, reach: missile, power: 2, multiplier: 2, ip: -2, cost: 22}
  longbow: {name: Longbow, icon: bow, skill: shooting, reach: missile, power: 3, multiplier: 2, ip: -3, cost: 28}
  pistol: {name: Pistol, icon: gun, skill: shooting, reach: missile, power: 4, multiplier: 1, ip: -2, cost: 12}
  rifle: {name: Scoped rifle, icon: gun, skill: shooting, reach: scoped, power: 3, multiplier: 3, difficulty: 5, ip: -4, cost: 30}
  fists: {name: Fists, icon: fist, skill: unarmed, length: close, power: 3, multiplier: 2, ip: -1, guard_power: 2, cost: 0}
  bite: {name: Bite, icon: claw, skill: unarmed, length: close, power: 4, multiplier: 2, ip: -2, cost: 0}
  talons: {name: Talons, icon: claw, skill: unarmed, power: 4, multiplier: 2, ip: -2, cost: 0}
  great_jaws: {name: Great jaws, icon: claw, skill: unarmed, length: close, power: 6, multiplier: 2, ip: -3, guard_power: 2, cost: 0}
  brass_fists: {name: Brass fists, icon: fist, skill: unarmed, power: 6, multiplier: 2, ip: -3, guard_power: 3, cost: 0}
  stone_fists: {name: Stone fists, icon: fist, skill: unarmed, power: 6, multiplier: 3, ip: -4, guard_power: 3, cost: 0}
  boulders: {name: Boulders, icon: thrown, skill: shooting, reach: thrown, power: 5, multiplier: 2, ip: -4, cost: 0}

armour:
  leather: {name: Leather, armour: 2, cost: 12}
  mail: {name: Mail, armour: 3, cost: 20}
  plate: {name: Plate, armour: 4, ip: -1, difficulty: {evade: 5}, cost: 23}
  robes: {name: Warded robes, armour: 1, ward: 2, cost: 10}
  shield: {name: Shield, guard_power: 1, difficulty: {guard: 3}, cost: 10}

items:
  salve: {name: Salve, about: Heals 6 HP., heal: 6, cost: 3}
  tonic: {name: Tonic, about: Restores 4 MP., restore: 4, cost: 3}
