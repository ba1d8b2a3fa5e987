title.book: ルールと図鑑
book.rules: ルール
book.bestiary: 図鑑
book.rules_keys: "{left} {right} 章を選ぶ　{up} {down} スクロール"
book.bestiary_keys: "{up} {down} 項目を選ぶ"
book.footprint: 体の範囲
book.size: "サイズ{count}"
book.squares: "{count}スクエア"
book.squares.one: 1スクエア
book.occupied: "うち占有{count}"
