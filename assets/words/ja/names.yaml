# Text from data/ and maps/, by its English name. The English of each `about` is in ../en/names.yaml.
name.Soldier: 兵士
about.Soldier: 剣と盾を持つ、隙のない兵です。
name.Knight: 騎士
about.Knight: 出足は遅いものの、突破するのは至難です。
name.Archer: 弓兵
about.Archer: 通常移動にとどめれば、戦場の端まで矢が届きます。
name.Mage: 魔術師
about.Mage: 相手の鎧をものともしませんが、自分も鎧を着ていません。
name.Healer: 治療師
about.Healer: 仲間が倒れないよう支えます。
name.Lancer: 槍兵
about.Lancer: 二列目から突き、開けた場所での相殺に強い兵です。
name.Scout: 斥候
about.Scout: 戦列をすり抜けて、敵の背後に回ります。
name.Wrestler: 格闘家
about.Wrestler: 素通りは許さず、捕まえたらまず逃がしません。
name.Marksman: 狙撃手
about.Marksman: どんな距離からでも、1ラウンドに渾身の一発を放ちます。
name.Spellblade: 魔法剣士
about.Spellblade: 鎧も壁も距離も、まとめて斬り裂きます。
name.War golem: 戦闘ゴーレム
about.War golem: 英雄たちとスクエアを共有する、歩く城壁です。
name.Goblin: ゴブリン
about.Goblin: 1匹なら無害ですが、1匹でいることはありません。
name.Slinger: 投石兵
about.Slinger: 遠くから石を浴びせ、近づく者には網を打ちます。
name.Shaman: 呪術師
about.Shaman: 雷を呼び、一党の傷も手当てします。
name.Wolf: オオカミ
about.Wolf: 足が速く、獲物を引きずり倒します。
name.Harpy: ハーピー
about.Harpy: 水場も穴も飛び越え、一撃して飛び去ります。
name.Merrow: メロウ
about.Merrow: 水に浮かぶものの下をくぐり、岸を歩く者を水中から引っかけます。
name.Cave spider: 洞窟グモ
about.Cave spider: 巨体を乗り越え、全方位を見張り、獲物を糸で絡め取ります。
name.Ogre: オーガ
about.Ogre: 一撃の重さは倒れる大木なみ、身のこなしも大木なみです。
name.Marsh serpent: 沼の大蛇
about.Marsh serpent: 4スクエアに及ぶ長い体。中央の2つは移動も視線もさえぎります。
name.Dragon: ドラゴン
about.Dragon: 吐く炎は広間を一掃し、その巨体は手下の盾になります。
name.Colossus: 巨像
about.Colossus: かなう者はいませんが、通れる場所もほとんどありません。

name.Sword: 剣
name.Moon sabre: 月のサーベル
name.Cleaver: 大なた
name.Dagger: 短剣
name.Pike: 長槍
name.Trident: 三叉槍
name.Staff: 杖
name.Spiked club: トゲ棍棒
name.Throwing knives: 投げナイフ
name.Net: 投網
about.Net: ダメージはありませんが、相手をエンタングルします。
name.Sling: スリング
name.Longbow: 長弓
name.Pistol: 拳銃
name.Scoped rifle: 狙撃銃
name.Bare hands: 素手
name.Fists: 拳
name.Bite: 牙
name.Talons: かぎ爪
name.Great jaws: 大あご
name.Brass fists: 真鍮の拳
name.Stone fists: 石の拳
name.Boulders: 大岩
name.Leather: 革鎧
name.Mail: 鎖かたびら
name.Plate: 板金鎧
name.Warded robes: 護りのローブ
name.Shield: 盾
name.Salve: 傷薬
about.Salve: HPを9回復します。
name.Tonic: 霊薬
about.Tonic: MPを4回復します。

