# Blanks are in braces. An entry KEY.one is used when {count} is 1.
ok: OK
cancel: Cancel
close: Close
back: Back
"on": "On"
"off": "Off"
comma: ", "
with_key: "{text} ({hotkey})"

title.tagline: Your action points are your dice.
title.continue: Continue
title.skirmish: Skirmish
title.open_map: Open map
title.saves: Saves and replays
title.settings: Settings
title.quit: Quit

dialog.bad_input: That did not work
crash.title: Something went wrong
crash.text: The game met an error that it did not expect.
crash.save: "Your battle is safe, and Continue opens it: {path}"
crash.log: "The details are in {path}"
toast.saved: Saved
toast.no_quick_save: There is no quick save yet.
toast.autosave_failed: "The battle goes on, but it is not being saved. {why}"
toast.muted: Sound off
toast.unmuted: Sound on
toast.settings_not_saved: "The settings were not saved. {why}"
toast.settings_ignored: "These settings have bad values in settings.json, so their defaults are used: {names}"
toast.settings_set_aside: "The old file is kept as {path}"
toast.cannot_resume: This version can show the battle, but cannot go on from its last position.
settings.broken: The settings cannot be read
settings.broken_text: The defaults are used for now, and no setting is saved until the file is mended. Starting afresh keeps it under another name.
settings.leave_file: Leave the file
settings.start_afresh: Start afresh

side.1: Blue
side.2: Red
side.3: Amber
side.4: Green
side.5: Violet
side.6: Orange
side.7: Teal
side.8: Grey
player.person: Person
player.beginner: Beginner
player.easy: Easy
player.normal: Normal
player.hard: Hard
player.computer: "{side} (computer)"
tip.player.person: Played at this screen. Two or more people take turns at it.
tip.player.beginner: The computer charges in, spends all its dice, and forgives mistakes.
tip.player.easy: The computer minds its dice, but its units each fight alone.
tip.player.normal: The computer weighs every move by the exact odds.
tip.player.hard: The computer also thinks about your replies.
turns.ap: Action points
turns.phases: Phases

setup.objective: Objective
setup.turns: Turn order
setup.players: Players
setup.start: To battle
setup.unplayable: This map cannot be played until its faults are mended.
setup.waiting: Mend the map and save it. It is read again at once.
setup.reloaded: The map has changed, and was read again.
setup.warbands: This map places no units, so each side gets the standard warband.
setup.no_walls: Nothing in it is known to be a wall or water; Mark terrain lets you say what is.
setup.no_walls_layer: No wall was found. The layer “{layer}” may hold them; Mark terrain can make it wall.
setup.all_walls_layer: Nearly every square is wall, because of the layer “{layer}”. Mark terrain can set that right.
setup.show_terrain: Show terrain
setup.mark: Mark terrain
setup.warnings: "{count} warnings"
setup.warnings.one: 1 warning
setup.size: "{width} × {height} squares"
tip.show_terrain: Marks each square that the game does not take for open ground.
tip.mark: Tell the game what is wall, water or rough, and where the sides start. The map's own file is never changed.

mark.by_tile: Tiles
mark.by_square: Squares
mark.by_layer: Layers
mark.about_tile: Click a tile to set the terrain of every square that shows it. Drag with the right button to move the map.
mark.about_square: Click or drag to paint squares. Drag with the right button to move the map.
mark.about_layer: Click a layer in the list, or one of its tiles, to set the terrain of all that is on it.
mark.layers: Layers
mark.likely: The likely one
mark.hidden: Hidden
mark.ignore: No terrain
tip.mark_ignore: The layer is only a picture, and those below it decide.
mark.deploy: "Start of {side}"
mark.erase: Remove a mark
mark.undo: Undo
mark.nothing: Nothing has been marked yet.
mark.save: Save marks
mark.discard: Discard
mark.unsaved: These marks have not been saved.
mark.changed_elsewhere: Another window has saved other marks for this map. Replace them with these?
mark.saved: "Saved in {path}"

browser.up: Up one folder
browser.own: Your maps folder
browser.home: Home
browser.here: Starting folder
browser.empty: There is no map in this folder.
browser.drop: You can also drop a map or a save on the window.

saves.saves: Saves
saves.replays: Replays
saves.empty: Nothing here yet.
saves.quick: Quick save
saves.save: Save
saves.autosave: Autosave
saves.crash: Rescued after an error
saves.summary: "{title}, round {round}"
saves.finished: "{title}, ended in round {round}"
saves.load: Load
saves.watch: Watch
saves.delete: Delete
saves.delete_text: Delete “{name}”? This cannot be undone.
saves.replace: Replace
saves.replace_text: There is already a save called “{name}”. Replace it?
saves.needs_name: Type a name first.

