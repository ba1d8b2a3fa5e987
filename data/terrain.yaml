terrain:
  open: {name: Open ground, colour: "#6f9a55"}
  rough: {name: Rough ground, about: A step onto it counts as two., rough: true, colour: "#bd9c6a"}
  water:
    name: Water
    about: Only swimmers, divers and fliers cross it.
    blocks: true
    crossed_by: [swimmer, diver, flier]
    water: true
    colour: "#4592a6"
  pit: {name: Pit, about: Only fliers cross it., blocks: true, crossed_by: [flier], colour: "#231a2e"}
  thicket:
    name: Thicket
    about: A step into it counts as two, and it blocks sight.
    rough: true
    opaque: true
    colour: "#2c5648"
  fire:
    name: Fire
    about: A step into it counts as two. Stopping or starting a round in it costs 3 HP.
    rough: true
    damage: 3
    spares: [fireproof]
    colour: "#e8642c"
  wall: {name: Wall, about: It blocks movement and sight., blocks: true, opaque: true, colour: "#cfc5b3"}