name.Heavy blow: 強打
about.Heavy blow: 当てにくい分、当たれば重い一撃です。
name.Flurry: 乱れ打ち
about.Flurry: 防がれやすい荒い連打ですが、成功1つが2つ分の威力になります。
name.Shove: 突き飛ばし
about.Shove: 相手を押し戻し、戸口や仲間から引き離します。
name.Trip: 足払い
about.Trip: 相手の足をすくって転倒させます。
name.Piercing thrust: 貫き突き
about.Piercing thrust: 直線上のすべてを、巨体さえも貫きます。
name.Sweep: なぎ払い
about.Sweep: 正面に立つ者すべてを大振りで払います。
name.Rift cut: 空間斬り
about.Rift cut: 空間そのものを斬ります。壁も巨体も遮蔽になりません。
name.Hit and run: 一撃離脱
about.Hit and run: 攻撃の後、移動妨害を受けずに飛びのきます。
name.Hook: 引っかけ
about.Hook: 3スクエア先の敵を引っかけて、たぐり寄せます。
name.Weak spot: 急所狙い
about.Weak spot: 鎧のすき間を突きます。
name.Pinning shot: 牽制射撃
about.Pinning shot: 相手をひるませ、APを失わせます。
name.Volley: 矢の雨
about.Volley: 1つのスクエアの周りに矢を降らせます。
name.Grapple: グラップル
about.Grapple: 相手は振りほどくまで移動できません。
name.Wrestle: 組み手
about.Wrestle: 相手を地面に投げ倒します。
name.Entangle: エンタングル
about.Entangle: 相手を絡め取り、振りほどくまでAPを減らします。
name.Tumble: 転身
about.Tumble: 回避しながら転がり、攻撃者から離れます。
name.Read the blow: 見切り
about.Read the blow: 回避か防御に成功すると、成功数が1上がります。
name.Protect: かばう
about.Protect: 隣接する味方への攻撃を、代わりに防御します。
name.Brace: 堅守
about.Brace: 防御が不完全でも、ずっと多くのダメージを防ぎます。
name.Dash: ダッシュ
about.Dash: 移動妨害を受けずに一気に駆けます。
name.Slip past: すり抜け
about.Slip past: 占有スクエアを通り抜ける短いダッシュです。
name.Ember: 火の矢
about.Ember: 炎の矢を放ちます。成功1つにつき5スクエア飛びます。
name.Lightning: 稲妻
about.Lightning: 直線上の、術者から見える者すべてを撃ちます。
name.Fire burst: 爆炎
about.Fire burst: 1つのスクエアから炎が広がります。巨体は回り込み、壁では止まります。火の矢と組み合わせると威力が増します。
name.Starfall: 星降り
about.Starfall: 難しい呪文ですが、火の矢より遠い40スクエア先まで届き、その周りに降り注ぎます。
name.Gust: 突風
about.Gust: 単独ではダメージを与えませんが、相手を吹き飛ばします。
name.Brambles: いばら
about.Brambles: いばらが伸びて、相手をエンタングルします。
name.Flame edge: 炎の刃
about.Flame edge: 刃に炎をまとわせます。装甲ではなく耐魔で軽減されます。
name.Mend: 治癒
about.Mend: 味方の傷をふさぎます。
name.Lantern light: 癒やしの灯
about.Lantern light: 1つのスクエアの周りにいる味方全員を回復します。
name.Fire breath: 炎の息
about.Fire breath: 扇形に炎を吐きます。

name.Open ground: 平地
name.Rough ground: 悪路
about.Rough ground: 入るのに2歩分かかります。
name.Water: 水場
about.Water: 水泳、潜水、飛行のいずれかがないと渡れません。
name.Pit: 穴
about.Pit: 飛行がないと越えられません。
name.Fire: 炎
about.Fire: 入るのに2歩分かかります。ここで止まるかラウンドを迎えると、HPを3失います。
name.Thicket: 茂み
about.Thicket: 入るのに2歩分かかり、視線をさえぎります。
name.Wall: 壁
about.Wall: 移動も視線もさえぎります。

