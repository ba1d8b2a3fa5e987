arts:
  # Attack arts: any that share an attribute can go into one blow.
  heavy_blow:
    name: Heavy blow
    about: Harder to land, and harder when it does.
    attributes: [attack]
    skills: [melee, unarmed]
    threshold: 1
    mp: 1
    effects: [{effect: power, amount: 3}]
  flurry:
    name: Flurry
    about: Wild blows that are easy to stop, but each success counts twice.
    icon: fist
    attributes: [attack]
    skills: [melee, unarmed]
    difficulty: 5
    mp: 1
    effects: [{effect: multiplier, amount: 2}]
  shove:
    name: Shove
    about: Drives the target back, out of a doorway or away from a friend.
    attributes: [attack]
    skills: [melee, unarmed]
    mp: 1
    effects: [{effect: push, amount: 2}]
  trip:
    name: Trip
    about: Takes the target's legs from under it.
    icon: prone
    attributes: [attack]
    skills: [melee, unarmed]
    threshold: 1
    mp: 1
    effects: [{effect: prone}]
  piercing_thrust:
    name: Piercing thrust
    about: Runs through everything in a line, even a great body.
    icon: spear
    attributes: [attack]
    skills: [melee]
    mp: 2
    area: {shape: line, size: 4}
    cover: area
    effects: [{effect: pierce, amount: 2}]
  sweep:
    name: Sweep
    about: One wide swing at all who stand in front.
    icon: club
    attributes: [attack]
    skills: [melee, unarmed]
    threshold: 1
    mp: 2
    area: {shape: cone, size: 2}
    cover: area
  rift_cut:
    name: Rift cut
    about: A cut through space itself. No wall or body is cover.
    icon: sword
    attributes: [attack]
    skills: [melee]
    threshold: 1
    mp: 3
    area: {shape: line, size: 5, spares_allies: true}
    cover: none
  hit_and_run:
    name: Hit and run
    about: Strike, then spring back where nobody can intercept.
    icon: dash
    attributes: [attack]
    skills: [melee, unarmed]
    mp: 1
    effects: [{effect: retreat, amount: 2}]
  hook:
    name: Hook
    about: Catches a foe three squares off and hauls it in.
    icon: spear
    attributes: [attack]
    skills: [melee]
    mp: 1
    range: 3
    effects: [{effect: pull, amount: 2}]
  weak_spot:
    name: Weak spot
    about: Finds the gap in the armour.
    icon: eye
    attributes: [attack]
    difficulty: 5
    mp: 1
    effects: [{effect: pierce, amount: 4}]
  pinning_shot:
    name: Pinning shot
    about: Makes the target duck, and lose AP.
    icon: bow
    attributes: [attack]
    skills: [shooting]
    threshold: 1
    mp: 1
    effects: [{effect: stagger, amount: 2}]
  volley:
    name: Volley
    about: A handful of arrows falls around one square.
    icon: bow
    attributes: [attack]
    skills: [shooting]
    threshold: 1
    mp: 3
    area: {shape: burst, size: 1}
    cover: area

  # Holds, which can also intercept.
  grapple:
    name: Grapple
    about: The target cannot move until it breaks free.
    icon: grappled
    attributes: [attack]
    skills: [unarmed]
    threshold: 1
    effects: [{effect: grapple}]
  wrestle:
    name: Wrestle
    about: Throws the target to the ground.
    icon: prone
    attributes: [attack]
    skills: [unarmed]
    threshold: 1
    effects: [{effect: wrestle}]
  entangle:
    name: Entangle
    about: Binds the target, which gets less AP until it breaks free.
    icon: entangled
    attributes: [attack]
    skills: [unarmed]
    mp: 1
    effects: [{effect: entangle}]

  # Defences.
  tumble:
    name: Tumble
    about: An evasion that rolls clear of the attacker.
    icon: evade
    attributes: [evade]
    mp: 1
    effects: [{effect: retreat, amount: 1}]
  read_the_blow:
    name: Read the blow
    about: A successful evasion or guard counts one more success.
    icon: eye
    attributes: [evade, guard]
    mp: 2
    effects: [{effect: level, amount: 1}]
  brace:
    name: Brace
    about: A guard that only half succeeds stops much more.
    icon: guard
    attributes: [guard]
    mp: 1
    effects: [{effect: guard_multiplier, amount: 2}]
  protect:
    name: Protect
    about: Guards a blow that was meant for an adjacent ally.
    icon: hold
    attributes: [guard]
    mp: 1
    effects: [{effect: protect}]

  # Moves by a skill.
  dash:
    name: Dash
    about: A burst of speed that nobody can intercept.
    icon: dash
    attributes: [motion]
    threshold: 1
    mp: 1
    targets: self
    effects: [{effect: dash, amount: 4}]
  slip_past:
    name: Slip past
    about: A short dash through occupied squares.
    icon: dash
    attributes: [motion]
    threshold: 1
    mp: 1
    targets: self
    effects: [{effect: dash, amount: 3}, {effect: pass_occupied}]

  # Spells.
  ember:
    name: Ember
    about: A dart of fire. It flies five squares for each success.
    icon: fire
    spell: true
    attributes: [fire, force]
    threshold: 1
    mp: 1
    projectile: true
    effects: [{effect: power, amount: 8}]
  lightning:
    name: Lightning
    about: Strikes all that the caster sees along a line.
    icon: lightning
    spell: true
    attributes: [storm]
    threshold: 1
    mp: 3
    area: {shape: line, size: 8}
    effects: [{effect: power, amount: 9}]
  fire_burst:
    name: Fire burst
    about: Flame spreads from one square, around bodies but not walls. Ember makes it fiercer.
    icon: fire
    spell: true
    attributes: [fire]
    threshold: 1
    mp: 4
    range: 8
    area: {shape: burst, size: 1}
    cover: area
    effects: [{effect: power, amount: 3}]
  starfall:
    name: Starfall
    about: Hard to call down, but it falls around any square within 40, farther than a dart flies.
    icon: lightning
    spell: true
    attributes: [sky]
    difficulty: 5
    mp: 4
    range: 40
    area: {shape: burst, size: 1}
    cover: area
    effects: [{effect: power, amount: 6}]
  gust:
    name: Gust
    about: Does no harm alone, but blows the target back.
    icon: evade
    spell: true
    attributes: [storm, force]
    difficulty: 3
    mp: 1
    projectile: true
    effects: [{effect: push, amount: 3}]
  brambles:
    name: Brambles
    about: Thorns rise and entangle the target.
    icon: entangled
    spell: true
    attributes: [earth]
    difficulty: 3
    mp: 2
    effects: [{effect: entangle}]
  flame_edge:
    name: Flame edge
    about: Sets the blade alight, so that ward counts against it and armour does not.
    icon: fire
    spell: true
    attributes: [attack, fire]
    skills: [melee]
    mp: 1
    projectile: true
    effects: [{effect: power, amount: 1}]
  mend:
    name: Mend
    about: Closes an ally's wounds.
    icon: heal
    spell: true
    attributes: [life]
    threshold: 1
    mp: 2
    targets: ally
    effects: [{effect: heal, amount: 6}]
  lantern_light:
    name: Lantern light
    about: Heals every ally near one square.
    icon: heal
    spell: true
    attributes: [life]
    threshold: 1
    mp: 4
    targets: ally
    range: 4
    area: {shape: burst, size: 2}
    cover: area
    effects: [{effect: heal, amount: 3}]
  fire_breath:
    name: Fire breath
    about: A cone of flame.
    icon: fire
    spell: true
    attributes: [fire]
    threshold: 1
    mp: 4
    projectile: true
    area: {shape: cone, size: 4}
    cover: area
    effects: [{effect: power, amount: 3}, {effect: multiplier, amount: 2}]
