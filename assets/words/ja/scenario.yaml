speech.next: 次へ
key.briefing: 作戦を見る

briefing.title: 作戦
briefing.begin: 戦闘開始
briefing.again: でいつでも確認できます
briefing.task: いまの目標
briefing.win: 勝利条件
briefing.lose: 敗北条件
briefing.for: "{side}の{what}"
briefing.teams: チーム
briefing.time: 期限
briefing.fell: "または、敵の要人{unit}を倒す"
briefing.rout: または、敵を全滅させる
briefing.task_done: 目標を最後までやりとげる
briefing.falls: "{unit}が倒れる"
briefing.leaders: "リーダー（{names}）が残らず倒れる"
briefing.held: "敵だけが目標地点を{count}ラウンド続けて確保する"
briefing.too_few: "脱出できる者が{count}体を下回る"
briefing.too_late: "ラウンド{round}の終わりまでに脱出できない"
briefing.escaped: 敵が脱出に成功する
briefing.survived: "ラウンド{round}の終わりに敵が残っている"
briefing.routed: 味方が全滅する
briefing.limit: "戦闘はラウンド{round}で終わります。"
briefing.draw: "ラウンド{round}で決着しなければ引き分けです。"

objective.bring: "{names}を目標地点へ連れて行く"
objective.bring_and: "{names}を目標地点へ連れて行く（脱出{done}/{count}）"
objective.stop: "{names}を目標地点に行かせない"
objective.progress: "{text}（{done}/{count}）"
objective.new: "新しい目標：{text}"

notice.enemies: "ラウンド{round}：敵の増援{count}体"
notice.allies: "ラウンド{round}：味方の増援{count}体"
notice.mixed: "ラウンド{round}：敵と味方の増援"
notice.quiet: "進展のないラウンド：{done}/{count}"
tip.quiet: "進展のないラウンドが{count}回続くと戦闘は終わります。残りHPの割合が他のどのチームの2倍以上もあるチームがあればその勝利、なければ引き分けです。"

bar.interact: 操作
tip.interact: 扉、宝箱、仕掛けのそばへ行って操作します。もう一度押すと次の対象に移ります（E4）。
interact.door: 扉を開ける
interact.chest: 宝箱を開ける
interact.lever: 仕掛けを動かす
interact.go: 移動して操作
interact.later: 遠いため、まだ操作できません。次に動けるときにもう一度提案します。
interact.cuts_in: "移動の後に{unit}が行動します。その後でもう一度提案します。"
tip.door: 扉です。隣から開けるまでは壁になります。
tip.chest: 宝箱です。開けた者が中身を手に入れます。
tip.lever: 仕掛けです。動かすと何かが起こります。

label.locked: 鍵がかかっています。別の方法で開けてください
label.too_far: 今はそこへ行って操作できません
label.asleep: "見張り：{count}スクエア以内で見つかると動き出します"
label.arrives: "ラウンド{round}に{unit}がここへ現れます"
label.hazard: "{what}：止まるとHP−{count}、以後も毎ラウンド"
label.hazard_fells: "{what}：HP−{count}で倒れます"
label.wakes_many: "見張り{count}体に気づかれます"

condition.vital: 要人
condition.must_escape: 脱出必須
condition.asleep: 見張り
condition.post: 持ち場
condition.ally: 友軍
tip.vital: 要人。倒れるとチームが敗退します（E2）。
tip.must_escape: 脱出必須。目標地点に着く前に倒れると脱出は失敗です（E2）。
tip.asleep: 見張り。攻撃されるか、一点鎖線の内側に敵を見つけるまで、CPUは動かしません。気づくときはグループ全員が気づきます（E2）。
tip.post: 持ち場。CPUはこのユニットで戦いますが、移動はさせません（E2）。
tip.ally: 友軍。同じチームの陣営です（E1）。
sheet.found: "{what}（入手品）"
sheet.carried: 持ち運ぶだけで、戦闘中には身に着けられません。

float.arrives: 登場
float.makes_way: 場所をあける
float.joins: 陣営が変わった
float.woke: 気づいた！
float.hazard: "{what} −{count}"
float.gets: "{what}を入手"
float.opens: 開いた
float.shuts: 閉じた
float.lever: ガコン！
log.says: "{speaker}：{text}"
log.door_opens: 扉が開いた
log.door_shuts: 扉が閉じた

team.and: "{first}と{last}"
team.letter: "チーム{letter}"
team.all_one: 全員が同じチームです。敵が必要です。
tip.team: 同じチームの陣営は味方どうしで、勝敗を共にします。クリックで次のチームに変わります（E1）。
ending.fell: "{names}が倒れました。"
ending.got_away: "{names}が脱出しました。"
key.interact: 扉・宝箱・仕掛けを操作
team.sides: "{count}陣営"
tip.sides: 友軍を加えます。自分の部隊を持ち、配置エリアを共有します。4陣営の次はマップ本来の陣営数に戻ります。
result.team: "{why}{who}です。"
