hud.round: Round
hud.log: Combat log
hud.sheet: Open the full sheet
hud.kind: "{creature}, size {size}"
hud.track_tip: "{unit}: {ap} AP, {hp} HP"
hud.banked: "{count} of it was banked by waiting, and brings no debt."
status.busy: "{side} to play"
status.act: "{side}: {unit} acts. Click a square or an enemy"
status.chosen: "{side}: {unit} acts"
status.confirm: "{side}: click again to confirm, or {hotkey} to go back"
status.pick: "{side}: act with {unit}, or click another of your units"
status.left: "{side}: {unit} acts. Still to use: {parts}"
turn.main: main action
turn.sub: sub action
turn.step: step
status.react: "{side}: {unit} is attacked"
status.intercept: "{side}: {unit} may intercept"
status.slip: "{side}: {unit} is intercepted"
status.order: "{side}: go first or last"
banner.handover: "Over to {side}"

objective.rout: Be the last side standing
objective.leader: "Fell {names}"
objective.protect: "Keep {names} alive, and rout the enemy"
objective.hold: "Hold the goal alone: {done} of {count} rounds"
objective.escape: "Reach the goal: {done} of {count} away"
objective.stop_escape: "Stop the escape: {done} of {count} away"
objective.survive: "Still stand after round {round}"
objective.overrun: "Rout the enemy by round {round}"

tools.menu: Menu
tools.undo: Undo
tools.sight: Darken what the unit under the cursor cannot see
tools.help: How to play
tools.skip: Skip
tools.not_now: Only while it is your decision.
tools.no_undo: There is nothing to undo since the last roll.

bar.move: Move
bar.arts: Arts
bar.spells: Spells
bar.stand: Stand up
bar.break_free: Break free
bar.gear: Gear
bar.face: Face
bar.holding: Holding
bar.letting_by: Letting by
bar.wait: Wait
bar.end_turn: End turn
legend.present: Present
legend.occupied: Occupied
legend.unseen: Out of sight
gait.walk: Walk
gait.combat: Combat move
gait.sprint: Sprint
gait.step: Step
gait.sub: Sub move
gait.main: Main move
forbids.combat: No shooting or spells this round
forbids.sprint: No arts or spells, and harder actions
forbids.main: Uses the main action
way.north: North
way.east: East
way.south: South
way.west: West

move.label: "{gait} · {ap} AP"
move.label_free: "{gait} · {count} steps"
move.label_free.one: "{gait} · 1 step"
move.intercepted: "May be intercepted by {names}"
move.then_face: Then face
move.waypoint: Go on from here
move.all_ap: Spends all its AP
gear.draw: "Draw {what}"
gear.use: "{what} for {unit}"
gear.cost: "{text} · {ap} AP"
gear.takes: "{text} · {part}"
wait.bank: "Bank {count} AP"
order.first: It acts again at once
order.later: "Then {unit} acts; place {place} in the order"
order.done: No more turns this round

label.held: "Shared and held: blocks enemies"
label.shared: Shared, not held
label.switch: Click to act with this unit
label.terrain: "{terrain}: {why}"
label.obstacle: Obstacle
label.no_room: "No room for its whole body. {why}"
label.intercepted: "{count} may intercept"
label.to_hit: "{chance} to hurt"
label.rear_hit: "From behind: {chance}"
label.ally_hit: "Ally! {chance}"
label.blocked: "No sight: blocked by {what}"
label.a_held_square: a held square

cost.ap: "{count} AP"
cost.banked: "{count} banked"
cost.reserve: "{count} reserve"
cost.mp: "{count} MP"
cost.free: free
cost.debt: "{count} AP less next round"
dice.yours: Your dice
dice.count: "{count} dice"
dice.count.one: 1 die
dice.tip: "{count} dice: {cost}"
dice.tip.one: "1 die: {cost}"
dice.no_fewer: A check needs at least one die (C1).
dice.no_more: "Its rating and its AP allow at most {count} (C1, C5)."
chips.replaces: "It would replace what is chosen. {why}"
numbers.difficulty: "Difficulty {count}"
numbers.threshold: "Threshold {count}"
harder.C10: +1 for being prone
harder.T4: +1 for sprinting
harder.S1: +1 for surprise
harder.T7: +1 for a further reaction in one beat
harder.D6: +2 for meeting a missile or a spell hand to hand
harder.D9: +1 for a long weapon between walls
easier.D9: −1 for a long weapon's clash in the open

