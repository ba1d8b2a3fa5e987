# In a step's text and in a next click, a blank named for an action, such as {confirm}, is the key bound to it.
title.tutorial: Tutorial
tutorial.about: Six short lessons. Take them in order, or pick any.
tutorial.welcome: Welcome to Squarehold
tutorial.offer: Six short lessons teach the game as you play. You can also find them later, under Tutorial.
tutorial.begin: Start learning
tutorial.later: Not now
tutorial.next: Next lesson
tutorial.again: Start again
tutorial.lessons: All lessons
tutorial.place: "Lesson {number} of {count}"
tutorial.done: Lesson complete
tutorial.lost: Lesson lost
tutorial.lost_text: One of your units is down, so the lesson cannot go on. Start again whenever you like.
tutorial.spoilt: Off the path
tutorial.spoilt_text: The rest of this lesson can no longer be played from here. Start again to see it.
tutorial.no_orders: In a lesson, you are asked about every reaction.

next_click.square: "Click the marked square to move {unit} there, or use the arrow keys and {confirm}."
next_click.go: "Click the square again, or press {confirm}, to go."
next_click.gait: "Click {name} above the action bar, or press {gait} until it is chosen."
next_click.move_mode: "Choose Move {slot1}, so that a click on a friend means its square."
next_click.cancel: "Press {back}, or click the marked button, to drop this plan."
next_click.switch: "Click {unit} to change units, or press {next} and then {confirm}."
next_click.target: "Click {unit} to aim, or find the target with {next} and press {confirm}."
next_click.art: "Click {name} to add it, or reach it with {focus}."
next_click.dice: "Set the dice to {count}: click that die, or use {fewer} and {more}."
next_click.roll: "Roll with the gold button, or {confirm}."
next_click.dice_and_roll: "Choose your dice with {fewer} and {more}, then roll with {confirm}."
next_click.react: "Click {reaction}, or choose it with {left} and {right}."
next_click.answer: "Choose any answer, then press {confirm}."
next_click.wait: "Have {unit} wait: click Wait, or press {rest}."
next_click.end_turn: "End {unit}'s turn: click End turn, or press {rest}."
next_click.let_by: "You could bar its way. For now, let it pass: {rest}."
next_click.slip_card: "An enemy beside your path may bar the way. Click Get past, or choose it with {left}."
next_click.slip: "An enemy beside your path may bar the way. Match its roll to get past: {confirm}."
next_click.first: "Click Go first, or press {confirm}."
next_click.sight: "Click the eye, or press {sight}, to darken what she cannot see."

lesson.moving: Moving and gaits
lesson.moving.about: Walk, move or sprint, and what each one costs.
lesson.moving.walk: Walk
lesson.moving.walk_text: Sylva pays for everything with action points (AP), shown as dice on her card below. A walk costs 2 AP a square. Pointing at a square shows the cost.
lesson.moving.combat: Combat move
lesson.moving.combat_text: A combat move costs only 1 AP a square. In return, she cannot shoot for the rest of the round.
lesson.moving.sprint: Sprint
lesson.moving.sprint_text: A sprint covers 2 squares for 1 AP, but forbids arts and spells, and makes her attacks harder. Sprint over the bridge.
lesson.moving.round: A new round
lesson.moving.round_text: A gait binds her until the round ends, which is when nobody has AP left. Waiting puts the rest aside.
lesson.moving.rough: Rough ground
lesson.moving.rough_text: "A new round brings fresh AP. Cross the mud at any gait: each step in it counts as two. {undo} takes a move back."
lesson.moving.done: Faster gaits are cheaper, but limit what else a unit may do that round. An archer who means to shoot should walk.

lesson.dice: Dice and AP
lesson.dice.about: One AP buys one die. How many is a blow worth?
lesson.dice.few: AP are dice
lesson.dice.few_text: Each die costs 1 AP, and each that shows 4 or more is a success. Try a light blow, with 3 dice.
lesson.dice.many: More dice
lesson.dice.many_text: More successes hit harder, and are harder to evade. Under each die is your chance to hurt a foe who answers well. Now roll 6.
lesson.dice.order: Who acts next
lesson.dice.order_text: Whoever has the most AP acts next, as the track at the top shows. A great blow lets others in first. Wait for a new round.
lesson.dice.art: An art
lesson.dice.art_text: Arts add to an attack. Heavy blow costs 1 MP and needs at least 2 successes, but does 3 more damage.
lesson.dice.finish: Finish the fight
lesson.dice.finish_text: Fell Yarg with as many dice as you think best. The panel shows the chance to fell him, and below it the dice that Berta keeps and her own chance to fall.
lesson.dice.done: Every die costs 1 AP. More dice make a surer blow, but leave fewer for whatever comes next.

