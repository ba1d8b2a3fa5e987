title: The Mire Folk
title_ja: 沼の民
author: Squarehold
version: 1.0
about: A toadstool warden, a cold light over the water, and goblins who have learnt to swim.
about_ja: キノコの番人、水面をただよう冷たい光、そして泳ぎを覚えたゴブリンたち。
