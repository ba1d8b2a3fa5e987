# docs/campaign.md explains the keys.
title: The Winter Ember
title_ja: 冬の火種
story: >-
  For three hundred years one coal has burned in the shrine at Millford, and no winter has come down into the valley.
  Four villagers are sworn to guard it. None of them has ever had to.
story_ja: ミルフォードの祠では、ひとつの火種が三百年燃え続け、谷に冬が下りてきたことはありません。火種を守ると誓った村人が四人。その誓いが試されたことは、まだ一度もありません。
days: 10

heroes:
  Rowan:
    creature: knight
    figure: rowan
    vital: true
    about: Carries her father's shield, and means to deserve it.
    about_ja: 父の盾を継ぎ、それにふさわしくなろうとしています。
    learns: {skills: [melee, guard, spirit], arts: [feint, sweep, second_wind, frost_shell, weak_spot]}
  Corm:
    creature: lancer
    figure: corm
    about: The miller's son. He would like to be home for supper.
    about_ja: 粉屋の息子。夕飯までには帰りたいと思っています。
    learns: {skills: [melee, guard, agility], arts: [long_thrust, heavy_blow, weak_spot, protect, second_wind]}
  Tamsin:
    creature: archer
    figure: tamsin
    about: Has always wanted to see past the next hill, and is ashamed how much she likes it.
    about_ja: ずっと丘の向こうを見たかった射手。楽しんでいるのが少し後ろめたいようです。
    learns: {skills: [shooting, evade, agility], arts: [twin_shot, barbed_shot, weak_spot, dash], traits: [climber, all_round]}
  Edda:
    creature: healer
    figure: edda
    about: Kept the shrine for fifty years. She wants nobody to be cold, anybody at all.
    about_ja: 祠を五十年守ってきました。誰ひとり、凍えてほしくないのです。
    learns: {skills: [magic, guard, spirit], arts: [blessing, kindle, ember, scorch], traits: [fireproof]}
  Isk:
    creature: mage
    figure: isk
    about: A scholar of weather. He wants to be right, in writing.
    about_ja: 天候の学者。自分の正しさを、活字で示したいのです。
    learns: {skills: [magic, evade, spirit], arts: [icicle, hail, frost_bind, whiteout, tumble]}
  Sorrel:
    creature: spellblade
    figure: sorrel
    about: A captain of bought swords. She knows what everything costs.
    about_ja: 傭兵隊長。あらゆるものの値段を知っています。
    learns: {skills: [melee, evade, guard], arts: [feint, hit_and_run, weak_spot, rime_edge], traits: [all_round]}
  Nib:
    creature: scout
    figure: nib
    about: Brakka's cook, until lately. Nib wants a warm kitchen.
    about_ja: ついこの間までブラッカの料理番でした。ニブは暖かい台所がほしいのです。
    learns: {skills: [melee, evade, shooting], arts: [feint, trip, numb, blast], traits: [climber, swimmer]}
  Kettle:
    creature: golem
    figure: kettle
    about: Built for war, and used for bathwater. It would like to be for something.
    about_ja: 戦のために造られ、風呂焚きに使われてきました。何かの役に立ちたいのです。
    learns: {skills: [unarmed, guard, spirit], arts: [sweep, trample, heavy_blow, pinch], traits: [fireproof]}

