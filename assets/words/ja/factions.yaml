name.Rime thrall: 霜のしもべ
about.Rime thrall: 凍りついた槍兵です。2体で1スクエアに立てば壁になります。
name.Rime hound: 霜の猟犬
about.Rime hound: 噛まれた手足から力が抜けます。
name.Snow wisp: 雪の精
about.Snow wisp: 人を吹き飛ばす、吹雪のかけらです。
name.Frost witch: 霜の魔女
about.Frost witch: 戦場の向こう側から雹を降らせます。
name.Mammoth: マンモス
about.Mammoth: 歩く丘です。霜の軍勢はその陰に隠れます。
name.Ice worm: 氷の大蟲
about.Ice worm: 氷の下を泳ぎ、獲物を囲むように現れます。
name.Hoar King: 霜の王
about.Hoar King: 三百年待たされた王は、今さら急ぎません。
name.Ice spear: 氷の槍
name.Tusks: 大牙
name.Glacier blade: 氷河の剣
name.Numbing blow: しびれる一撃
about.Numbing blow: 冷気がしみこみ、相手のAPを奪います。
name.Trample: 踏み倒し
about.Trample: すぐ前に立つ者をみな踏み倒します。
name.Frost shell: 霜の殻
about.Frost shell: 氷が守りを覆います。
name.Rime edge: 霜の刃
about.Rime edge: 霜をまとった刃が、相手をこわばらせて鈍らせます。
name.Icicle: つらら
about.Icicle: 細い氷の矢が耐魔を貫きます。
name.Hail: 雹
about.Hail: どれほど遠くても1スクエアの周りに降り注ぎ、そこにいる者をひるませます。
name.Frost bind: 氷縛
about.Frost bind: 氷が相手の脚を這い上がり、食いこみます。
name.Whiteout: 白魔
about.Whiteout: 雪の壁が、前にいる者をみな押し戻します。
name.Stoker: 火かき番
about.Stoker: 長い鉤を持つコボルドで、炉の中に客を招きたがります。
name.Bomber: 火壺投げ
about.Bomber: 燃える炭の壺を投げます。狙いは雑です。
name.Ash priest: 灰の司祭
about.Ash priest: 一族の残り火にも、その敵にも息を吹きかけます。
name.Salamander: サラマンダー
about.Salamander: 体は2スクエア分。どちらも燃えているとご機嫌です。
name.Slag crab: 鉱滓ガニ
about.Slag crab: はさみのある壁です。その隙間は入口ではありません。
name.Drake: ドレイク
about.Drake: 竜の甥です。翼はあっても辛抱はありません。
name.Fire hook: 火かき鉤
name.Fire pots: 火壺
name.Pincers: はさみ
name.Drag hook: 引きずり鉤
about.Drag hook: 難しい一投で、4スクエア先の敵を引きずり寄せます。
name.Blast: 炸裂
about.Blast: 弾が炸裂し、周りの者を吹き飛ばします。
name.Pinch: はさみこみ
about.Pinch: 鎧を割り、放しません。
name.Swoop: 急降下
about.Swoop: 相手を突き飛ばし、身をひるがえします。
name.Scorch: 火炎
about.Scorch: 短い扇形の炎です。
name.Slag spit: 鉱滓吐き
about.Slag spit: 吐きかけた鉱滓が、相手の足もとで固まります。
name.Kindle: 熾し
about.Kindle: 味方の傷を温めてふさぎ、MPを少し戻します。
name.Father's blade: 父の剣
name.Harvest bow: 収穫祭の弓
name.Ember staff: 残り火の杖
name.Wyrmbane spear: 竜殺しの槍
name.Abbey plate: 修道院の板金鎧
name.Wyrm scale: 竜鱗の鎧
name.Feather cloak: 羽根の外套
name.Tower shield: 大盾
name.Elixir: 霊薬
about.Elixir: HPを20、MPを4回復します。
name.Smoke cake: 燻し餅
about.Smoke cake: HPを13回復します。材料は聞かないのが吉です。
name.Feint: フェイント
about.Feint: 命中した攻撃の成功数が1増えます。
name.Long thrust: 遠突き
about.Long thrust: 味方の肩越しに、2スクエア先まで届きます。
name.Twin shot: 二本撃ち
about.Twin shot: 矢を2本同時に放ちます。成功1つが2倍になりますが、難しくなります。
name.Barbed shot: かえし矢
about.Barbed shot: かえしのある矢じりが、抜くまで相手を鈍らせます。
name.Second wind: ひと息
about.Second wind: 体力で判定し、息を整えます。
name.Blessing: 祝福
about.Blessing: 成功1つあたりの回復量が2倍になります。他の回復の魔技とも組み合わせられます。
trait.fireproof: 耐火
tip.fireproof: 地形の炎でダメージを受けません（E6）。
attribute.ice: 氷
attribute.vigour: 活力