pause.title: Paused
pause.resume: Resume
pause.autopilot: Let the computer finish
pause.take_back: Take back control
pause.result: Show the result
pause.save: Save
pause.load: Load
pause.restart: Start again
pause.help: How to play
pause.leave: Save and leave

result.victory: Victory
result.defeat: Defeat
result.draw: A draw
result.wins: "Victory for {side}"
result.why: "Round {round}. {why}"
result.standing: Survivors
result.damage: Damage dealt
result.rolled: Rolled / due
result.luck: Luck
result.lucky: lucky
result.unlucky: unlucky
result.fair: fair
result.rematch: Rematch
result.replay: Watch replay
result.look: See the field
result.title: Title screen
tip.luck: The successes that a side rolled, against the average for the same checks.
ending.last_standing: "{side} outlasted all others."
ending.leader: The last enemy leader has fallen.
ending.hold: "{side} held the ground for long enough."
ending.escape: Enough of {side} got away.
ending.no_escape: Too few could get away.
ending.survive: "{side} held out to the end."
ending.none_left: Nobody is left standing.
ending.quiet: Too many rounds went by with no headway.
ending.vital: One who had to live has fallen.
ending.event: "{side} did what had to be done."
ending.limit: Time ran out.

replay.round_back: Back one round
replay.back: Back one step
replay.play: Play
replay.pause: Pause
replay.forward: On one step
replay.round_on: On one round
replay.take_over: Take over from here
tip.take_over: Play on from this moment. The replay itself is kept as it is.

settings.language: Language
settings.system: Automatic
settings.full_screen: Full screen
settings.ui_scale: Size of panels
settings.volume: Sounds
settings.music_volume: Music
settings.mute: Mute
settings.speed: Animation speed
settings.reduced_motion: Reduced motion
settings.rewind: Undo past rolls
settings.keys: Keys
settings.press: Press a key
settings.reset: Restore the usual keys
tip.reduced_motion: Nothing shakes, spins or flashes, and the camera cuts instead of gliding.
tip.rewind: When no person plays against another, undo also goes back past dice. The same command rolls the same again.
speed.slow: Slow
speed.normal: Normal
speed.fast: Fast
speed.instant: Instant

key.confirm: Confirm, or click the cursor's square
key.back: Cancel, or open the menu
key.focus: Go through the buttons
key.up: Cursor up
key.down: Cursor down
key.left: Cursor left
key.right: Cursor right
key.fewer: Fewer dice
key.more: More dice
key.next: Cursor to the next unit
key.rest: Wait, end the turn, or skip
key.gait: Change gait
key.waypoint: Add a waypoint
key.face: Turn
key.hold: Hold, or let by
key.undo: Undo
key.hint: Ask for a hint
key.threat: Show where the unit might fall
key.sight: Show a unit's sight
key.sheet: Open a unit's sheet
key.log: Open the log
key.pan_up: Camera up
key.pan_left: Camera left
key.pan_down: Camera down
key.pan_right: Camera right
key.zoom_in: Zoom in
key.zoom_out: Zoom out
key.centre: Camera to the acting unit
key.page_up: Page up
key.page_down: Page down
key.slot: "Action or reaction {count}"
key.help: Help
key.quick_save: Quick save
key.quick_load: Quick load
key.full_screen: Full screen
key.mute: Mute
keys.cursor: Move the cursor
keys.pan: Move the camera
keys.zoom: Zoom
keys.dice: Fewer or more dice
keys.slots: Actions and reactions
keys.page: Turn a page

help.dice: Action points are dice
help.dice_text: Each round a unit gets action points (AP). Every die that it rolls costs one, in attack and in defence, so a great blow leaves it open. When AP runs out it can still roll from its reserve, and pays that back next round.
help.move: Moving
help.move_text: Point at a shaded square to see the move, and click to go. Faster gaits cost less AP, but forbid shooting or arts for the round. Click a gait in the legend to insist on it. Two allies can share a square, and then they block it.
help.attack: Attacking
help.attack_text: Click an enemy to see the exact odds; the unit will move up first if it must. Choose the dice, add arts if you like, and click again. A foe that is engaged with your friend cannot turn, and a blow from behind gets no answer.
help.react: Reacting
help.react_text: The defender sees the attacker's roll, and then evades, guards, clashes or saves its AP. Matching the roll stops the blow. A standing order on a unit's sheet answers for you.
help.look: Looking around
help.look_text: Drag to move the map, and turn the wheel to zoom. Right-click any unit for its sheet. Rest the mouse on a term or a grey button to learn why, and click a line of the log for its dice and sums.
help.keys: With the keyboard
help.keys_text: "The arrows move a cursor, {next} jumps it from unit to unit, and {confirm} clicks. {focus} goes through the buttons, and {back} cancels. Every key can be changed in Settings."
