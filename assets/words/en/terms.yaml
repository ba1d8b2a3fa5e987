stat.hp: HP
stat.mp: MP
stat.ap: AP
stat.ip: IP
stat.reserve: Reserve
stat.armour: Armour
stat.ward: Ward
stat.move: Move
skill.melee: Melee
skill.unarmed: Unarmed
skill.shooting: Shooting
skill.magic: Magic
skill.evade: Evade
skill.guard: Guard
skill.spirit: Spirit
skill.agility: Agility
skill.body: Body
skill.athletics: Athletics
skill.perception: Perception
trait.swimmer: Swimmer
trait.diver: Diver
trait.flier: Flier
trait.climber: Climber
trait.all_round: All-round
condition.leader: Leader
condition.prone: Prone
condition.grappled: Grappled
condition.entangled: Entangled
condition.surprised: Surprised
condition.engaged: Engaged

weapon.power: "Power {power} + {times} a success"
weapon.ip: "IP {ip}"
reach.adjacent: adjacent
reach.thrown: thrown
reach.missile: 25 squares
reach.scoped: scoped
length.close: close
length.long: long
area.line: "line of {count}"
area.cone: "cone of {count}"
area.burst: "burst of {count}"
cover.sight: only what it sees
cover.area: passes bodies
cover.none: ignores cover
art.range: "range {count}"
art.text: "{parts} ({attributes})"
effect.power: "power +{count}"
effect.multiplier: "×{count} a success"
effect.pierce: "pierces {count}"
effect.level: "successes +{count}"
effect.guard_power: "guard +{count}"
effect.guard_multiplier: "guard ×{count} a success"
effect.heal: "heals {count} and more for each success"
effect.restore: "restores {count} MP"
effect.push: "pushes {count}"
effect.pull: "pulls {count}"
effect.stagger: "takes {count} AP"
effect.prone: knocks down
effect.grapple: grapples
effect.entangle: entangles
effect.wrestle: throws down
effect.retreat: "springs back {count}"
effect.dash: "dashes {count}"
effect.pass_occupied: passes occupied squares

term.threshold: "[Tt]hreshold"
term.ip: \bIP\b
term.present: "[Pp]resent square|only present"
term.occupied: "[Oo]ccupied"
tip.rulebook: Rulebook
tip.hp: Hit points. At 0 the unit falls (D2).
tip.mp: Magic points pay for spells and some arts. They do not come back in a battle (A1).
tip.ap: Action points. Each die costs 1, in attack and in defence (C5). They are rolled afresh each round.
tip.ip: IP is initiative points. Each round a unit gets as much AP, after gear and conditions, plus one die (C9).
tip.reserve: Pays for dice once AP is gone. What is spent comes off next round's AP (C8, C9).
tip.armour: Taken off physical damage (D2).
tip.ward: Taken off magical damage (D2).
tip.move: Plan a move before making it, with its facing and waypoints. An ally's square is then a place to go to as well.
tip.sheet.stats: Move counts only when playing in phases (P4).
tip.sheet.ratings: The most dice for each skill, and the least face that counts as a success (C1, C2).
tip.dice: Each die costs 1 AP, but a heavy weapon has a least cost (C5, C7). Violet dice come from reserve.
tip.level: The number of dice that showed the difficulty or more (C2).
tip.difficulty: A die that shows this or more is a success (C2).
tip.threshold: A check fails unless it gets more successes than its threshold (C3).
tip.power: Final power is the power, plus so much for each success (D1).
tip.track_ap: Whoever has the most AP acts next, one action at a time. Moving costs AP, and enemies can intercept.
tip.track_phases: The sides take turns. Each unit has a main action, a sub action and a step. Moving is free, and AP is only for dice.
tip.beat: Units tied for the most AP act in one beat, and each acts even if it is felled meanwhile (T7).
tip.log: Open the log, with the dice and sums behind each line.
tip.gait: Insist on a gait, or let the game choose the one that gives up least.
tip.walk: 2 AP a square. It forbids nothing (T4).
tip.combat: 1 AP a square. No shooting this round, and no spell but one combined with a weapon (T4).
tip.sprint: 1 AP for two squares. No arts or spells this round, and +1 difficulty on actions (T4).
tip.step: One free square, just before or just after the main action (P5).
tip.sub: Up to the unit's Move, as its sub action (P4).
tip.main: Up to five times the unit's Move, as its main action (P4).
tip.present: On a present square a unit stands, but others may pass through and see past (B5).
tip.occupied: An occupied square is the core of a great body, or a held square. It blocks movement and sight (B4, B7).
tip.waypoint: Make this a waypoint, and choose where to go next. Shift and a click does the same.
tip.arts: Arts that share an attribute can be combined in one check (A2).
tip.gear: Change weapon, or use an item on this unit or an ally next to it (C11).
tip.face: Turning is free. A unit turns to meet a blow unless it is engaged, and gets no reaction from behind (B17, D8).
tip.hold: While either of two allies on a square holds it, enemies can neither pass nor see through. Switching is free (B7).
tip.wait: Give up all AP that is left. It goes into reserve for this round's dice, and brings no debt (T3).
tip.end_turn: End this unit's turn. The AP that it has left is for its defence.
tip.break_free: A Body check that must get more successes than the hold did (A5).
tip.evade: Matching the attack's successes avoids it. With fewer, each takes 1 off the damage (D3).
tip.guard: Matching the attack's successes stops it. With at least half as many, guard power comes off the damage (D4).
tip.resist: Matching the spell's successes stops it. With fewer, each takes 1 off its damage or strength (D5).
tip.clash: Attack the attack. If you match its successes, the greater final power hurts the other by the difference (D6).
tip.none: Take the blow as it comes, and keep every die.
tip.leader: A side whose leaders have all fallen is out, if that is the objective (V2).
tip.prone: Its checks are at +1 difficulty, and it must stand up before it moves (C10).
tip.grappled: It cannot move until it breaks free, or either unit is moved (A5).
tip.entangled: It gets less AP each round until it breaks free (A5).
tip.surprised: This round it cannot turn to face its ambushers, and reacts to them at +1 difficulty (S1).
tip.engaged: It is fighting an adjacent enemy, so it cannot turn to meet a blow from behind until they part (B17).
tip.swimmer: Crosses water.
tip.diver: Crosses water, and dives under occupied squares there.
tip.flier: Crosses water and pits, and ignores rough ground.
tip.climber: Climbs over the occupied squares of great bodies.
tip.all_round: Has no rear.

