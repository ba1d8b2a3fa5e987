bar.delay: Delay
bar.all_wait: All wait
bar.end_phase: End phase
tip.delay: Bank only some AP, so that others act first and this unit acts later in the round.
tip.all_wait: Each of your units waits when its turn comes, until a die is rolled. You are still asked about reactions.
tip.end_phase: End the turns of all your units. You are still asked about reactions.
rest_all.could_strike: "Could still attack without moving: {names}."
label.hand_on: "Click to end {unit}'s turn, and act with this unit"
move.pursues: "{unit} cannot be reached yet. This move goes towards it."
offer.forecast: Whole forecast, and arts
key.rest_all: End the phase, or all wait
key.delay: Delay
settings.confirm_moves: Confirm moves
tip.confirm_moves: A first click plans a move, and a second makes it.
log.sets_off: "{unit} tries to move"
sheet.not_yours: Only its own side can change this.
consent.title: "{others}, do you agree?"
consent.undo: "{asker} has the mouse, and the last command was given by {others}. Take it back?"
consent.autopilot: "{asker} wants the computer to play on for everybody."
consent.load: "{asker} wants to go back to the quick save."
consent.agree: Agree
consent.refuse: Play on
