title.campaign: キャンペーン
campaign.terms: "戦闘は{battles}回、休めるのは全部で{days}日です。傷と消費したMPは持ち越されます。倒れた仲間はHP1で運び出され、前の野営地へはいつでも戻れます。"
campaign.level: CPUの強さ
campaign.begin: 新しく始める
campaign.saved: 保存したキャンペーン
campaign.state: "{level}・残り{count}日"
campaign.state.one: "{level}・残り1日"
campaign.delete: "キャンペーン「{name}」を削除しますか？元には戻せません。"
campaign.not_saved: "キャンペーンを保存できませんでした。{why}"
campaign.changed_elsewhere: このキャンペーンは別のウィンドウで変更されました。最新の状態を表示します。
campaign.unreadable: "この戦闘はキャンペーンに反映されません。{why}"
campaign.old_battle: キャンペーンは別の野営地にいるため、この戦闘の結果は反映されません。

goal.optional: 追加目標
goal.met: "追加目標を達成：{goal}"
goal.missed: "追加目標は未達成：{goal}"

campaign.days_left: 日の猶予
campaign.days_left.one: 日の猶予
campaign.next: 次の戦闘
campaign.company: 仲間
campaign.care: 看護（1日）
campaign.rest: 休息（1時間）
campaign.beds: "病床 {used}/{given}"
campaign.treatments: "手当て {used}/{given}"
campaign.watch: "見張り {used}/{given}"
campaign.hospital: 病床
campaign.treated: 手当て
campaign.barest: なし
campaign.asleep: 睡眠
campaign.awake: 見張り
campaign.advice: 数字は、1日で回復する量の平均です。
campaign.under_way: 戦闘の途中です。休んだりやり直したりすると、その戦闘は放棄されます。
campaign.flaw.no_need: 全員が万全なので、休む必要はありません。
campaign.flaw.no_days: 日数が残っていません。出発するか、上の道のりから前の野営地へ戻ってください。
campaign.flaw.beds: "病床が足りません。この野営地には{beds}人分しかありません。"
campaign.flaw.treatments: "手が足りません。この野営地で手当てできるのは1日{treatments}人までです。"
campaign.flaw.watch: "見張りが足りません。この野営地では{watch}人必要です。"
campaign.flaw.watch_in_bed: 病床からは見張りができません。
campaign.suggest: おまかせ
campaign.rest_a_day: 1日休む
campaign.march: 出発
campaign.resume: 戦闘を再開
campaign.start_over: やり直す
campaign.nothing_to_undo: この野営地ではまだ日数を使っていません。
campaign.go_back: 戻る
campaign.start_over_text: "この野営をやり直しますか？仲間は到着したときの状態に戻り、残りは{count}日になります。"
campaign.go_back_text: "この野営地に戻りますか？その後の戦闘には勝ち直す必要があります。残りは{count}日になります。"

campaign.day: "{day}日目"
campaign.no_roll: 判定なし
campaign.full: 回復の必要なし
campaign.onward: 先へ進む
campaign.to_camp: 野営地へ戻る
campaign.retry: もう一度挑む
campaign.summary: "強さ「{level}」で、{count}日を残してクリアしました。"
campaign.summary.one: "強さ「{level}」で、1日を残してクリアしました。"

tip.campaign.days: "旅全体で休めるのは{count}日です。ここで使った分は、後の野営地では使えません。"
tip.campaign.go_back: "この野営地に戻ります：{place}"
tip.campaign.hospital: 判定なしで、体力＋超生命力の分だけ回復します（S3）。病床からは見張りができません。
tip.campaign.treated: 体力判定の成功数＋超生命力の分だけ回復します（S3）。
tip.campaign.barest: 難易度+1（HPが半分未満なら+2）の体力判定の成功数＋超生命力の分だけ回復します（S3）。
tip.campaign.asleep: 判定なしで、精神力＋超精神力の分だけ回復します（S4）。
tip.campaign.awake: 精神力判定の成功数＋超精神力の分だけ回復します（S4）。
tip.campaign.suggest: 傷の重い仲間から手厚く看護し、損の少ない仲間を見張りに立てます。
tip.campaign.start_over: この野営地で使った日数を取り戻し、使い方を選び直します。

name.Rowan: ローワン
name.Corm: コーム
name.Tamsin: タムジン
name.Edda: エッダ
name.Isk: イスク
name.Kettle: ケトル
name.Brakka: ブラッカ
name.Sorrel: ソレル
name.Cindermaw: シンダーモウ
title.Horns at Millford: ミルフォードの角笛
title.Brakka's Feast: ブラッカの宴
title.Bought Swords: 雇われた剣
title.The Cold Market: 凍える市場
title.The Howling Gorge: 遠吠えの峡谷
title.The Stolen Hearth: 奪われた炉