name.Aldric: アルドリック
name.Ashfoot: アッシュフット
name.Asta: アスタ
name.Baker Lund: パン屋のルンド
name.Barnacle: バーナクル
name.Berta: ベルタ
name.Big Dunnock: 大ダノック
name.Bobbin: ボビン
name.Bosun Tarr: タール水夫長
name.Bram: ブラム
name.Brannoch: ブラノック
name.Brine: ブライン
name.Burr: バー
name.Captain Merrin: メリン船長
name.Castellan Roke: ローク城代
name.Clerk Ames: エイムズ書記
name.Cobb: コブ
name.Corvin: コーヴィン
name.Crake: クレイク
name.Dreg: ドレッグ
name.Dunn: ダン
name.Dunstan: ダンスタン
name.Eelgrass: イールグラス
name.Eskil: エスキル
name.False Lantern: 偽灯台
name.Fenna: フェンナ
name.Finch: フィンチ
name.Gaff: ギャフ
name.Gerrit: ゲリット
name.Gleek: グリーク
name.Grandmother Coral: コーラルばあさん
name.Greymuzzle: グレイマズル
name.Gristle: グリッスル
name.Grub: グラブ
name.Grum: グラム
name.Gudrun: グズルーン
name.Hale: ヘイル
name.Hask: ハスク
name.Haw: ホー
name.Hob: ホブ
name.Idony: イドニー
name.Ilvane: イルヴェイン
name.Inspector Prout: プラウト監督官
name.Jessop: ジェソップ
name.Joss: ジョス
name.Larch: ラーチ
name.Limpet: リンペット
name.Linnet: リネット
name.Marl: マール
name.Midge: ミッジ
name.Kestrel: ケストレル
name.Ketta: ケッタ
name.Maud: モード
name.Mole: モール
name.Morwen: モーウェン
name.Mother Sallow: マザー・サロウ
name.Mother Wort: マザー・ワート
name.Nab: ナブ
name.Nerissa: ネリッサ
name.Nessa: ネッサ
name.Oda: オーダ
name.Old Anvil: オールド・アンヴィル
name.Old Nettle: オールド・ネトル
name.Old Tobit: トビト老
name.Orrin: オリン
name.Perrin: ペリン
name.Pock: ポック
name.Quill: クイル
name.Reeve Odile: オディール代官
name.Rimejaw: ライムジョー
name.Sayer: セイヤー
name.Scrag: スクラッグ
name.Sergeant Bole: ボール軍曹
name.Shrike: シュライク
name.Signy: シグニー
name.Silt: シルト
name.Skald Ulf: 詩人ウルフ
name.Skirl: スカール
name.Slagheart: スラグハート
name.Sloe: スロー
name.Big Annis: アニス
name.Snib: スニブ
name.Sylva: シルヴァ
name.Tansy: タンジー
name.Thane Ragna: ラグナ族長
name.The Bell-Warden: ベル・ウォーデン
name.Thorn: ソーン
name.Tick: ティック
name.Tolm: トルム
name.Turnkey Mudge: 牢番マッジ
name.Varley: ヴァーリー
name.Vesper: ヴェスパー
name.Vorrath: ヴォラス
name.Wick: ウィック
name.Widow Grey: ウィドウ・グレイ
name.Wren: レン
name.Yarg: ヤーグ
name.Young Pim: ピム
name.Ysolde: イゾルデ

attribute.attack: 攻撃
attribute.evade: 回避
attribute.guard: 防御
attribute.motion: 移動
attribute.fire: 炎
attribute.force: 衝撃
attribute.storm: 嵐
attribute.sky: 天
attribute.earth: 大地
attribute.life: 生命

title.The Bell-Warden Wakes: ベル・ウォーデンの目覚め
title.Supper at Alder Brook: ハンノキ川の夕餉
title.The Proving Ring: 試練の闘技場
title.Tanner's Bridge: なめし屋の橋
title.Glimmerdeep: きらめきの深淵
title.The Regent's Courtyard: 摂政の中庭
title.The Tollstones: 関所の石群
title.The Long Way Round: 遠い回り道
title.Vorrath's Hoard: ヴォラスの財宝
title.Sallow Mere: サロウの沼
title.Until the Sun Clears Crow Hill: カラスの丘に日が昇るまで
title.The Last Feast at Elmstead: エルムステッド最後の宴
title.The Winch of Coldharbour: コールドハーバーの巻き上げ機
title.Spring Tide: 大潮
title.My first map: はじめてのマップ