road:
  millford:
    title: Millford
    title_ja: ミルフォード
    story: >-
      Horns sound across the river on the last evening of harvest. Rowan takes down her father's shield, Corm his
      pike, and Tamsin her bow. Edda banks the Ember, locks the shrine, and runs after them.
    story_ja: 収穫の最後の晩、川向こうで角笛が鳴ります。ローワンは父の盾を、コームは槍を、タムジンは弓を手に取ります。エッダは火種に灰をかぶせ、祠に鍵をかけて後を追います。
    map: millford.tmx
    foe: goblin
    joins: [Rowan, Corm, Tamsin, Edda]
    beds: 2
    treatments: 2
    coins: 30
    reward: [harvest_bow]
    scenes:
      - say: |
          Corm: There is a pie in the oven. I only mention it.
          Tamsin: Real horns! I mean, how dreadful.
          Rowan: We should go to the ford. Should we?
          Edda: The first step is the one that finds the rake, as the old saying goes.
          Corm: You made that up on the stairs.
        say_ja: |
          コーム：パイを窯に入れたままなんだが。いや、言ってみただけだ。
          タムジン：本物の角笛！　……じゃなくて、たいへん。
          ローワン：渡し場へ行く。……で、いいのかな？
          エッダ：「最初の一歩が熊手を踏む」。古いことわざよ。
          コーム：今、階段で思いついただろ。
      - when: after
        say: |
          Edda: Fifty years I have sat by it, and I never once heard the shrine so quiet.
          Rowan: We swore to guard it. Nothing in the oath says that it has to be here.
          Corm: I shall put a cloth over the pie.
        say_ja: |
          エッダ：五十年そばに座ってきたけれど、こんなに静かな祠は初めて。
          ローワン：守ると誓った。ここで、とは誓っていない。
          コーム：……パイに布巾をかけてくる。
  brook:
    title: The mill loft
    title_ja: 水車小屋
    story: >-
      The raid was a feint. The shrine's roof is torn open, the Ember is gone, and there is ice on the millrace. Every
      day of rest on this road is a day nearer the killing frost. The raiders' tracks lead into the forest, and they
      are singing.
    story_ja: 襲撃はおとりでした。祠の屋根は破られ、火種は消え、水路には氷が張っています。この旅で休む一日ごとに、死の霜が近づきます。略奪者の足跡は森へ続き、歌声が聞こえます。
    map: brook.tmx
    foe: ogre
    beds: 2
    treatments: 1
    coins: 40
    days: 1
    reward: [elixir, salve]
    scenes:
      - say: |
          Corm: Nine loaves, four of us. That is home by Thursday, or nothing.
          Tamsin: I have never been past the second milestone. Did you know there is a third?
          Rowan: Father would have known what to do.
          Edda: Your father once guarded a goose all night, dear. He thought it was a spy.
        say_ja: |
          コーム：パンが九つに四人。木曜までに帰れなきゃ、飯抜きだ。
          タムジン：あたし、二つ目の道しるべより先は初めて。三つ目があるって知ってた？
          ローワン：父さんなら、どうすべきかわかったはず。
          エッダ：お父さんはね、ガチョウをひと晩見張ったことがあるのよ。間者だと思って。
  stones:
    title: Brakka's tents
    title_ja: ブラッカの天幕
    story: >-
      No Ember, but a mage in a sack. Isk saw a harpy carry it north, and saw the raiders paid in scorched gold. He
      would like a word with whoever paid them. The go-between keeps her camp at the standing stones.
    story_ja: 火種はなく、袋詰めの魔術師がひとり。イスクは、ハーピーが火種を北へ運び、略奪者が焦げた金貨を受け取るのを見ていました。雇い主にひとこと言いたいと、仲間に加わります。仲介人は列石に陣を張っています。
    map: stones.tmx
    foe: spellblade
    joins: [Isk]
    beds: 1
    treatments: 2
    pedlar: {salve: 10, tonic: 10, shield: 25, mail: 35}
    coins: 50
    days: 1
    reward: [fathers_blade]
    scenes:
      - say: |
          Isk: I predicted this winter eleven years ago. Ten. It was published in the eleventh.
          Tamsin: Did you predict the sack?
          Isk: The sack lay outside the scope of the paper.
          Corm: Nine loaves, five of us.
        say_ja: |
          イスク：この冬は十一年前に予測しました。いや十年。出版が十一年目で。
          タムジン：袋詰めも予測した？
          イスク：袋は論文の対象外です。
          コーム：パンが九つに、五人か。
      - when: after
        needs: [stones.goal]
        say: |
          Under the sellswords' pay lies a sword that Rowan knows. Her father pawned it, the year of the bad harvest.
          Rowan: He told us that he had lost it in a fight. It bought the seed corn.
        say_ja: |
          傭兵の給金の下に、見覚えのある剣がありました。凶作の年に父が質に入れたものです。
          ローワン：戦でなくしたと言っていた。……種籾を買ったんだ。
      - when: after
        say: |
          Tamsin: Two trails. The captain has gone to the river for her pay, and the goblins have gone to ground.
          Isk: Either will know who paid. One of them may even say.
        say_ja: |
          タムジン：足跡は二つ。隊長は給金を受け取りに川へ、ゴブリンは巣穴へ。
          イスク：どちらも雇い主を知っているはずです。話すかどうかは別として。
    fork:
      ferry:
        text: Follow Sorrel to the river. Somebody so badly paid may be ready to talk.
        text_ja: ソレルを追って川へ。あれだけ安く使われていれば、口も軽くなるでしょう。
      warren:
        text: Follow the goblins underground. They have dragged off their own cook, for talking.
        text_ja: ゴブリンを追って地下へ。口をすべらせた料理番が、引きずられていきました。
  ferry:
    title: Above Eelsby
    title_ja: イールズビーの丘
    story: >-
      The river town has shut its doors, and a barge with no crew is steaming at the quay. Sorrel has gone down to
      collect what she is owed.
    story_ja: 川の町は戸を閉ざし、船頭のいないはしけが岸壁で湯気を上げています。ソレルは未払いの給金を取り立てに下りていきました。
    map: ferry.tmx
    foe: stoker
    beds: 2
    treatments: 1
    recruits: [Sorrel]
    coins: 50
    days: 1
    reward: [feather_cloak]
    next: abbey
    scenes:
      - say: |
          Corm: We beat her yesterday. Why are we going to watch her get paid for it?
          Rowan: To see who holds the purse.
          Edda: Her boots had holes in, did you see? In this weather.
        say_ja: |
          コーム：昨日やっつけた相手だろ。なんで給料日まで見物に行くんだ。
          ローワン：財布を持っているのが誰か、見るため。
          エッダ：あの子の靴、穴があいていたわ。この寒いのに。
      - when: after
        say: |
          Sorrel: The name is Cindermaw. A dragon, under the north mountain. That one is free.
          Rowan: We cannot pay you.
          Sorrel: Nor could she. You at least say so beforehand.
        say_ja: |
          ソレル：雇い主はシンダーモウ。北の山の竜だ。今のはただでいい。
          ローワン：給金は払えない。
          ソレル：竜も同じさ。先に言うだけ、あんたのほうがましだ。
  warren:
    title: The warren's mouth
    title_ja: 巣穴の入口
    story: >-
      Smoke comes out of the hill in eleven places. Somewhere below, a small voice is explaining that it only said
      what everybody was thinking.
    story_ja: 丘の十一か所から煙が上がっています。地の底では小さな声が、みんなが思っていることを言っただけだと弁解しています。
    map: warren.tmx
    foe: shaman
    beds: 1
    treatments: 2
    recruits: [Nib]
    coins: 50
    days: 1
    reward: [smoke_cake, smoke_cake, feather_cloak]
    next: abbey
    scenes:
      - say: |
          Rowan: Quietly, then. Can we do quietly?
          Corm: You are wearing forty pounds of saucepan.
          Isk: Goblins sleep nineteen hours a day. Or that is cats.
        say_ja: |
          ローワン：静かに行く。……できる？
          コーム：鍋を十八キロ着込んでるやつが言うか。
          イスク：ゴブリンは一日十九時間眠ります。いや、それは猫か。
      - when: after
        say: |
          Nib: Dragon paid. Cindermaw, big one, north mountain. Nib said, who burns good gold? Nib got put in the pot.
          Corm: Can you do anything with six loaves and an onion?
          Nib: Nib can make you cry twice.
        say_ja: |
          ニブ：払ったのは竜。シンダーモウ。北の山の、でかいの。金を焦がすなんてもったいない、ニブ言った。ニブ、鍋に入れられた。
          コーム：パン六つと玉ねぎ一個で、何か作れるか。
          ニブ：二回泣かせてやれる。
  abbey:
    title: The abbey road
    title_ja: 修道院への道
    story: >-
      The north road is white, and it is not snow that has made the tracks in it. Ahead, the bell of Anvil Abbey is
      ringing, and it is not the hour for it.
    story_ja: 北への道は白く、そこに残る足跡は生きた者のものではありません。行く手で金床の修道院の鐘が鳴っています。鳴るはずのない時刻に。
    map: abbey.tmx
    foe: thrall
    beds: 1
    treatments: 2
    coins: 50
    days: 2
    reward: [abbey_plate]
    scenes:
      - say: |
          Isk: The Rime. Winter's own court. It is a metaphor, and I have a chapter proving so.
          Tamsin: Your metaphor has left a spear in this tree.
          Edda: The Ember kept them out. Now they will want it, to be sure that it never does again.
          Rowan: Then it is a race.
        say_ja: |
          イスク：霜の軍勢。冬の宮廷です。あれは比喩でして、一章かけて証明しました。
          タムジン：その比喩、この木に槍を刺していったよ。
          エッダ：火種が締め出していたの。二度とそうならないよう、消しに来るわ。
          ローワン：なら、競争だ。
      - needs: [Sorrel]
        say: |
          Sorrel: Defending nuns. What does that pay, as a rule?
          Corm: Soup.
        say_ja: |
          ソレル：修道女の護衛か。相場はいくらだい。
          コーム：スープだ。
      - needs: [Nib]
        say: |
          Nib: Nib licked one of the tracks. Needs salt.
        say_ja: |
          ニブ：ニブ、足跡なめた。塩が足りない。
  market:
    title: Anvil Abbey
    title_ja: 金床の修道院
    story: >-
      The sisters open their infirmary, the last on this road, and make a present of the war golem that has been
      heating their bathwater. The way north runs through the market town, from which no cart has come for a week.
    story_ja: 修道女たちはこの先にはない施療院を開き、風呂を沸かしていた戦闘ゴーレムを譲ってくれます。北への道は市場町を通りますが、そこからはもう一週間、荷車が来ていません。
    map: market.tmx
    foe: spider
    joins: [Kettle]
    beds: 3
    treatments: 2
    pedlar: {salve: 10, tonic: 10, elixir: 40, plate: 60, sabre: 45, pistol: 40}
    coins: 70
    days: 1
    reward: [ember_staff]
    scenes:
      - say: |
          Kettle: Bath?
          Rowan: No. A dragon.
          Kettle: Large bath.
          Edda: We are going to fetch a fire home, dear. We need somebody to carry it.
          Kettle: Kettle has a place.
        say_ja: |
          ケトル：フロ？
          ローワン：違う。竜だ。
          ケトル：オオキイ、フロ。
          エッダ：火をおうちへ連れて帰るの。運んでくれる人がいるのよ。
          ケトル：ケトル、イレルトコロ、アル。
  mere:
    title: The north shore
    title_ja: 北の岸辺
    story: >-
      The road ends at a jetty. The ferry is frozen in, halfway over, and the hole in the ice beside it has
      tooth marks. Going round would take nine days.
    story_ja: 道は桟橋で終わっています。渡し舟は湖の中ほどで凍りつき、隣の氷にあいた穴には歯形がついています。回り道なら九日かかります。
    map: mere.tmx
    foe: ice_worm
    beds: 1
    treatments: 2
    hours: 6
    coins: 50
    days: 1
    reward: [tower_shield]
    scenes:
      - say: |
          Isk: Four inches of ice will bear a man, and eight a horse.
          Kettle: And Kettle?
          Isk: We shall be adding to knowledge.
          Tamsin: It is the most beautiful thing I ever saw. And the beans at home are dying. What sort of person am I?
          Edda: The sort who will tell them about it, when they are warm.
        say_ja: |
          イスク：氷は十センチで人を、二十センチで馬を支えます。
          ケトル：ケトル、ハ？
          イスク：新しい知見が得られるでしょう。
          タムジン：こんなきれいなもの、初めて見た。村じゃ豆が枯れてるのに。あたし、ひどいやつかな。
          エッダ：暖かくなったら、みんなに話してあげる子よ。
  gorge:
    title: The snow line
    title_ja: 雪線
    story: >-
      Above the last trees there is a shepherd's hut with one cot. Behind you the valley is turning white, field by
      field. Something howls, something larger answers, and it takes two to watch the dark.
    story_ja: 最後の木立の上に、寝台がひとつだけの羊飼いの小屋があります。振り返れば、谷は畑一枚ずつ白く変わっていきます。遠吠えに、もっと大きな何かが応えます。見張りは二人必要です。
    map: gorge.tmx
    foe: mammoth
    beds: 1
    treatments: 2
    watch: 2
    hours: 4
    coins: 50
    days: 2
    reward: [elixir, elixir]
    scenes:
      - say: |
          Corm: That one is our top field. The white one. They are all the white one.
          Rowan: You could go back. Nobody would say a word.
          Corm: It is further back than on, now. I counted.
          Rowan: When?
          Corm: Every night.
        say_ja: |
          コーム：あれがうちの上の畑だ。あの白いの。……全部白いな。
          ローワン：帰ってもいい。誰も責めない。
          コーム：もう戻るほうが遠い。数えたんだ。
          ローワン：いつ？
          コーム：毎晩さ。
      - needs: [Sorrel]
        say: |
          Sorrel: I have been adding up what you owe me. I keep losing the paper.
        say_ja: |
          ソレル：あんたらへの貸しを計算してるんだがね。どうも紙をなくしちまう。
      - needs: [Nib]
        say: |
          Nib: Nib sleeps in Kettle's oven tonight. Best kitchen Nib ever had.
          Kettle: Low heat.
        say_ja: |
          ニブ：ニブ、今夜はケトルの窯の横で寝る。今までで一番の台所。
          ケトル：ヨワビ。
      - when: after
        say: |
          Tamsin: The harpy went over the top. If she is still up there, she knows why a dragon wants a coal.
          Isk: Or the barrow, below, where they buried the spear that killed the last one. One need not know why.
        say_ja: |
          タムジン：ハーピーは峰を越えていった。まだいるなら、竜が火種をほしがるわけを知ってるよ。
          イスク：あるいは下の塚へ。前の竜を殺した槍が眠っています。わけを知る必要はありません。
    fork:
      eyrie:
        text: The high way. Find the harpy, and ask her why.
        text_ja: 上の道へ。ハーピーを見つけ、わけを尋ねます。
      barrow:
        text: The low way. Take the spear that kills dragons.
        text_ja: 下の道へ。竜殺しの槍を手に入れます。
  eyrie:
    title: Under the crags
    title_ja: 岩峰の下
    story: >-
      The path is a foot wide and the wind is wider. Feathers blow down from above, and some of them are singed.
    story_ja: 道幅は足ひとつ分、風はそれより幅広です。上から羽根が舞い落ち、焦げたものも混じっています。
    map: eyrie.tmx
    foe: harpy
    beds: 1
    treatments: 2
    watch: 2
    hours: 4
    coins: 50
    days: 1
    reward: [wyrm_scale]
    next: forge
    scenes:
      - say: |
          Tamsin: There is no next hill. I have run out. I thought that I would mind.
          Corm: Do not look down.
          Tamsin: I am looking at Millford. It is the only bit I have not seen from outside.
        say_ja: |
          タムジン：次の丘がもうない。全部見ちゃった。さみしいかと思ってたけど。
          コーム：下を見るなよ。
          タムジン：ミルフォードを見てるの。外から見たことなかったから。
      - when: after
        say: |
          The harpy has burnt feet and no more loyalty. She says that there are three eggs, and that they have been cold since spring.
          Edda: Oh, the silly creature. She could have asked.
          Rowan: Would we have said yes?
          Edda: No. That is what I am cross about.
        say_ja: |
          ハーピーは足を火傷し、義理も尽きていました。卵が三つあり、春からずっと冷えたままだと言います。
          エッダ：まあ、ばかな子。頼めばよかったのに。
          ローワン：頼まれたら、うんと言った？
          エッダ：言わないわね。だから腹が立つの。
  barrow:
    title: The barrow door
    title_ja: 塚の扉
    story: >-
      The door is forty feet high, and the passage behind it is six. Whatever was built inside was not meant to come
      out.
    story_ja: 扉の高さは十二メートル、その奥の通路は二メートル足らず。中で組み上げられたものを、外へ出す気はなかったようです。
    map: barrow.tmx
    foe: colossus
    beds: 1
    treatments: 2
    watch: 2
    hours: 4
    coins: 90
    days: 1
    reward: [wyrm_scale]
    next: forge
    scenes:
      - say: |
          Isk: "Here lies Aud, who slew the worm, and was sorry." Or "sore". The runes are alike.
          Edda: I expect that she was both.
          Rowan: There are four hundred people in the valley. I am taking the spear.
        say_ja: |
          イスク：「竜を討ち、悔いたアウドここに眠る」。いや「痛めた」かな。似た文字でして。
          エッダ：両方でしょうね。
          ローワン：谷には四百人いる。槍はもらう。
      - when: after
        say: |
          Corm: It is lighter than it looks.
          Edda: They are, at first.
        say_ja: |
          コーム：見た目より軽いな。
          エッダ：初めのうちはね。
  forge:
    title: The warm rock
    title_ja: 温かい岩
    story: >-
      For the first time in a month, something drips. A kobold with a tray has come out of a crack in the mountain,
      and he does not care whose side his customers are on.
    story_ja: ひと月ぶりに、しずくの落ちる音がします。岩の割れ目から盆を提げたコボルドが出てきました。客がどちらの味方かは気にしないそうです。
    map: forge.tmx
    foe: slag_crab
    beds: 2
    treatments: 2
    pedlar: {salve: 10, tonic: 10, smoke_cake: 20, elixir: 40, club: 60, tower_shield: 70}
    coins: 60
    days: 1
    reward: [elixir, smoke_cake]
    scenes:
      - say: |
          Kettle: Kettle was made here.
          Tamsin: Do you want to stay?
          Kettle: Made here. Not from here.
          Isk: They are burning the furniture. A dragon's household, burning furniture. That is not in the literature.
        say_ja: |
          ケトル：ケトル、ココデ、ツクラレタ。
          タムジン：残りたい？
          ケトル：ツクラレタ、ダケ。ウチ、チガウ。
          イスク：家具を燃やしている。竜の館が、家具を。どの文献にもありません。
  stair:
    title: The cold furnace
    title_ja: 冷えた炉
    story: >-
      The furnaces are going out one by one, though nobody has touched them. From the great stair comes the sound of a
      gate being knocked on, slowly, by somebody who has waited three hundred years.
    story_ja: 誰も触れていないのに、炉がひとつずつ消えていきます。大階段のほうから、門をゆっくり叩く音がします。三百年待った者の叩き方です。
    map: stair.tmx
    foe: hoar_king
    beds: 2
    treatments: 2
    watch: 2
    hours: 6
    coins: 60
    days: 2
    reward: [elixir, elixir]
    scenes:
      - say: |
          Corm: Let them fight, and we take on whoever is left. That is just arithmetic.
          Rowan: If he gets through, he puts it out. We go when I say, and we go for the king.
          Tamsin: She did not say "should we".
          Edda: Hush. You will make her notice.
        say_ja: |
          コーム：やらせておいて、残ったほうと戦う。簡単な算数だ。
          ローワン：王が門を抜ければ、火種は消される。合図したら出る。狙いは王だ。
          タムジン：「で、いいのかな」って言わなかった。
          エッダ：しっ。本人が気づいちゃうでしょう。
      - needs: [Sorrel]
        say: |
          Sorrel: For the record, I would not do this for money.
        say_ja: |
          ソレル：言っておくが、金のためならこんなことはしないよ。
  hearth:
    title: The mountain gate
    title_ja: 山の門
    story: >-
      The guardroom walls are warm. Far below, something huge is coughing: her own fire is going out. Whatever days are
      left, this is the last place to spend them.
    story_ja: 詰所の壁は温かく、はるか下で巨大な何かが咳きこんでいます。竜自身の火が、消えかけているのです。残りの日数を使えるのは、ここが最後です。
    map: hearth.tmx
    foe: dragon
    beds: 2
    treatments: 2
    watch: 2
    pedlar: {salve: 10, tonic: 10, smoke_cake: 20, elixir: 40}
    scenes:
      - say: |
          Corm: One loaf. I have been saving it. It is for after.
          Isk: If I should not, that is, in the event, the manuscript is in my left boot.
          Rowan: The shield has a new dent for every old one. I cannot tell any more which are his.
          Edda: Then it is yours, dear.
        say_ja: |
          コーム：パンが一つ。とっておいた。終わったら食う。
          イスク：もし私が、その、万一の場合、原稿は左の靴の中です。
          ローワン：盾の傷が倍になった。どれが父さんのか、もうわからない。
          エッダ：なら、あなたの盾よ。
      - needs: [eyrie]
        say: |
          Rowan: She will not listen until she is beaten. So we beat her, and nobody touches the eggs.
        say_ja: |
          ローワン：負かすまでは聞く耳を持たない。だから負かす。卵には誰も触れるな。
      - needs: [barrow]
        say: |
          Rowan: One thrust, under the wing. Let us not be long about it.
        say_ja: |
          ローワン：翼の下を、ひと突き。長引かせない。

