# The bundled skirmishes, in the order in which they are offered.
# difficulty: 1 has a plain goal and few surprises, 2 asks for a plan, and 3 punishes one slip.
# minutes: see "Skirmishes" in docs/playing.md.
arena: {difficulty: 1, minutes: 15}
courtyard: {difficulty: 1, minutes: 15}
ambush: {difficulty: 1, minutes: 15}
bridge: {difficulty: 2, minutes: 15}
alleys: {difficulty: 2, minutes: 15}
marsh: {difficulty: 2, minutes: 15}
chasm: {difficulty: 2, minutes: 15}
tide: {difficulty: 2, minutes: 15}
gate: {difficulty: 2, minutes: 20}
escape: {difficulty: 3, minutes: 10}
crossroads: {difficulty: 3, minutes: 20}
lair: {difficulty: 3, minutes: 20}
rescue: {difficulty: 3, minutes: 25}
hall: {difficulty: 3, minutes: 20}