aim.enemy: Choose an enemy.
aim.ally: Choose an ally.
aim.self: Click the unit itself.
aim.square: Choose a square.
aim.cost: "Costs at least {count} AP; up to {most} dice"
aim.part: "{what}: {text}"
aim.unhurt: It has no wounds to heal
aim.with_arts: "{what} + {count} arts"
aim.with_arts.one: "{what} + 1 art"
aim.hp: "HP {hp} → about {after}"
aim.hp_if_hurt: "HP {hp} → about {after} if hurt"
aim.next_target: Show the next target's odds
aim.to_hit: to hurt it
aim.to_work: to work
aim.average: damage
aim.fells: to fell it
aim.most: at most
aim.damage: Damage
aim.healing: Healing
aim.chance: chance, %
aim.after_move: "First: {gait}, {ap} AP"
aim.after_free_move: "First: {gait}"
aim.foes_first: "Enemies act before the roll: {names}"
aim.friends_first: "Before the roll: {names}"
aim.from_behind: "From behind: it gets no reaction"
aim.clash_risk: "{chance} that the clash hurts you"
aim.hits_allies: "It also hits {count} allies"
aim.hits_allies.one: It also hits an ally
aim.roll: "Roll {count} dice"
aim.roll.one: Roll 1 die
aim.move_and_roll: "Move and roll {count} dice"
aim.move_and_roll.one: Move and roll 1 die
aim.move_first: Move up

reaction.none: None
reaction.evade: Evade
reaction.guard: Guard
reaction.resist: Resist
reaction.clash: Clash
react.unhurt: unhurt
react.no_damage: What it does, in place of damage
react.average: damage
react.keeps: "No dice are rolled, so all {count} AP and reserve are kept."
react.damage_to: "Damage to {unit}"
react.hp: HP, on average
react.falls: Chance to fall
react.caught: Chance that it takes hold
react.strikes_back: Damage returned
react.debt: Next round
react.order: Place in the order
react.roll: "{reaction} with {count} dice"
react.roll.one: "{reaction} with 1 die"
react.take_it: Take the blow
orders.ask: Ask me
orders.auto: Automatic
orders.never: Never react
tip.orders.ask: You choose this unit's reactions, unless every answer comes to the same fate.
tip.orders.auto: From now on the computer chooses this unit's reactions. Change it back on the unit's sheet.
tip.orders.never: From now on this unit keeps its AP, and neither reacts nor intercepts. Change it back on its sheet.

intercept.about: Roll Agility, or a hold. Unless the mover matches your level, it stops here and loses that much AP.
intercept.decline: Let it pass
slip.about: "Reach level {count} on Agility to go on. Otherwise the move ends here, and you lose {count} AP."
slip.decline: Stop here
initiative.title: "{side} won the initiative"
initiative.about: Going first strikes first. Going last sees the enemy's moves, and what AP they have left to defend with.
initiative.first: Go first
initiative.last: Go last

float.waits: Waits
float.stopped: Stopped!
float.slips: Slips past
float.lost_ap: "−{ap} AP"
float.fails: Fails
float.unhurt: No damage
float.evade: Evaded
float.guard: Guarded
float.resist: Resisted
float.behind: From behind!
float.clash: Clash!

