generated.faction.company: The company
generated.faction.goblins: The goblins
generated.faction.wild: The wild
generated.faction.cinder: The Cinder
generated.faction.rime: The Rime
generated.briefing: "{ground} {aim}"
generated.aim.rout: Be the last to stand.
generated.aim.leader: A side that loses its leader loses the battle.
generated.aim.hold: "End {rounds} rounds in a row with the middle to yourself."
generated.escape: "Escape by the gate from round {rounds}"
generated.gate: The portcullis grinds upwards.
generated.aim.escape: "The gate beyond the enemy opens in round {rounds}, and the first side must get away by it."
generated.aim.survive: "The first side is hard pressed, but help is coming. It need only last {rounds} rounds."
generated.river: Crossing
generated.river.about: A river parts the two banks, and can be crossed in only a few places.
generated.chasm: Chasm
generated.chasm.about: A chasm splits the ground. Only fliers can do without the bridges.
generated.lava: Furnace
generated.lava.about: Molten rock lies between the camps, and only fliers go straight over it.
generated.canal: Canal
generated.canal.about: A canal cuts the town in two, and whoever has the bridges has both halves.
generated.ridge: Pass
generated.ridge.about: A wall of rock hides each camp from the other, and there is more than one gap in it.
generated.wood: Wood
generated.wood.about: A belt of old trees hides each camp from the other, and there is more than one way through.
generated.lake: Mere
generated.lake.about: A way runs round each shore. Keep together, or try both.
generated.hollow: Hollow
generated.hollow.about: A way runs round each side of the pit. Mind who stands between you and the edge.
generated.isle: Isle
generated.isle.about: Two bridges lead to the island, and a way runs round each shore.
generated.ruin: Ruin
generated.ruin.about: The old walls still stop an arrow, but there is a breach on every side.
generated.stones: Stones
generated.stones.about: The roads meet in a ring of standing stones, with open ground on each flank.
generated.clearing: Court
generated.clearing.about: Little stands between the camps, and there is room to go round either flank.
generated.village: Market
generated.village.about: The short way is across the market square. The long ways are behind the houses.
generated.hall: Hall
generated.hall.about: The arches of the hall stand open. The doors of its wings are shut, but not locked.
generated.epithet.1: "Heron's {place}"
generated.epithet.2: "The Widow's {place}"
generated.epithet.3: "Crow {place}"
generated.epithet.4: "The Old King's {place}"
generated.epithet.5: "Tinker's {place}"
generated.epithet.6: "The Silent {place}"
generated.epithet.7: "Gallows {place}"
generated.epithet.8: "The Pilgrim's {place}"
generated.epithet.9: "Foxglove {place}"
generated.epithet.10: "The Forgotten {place}"
generated.epithet.11: "Beggar's {place}"
generated.epithet.12: "The Whispering {place}"
generated.epithet.13: "Adder {place}"
generated.epithet.14: "The Hermit's {place}"
generated.epithet.15: "Sorrow {place}"
generated.epithet.16: "The Giant's {place}"