lesson.reactions: Reactions and reserve
lesson.reactions.about: Guard, evade or clash, even when your AP has run out.
lesson.reactions.guard: Guard
lesson.reactions.guard_text: You see the attacker's roll before you answer. Match its successes with a guard, and the bite does nothing. Half as many still soften it.
lesson.reactions.evade: Evade
lesson.reactions.evade_text: An evasion that matches the roll stops the bite too. Each card below shows the chance to be unhurt. Aldric guards better, but try evading once.
lesson.reactions.reserve: Reserve
lesson.reactions.reserve_text: Reactions cost AP too. When that runs out, the violet dice come from his reserve. Guard with some of them.
lesson.reactions.bank: Debt and waiting
lesson.reactions.bank_text: Reserve that he uses comes off his next round's AP. Waiting banks AP as extra reserve, which brings no debt.
lesson.reactions.clash: Clash
lesson.reactions.clash_text: A clash meets the attack with his own. If he matches the roll, the weaker blow's owner takes the difference. If not, he takes it all.
lesson.reactions.done: Attack and defence are paid from one purse. Keep a few AP back, or bank them, when a blow is coming.

lesson.sight: Large creatures and sight
lesson.sight.about: Shoot past a dragon, and slip under its wing.
lesson.sight.look: A dragon as cover
lesson.sight.look_text: The dragon covers 3 by 3 squares. Only its middle one is occupied, which blocks sight. Pock is hiding behind that.
lesson.sight.line: Find a line
lesson.sight.line_text: "On its outer squares the dragon is only present, and she can see through them. Walk to where Pock is in sight. {sight} switches the shadow."
lesson.sight.shoot: Shoot
lesson.sight.shoot_text: A gold line means a clear shot. Bring Pock down. She can shoot only in a round without a combat move.
lesson.sight.pass: Under the wing
lesson.sight.pass_text: She can also move through present squares, though not stop on an enemy's. Slip past the dragon to the hoard. If her AP runs short, wait for the next round.
lesson.sight.done: Occupied squares block movement and sight, and present squares block neither. Anything of size 3 or more is cover.

lesson.sharing: Sharing and the rear
lesson.sharing.about: Hold a gate with two, then strike from behind.
lesson.sharing.share: Share a square
lesson.sharing.share_text: Enemies can move through a lone unit's square, so Aldric cannot shut the gate alone. Two allies can share a square. Join him.
lesson.sharing.hold: Hold the gate
lesson.sharing.hold_text: "While they hold it, a shared square is occupied for enemies: none can pass or see through. Wait, and let Yarg try."
lesson.sharing.round: Get behind him
lesson.sharing.round_text: Yarg is engaged with a foe in front, so he cannot turn round. Leave Aldric there, and take Wick through to his back.
lesson.sharing.stab: From behind
lesson.sharing.stab_text: A blow from the rear allows no reaction at all, however much AP its target has saved. Strike with Wick.
lesson.sharing.done: Two allies on one square can shut a gap. And while one keeps a foe engaged, the other can strike unanswered.

lesson.phases: Turns by phases
lesson.phases.about: The other turn order, in which a whole side acts at once.
lesson.phases.order: Initiative
lesson.phases.order_text: In this turn order, each side acts in a phase of its own. The side that wins the round's roll goes first or last, as it likes.
lesson.phases.sub: The sub action
lesson.phases.sub_text: Each unit has one sub action and one main action. Moving costs no AP here. As her sub action, Berta can move 3 squares.
lesson.phases.main: The main action
lesson.phases.main_text: "Only the main action can be an attack. AP still buy the dice, so keep a few to defend with. {threat} shows where she might fall."
lesson.phases.step: The free step
lesson.phases.step_text: Just before or just after her main action, she may step one square for free. Step back.
lesson.phases.other: The next unit
lesson.phases.other_text: Your units take their turns in any order that you like, one at a time. Choosing the next ends this one's turn. Have Sylva shoot.
lesson.phases.end: Their phase
lesson.phases.end_text: When all your units have ended their turns, the enemy's phase begins. End phase {rest_all} ends them all at once. You react to its attacks as usual.
lesson.phases.finish: Finish the fight
lesson.phases.finish_text: Each round brings fresh AP and a new roll for initiative. Fell Yarg in your own way.
lesson.phases.done: In phases, each unit has a main action, a sub action and a step. That was the last lesson. Try a skirmish next.
