# The campaign's abbey, market and mountain.
name.Sister Bede: シスター・ビード
name.Mother Sleet: マザー・スリート
name.Smith Hodge: 鍛冶屋のホッジ
name.Poacher Lil: 密猟者のリル
name.Constable Dob: ドブ巡査
name.Granny Ash: アッシュばあさん
name.The Grey Aunt: 灰色おば
name.Clinker: クリンカー
name.Old Dross: オールド・ドロス
name.Firedog: ファイアドッグ
name.The Porter: 門番
name.Nurse Tinder: 乳母ティンダー
name.Flinders: フリンダーズ
name.Smuts: スマッツ
name.Cindermaw Alight: 燃えるシンダーモウ
title.The Door of Anvil Abbey: 金床の修道院の扉
title.The Fire Has to Go Somewhere: 火の行き先
title.Who Knocks: 門を叩く者