log.round: "Round {round}"
log.initiative: "Initiative: {rolls}"
log.goes_first: "{side} will go first"
log.goes_last: "{side} will go last"
log.phase: "The phase of {side} begins"
log.walk: "{unit} walks {count} steps"
log.walk.one: "{unit} walks 1 step"
log.combat: "{unit} advances {count} steps"
log.combat.one: "{unit} advances 1 step"
log.sprint: "{unit} sprints {count} steps"
log.sprint.one: "{unit} sprints 1 step"
log.step: "{unit} takes a step"
log.sub: "{unit} moves {count} steps"
log.sub.one: "{unit} moves 1 step"
log.main: "{unit} runs {count} steps"
log.main.one: "{unit} runs 1 step"
log.push: "{unit} is pushed back"
log.pull: "{unit} is hauled in"
log.dash: "{unit} dashes"
log.retreat: "{unit} springs back"
log.fall_back: "{unit} falls back"
log.holds: "{unit} holds its square"
log.lets_by: "{unit} lets others by"
log.waits: "{unit} waits, banking {ap} AP"
log.draws: "{unit} draws: {what}"
log.item: "{unit} uses an item: {what}"
log.uses: "{unit}: {what}"
log.rolls: "{unit}: {what}, {count} successes"
log.rolls.one: "{unit}: {what}, {count} success"
log.fails: "{unit}: {what} fails"
log.struggles: "{unit} struggles"
log.struggles_in_vain: "{unit} struggles in vain"
log.struck.full: "{unit} hits {target} for {damage}"
log.struck.softened: "{target} softens the blow to {damage}"
log.struck.harmless: "{target} takes no damage"
log.struck.lands: "{unit} catches {target}"
log.struck.missed: "{unit} misses {target}"
log.struck.evade: "{target} evades"
log.struck.guard: "{target} guards it all"
log.struck.resist: "{target} resists"
log.struck.outclashed: "{target} loses the clash, and takes {damage}"
log.struck.clashed: "{target} holds the clash, and deals {damage}"
log.struck.parried: "{target} holds the clash, and nobody is hurt"
log.healed: "{unit} regains {count} HP"
log.restored: "{unit} regains {count} MP"
log.staggered: "{unit} loses {ap} AP"
log.surprised: "{unit} is taken by surprise"
log.prone: "{unit} is knocked down"
log.grappled: "{unit} is grappled"
log.entangled: "{unit} is entangled"
log.not_prone: "{unit} stands up"
log.not_grappled: "{unit} is free of the grapple"
log.not_entangled: "{unit} is free of the tangle"
log.stopped: "{by} stops {unit}, who loses {ap} AP"
log.slips: "{unit} slips past {by}"
log.down: "{unit} falls"
log.escaped: "{unit} gets away"
log.removed: "{unit} is gone"
log.arrived: "{unit} arrives"
log.joined: "{unit} joins {side}"
log.relocated: "{unit} has to make way"
log.door: "{unit} opens a door"
log.chest: "{unit} opens a chest"
log.lever: "{unit} works a lever"
log.received: "{unit} gets {what}"
log.woke: "{unit} is alerted"
log.hazard: "{unit} takes {damage} from {what}"
log.terrain: The ground changes
log.withdrawn: "{unit} leaves the field"
log.zone: "The goal has been held by {side} for {count} rounds"
log.zone.one: "The goal is held by {side}"
log.draw: The battle is a draw
detail.ap: "{unit}: IP {ip} + die {face} − debt {debt} gives {ap} AP"
detail.ap_halved: "{unit}: IP {ip} + die {face}, halved for being unready, gives {ap} AP"
detail.roll: "{unit} rolls {skill}. {numbers}. Successes: {level}. Cost: {cost}."
detail.move: "Steps declared: {count}. {gait}: {ap} AP."
detail.power: "Final power: {power} + successes {level} × {times} = {sum}"
detail.counter: "The clash's power: {power} + successes {level} × {times} = {sum}"
detail.stopped: "Successes: {defence} against {attack}, so the blow has no effect."
detail.clash: "Damage to the loser: {high} − {low} − protection {less} = {sum}"
detail.clash_harmless: "{high} against {low} hurts nobody: the difference is too small, or out of reach."
detail.weakened: "The reaction takes {count} off the effect's strength."
detail.damage: "Damage: {final} − {shield} {less} = {sum}"
detail.damage_softened: "Damage: {final} − {shield} {less} − {reaction} {earned} = {sum}"

sheet.stats: Stats
sheet.ratings: Ratings
sheet.abilities: Gear and arts
sheet.wears: Wears
sheet.rating: "{count} dice, {difficulty}+"
sheet.rating.one: "1 die, {difficulty}+"
sheet.ip: "{now} (of {own})"
sheet.in_hand: "in hand: {what}"
sheet.hold: On a shared square
sheet.orders: When attacked
