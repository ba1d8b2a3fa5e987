title.expedition: Expedition
run.terms: "{count} battles, on a new road every time. The fallen are lost, and one defeat ends it."
run.choose: Choose three heroes
run.choose_more: "Choose {count} more heroes."
run.choose_more.one: Choose 1 more hero.
run.hero: "{name}, {kind}, {hp} HP, {mp} MP. {about}"
run.grade: Grade
run.grade_is: "Grade {number}"
run.grade_named: "Grade {number}: {name}"
run.locked: "Win at grade {number} to open it."
run.adds: "It adds: {what}."
run.in_all: "With the grades before it: {what}."
run.adds.foes: "foes {by}%"
run.adds.guard: "the boss's guard {by}%"
run.adds.days: "days of rest {by}"
run.adds.prices: "prices {by}%"
run.adds.score: "score {by}%"
run.level_share: "Score ×{share:g}"
run.players: Players
run.alone: One
run.together: Two
run.two_players: two players
run.seed: Seed
run.seed_is: "Copy seed {seed}"
run.copy: Copy
run.copied: "The seed {seed} is copied."
run.bad_seed: "A seed is a whole number from 0 to {most}."
run.begin: Set out
run.under_way: Under way
run.best: Best runs
run.none_yet: Nobody has come back yet, one way or the other.
run.state.going: "Battle {number} of {most}"
run.state.won: "Beat {name}"
run.state.lost: "Lost battle {number}"
run.state.given_up: "Turned back at {number}"
run.give_up: Give up
run.give_up_text: The company turns for home. The run ends here, with the score that it has.
run.delete: "Delete {name}? It cannot be brought back."
run.gone: This battle's run is gone, so it is played for its own sake.
run.no_way_back: An expedition goes on from where it stands, whichever save is opened.
run.saves_itself: An expedition saves itself after every command, and has no other saves.
run.no_days: No days are left. An inn heals without them, and a hero who stays in camp is rested.
run.strength: "strength {count}"
run.danger.light: Light
run.danger.even: Even
run.danger.hard: Hard
run.danger.dire: Dire
run.danger.boss: Boss
run.days: "{count} more days of rest"
run.days.one: 1 more day of rest
run.reward: Reward
run.joins: "{name} joins ({kind})"
run.only_rank: Only the rank that every victory brings
run.last_battle: The end of the road
run.heals: "First: everyone is healed, and no day is spent"
run.care: "Camp: beds {beds}, treatments {treatments}"
run.pedlar: "First: a pedlar, with {count} wares at {least} to {most} coins"
run.this_run: This run
run.so_far: So far
run.score: Score
run.against: "Against {level}"
run.merit.battles: "Battles won: {count}"
run.merit.foes: "Strength felled: {count}"
run.merit.boss: The end of the road
run.merit.home: "Heroes who came home: {count}"
run.merit.days: "Days to spare: {count}"
run.story: The story
run.given_up: Home early
run.given_up_text: The company brings back part of a map and most of the ink. The parish minutes say that it was a start.
run.tab.company: The company
run.tab.road: The road
run.place: "Number {count} of your runs"
run.place.one: Your best run
run.opened: "Grade {number} is open: {name}"
run.retrace: This road again
run.again: A new run
run.sentence: " "
run.set_out: Set out with the first three.
run.joined: "Joined at {place}."
run.fell: "Fell at {place}, to {cause}."
run.turned_back: Came home the way they went.
run.battles: "{count} battles"
run.battles.one: 1 battle
run.felled: "felled {count}"
run.best_blow: "best blow {count}, to {foe}"
run.honour.slayer: "Felled {foe}"
run.honour.dealt: "Dealt the most: {count}"
run.honour.borne: "Bore the most: {count}"
run.chapter.won: "Won in round {round}."
run.chapter.lost: "Lost in round {round}."
run.chapter.given_up: "Given up in round {round}."
run.chapter.felled_one: "{name} felled {foe}."
run.chapter.felled: "{name} felled {count}."
run.chapter.fell: "{name} fell to {cause}."
run.chapter.joined: "{name} joined."
run.cause.creature: "a {name}"
run.cause.vowel: "an {name}"
run.cause.ground: "the {name}"
tip.run.seed: The same seed gives anyone the same roads, battlefields and dice.
tip.run.new_seed: Draw another seed.
tip.run.together: Two people share the company and the screen, as one team.
tip.run.hand_over: The player who leads this hero. Press to hand it to the other.
tip.run.this_run: See the grade, the seed and the score so far, or give up.
tip.run.strength: How this road compares with the others, allowing for its objective. Strength is the foes' cost in a custom battle, where a soldier is 100.
tip.run.care: How many heroes can have each, in a day of rest before this battle.
tip.run.retrace: Set up a run with this seed, these heroes and this grade.
tip.run.best: "Read its story. Its seed is {seed}."
