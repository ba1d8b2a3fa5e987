# docs/expedition.md explains the keys.
title: The Expedition
title_ja: 遠征
story: >-
  Millford's map stops at the third milestone. Beyond it somebody has written "various". The parish has voted to send
  three people to find out, and has bought the ink.
story_ja: ミルフォードの地図は、三つ目の道しるべで終わっています。その先には「いろいろ」とだけ書かれています。村の寄り合いは、三人を送って確かめることに決め、インクも買いました。
days: 6
coins: 30

heroes:
  Rowan:
    creature: knight
    figure: rowan
    extra: {hp: 12, vitality: 5}
    about: Carries her father's shield. It has begun to feel like hers.
    about_ja: 父の盾を持っています。近ごろは、自分の盾のような気もしてきました。
    learns: {skills: [melee, guard, spirit], arts: [feint, sweep, second_wind, frost_shell, weak_spot]}
    brings: [salve]
    greeting: {text: I was told to wait here and guard something. I think it may have been you., text_ja: ここで何かを守れと言われた。たぶん、あなたたちのことだと思う。}
    remarks:
      - {text: "I will take the first watch. And the second, if nobody minds.", text_ja: 最初の見張りは私がやる。よければ、二番目も。}
      - {text: Stay behind me. Not that far behind., text_ja: 私の後ろにいて。……そこまで後ろじゃなくていい。}
      - {text: I have counted us twice. It came out the same., text_ja: 人数を二回数えた。同じだった。}
    home: {text: "She hangs up the shield, and takes it down again to polish it.", text_ja: 盾を壁に掛け、磨くためにまた下ろしました。}
    epitaph: {text: The shield had no dent on the inside., text_ja: 盾の裏には、傷ひとつありませんでした。}
  Corm:
    creature: lancer
    figure: corm
    extra: {hp: 14, vitality: 5}
    about: The miller's son. He was told that it was a short walk.
    about_ja: 粉屋の息子。ちょっとした散歩だと聞かされて来ました。
    learns: {skills: [melee, guard, agility], arts: [long_thrust, heavy_blow, weak_spot, protect, second_wind]}
    brings: [smoke_cake]
    greeting: {text: I only came to bring you the sandwiches., text_ja: 弁当を届けに来ただけなんだが。}
    remarks:
      - {text: "Put on the map that there is nothing to eat here.", text_ja: ここには食い物がないと、地図に書いといてくれ。}
      - {text: If we turned round now we could be home by Thursday., text_ja: 今引き返せば、木曜には帰れるぞ。}
      - {text: I dreamt of a pie. It was further off than I remembered., text_ja: パイの夢を見た。思ってたより遠くにあった。}
    home: {text: He is in time for supper. It is a different supper., text_ja: 夕飯には間に合いました。別の日の夕飯でしたが。}
    epitaph: {text: At the mill they still lay his place., text_ja: 粉屋では、今も彼の皿を並べています。}
  Tamsin:
    creature: archer
    figure: tamsin
    extra: {hp: 10, vitality: 5}
    about: Has seen past the next hill. There was another.
    about_ja: 丘の向こうを見てきました。次の丘がありました。
    learns: {skills: [shooting, evade, agility], arts: [twin_shot, barbed_shot, weak_spot, dash], traits: [climber, all_round]}
    greeting: {text: I went on ahead. About a week ahead., text_ja: ちょっと先を見に来てたの。一週間ぶんくらい。}
    remarks:
      - {text: Nobody has ever been here! Apart from whoever is shouting., text_ja: 前人未踏よ！　あの叫んでる人たちは別として。}
      - {text: I have named that hill. I have named all of them., text_ja: あの丘に名前をつけたの。というか、全部に。}
      - {text: "We are not lost. Lost is when there is a map.", text_ja: 迷ってなんかない。迷うっていうのは、地図がある人の話。}
    home: {text: She stays four days., text_ja: 村には四日だけいました。}
    epitaph: {text: The next hill is named after her., text_ja: 次の丘には、彼女の名がつきました。}
  Edda:
    creature: healer
    figure: edda
    extra: {hp: 14, ip: 1, vitality: 5}
    about: Kept the shrine for fifty years, and would like to see what else there is.
    about_ja: 祠を五十年守ってきました。ほかに何があるのか、見てみたいのです。
    learns: {skills: [magic, guard, spirit], arts: [blessing, kindle, ember, scorch], traits: [fireproof]}
    brings: [elixir]
    greeting: {text: "You all left without your scarves, dears.", text_ja: みんな、襟巻きを忘れていったでしょう。}
    remarks:
      - {text: "A long road is two short ones, as the old saying goes.", text_ja: 「長い道は、短い道ふたつ」。古いことわざよ。}
      - {text: "Show me that arm. No, the one you are hiding.", text_ja: 腕をお見せ。そっちじゃなくて、隠しているほう。}
      - {text: They are probably only cold. Do hit them gently., text_ja: あの子たちも寒いだけかもしれないわ。やさしく叩いてあげて。}
    home: {text: She has eleven new old sayings., text_ja: 古いことわざが、新しく十一できました。}
    epitaph: {text: She had packed a spare blanket for each of them., text_ja: 荷物には、全員ぶんの予備の毛布が入っていました。}
  Isk:
    creature: mage
    figure: isk
    extra: {hp: 12, vitality: 5}
    about: A scholar of weather. He has heard that there is more of it out here.
    about_ja: 天候の学者。よそにはもっと天気があると聞いて来ました。
    learns: {skills: [magic, evade, spirit], arts: [icicle, hail, frost_bind, whiteout, tumble]}
    greeting: {text: I was not captured. I was observing them from within the cage., text_ja: 捕まっていたのではありません。檻の内側から観察していたのです。}
    remarks:
      - {text: It will not rain. That is merely water., text_ja: 雨は降りません。これはただの水です。}
      - {text: By my reckoning we are in a lake. I shall write to the lake., text_ja: 計算では、ここは湖の中です。湖に抗議します。}
      - {text: "Should I fall, the footnotes are in my left boot.", text_ja: 私が倒れたら、脚注は左の長靴に入っています。}
    home: {text: His account runs to three volumes. The others appear in the second., text_ja: 報告書は全三巻。仲間は第二巻に出てきます。}
    epitaph: {text: His last forecast was right., text_ja: 最後の予報は、当たりました。}
  Sorrel:
    creature: spellblade
    figure: sorrel
    extra: {hp: 12, vitality: 5}
    about: A captain of bought swords. She charges by the mile.
    about_ja: 傭兵隊長。料金は一里ごとに加算されます。
    learns: {skills: [melee, evade, guard], arts: [feint, hit_and_run, weak_spot, rime_edge], traits: [all_round]}
    greeting: {text: My employers have just been routed. I find that I am free., text_ja: 雇い主がたった今つぶれてね。ちょうど手が空いたところさ。}
    remarks:
      - {text: Uphill is extra., text_ja: 上り坂は別料金だよ。}
      - {text: I know that lot. They owe me for a ladder., text_ja: あの連中なら知ってる。はしご代をまだもらってない。}
      - {text: "That was not worry. I was checking on an investment.", text_ja: 心配したんじゃない。元手の様子を見ただけさ。}
    home: {text: She sends in her bill. It is for one egg., text_ja: 請求書が届きました。卵ひとつ、とあります。}
    epitaph: {text: "Her account book was found, with every debt crossed out.", text_ja: 見つかった帳簿では、貸しがすべて消してありました。}
  Nib:
    creature: scout
    figure: nib
    extra: {hp: 14, vitality: 5}
    about: A goblin cook, in search of ingredients.
    about_ja: ゴブリンの料理番。食材を探しています。
    learns: {skills: [melee, evade, shooting], arts: [feint, trip, numb, blast], traits: [climber, swimmer]}
    brings: [smoke_cake]
    greeting: {text: Nib smelled your cooking. Nib came to stop it., text_ja: ニブ、おまえたちの料理のにおい、かいだ。止めに来た。}
    remarks:
      - {text: Nib found mushrooms. Somebody else go first., text_ja: ニブ、きのこ見つけた。誰か先に食べろ。}
      - {text: Soup is ready. Do not look at it., text_ja: スープできた。見るな。}
      - {text: This country needs salt., text_ja: この土地、塩が足りない。}
    home: {text: Nib's copy of the map shows only what can be eaten., text_ja: ニブの地図には、食べられるものだけが載っています。}
    epitaph: {text: Nobody has been able to make the soup., text_ja: あのスープは、誰にも作れませんでした。}
  Kettle:
    creature: golem
    figure: kettle
    extra: {hp: 12, vitality: 5}
    about: Built for war. It is carrying the ink.
    about_ja: 戦のために造られました。今はインクを運んでいます。
    learns: {skills: [unarmed, guard, spirit], arts: [sweep, trample, heavy_blow, pinch], traits: [fireproof]}
    greeting: {text: Kettle followed. Kettle is slow., text_ja: ケトル、ツイテキタ。ケトル、オソイ。}
    remarks:
      - {text: "Bath?", text_ja: フロ？}
      - {text: A bird sat on Kettle. Kettle waited., text_ja: トリ、トマッタ。ケトル、マッタ。}
      - {text: Ink is safe., text_ja: インク、ブジ。}
    home: {text: It has not spilt a drop., text_ja: インクは一滴もこぼしませんでした。}
    epitaph: {text: It stayed warm for three days. Wrens have moved in., text_ja: 三日のあいだ温かいままでした。今はミソサザイが住んでいます。}

names_ja:
  Rowan: ローワン
  Corm: コーム
  Tamsin: タムジン
  Edda: エッダ
  Isk: イスク
  Sorrel: ソレル
  Nib: ニブ
  Kettle: ケトル
  Old Tallow: 獣脂ばあさま
  The Regent: 摂政
  The Last Milestone: 最後の道しるべ
  Long Meg: 長身のメグ

legs:
  - {points: 195, marchers: 3, coins: 30, roads: [byway, bounty, hoard]}
  - {points: 205, marchers: 3, coins: 30, roads: [byway, bounty, hoard, pedlar, inn]}
  - {points: 200, marchers: 3, coins: 30, ways: 2, roads: [recruit, recruit]}
  - {points: 300, marchers: 4, coins: 40, roads: [byway, bounty, hoard, pedlar, inn]}
  - {points: 315, marchers: 4, coins: 40, roads: [byway, recruit, hoard, pedlar, inn]}
  - {points: 325, marchers: 4, coins: 40, roads: [bounty, recruit, hoard, pedlar, inn]}
  - {points: 340, marchers: 4, coins: 40, roads: [byway, bounty, recruit, hoard, pedlar]}
  - {points: 255, marchers: 4, ways: 2, roads: [inn, pedlar]}

roads:
  byway:
    title: A byway
    title_ja: 裏道
    foes: 80
    coins: 0
    days: 1
    treatments: 2
    camps:
      - title: A dry ditch
        title_ja: 乾いた溝
        story: Nobody comes this way, because there is nothing on it. Even the bandits look as though they were sent.
        story_ja: 何もないので、誰も通らない道です。追いはぎまで、左遷されてきたような顔をしています。
      - title: The sheepfold
        title_ja: 羊の囲い
        story: It is a short cut, and for once it is shorter. The sheep move up.
        story_ja: 近道です。めずらしく、本当に近い道です。羊が場所を詰めてくれます。
      - title: Under a hedge
        title_ja: 生け垣の下
        story: The hedge goes on the map. It has been a quiet day.
        story_ja: 生け垣を地図に描き入れます。それくらい何もない一日でした。
  bounty:
    title: A bounty
    title_ja: 賞金首
    coins: 250
    treatments: 2
    camps:
      - title: The notice board
        title_ja: 高札場
        story: A reward is offered. The sum has been crossed out and raised three times.
        story_ja: 賞金が出ています。金額は三度消されて、そのたびに上がっています。
      - title: The reeve's barn
        title_ja: 代官の納屋
        story: The reeve would see to it himself, but for his knee. He cannot remember which.
        story_ja: 代官は、膝さえ悪くなければ自分で行くそうです。どちらの膝かは思い出せません。
      - title: The toll house
        title_ja: 関所
        story: Somebody down the road is also taking tolls. The keeper will pay well to have that stopped.
        story_ja: この先で、勝手に通行料を取る者がいます。やめさせてくれれば、関守がたっぷり払うそうです。
  hoard:
    title: A hoard
    title_ja: 財宝
    foes: 120
    loot: 2
    treatments: 2
    camps:
      - title: The last party's camp
        title_ja: 先客の野営跡
        story: They were very well equipped. Their equipment is a little further on.
        story_ja: たいそう立派な装備の一行だったようです。装備は、もう少し先にあります。
      - title: The warning stone
        title_ja: 警告の石
        story: It says that there is no treasure here, and that it is guarded.
        story_ja: 「ここに宝はない。番人もいる」と彫ってあります。
      - title: The broken wagon
        title_ja: 壊れた荷馬車
        story: It was an armourer's. Something has dragged the stock away, and has friends.
        story_ja: 武具屋の馬車でした。何かが売り物を引きずっていきました。仲間もいるようです。
  pedlar:
    title: A pedlar
    title_ja: 行商人
    wares: 6
    beds: 1
    treatments: 2
    camps:
      - title: The pedlar's fire
        title_ja: 行商人のたき火
        story: He has been everywhere that is not on the map. He will not say where, but he has things from it.
        story_ja: 地図にない土地は、すべて回ったそうです。場所は教えてくれませんが、そこの品なら売ってくれます。
      - title: A cart with an awning
        title_ja: 日よけつきの荷車
        story: Everything has had one careful owner. Careful, she says, up to a point.
        story_ja: どの品も、前の持ち主は用心深い人だったそうです。途中までは。
      - title: The crossroads stall
        title_ja: 辻の露店
        story: It is the only shop for forty miles, and the prices have heard.
        story_ja: 十里四方で、店はここだけ。値札もそれを知っています。
  inn:
    title: An inn
    title_ja: 宿屋
    foes: 105
    coins: 0
    heals: true
    camps:
      - title: The Drowned Ox
        title_ja: おぼれ牛亭
        story: There are sheets. The landlord asks no money, only that somebody have a word with the neighbours.
        story_ja: シーツがあります。宿代はいらないから、ご近所と話をつけてほしいそうです。
      - title: The Traveller's Doubt
        title_ja: 旅人の迷い亭
        story: The company are the first guests in nine years. The stew has been waiting.
        story_ja: 九年ぶりの客だそうです。シチューもずっと待っていました。
      - title: The hot spring
        title_ja: 湯治場
        story: It smells of eggs and mends everything. By morning the whole district knows who is staying.
        story_ja: 卵のにおいがして、何にでも効きます。朝には、誰が泊まっているか一帯に知れ渡っています。
  recruit:
    title: A friend in need
    title_ja: 仲間の危機
    foes: 110
    coins: 50
    recruit: true
    beds: 1
    treatments: 2
    camps:
      - title: Familiar footprints
        title_ja: 見覚えのある足跡
        story: Somebody from Millford has been this way. So have several larger feet.
        story_ja: ミルフォードの誰かが、ここを通りました。もっと大きな足も、いくつか通りました。
      - title: Within earshot
        title_ja: 声の届くところ
        story: There is an argument going on ahead. One side of it is a voice from home.
        story_ja: この先で言い争う声がします。片方は、聞き覚えのある声です。
      - title: A note on a tree
        title_ja: 木に留めた書き置き
        story: It says "Gone to look for you. Wait here." It is some days old.
        story_ja: 「探しに行く。ここで待て」とあります。何日か前のものです。

lands:
  - {theme: field, faction: goblins, foe: goblin, foes: 90}
  - {theme: field, faction: company, foe: soldier, foes: 105}
  - {theme: forest, faction: wild, foe: wolf}
  - {theme: forest, faction: goblins, foe: slinger, foes: 90}
  - {theme: town, faction: company, foe: marksman, foes: 105}
  - {theme: town, faction: cinder, foe: stoker}
  - {theme: cave, faction: cinder, foe: salamander}
  - {theme: cave, faction: wild, foe: spider}
  - {theme: snow, faction: rime, foe: thrall}
  - {theme: snow, faction: rime, foe: rime_hound}

objectives: {rout: 95, leader: 110, hold: 110, escape: 95, survive: 100}

wares:
  salve: 10
  tonic: 10
  smoke_cake: 15
  elixir: 30
  shield: 25
  mail: 35
  plate: 55
  club: 60
  tower_shield: 60
  wyrm_scale: 90
  feather_cloak: 110

loot: [fathers_blade, harvest_bow, ember_staff, rime_spear, abbey_plate, wyrm_scale, feather_cloak, tower_shield, elixir]

bosses:
  tallow:
    name: Old Tallow
    foe: dragon
    theme: cave
    faction: cinder
    title: Old Tallow's door
    title_ja: 獣脂ばあさまの戸口
    story: Old maps say "here be dragons" when they have run out of facts. This is where they got it from.
    story_ja: 古い地図は、書くことがなくなると「ここに竜あり」と書きます。その出どころが、ここです。
    scenes:
      - when: before
        say: "Old Tallow: I have eaten four surveyors, so as not to be on a map."
        say_ja: 獣脂ばあさま：地図に載りたくなくて、測量士を四人食べたんだがね。
    ending:
      title: Here was a dragon
      title_ja: ここに竜ありき
      story: Old Tallow moves further off, and leaves no address. The map is hung in the mill. One corner is scorched, and visitors are shown that first.
      story_ja: 獣脂ばあさまは、行き先を告げずに引っ越しました。地図は水車小屋に飾られています。隅がひとつ焦げていて、客はまずそこを見せられます。
  regent:
    name: The Regent
    foe: hoar_king
    theme: snow
    faction: rime
    foes: 85
    title: The Regent's border
    title_ja: 摂政の国境
    story: He is minding the winter until its owner comes back. He prefers maps white.
    story_ja: 持ち主が戻るまで、冬を預かっているのだそうです。地図は白いほうが好みです。
    scenes:
      - when: before
        say: "The Regent: That part was left blank on purpose."
        say_ja: 摂政：そこは、わざと空白にしてあるのだ。
    ending:
      title: The white part
      title_ja: 白いところ
      story: The Regent resigns, and runs off downhill. Under the snow there turns out to be a valley, with plums. The ink has to be thawed before it can go in.
      story_ja: 摂政は職を辞し、ふもとへ流れていきました。雪の下からは、スモモの実る谷が出てきました。描き入れる前に、インクを解かす必要がありました。
  milestone:
    name: The Last Milestone
    foe: colossus
    theme: field
    faction: goblins
    foes: 115
    title: Before the Last Milestone
    title_ja: 最後の道しるべの手前
    story: The milestones have been getting larger. The goblins pray to this one, and it has just stood up.
    story_ja: 道しるべが、だんだん大きくなってきました。ゴブリンが拝んでいるこの一本は、たった今立ち上がりました。
    scenes:
      - when: before
        say: "The Last Milestone: MILLFORD, TWO HUNDRED. YOU, NO FURTHER."
        say_ja: 最後の道しるべ：ミルフォードマデ、五十里。オマエタチ、ココマデ。
    ending:
      title: Two hundred miles
      title_ja: 五十里
      story: The Last Milestone lies down again, a little to the left, so the whole map is out by nine yards. Beyond it the road goes on. Somebody writes "various".
      story_ja: 最後の道しるべは、少し左にずれて横たわりました。おかげで地図全体が五間ほど狂っています。道はその先へも続いていました。誰かが「いろいろ」と書き入れます。
  meg:
    name: Long Meg
    foe: serpent
    theme: forest
    faction: wild
    foes: 135
    title: Beside Long Meg
    title_ja: 長身のメグのほとり
    story: For two days the company has been mapping a river. This morning it was somewhere else.
    story_ja: この二日、一本の川を測量してきました。今朝見ると、川は別の場所にいました。
    scenes:
      - when: before
        say: "Long Meg: Somebody has been sticking little flags in me."
        say_ja: 長身のメグ：あたしに小旗を刺して回ったのは、誰だい。
    ending:
      title: Not a river
      title_ja: 川ではない
      story: Long Meg is rubbed out, and so are the two fords and the good place for a mill. The parish finds the map a little bare, and asks about the leftover ink.
      story_ja: 長身のメグは地図から消されました。渡し場ふたつと、水車によさそうな場所も一緒に。寄り合いは、地図が少しさびしいと言い、余ったインクの行方をたずねました。

grades:
  - title: A walk
    title_ja: 散歩
    story: The road as it is.
    story_ja: ありのままの道です。
  - title: Word gets round
    title_ja: うわさ
    story: Every foe has heard that you are coming.
    story_ja: 敵は皆、一行が来ることを知っています。
    foes: 10
    score: 25
  - title: A lean year
    title_ja: 凶作の年
    story: The parish wants its map by harvest, and the pedlars have families.
    story_ja: 寄り合いは地図を急かし、行商人には養う家族がいます。
    foes: 5
    days: -2
    prices: 50
    score: 25
  - title: Expected
    title_ja: 待ち伏せ
    story: Whatever is at the end of the road has sent for its relations.
    story_ja: 道の果てにいるものが、親類を呼び集めました。
    foes: 5
    guard: 40
    score: 25
  - title: Various
    title_ja: いろいろ
    story: The old map was being tactful.
    story_ja: 古い地図は、言葉を選んでいたのです。
    foes: 10
    days: -1
    score: 25

defeats:
  - title: The map comes home
    title_ja: 地図だけが帰る
    story: A pedlar brings it to Millford in the autumn, and will take nothing for it. It is very good, as far as it goes.
    story_ja: 秋になって、行商人が地図を届けに来ました。お代は受け取りませんでした。描いてあるところまでは、とてもよい地図です。
  - title: As far as the blot
    title_ja: インクの染みまで
    story: The line goes a long way past the third milestone, and then there is a blot. The parish votes to buy more ink.
    story_ja: 線は三つ目の道しるべを越えてずっと続き、染みになって終わっています。寄り合いは、インクを買い足すことに決めました。
  - title: To be continued by others
    title_ja: 続きは次の者が
    story: Millford keeps a lamp in the mill loft until the first snow. In spring, three more people ask the way.
    story_ja: ミルフォードでは初雪まで、水車小屋に明かりをともしていました。春になると、また三人が道をたずねます。