endings:
  - needs: [barrow]
    title: A quiet spring
    title_ja: 静かな春
    story: >-
      The spear does what it was made for. Behind the dragon they find three eggs, quite cold, and nobody says
      anything for some time. The Ember goes home, and the valley has the finest spring in memory. Every year after,
      on the first night of frost, Rowan climbs the mountain alone and lights a fire there.
    story_ja: 槍は、造られたとおりの働きをしました。竜の後ろには冷えきった卵が三つあり、しばらく誰も口をききませんでした。火種は村へ帰り、谷にはかつてない美しい春が来ます。それから毎年、初霜の夜になると、ローワンはひとりで山に登り、火を焚きます。
    scenes:
      - say: |
          Edda: "And was sorry." You had it right the first time, Isk.
          Rowan: Four hundred people. I would do it again. Bring the Ember.
        say_ja: |
          エッダ：「悔いた」で合っていたのよ、イスク。
          ローワン：四百人だ。何度でも同じことをする。……火種を。
      - needs: [hearth.goal]
        say: |
          The old nurse has had a fourth egg under her shawl the whole time. It is very slightly warm.
          Nurse Tinder: You did not see this.
          Rowan: No. I shall bring firewood.
        say_ja: |
          年老いた乳母は、四つ目の卵をずっと肩掛けの下に抱いていました。ほんのかすかに、温かいようです。
          乳母ティンダー：何も見なかったね。
          ローワン：見ていない。……薪を持ってくる。
      - &corm
        needs: [Corm]
        say: |
          Corm: The pie is where I left it. It has kept very well. It has been frozen for six weeks.
        say_ja: |
          コーム：パイは置いたままだった。よくもってる。六週間、凍ってたからな。
      - &tamsin
        needs: [Tamsin]
        say: |
          Tamsin: I have seen what is past the next hill. It is another hill. I am going again in May.
        say_ja: |
          タムジン：丘の向こうを見てきたよ。また丘だった。五月になったら、また行く。
      - &isk
        needs: [Isk]
        say: |
          Isk: My paper is accepted. They have cut everything but the weather.
        say_ja: |
          イスク：論文が通りました。天気の話以外は全部削られましたが。
      - &sorrel
        needs: [Sorrel]
        say: |
          Sorrel: One more sworn guard, then. The pay is eggs. I have had worse.
        say_ja: |
          ソレル：誓いの番人がひとり増えた。給金は卵だ。悪くないさ。
      - &nib
        needs: [Nib]
        say: |
          Nib: Nib has the shrine kitchen. Fire never goes out. Nib is never leaving.
        say_ja: |
          ニブ：ニブ、祠の台所もらった。火、消えない。ニブ、もうどこも行かない。
      - &kettle
        needs: [Kettle]
        say: |
          Kettle: Kettle was for this.
        say_ja: |
          ケトル：ケトル、コノタメニ、イタ。
  - unless: [Edda]
    title: An old saying
    title_ja: 古いことわざ
    story: >-
      Cindermaw lies beaten and shivering. Everybody waits for Edda to say something, and then remembers. Rowan chips a
      spark from the Ember, badly, and leaves it between the dragon's claws. The valley has a short winter every year
      now, about a spark's worth, and the shrine door is never locked, in case anybody should be cold.
    story_ja: 敗れたシンダーモウは震えています。誰もがエッダの言葉を待ち、そして思い出します。ローワンは不器用に火種のかけらを割り、竜の爪の間に置きます。谷には毎年、かけらひとつ分の短い冬が来るようになりました。凍えた誰かが来てもいいように、祠の扉にはもう鍵をかけません。
    scenes:
      - say: |
          Rowan: A fire shared is two fires. It is an old saying. She would have said that it was.
        say_ja: |
          ローワン：「分けた火は、ふたつの火」。古いことわざだ。……あの人なら、そう言った。
      - &nurse
        needs: [hearth.goal]
        say: |
          Every autumn, an old kobold comes down the mountain with a sack of coal and the news.
          Nurse Tinder: The smallest has set fire to her first blanket. We have called her Edda.
        say_ja: |
          毎年秋になると、年老いたコボルドが石炭の袋と便りを持って山を下りてきます。
          乳母ティンダー：末の子が初めて毛布を焦がしましてね。エッダと名づけましたよ。
      - *corm
      - *tamsin
      - *isk
      - *sorrel
      - *nib
      - *kettle
ending:
  title: The thaw
  title_ja: 雪どけ
  story: >-
    Cindermaw lies beaten and shivering, curled round three cold eggs. Edda looks at her for a long moment, then chips a
    spark from the Ember and leaves it between her claws. The rest goes home, and the snow melts under it all the way
    to Millford. The valley has a short winter every year now, about a spark's worth. In the third of them there are
    three small shapes over the mountain, learning to fly.
  story_ja: 敗れたシンダーモウは、冷えた三つの卵を抱いて震えています。エッダはしばらく見つめ、火種のかけらをひとつ、その爪の間に置きます。残りは村へ帰り、通った道の雪はミルフォードまでずっと解けていきました。谷には毎年、かけらひとつ分の短い冬が来るようになりました。三度目の冬、山の上には、飛ぶ練習をする三つの小さな影がありました。
  scenes:
    - say: |
        Edda: A fire shared is two fires.
        Tamsin: Is that an old saying?
        Rowan: It will be.
      say_ja: |
        エッダ：「分けた火は、ふたつの火」。
        タムジン：それも古いことわざ？
        ローワン：これからそうなる。
    - *nurse
    - *corm
    - *tamsin
    - *isk
    - *sorrel
    - *nib
    - *kettle