refusal: "{why} ({rule})"
refusal.battle_over: The battle is over
refusal.not_now: That is not what is being decided
refusal.not_this_unit: It is not this unit's turn
refusal.wrong_order: This turn order has no such thing
refusal.must_act: A unit with AP must act or wait
refusal.main_used: The main action is used
refusal.sub_used: The sub action is used
refusal.turn_spent: Both actions are used
refusal.step_used: The step is used
refusal.step_not_now: The step comes just before or just after a main action, once
refusal.step_needs_main: After the step comes the main action
refusal.step_with_move: A main move has no step
refusal.no_ap: "It needs {cost} AP, and has {has}"
refusal.cannot_pay: "It needs {cost} AP or reserve, and has {has}"
refusal.no_mp: "It needs {cost} MP, and has {has}"
refusal.no_rating: It has no dice in that skill
refusal.dice_count: "It may roll from 1 to {most} dice"
refusal.wait_amount: "It may give up from 1 to {most} AP"
refusal.no_steps: It is already there
refusal.diagonal: Steps go north, south, east or west
refusal.too_far: "Too far: it can go {most} at most"
refusal.no_way: There is no way through to there
refusal.prone: It must stand up first
refusal.grappled: It is grappled, and cannot move
refusal.edge: It would be off the map
refusal.terrain: It cannot stand on that ground
refusal.occupied: That square is occupied
refusal.held: Two enemies hold that square
refusal.crush: Its core would cover another unit
refusal.enemy: It cannot stop on an enemy
refusal.crowded: Two already share that square
refusal.moved_to_shoot: No shooting after a combat move
refusal.moved_to_cast: No spells after a combat move
refusal.sprinted_to_art: No arts or spells after a sprint
refusal.shot_to_move: No combat move after a shot or a spell
refusal.acted_to_sprint: No sprint after an action check or an art
refusal.not_ready: That weapon is not in hand
refusal.unknown_art: It does not know that art
refusal.art_twice: Each art comes only once
refusal.nothing_in_common: Those arts share no attribute
refusal.needs_weapon: That art needs a weapon
refusal.needs_no_weapon: That is not done with a weapon
refusal.wrong_skill: That art does not go with this weapon
refusal.wrong_purpose: That art is not for this kind of check
refusal.mixed_aims: Those arts are aimed in different ways
refusal.nothing_chosen: Choose a weapon or an art
refusal.not_a_hold: Only a hold can intercept
refusal.no_target: Choose a target
refusal.not_an_enemy: That is not an enemy
refusal.not_an_ally: That is not an ally
refusal.falling: It has already been felled
refusal.locked: It is locked. Something else must open it
refusal.nothing_to_use: There is nothing there that this unit can use
refusal.out_of_reach: "Out of reach: {distance} away, and it reaches {reach}"
refusal.out_of_sight: Not in sight
refusal.aim_wall: It cannot be aimed at a wall
refusal.aim_self: Aim away from the unit
refusal.nobody_there: Nobody is in that area
refusal.too_large: It is too large to hold
refusal.from_behind: No reaction to a blow from behind
refusal.not_magic: Only magic can be resisted
refusal.only_resist: This spell can only be resisted
refusal.no_power: A clash needs power on both sides
refusal.inside_weapon: The enemy is inside its weapon
refusal.grappled_clash: Grappled, it can clash only with a close weapon
refusal.not_prone: It is already standing
refusal.not_held: Nothing holds it
refusal.cannot_draw: It has no such weapon to draw
refusal.no_item: It has no such item
