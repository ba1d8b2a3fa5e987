keys.quick: Quick save, and load

input.plugged: "Gamepad connected: {name}"
input.unplugged: "Gamepad disconnected: {name}"
input.clear: Clear
input.erase: Erase
input.space: Space
input.done: Done
input.hint.confirm: Choose
input.hint.back: Back
input.hint.focus: Panels
input.hint.next: Next unit
input.hint.sheet: Sheet
input.hint.menu: Menu

input.button.ways: Move the cursor (the left stick too)
input.button.a: Choose, confirm, or skip
input.button.b: Cancel, or go back
input.button.x: Step into the panels, one by one
input.button.y: Wait, end the turn, or skip
input.button.shoulders: Previous or next unit, or page
input.button.triggers: Fewer or more dice, or zoom
input.button.look: Move the camera, or scroll
input.button.left_stick: Show where the unit might fall (press the stick)
input.button.right_stick: Camera to the acting unit (press the stick)
input.button.view: Open a unit's sheet, or this help
input.button.start: The menu, or a menu's gold button

# While a gamepad is in use, pad.KEY stands in for KEY. A blank named for an action is its button.
pad.status.act: "{side}: {unit} acts. Choose a square or an enemy"
pad.status.confirm: "{side}: {confirm} to confirm, or {back} to go back"
pad.status.pick: "{side}: act with {unit}, or choose another of your units"
pad.label.switch: "{confirm} to act with this unit"
pad.aim.self: Choose the unit itself.
pad.tip.waypoint: Make this a waypoint, and choose where to go next.
pad.custom.how: "{next} takes up the next unit, the cursor moves it to a square in your zone, and {confirm} puts it down."
pad.mark.about_tile: "{confirm} on a tile sets the terrain of every square that shows it."
pad.mark.about_square: "{confirm} paints the square under the cursor."
pad.mark.about_layer: "Choose a layer in the list, or press {confirm} on one of its tiles, to set the terrain of all that is on it."
pad.help.move_text: "Put the cursor on a shaded square to see the move, and press {confirm} to go. Faster gaits cost less AP, but forbid shooting or arts for the round. Choose a gait in the legend to insist on it. Two allies can share a square, and then they block it."
pad.help.attack_text: Press {confirm} on an enemy to see the exact odds; the unit will move up first if it must. Choose the dice, add arts if you like, and press it again. A foe that is engaged with your friend cannot turn, and a blow from behind gets no answer.
pad.help.look_text: The right stick moves the map, and {zoom_out} and {zoom_in} zoom. {sheet} opens any unit's sheet. Rest the ring on a term or a grey button to learn why, and choose a line of the log for its dice and sums.
pad.help.keys: With a gamepad
pad.help.keys_text: "{focus} puts a ring on the panels, where every button can be reached, and {back} returns to the board. Any pad that is plugged in can play, so friends may each hold their own."
pad.next_click.square: "Put the cursor on the marked square, and press {confirm} to move {unit} there."
pad.next_click.go: "Press {confirm} again to go."
pad.next_click.gait: "Press {focus} to reach the panels, and choose {name} above the action bar."
pad.next_click.move_mode: "Press {focus} and choose Move, so that choosing a friend means its square."
pad.next_click.cancel: "Press {back} to drop this plan."
pad.next_click.switch: "Find {unit} with {next}, and press {confirm} to change units."
pad.next_click.target: "Find {unit} with {next}, and press {confirm} to aim."
pad.next_click.art: "Press {focus} to reach the panels, and choose {name} to add it."
pad.next_click.dice: "Set the dice to {count} with {fewer} and {more}."
pad.next_click.react: "Choose {reaction} with {left} and {right}."
pad.next_click.wait: "Have {unit} wait: press {rest}."
pad.next_click.end_turn: "End {unit}'s turn: press {rest}."
pad.next_click.first: "Press {confirm} to go first."
pad.next_click.sight: "Press {focus} and choose the eye, at the top left, to darken what she cannot see."
pad.lesson.moving.rough_text: "A new round brings fresh AP. Cross the mud at any gait: each step in it counts as two. Undo, at the top left, takes a move back."
pad.lesson.sight.line_text: On its outer squares the dragon is only present, and she can see through them. Walk to where Pock is in sight. The eye switches the shadow.
pad.label.hand_on: "{confirm} to end {unit}'s turn, and act with this unit"
pad.tip.confirm_moves: "A first press plans a move, and a second makes it."
pad.tip.team: "Sides in one team are allies, and win or lose together. Press {confirm} for the next team (E1)."
pad.consent.undo: "{asker} is playing, and the last command was given by {others}. Take it back?"
pad.next_click.slip_card: "An enemy beside your path may bar the way. Choose Get past with {left}."
