weapons:
  sword: {name: Sword, power: 4, multiplier: 2, ip: -2, guard_power: 1}
  sabre: {name: Moon sabre, power: 3, multiplier: 2, ip: -2, guard_power: 2}
  cleaver: {name: Cleaver, icon: axe, power: 3, multiplier: 2, ip: -2, guard_power: 1}
  dagger: {name: Dagger, icon: dagger, length: close, power: 2, multiplier: 2, ip: -1}
  pike: {name: Pike, icon: spear, length: long, power: 4, multiplier: 2, ip: -2, guard_power: 2}
  trident: {name: Trident, icon: spear, length: long, power: 3, multiplier: 2, ip: -2, guard_power: 2}
  staff: {name: Staff, icon: staff, power: 1, multiplier: 2, ip: -1, guard_power: 2}
  club: {name: Spiked club, icon: club, power: 4, multiplier: 3, ip: -3, guard_power: 2}
  knives: {name: Throwing knives, icon: thrown, skill: shooting, reach: thrown, power: 2, multiplier: 2, ip: -2}
  net:
    name: Net
    about: Does no damage, but entangles.
    icon: entangled
    skill: shooting
    reach: thrown
    effects: [{effect: entangle}]
  sling: {name: Sling, icon: sling, skill: shooting, reach: missile, power: 1, multiplier: 2, ip: -2}
  longbow: {name: Longbow, icon: bow, skill: shooting, reach: missile, power: 2, multiplier: 2, ip: -3}
  pistol: {name: Pistol, icon: gun, skill: shooting, reach: missile, power: 3, multiplier: 1, ip: -2}
  rifle: {name: Scoped rifle, icon: gun, skill: shooting, reach: scoped, power: 2, multiplier: 3, difficulty: 5, ip: -4}
  fists: {name: Fists, icon: fist, skill: unarmed, length: close, power: 2, multiplier: 2, ip: -1, guard_power: 2}
  bite: {name: Bite, icon: claw, skill: unarmed, length: close, power: 3, multiplier: 2, ip: -2}
  talons: {name: Talons, icon: claw, skill: unarmed, power: 3, multiplier: 2, ip: -2}
  great_jaws: {name: Great jaws, icon: claw, skill: unarmed, length: close, power: 5, multiplier: 2, ip: -3, guard_power: 2}
  brass_fists: {name: Brass fists, icon: fist, skill: unarmed, power: 5, multiplier: 2, ip: -3, guard_power: 3}
  stone_fists: {name: Stone fists, icon: fist, skill: unarmed, power: 5, multiplier: 3, ip: -4, guard_power: 3}
  boulders: {name: Boulders, icon: thrown, skill: shooting, reach: thrown, power: 4, multiplier: 2, ip: -4}

armour:
  leather: {name: Leather, armour: 2}
  mail: {name: Mail, armour: 3}
  plate: {name: Plate, armour: 4, ip: -1, difficulty: {evade: 5}}
  robes: {name: Warded robes, armour: 1, ward: 2}
  shield: {name: Shield, guard_power: 1, difficulty: {guard: 3}}

items:
  salve: {name: Salve, about: Heals 6 HP., heal: 6}
  tonic: {name: Tonic, about: Restores 4 MP., restore: 4}
