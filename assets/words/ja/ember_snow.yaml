title.Thin Ice: 薄氷
title.The Eyrie: ハーピーの巣
title.Aud's Barrow: アウドの塚
name.Old Gullet: 大喉の主
name.The Widow: 後家
name.Grandfather: 大じいさま
name.Skree: スクリー
name.The Mourner: 嘆きの巨像
name.Hagl: ハグル
