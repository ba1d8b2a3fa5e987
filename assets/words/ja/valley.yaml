name.Big Ladle: 大おたま
name.Doze: ドーズ
name.Envoy Sconce: 使者スコンス
name.Farthing: ファージング
name.Fizz: フィズ
name.Florin: フローリン
name.Groat: グロート
name.Nib: ニブ
name.Nod: ノッド
name.Old Smoulder: くすぶり爺
name.Poker: ポーカー
name.Scuttle: スカットル
name.Singe: コゲ
name.Snore: スノア
name.Tally: タリー
name.Tongs: トング
name.Tuppence: タペンス
title.Payment in Full: 耳をそろえて
title.The Cook in the Larder: 食料庫の料理番
