# docs/campaign.md builds this file step by step.
title: The Salt Road
title_ja: 塩の道
story: Two carriers, one cart of salt, and three days to market.
story_ja: 運び手がふたり、塩の荷車が一台。市場までは三日の道のりです。
names_ja: {Marl: マール, Wren: レン, Pim: ピム, Gorm: ゴーム}
days: 3

heroes:
  Marl:
    creature: knight
    vital: true
    about: Owns the cart, and mentions it.
    about_ja: 荷車の持ち主。そのことをよく口にします。
    learns: {skills: [melee, spirit], arts: [sweep, trip, weak_spot]}
  Wren:
    creature: archer
    learns: {arts: [weak_spot, dash], traits: [climber]}
  Pim:
    creature: healer

road:
  bridge:
    title: The salt pans
    title_ja: 塩田
    story: The cart is loaded. There is one bridge, and lately it has had company.
    story_ja: 荷は積み終わりました。橋はひとつだけ。近ごろ、そこに先客がいます。
    joins: [Marl, Wren]
    map: bridge.tmx
    foe: goblin
    coins: 40
    reward: [mail]
    scenes:
      - say: |
          Marl: Mind the cart.
          Wren: You said that in your sleep.
        say_ja: |
          マール：荷車に気をつけろ。
          レン：寝言でも言ってたよ。
      - when: after
        say: "Wren: There is smoke in the hollow. And somebody shouting."
        say_ja: レン：窪地に煙が見える。誰かが叫んでるよ。
    fork:
      hollow: {text: See who is shouting., text_ja: 叫び声の主を確かめる。}
      ring: {text: Salt does not wait. Press on., text_ja: 塩は待ってくれない。先を急ぐ。}
  hollow:
    title: The wood's edge
    title_ja: 森のはずれ
    story: The shouting is mostly advice about seasoning.
    story_ja: 叫び声は、ほとんどが味つけへの注文です。
    beds: 1
    map: hollow.tmx
    foe: shaman
    recruits: [Pim]
    coins: 20
    next: ring
  ring:
    title: Below the stones
    title_ja: 列石のふもと
    story: A pedlar has stopped here too. He will go on when somebody has dealt with the ogre.
    story_ja: 行商人もここで足止めされています。誰かがオーガを片づけてくれるのを待っているのです。
    beds: 1
    treatments: 1
    pedlar: {salve: 10, tonic: 10, club: 50}
    marchers: 3
    map: ring.tmx
    foe: ogre

endings:
  - needs: [Pim]
    title: Three for supper
    title_ja: 三人の夕食
    story: The salt is sold, all but a pinch. Pim says that the soup needs it.
    story_ja: 塩はひとつまみを残して売れました。スープに要るのだと、ピムが言うのです。
ending:
  title: Market day
  title_ja: 市の日
  story: The salt is sold. Wren still wonders about the smoke.
  story_ja: 塩は売れました。レンはまだ、あの煙のことを考えています。
