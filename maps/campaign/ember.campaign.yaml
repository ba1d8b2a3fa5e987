# docs/campaign.md explains the keys.
title: The Winter Ember
title_ja: 冬の火種
story: >-
  For three hundred years one coal has burned in the shrine at Millford, and no winter has come down into the valley.
  Four villagers are sworn to guard it. None of them has ever had to.
story_ja: ミルフォードの祠では、ひとつの火種が三百年燃え続け、谷に冬が下りてきたことはありません。火種を守ると誓った村人が四人。その誓いが試されたことは、まだ一度もありません。
days: 10

road:
  millford:
    title: Millford
    title_ja: ミルフォード
    story: >-
      Horns sound across the river on the last evening of harvest. Rowan takes down her father's shield, Corm
      his pike, and Tamsin her bow. Edda banks the Ember, locks the shrine, and runs after them.
    story_ja: 収穫の最後の晩、川向こうで角笛が鳴ります。ローワンは父の盾を、コームは槍を、タムジンは弓を手に取ります。エッダは火種に灰をかぶせ、祠に鍵をかけて後を追います。
    joins: {Rowan: knight, Corm: lancer, Tamsin: archer, Edda: healer}
    beds: 2
    treatments: 2
    map: millford.tmx
    foe: goblin
  brook:
    title: The mill loft
    title_ja: 水車小屋
    story: >-
      The raid was a feint. The shrine's roof is torn open, the Ember is gone, and already the nights are too
      cold for more than an hour's sleep. Every day of rest on this road is a day nearer the killing frost.
    story_ja: 襲撃はおとりでした。祠の屋根は破られ、火種は消えています。夜はもう冷えきって、一時間しか眠れません。この旅で休む一日ごとに、死の霜が近づきます。
    beds: 2
    treatments: 1
    map: brook.tmx
    foe: ogre
  stones:
    title: Brakka's tents
    title_ja: ブラッカの天幕
    story: >-
      No Ember, but a mage in a sack. Isk saw a harpy carry it north, and saw the raiders paid in scorched gold.
      He would like a word with whoever paid them.
    story_ja: 火種はなく、袋詰めの魔術師がひとり。イスクは、ハーピーが火種を北へ運び、略奪者が焦げた金貨を受け取るのを見ていました。雇い主にひとこと言いたいと、仲間に加わります。
    joins: {Isk: mage}
    beds: 1
    treatments: 2
    map: stones.tmx
    foe: spellblade
  market:
    title: Anvil Abbey
    title_ja: 金床の修道院
    story: >-
      Sorrel names her paymaster: the dragon Cindermaw. The sisters of the abbey open their infirmary, the last on
      this road, and wake the war golem that has been heating their bathwater.
    story_ja: ソレルは雇い主の名を明かします。竜のシンダーモウ。修道女たちはこの先にはない施療院を開き、風呂を沸かしていた戦闘ゴーレムを目覚めさせてくれます。
    joins: {Kettle: golem}
    beds: 3
    treatments: 2
    map: market.tmx
    foe: spider
  gorge:
    title: The snow line
    title_ja: 雪線
    story: >-
      Above the last trees there is a shepherd's hut with one cot. Behind you the valley is turning white, field
      by field. Something howls, and it takes two to watch the dark.
    story_ja: 最後の木立の上に、寝台がひとつだけの羊飼いの小屋があります。振り返れば、谷は畑一枚ずつ白く変わっていきます。遠吠えが聞こえ、見張りは二人必要です。
    beds: 1
    treatments: 2
    watch: 2
    map: gorge.tmx
    foe: wolf
  hearth:
    title: The mountain gate
    title_ja: 山の門
    story: >-
      The guardroom walls are warm. Far below, something huge is coughing. "Her own fire is going out," says Edda.
      "That is why she wanted ours." Whatever days are left, this is the last place to spend them.
    story_ja: 詰所の壁は温かく、はるか下で巨大な何かが咳きこんでいます。「自分の火が消えかけているのね。だから火種を」とエッダ。残りの日数を使えるのは、ここが最後です。
    beds: 2
    treatments: 2
    watch: 2
    map: hearth.tmx
    foe: dragon

ending:
  title: The thaw
  title_ja: 雪どけ
  story: >-
    Cindermaw lies beaten and shivering. Edda looks at her for a long moment, then chips a spark from the Ember and
    leaves it between her claws. Kettle carries the rest home in its belly, and the snow melts in its footprints all
    the way to Millford.
  story_ja: 敗れたシンダーモウは震えています。エッダはしばらく見つめ、火種のかけらをひとつ、その爪の間に置きます。残りはケトルが腹に収めて運びます。その足跡の雪は、ミルフォードまでずっと解けていきました。
