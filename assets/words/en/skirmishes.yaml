skirmish.minutes: "{count} min"
skirmish.difficulty_1: A plain fight, and a good one to start with. About {count} minutes.
skirmish.difficulty_2: This one needs a plan. About {count} minutes.
skirmish.difficulty_3: One slip can lose this one. About {count} minutes.
skirmish.won: "You have won it against {level}."
