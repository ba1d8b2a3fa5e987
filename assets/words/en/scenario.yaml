speech.next: Next
key.briefing: Show the briefing

briefing.title: Briefing
briefing.begin: Begin
briefing.again: shows this at any time
briefing.task: Your task now
briefing.win: To win
briefing.lose: You lose if
briefing.for: "{side}: {what}"
briefing.teams: Teams
briefing.time: Time
briefing.fell: "Or fell {unit}, whom the enemy cannot do without"
briefing.rout: Or leave no enemy standing
briefing.task_done: See your task through to its end
briefing.falls: "{unit} falls"
briefing.leaders: "All of your leaders fall: {names}"
briefing.leaders.one: "Your leader, {names}, falls"
briefing.held: "An enemy holds the goal alone for {count} rounds running"
briefing.held.one: An enemy holds the goal alone when a round ends
briefing.too_few: "Fewer than {count} are left who could get away"
briefing.too_late: "The escape is not made by the end of round {round}"
briefing.escaped: The enemy makes its escape
briefing.survived: "Any enemy still stands after round {round}"
briefing.routed: All on your side fall
briefing.limit: "The battle ends after round {round}."
briefing.draw: "If nobody has won after round {round}, it is a draw."

objective.bring: "Bring {names} to the goal"
objective.bring_and: "Bring {names} to the goal: {done} of {count} away"
objective.stop: "Keep {names} from the goal"
objective.progress: "{text} ({done}/{count})"
objective.new: "New objective: {text}"

notice.enemies: "Round {round}: {count} enemies arrive"
notice.enemies.one: "Round {round}: an enemy arrives"
notice.allies: "Round {round}: {count} allies arrive"
notice.allies.one: "Round {round}: an ally arrives"
notice.mixed: "Round {round}: allies and enemies arrive"
notice.quiet: "Quiet rounds: {done} of {count}"
tip.quiet: "The battle ends after {count} rounds in a row with no headway. It is then a draw, unless one team has kept at least twice as large a share of its HP as any other."

bar.interact: Interact
tip.interact: Go to a door, a chest or a lever, and use it. Press again for the next one (E4).
interact.door: Open the door
interact.chest: Open the chest
interact.lever: Work the lever
interact.go: Go and do it
interact.later: It is too far to do yet. It is offered again when this unit next can.
interact.cuts_in: "{unit} acts after the walk. It is then offered again."
tip.door: A door. It is a wall until somebody beside it opens it.
tip.chest: A chest. Whoever opens it takes what it holds.
tip.lever: A lever. Working it makes something happen.

label.locked: Locked. Something else must open it
label.too_far: It cannot get there and use it now
label.asleep: "On guard: wakes on seeing you within {count} squares"
label.arrives: "{unit} arrives here in round {round}"
label.hazard: "{what}: −{count} HP for stopping here, and each round"
label.hazard_fells: "{what}: −{count} HP, and it would fall"
label.wakes_many: "Wakes {count} guards"

condition.vital: Vital
condition.must_escape: Must escape
condition.asleep: On guard
condition.post: Holds a post
condition.ally: Ally
tip.vital: Vital. Its team is out if it falls (E2).
tip.must_escape: It must reach the goal. The escape is lost if it falls (E2).
tip.asleep: On guard. The computer leaves it where it is until it is attacked, or sees an enemy inside the line of dots and dashes. Its whole group wakes with it (E2).
tip.post: It holds a post. The computer fights with it, but never moves it (E2).
tip.ally: An ally. Its side is in your team (E1).
sheet.found: "{what} (found)"
sheet.carried: Carried. It cannot be put on during a battle.

float.arrives: Arrives
float.makes_way: Makes way
float.joins: Changes sides
float.woke: Alert!
float.hazard: "{what} −{count}"
float.gets: "+ {what}"
float.opens: Opens
float.shuts: Shuts
float.lever: Clunk!
log.says: "{speaker}: {text}"
log.door_opens: A door opens
log.door_shuts: A door shuts

team.and: "{first} and {last}"
team.letter: "Team {letter}"
team.all_one: Everyone is in one team. There must be an enemy.
tip.team: Sides in one team are allies, and win or lose together. Click for the next team (E1).
ending.fell: "{names} fell."
ending.got_away: "{names} got away."
key.interact: Use a door, chest or lever
team.sides: "{count} sides"
tip.sides: Add an ally, with a warband of its own and a share of a deploy zone. After four sides, back to those of the map.
result.team: "{why} {who}."
