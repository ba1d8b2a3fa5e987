skirmish.minutes: "約{count}分"
skirmish.difficulty_1: 素直な戦いで、最初の一戦に向いています。約{count}分。
skirmish.difficulty_2: 作戦が必要な戦いです。約{count}分。
skirmish.difficulty_3: 一手の誤りが命取りになる戦いです。約{count}分。
skirmish.won: "「{level}」に勝利済みです。"
