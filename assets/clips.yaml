# How figures move. docs/modding.md lists the parts, and `python -m tools.contact_sheet --clips OUT.png` draws it all.
#
# A track is PART.CHANNEL, with keys spaced evenly over the clip. The part `figure` is the whole. The channels:
#   turn        degrees clockwise, about the part's pivot; figures face right
#   x, y        right and down, in 120ths of the figure's shorter side
#   wide, tall  per cent larger; a tall of -200 turns a blade end for end, as when it sweeps past the viewer
#   hide        the part is not drawn from 0.5 up
# idle, walk, prone and cheer loop, and `ms` is the length of a loop; a walk keeps step with the ground instead.
# In a blow or an answer the five keys are: at rest, wound up, landing, following through, at rest.
# A body has the tracks of the one that it is `like`, but for those that it gives itself; [] takes one away.

plain:
  idle: {ms: [1700], figure.tall: [0, 2.5], figure.wide: [0, -1]}
  walk: {figure.y: [0, -6, 0, -6], figure.turn: [0, 5, 0, -2]}
  melee: {figure.turn: [0, -10, 16, 10, 0], figure.tall: [0, -6, 3, 0, 0]}
  shoot: {figure.turn: [0, -8, 6, 2, 0], figure.x: [0, -2, -5, -2, 0]}
  cast: {figure.y: [0, -7, -2, 0, 0], figure.tall: [0, 6, -4, 0, 0], figure.turn: [0, -4, 7, 4, 0]}
  guard: {figure.tall: [0, -5, -10, -6, 0], figure.wide: [0, 2, 6, 3, 0], figure.turn: [0, 2, -4, -2, 0]}
  evade: {figure.turn: [0, 2, -16, -9, 0], figure.y: [0, 0, -8, -2, 0], figure.tall: [0, -6, 2, -3, 0]}
  hit: {figure.turn: [0, -14, -9, 2, 0], figure.wide: [0, -7, 2, 0, 0]}
  stumble: {figure.turn: [0, 20, 24, 8, 0], figure.y: [0, -4, 0, 0, 0]}
  fall: {figure.turn: [0, -16, -50, -90, -86], figure.x: [0, 0, 20, 44, 44], figure.y: [0, -6, -26, -25, -27]}
  prone: {ms: [2000], figure.turn: [-72, -70], figure.x: [40], figure.y: [-18]}
  cheer: {ms: [620], figure.y: [0, -11, -13, 0], figure.tall: [-5, 4, 1, -2]}

# A weapon in the front hand.
fighter:
  like: plain
  idle:
    figure.tall: []
    figure.wide: []
    body.y: [0, 1.8]
    head.y: [0, 0, 0.8, 0.8]
    head.turn: [0, 1.5]
    front-arm.turn: [0, 0, 5, 5]
    weapon.turn: [0, 0, -2, -2]
    back-arm.turn: [0, 0, -5, -5]
    cape.turn: [0, 4, 1, -2]
    plume.turn: [3, 0, -5, 0]
    tail.turn: [0, 10, 0, -8]
    charm.turn: [0, 6, 0, -8]
  walk:
    figure.y: [0, -4, 0, -4]
    figure.turn: []
    body.turn: [6, 4]
    front-leg.turn: [-28, 4, 34, 4]
    back-leg.turn: [22, -8, -40, -8]
    front-arm.turn: [12, -6]
    weapon.turn: [-6, 8]
    back-arm.turn: [-14, 10]
    cape.turn: [10, 18, 10, 18]
    plume.turn: [-4, 8, -4, 8]
    tail.turn: [-20, 14]
    charm.turn: [16, -4]
  melee: &cut
    figure.turn: []
    figure.tall: []
    body.turn: [0, -13, 15, 11, 0]
    body.y: [0, 1, 3, 3, 0]
    head.turn: [0, 4, -8, -5, 0]
    front-leg.turn: [0, -12, -22, -14, 0]
    back-leg.turn: [0, -6, 24, 16, 0]
    front-arm.turn: [0, -36, -4, 14, 0]
    weapon.turn: [0, 44, 62, 56, 0]
    back-arm.turn: [0, -16, 34, 24, 0]
    cape.turn: [0, 6, 14, 8, 0]
    plume.turn: [0, -8, 16, 6, 0]
    tail.turn: [0, 14, -22, -10, 0]
    charm.turn: [0, 10, -30, -70, 0]
  shoot:
    <<: *cut
    figure.x: []
    front-arm.turn: [0, -36, -24, -8, 0]
  cast:
    figure.turn: []
    figure.tall: []
    figure.y: [0, -3, 0, 0, 0]
    body.turn: [0, -7, 9, 6, 0]
    head.turn: [0, -7, -2, 0, 0]
    front-arm.turn: [0, -42, -20, -14, 0]
    weapon.turn: [0, 50, 46, 36, 0]
    back-arm.turn: [0, 55, 30, 20, 0]
    cape.turn: [0, 18, 12, 8, 0]
    plume.turn: [0, 8, 12, 4, 0]
    tail.turn: [0, 14, -14, -6, 0]
    charm.turn: [0, 0, -50, -20, 0]
  guard:
    figure.tall: [0, -2, -5, -3, 0]
    figure.wide: []
    figure.turn: []
    body.y: [0, 2, 4, 3, 0]
    body.turn: [0, 0, -6, -3, 0]
    head.turn: [0, 4, 8, 6, 0]
    front-leg.turn: [0, -8, -16, -12, 0]
    back-leg.turn: [0, 8, 16, 12, 0]
    front-arm.turn: [0, -20, -30, -26, 0]
    weapon.turn: [0, 22, 36, 32, 0]
    back-arm.turn: [0, -30, -60, -50, 0]
    cape.turn: [0, 4, 14, 8, 0]
  evade:
    figure.turn: [0, 0, -8, -4, 0]
    body.turn: [0, 5, -16, -10, 0]
    head.turn: [0, -2, 6, 4, 0]
    front-leg.turn: [0, -6, -30, -14, 0]
    back-leg.turn: [0, 6, -8, 4, 0]
    front-arm.turn: [0, 6, 16, 10, 0]
    back-arm.turn: [0, 0, 40, 24, 0]
    cape.turn: [0, 0, 16, 12, 0]
    plume.turn: [0, 0, -16, 8, 0]
  hit:
    figure.turn: [0, -6, -4, 0, 0]
    figure.wide: []
    body.turn: [0, -15, -11, 3, 0]
    head.turn: [0, -14, -8, 4, 0]
    front-leg.turn: [0, -24, -16, 0, 0]
    front-arm.turn: [0, 10, 18, 6, 0]
    weapon.turn: [0, 22, 16, 0, 0]
    back-arm.turn: [0, 34, 24, 0, 0]
    plume.turn: [0, 16, -10, 4, 0]
    cape.turn: [0, -4, 14, 4, 0]
    charm.turn: [0, 24, -24, 8, 0]
  stumble:
    figure.turn: [0, 10, 14, 4, 0]
    body.turn: [0, 12, 16, 6, 0]
    head.turn: [0, -20, -8, 4, 0]
    back-leg.turn: [0, 34, 44, 12, 0]
    front-leg.turn: [0, -8, -26, -8, 0]
    front-arm.turn: [0, -14, -22, -6, 0]
    weapon.turn: [0, 22, 28, 8, 0]
    back-arm.turn: [0, 40, 30, 8, 0]
    cape.turn: [0, 0, 22, 8, 0]
  fall:
    head.turn: [0, -14, 10, -10, -6]
    front-leg.turn: [0, -20, -44, -20, 6]
    back-leg.turn: [0, 0, -24, -30, -10]
    front-arm.turn: [0, 10, -10, 50, 64]
    weapon.turn: [0, 24, 44, 80, 92]
    back-arm.turn: [0, 30, 40, 10, 0]
    cape.turn: [0, 0, -10, -22, -22]
  prone:
    figure.turn: [-66]
    figure.x: [30]
    body.turn: [6, 8]
    head.turn: [10, 13]
    front-leg.turn: [-24, -18]
    back-leg.turn: [-30]
    front-arm.turn: [26]
    weapon.turn: [44]
    cape.turn: [-16]
  cheer:
    head.turn: [-3, -9]
    front-arm.turn: [-18, -42, -42, -24]
    weapon.turn: [22, 48, 48, 28]
    back-arm.turn: [20, 75, 75, 30]
    front-leg.turn: [0, -18, -12, 0]
    back-leg.turn: [0, 18, 12, 0]
    cape.turn: [12, 0, 10, 22]
    plume.turn: [10, -10, 0, 14]
    tail.turn: [-16, 16]
    charm.turn: [12, -14]

# A staff, held upright in the front hand.
caster:
  like: fighter
  idle: {front-arm.turn: [0, -4], weapon.turn: [0, 4.5]}
  walk: {front-arm.turn: [-4, -16], weapon.turn: [12, 16]}
  melee: &poke {front-arm.turn: [0, -30, -12, 0, 0], weapon.turn: [0, 32, 62, 48, 0], body.turn: [0, -10, 11, 8, 0]}
  shoot: *poke
  fall: {front-arm.turn: [0, 10, -10, 14, 18], weapon.turn: [0, 24, 34, -4, -10]}
  guard: {weapon.turn: [0, 30, 52, 44, 0], back-arm.turn: [0, -14, -30, -24, 0], charm.turn: [0, -6, -26, -6, 0]}

# A weapon in the back hand, and a shield on the front arm. The blade sweeps level, below the chin.
swordsman:
  like: fighter
  idle: {front-arm.turn: [], front-arm.y: [0, 0, 1, 1], back-arm.turn: [0, 0, -4, -4], weapon.turn: [0, 0, 1, 1]}
  walk: {front-arm.turn: [4, -6], back-arm.turn: [-10, 8], weapon.turn: [0, -14]}
  melee: &sweep
    back-arm.turn: [0, 30, -112, -104, 0]
    back-arm.x: [0, -1, 14, 13, 0]
    back-arm.y: [0, 0, 3, 3, 0]
    weapon.turn: [0, -72, -8, -6, 0]
    weapon.tall: [0, 0, -200, -200, 0]
    front-arm.turn: [0, -10, 20, 16, 0]
    front-arm.x: [0, 3, -8, -7, 0]
  shoot: *sweep
  cast: {front-arm.turn: [0, 6, -8, -6, 0], back-arm.turn: [0, 55, 40, 24, 0], weapon.turn: [0, -58, -50, -30, 0]}
  guard:
    front-arm.turn: [0, -8, -12, -10, 0]
    front-arm.x: [0, 3, 5, 4, 0]
    front-arm.y: [0, -6, -12, -10, 0]
    back-arm.turn: [0, -6, -10, -8, 0]
    weapon.turn: [0, -8, -14, -10, 0]
  evade: {back-arm.turn: [0, 0, 24, 14, 0], weapon.turn: [0, 0, -30, -18, 0]}
  hit: {back-arm.turn: [0, 20, 14, 0, 0], weapon.turn: [0, -42, -34, -4, 0], front-arm.turn: [0, -18, -10, 2, 0]}
  stumble: {back-arm.turn: [0, 24, 18, 4, 0], weapon.turn: [0, -60, -50, -12, 0]}
  fall: {back-arm.turn: [0, 20, 30, -6, -10], weapon.turn: [0, -40, -40, 10, 16], front-arm.turn: [0, -18, -24, 6, 14]}
  prone: {front-arm.turn: [10], weapon.turn: [-10]}
  cheer: {front-arm.turn: [-4, -16, -16, -6], back-arm.turn: [30, 60, 60, 36], weapon.turn: [-40, -74, -74, -46]}

# Both hands on a pole, which is drawn upright and levelled to strike.
pikeman:
  like: fighter
  idle: {weapon.turn: [0, 0, 2, 2]}
  walk: {weapon.turn: [14, 18], weapon.x: [-4], weapon.y: [-2]}
  melee: &thrust
    body.turn: [0, -9, 14, 10, 0]
    weapon.turn: [0, 78, 58, 62, 0]
    weapon.x: [0, -24, -6, -9, 0]
    weapon.y: [0, -3, -7, -6, 0]
  shoot: *thrust
  cast: {weapon.turn: [0, 6, 24, 18, 0], weapon.y: [0, -12, -4, -3, 0]}
  guard: {weapon.turn: [0, -3, -5, -4, 0], weapon.x: [0, 3, 5, 4, 0], weapon.y: [0, -4, -8, -6, 0]}
  hit: {weapon.turn: [0, 14, 10, 0, 0]}
  stumble: {weapon.turn: [0, 6, 10, 4, 0]}
  fall: {weapon.turn: [0, 14, 8, -6, -8]}
  prone: {weapon.turn: [6]}
  cheer: {weapon.turn: [0, -5, -5, 0], weapon.y: [-4, -16, -16, -6]}

bowman:
  like: fighter
  idle: {front-arm.turn: [0, 0, 2, 2], back-arm.turn: [0, 0, -3, -3]}
  walk: {front-arm.turn: [8, 4], back-arm.turn: [-4, -6]}
  melee: {front-arm.turn: [0, 4, -8, -4, 0], front-arm.x: [0, -4, 3, 2, 0], shot.x: [0, -6, 16, 12, 0], back-arm.x: [0, -4, 10, 8, 0], back-arm.turn: []}
  shoot: &loose
    body.turn: [0, -13, -9, -5, 0]
    head.turn: [0, 2, 0, 0, 0]
    front-leg.turn: [0, -12, -12, -8, 0]
    back-leg.turn: [0, 8, 8, 5, 0]
    front-arm.turn: [0, 0, -3, 3, 0]
    front-arm.x: [0, 2, 3, 1, 0]
    string.x: [0, -18, -34, -34, 0, 6, 5, 3, 4, 2, 0, 0, 0]
    shot.x: [0, -4, -8, -8, 16, 0, 0, 0, 0, 0, 0, 0, 0]
    shot.hide: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 0]
    back-arm.turn: [0, -4, -30, -20, 0]
    back-arm.x: [0, -5, -7, -4, 0]
  cast: *loose
  guard: {front-arm.turn: [0, 4, 8, 6, 0], back-arm.turn: []}
  evade: {back-arm.turn: [0, 0, -10, -6, 0]}
  hit: {back-arm.turn: [0, 20, 14, 0, 0]}
  stumble: {front-arm.turn: [0, 4, 4, 0, 0]}
  fall: {front-arm.turn: [0, 10, 16, 24, 28], shot.hide: [0, 1, 1, 1, 1]}
  prone: {shot.hide: [1]}
  cheer: {front-arm.turn: [-6, -16, -16, -8], shot.hide: [1], back-arm.turn: [60, 150, 150, 80]}

# The weapon turns at the shoulder, and has the arms in it.
gunner:
  like: fighter
  idle: {weapon.turn: [0, 0, 2, 2]}
  walk: {weapon.turn: [6, 9]}
  melee: {weapon.turn: [0, 12, -4, 0, 0], weapon.x: [0, -7, 9, 7, 0]}
  shoot: &fire
    body.turn: [0, 5, -14, -7, 0]
    head.turn: [0, 4, -4, -2, 0]
    weapon.turn: [0, 2, 0, 2, 0]
    weapon.x: [0, 2, -4, -2, 0]
    figure.x: [0, 0, -5, -3, 0]
  cast: *fire
  guard: {weapon.turn: [0, 4, 6, 5, 0], weapon.x: [0, 2, 5, 4, 0]}
  hit: {weapon.turn: [0, 14, 12, 0, 0]}
  stumble: {weapon.turn: [0, 4, 8, 2, 0]}
  fall: {weapon.turn: [0, 14, 24, 44, 52]}
  cheer: {weapon.turn: [2, 0], body.turn: [-6, -16, -16, -8], head.turn: [-3, -6]}

# A sling in the back hand, drawn behind the head.
slinger:
  like: fighter
  idle: {back-arm.turn: [0, 3, 0, -3], weapon.turn: [-8, 0, 6, 0]}
  walk: {back-arm.turn: [-8, 2], weapon.turn: [-6, -22]}
  melee: {front-arm.turn: [0, 34, -12, -4, 0], charm.turn: [0, 0, -80, -60, 0], weapon.turn: [0, -10, -40, -30, 0], back-arm.turn: [0, 6, -16, -10, 0]}
  shoot: &sling
    back-arm.turn: [0, -16, 18, 14, 0]
    weapon.turn: [0, -62, 24, 30, 0]
    shot.hide: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0]
    front-arm.turn: [0, -10, 16, 12, 0]
    charm.turn: [0, 20, -20, -26, 0]
  cast: *sling
  guard: {back-arm.turn: [0, -8, -14, -10, 0], weapon.turn: [0, -10, -24, -14, 0], front-arm.turn: [0, -10, -18, -14, 0]}
  evade: {back-arm.turn: [0, 0, 6, 4, 0]}
  hit: {back-arm.turn: [0, -10, -8, 0, 0], weapon.turn: [0, 14, -20, -6, 0]}
  stumble: {back-arm.turn: [0, -14, -18, -4, 0], weapon.turn: [0, -24, -30, -8, 0]}
  fall: {back-arm.turn: [0, -10, 6, 8, 8], weapon.turn: [0, 14, 20, 0, 0], front-arm.turn: [0, 10, -10, 20, 34]}
  prone: {weapon.turn: [0]}
  cheer: {back-arm.turn: [0, 10, 10, 2], weapon.turn: [-40, -10, 16, -10], front-arm.turn: [-4, -18, -18, -6]}

# The front fist is drawn raised.
brawler:
  like: fighter
  melee: &punch {front-arm.turn: [0, -16, 40, 48, 0], front-arm.x: [0, -3, 6, 4, 0], back-arm.turn: [0, -24, 30, 22, 0]}
  shoot: *punch
  cast: {front-arm.turn: [0, -22, 20, 14, 0]}
  guard: {front-arm.turn: [0, -8, -14, -12, 0], back-arm.turn: [0, -22, -44, -38, 0]}
  cheer: {front-arm.turn: [-6, -28, -28, -10], back-arm.turn: [60, 125, 125, 76]}

# A heavy swordsman, whose front arm hangs free.
brute:
  like: swordsman
  idle: {ms: [2300], body.y: [0, 1.3], head.y: [0, 0, 0.5, 0.5], front-arm.y: [], front-arm.turn: [0, 0, -3, -3], back-arm.turn: [0, 0, 2, 2], weapon.turn: [0, 0, -4, -4]}
  walk: {figure.y: [0, -2, 0, -2], body.turn: [5, 0], front-leg.turn: [-20, 2, 22, 2], back-leg.turn: [16, -4, -26, -4], front-arm.turn: [8, -14]}
  melee: &swing
    body.turn: [0, -11, 11, 9, 0]
    back-arm.turn: [0, 42, -92, -84, 0]
    back-arm.x: [0, 0, 13, 12, 0]
    back-arm.y: [0, 0, 7, 7, 0]
    weapon.turn: [0, -72, -14, -12, 0]
    weapon.tall: [0, 0, -215, -210, 0]
    front-arm.turn: [0, -34, 10, 6, 0]
    front-arm.x: []
  shoot: *swing
  cast: {front-arm.turn: [0, -80, -60, -40, 0]}
  guard: {front-arm.turn: [0, -60, -125, -105, 0], front-arm.x: [], front-arm.y: []}
  cheer: {ms: [820], figure.y: [0, -4, -5, 0], figure.tall: [-2, 2, 0, -1], front-arm.turn: [-80, -140, -140, -95], front-leg.turn: [], back-leg.turn: []}

# It never leaves the ground, it strikes by dropping its fist, and it sinks where it stands.
colossus:
  like: brute
  idle: {ms: [3400], body.y: [0, 0.8], head.y: [0, 0, 0.4, 0.4], head.turn: [0, 1], front-arm.turn: [0, 0, -2, -2], weapon.turn: [0, 0, -2.5, -2.5], cape.turn: [0, 1.2, 0, -1]}
  walk:
    figure.y: []
    body.y: [2.5, -0.5, 2.5, -0.5]
    body.turn: [2, 4, 1, -3]
    front-leg.turn: [-9, 0, 10, -4]
    front-leg.y: [0, 0, 0, -6]
    back-leg.turn: [8, -4, -10, 0]
    back-leg.y: [0, -6, 0, 0]
    front-arm.turn: [5, -9]
    back-arm.turn: [-5, 5]
    weapon.turn: [2, -8]
    cape.turn: [2, 4]
  melee: &slam
    body.turn: [0, -8, 13, 11, 0]
    body.y: [0, -1, 6, 5, 0]
    front-leg.turn: [0, -4, -12, -10, 0]
    back-leg.turn: [0, 0, 10, 8, 0]
    front-arm.turn: [0, -150, -42, -36, 0]
    back-arm.turn: [0, -4, 14, 10, 0]
    back-arm.x: []
    back-arm.y: []
    weapon.turn: [0, 2, -30, -24, 0]
    weapon.tall: []
    cape.turn: [0, 3, -3, -4, 0]
  shoot:
    <<: *slam
    body.y: [0, 0, 3, 2, 0]
    front-arm.turn: [0, -165, -95, -60, 0]
  cast: {figure.y: [], body.turn: [0, -4, 5, 3, 0], back-arm.turn: [0, 26, 18, 10, 0], weapon.turn: [0, -28, -24, -14, 0], cape.turn: []}
  guard: {figure.tall: [], body.y: [0, 1, 3, 2, 0], front-leg.turn: [0, -3, -6, -4, 0], back-leg.turn: [0, 3, 6, 4, 0], cape.turn: []}
  evade: {figure.turn: [], figure.y: [], figure.tall: [], body.turn: [0, 2, -9, -6, 0], front-leg.turn: [0, -2, -8, -4, 0], back-leg.turn: [], cape.turn: [0, 0, 6, 4, 0]}
  hit: {figure.turn: [], body.turn: [0, -5, -4, 1, 0], head.turn: [0, -7, -4, 1, 0], front-leg.turn: [], front-arm.turn: [0, -8, -5, 1, 0], back-arm.turn: [0, 6, 4, 0, 0], weapon.turn: [0, -10, -9, -2, 0], cape.turn: [0, 3, 3, 0, 0]}
  stumble: {figure.turn: [], figure.y: [], body.turn: [0, 8, 9, 3, 0], head.turn: [0, -8, -4, 1, 0], back-leg.turn: [0, 8, 10, 3, 0], front-leg.turn: [0, -3, -8, -3, 0], cape.turn: []}
  fall:
    figure.turn: []
    figure.x: []
    figure.y: [0, 0, 4, 20, 19]
    body.turn: [0, -5, 2, 14, 13]
    head.turn: [0, -8, 4, 18, 20]
    head.y: [0, 0, 0, 4, 4]
    front-leg.turn: [0, 0, -24, -74, -72]
    back-leg.turn: [0, 0, 24, 74, 72]
    front-arm.turn: [0, -10, -20, -52, -50]
    back-arm.turn: [0, 6, 8, 0, 0]
    weapon.turn: [0, -10, -24, -62, -70]
    cape.turn: []
    cape.tall: [0, 0, -4, -26, -26]
  prone:
    ms: [3400]
    figure.turn: []
    figure.x: []
    figure.y: [17]
    body.turn: [5, 6]
    head.turn: [3, 5]
    front-leg.turn: [-66]
    back-leg.turn: [66]
    front-arm.turn: [-40]
    back-arm.turn: [14]
    weapon.turn: [-26]
    cape.turn: []
    cape.tall: [-22]
  cheer: {ms: [1500], figure.y: [], figure.tall: [], body.y: [1, -0.5], front-arm.turn: [-125, -150], back-arm.turn: [40, 56], weapon.turn: [-42, -56], cape.turn: [0, 2]}

# Four legs, and a bite.
beast:
  like: plain
  idle: {ms: [1300], figure.tall: [], figure.wide: [], body.y: [0, 1.3], head.turn: [0, 0, 3, 3], jaw.turn: [0, -7, 0, -7], tail.turn: [-8, 10]}
  walk:
    figure.y: [0, -7, -3, 0]
    figure.turn: [-4, -2, 5, 3]
    front-leg.turn: [-10, -44, -14, 32]
    far-front-leg.turn: [20, -26, -30, 24]
    back-leg.turn: [6, 34, 4, -34]
    far-back-leg.turn: [-16, 30, 20, -26]
    head.turn: [3, 0, -3, 0]
    tail.turn: [-30, -44]
  melee: &bite
    figure.turn: [0, 3, -9, 4, 0]
    figure.tall: [0, -8, 0, 0, 0]
    figure.y: [0, 0, -6, 0, 0]
    head.turn: [0, -14, 16, 10, 0]
    head.x: [0, -3, 5, 3, 0]
    jaw.turn: [0, 16, 22, -14, -14, 0, 0]
    front-leg.turn: [0, -16, -46, -10, 0]
    far-front-leg.turn: [0, -8, -34, -4, 0]
    back-leg.turn: [0, -10, 26, 12, 0]
    far-back-leg.turn: [0, -10, 30, 14, 0]
    tail.turn: [0, 14, -36, -20, 0]
  shoot: &howl {figure.turn: [0, -5, 3, 2, 0], figure.y: [], head.turn: [0, -30, 6, 4, 0], jaw.turn: [0, 6, 16, 12, 0], tail.turn: [0, -20, 10, 6, 0]}
  cast: *howl
  guard: {head.turn: [0, 8, 16, 12, 0], jaw.turn: [0, -10, -14, -12, 0], front-leg.turn: [0, -10, -20, -14, 0], tail.turn: [0, -20, -40, -30, 0]}
  evade: {front-leg.turn: [0, 0, -34, -14, 0], far-front-leg.turn: [0, 0, -24, -10, 0], tail.turn: [0, 0, 20, 10, 0], head.turn: [0, 4, 10, 6, 0]}
  hit: {figure.turn: [0, -8, -5, 1, 0], head.turn: [0, -22, -12, 4, 0], jaw.turn: [0, 14, 10, 0, 0], tail.turn: [0, -40, -50, -16, 0]}
  stumble: {figure.turn: [0, 10, 12, 4, 0], head.turn: [0, -24, -14, 0, 0], back-leg.turn: [0, 24, 20, 4, 0], tail.turn: [0, 20, 14, 0, 0]}
  fall:
    figure.turn: [0, -10, -4, 2, 0]
    figure.x: []
    figure.y: [0, -3, 4, 18, 17]
    head.turn: [0, -22, -12, 20, 18]
    head.y: [0, 0, 0, 9, 9]
    jaw.turn: [0, 14, 10, -12, -12]
    front-leg.turn: [0, -20, -40, -80, -78]
    far-front-leg.turn: [0, -10, -30, -62, -60]
    back-leg.turn: [0, 0, 20, 60, 58]
    far-back-leg.turn: [0, 0, 30, 80, 78]
    tail.turn: [0, -20, -10, -80, -76]
  prone:
    figure.turn: []
    figure.x: []
    figure.y: [16]
    head.turn: [2, 5]
    front-leg.turn: [-76]
    far-front-leg.turn: [-58]
    back-leg.turn: [56]
    far-back-leg.turn: [76]
    tail.turn: [-66, -58]
  cheer: {ms: [900], figure.y: [], figure.tall: [], figure.turn: [-4, -7], head.turn: [-30, -38], jaw.turn: [2, 12], tail.turn: [-16, 14, -16, 14]}

spider:
  like: plain
  idle: {ms: [1400], figure.tall: [], figure.wide: [], tail.turn: [0, 3], head.y: [0, 0, 1.4, 1.4], arm.turn: [0, -8, 2, -3], jaw.wide: [0, -16, 0, 0]}
  walk:
    figure.y: [0, -1.5, 0, -1.5]
    figure.turn: []
    back-leg.turn: [12, -4, 12, -4]
    middle-leg.turn: [-6, 14, -6, 14]
    front-leg.turn: [18, -14, 18, -14]
    far-front-leg.turn: [-18, 6, -18, 6]
    far-back-leg.turn: [-8, 12, -8, 12]
    arm.turn: [12, -10, 12, -10]
    tail.turn: [3, -2]
  melee: &pounce
    figure.turn: [0, -13, 8, 5, 0]
    head.turn: [0, -14, 6, 4, 0]
    head.x: [0, 0, 5, 3, 0]
    jaw.turn: [0, -32, 10, 6, 0]
    jaw.wide: [0, 30, -24, -16, 0]
    arm.turn: [0, -30, 30, 22, 0]
    far-front-leg.turn: [0, -50, -10, -4, 0]
    back-leg.turn: [0, 16, -10, -6, 0]
    middle-leg.turn: [0, 12, -8, -4, 0]
  shoot: &spin {figure.y: [], tail.turn: [0, -10, 26, 18, 0], head.turn: [0, -6, 6, 4, 0], arm.turn: [0, -20, 10, 6, 0]}
  cast: *spin
  guard: {arm.turn: [0, 10, 18, 14, 0], far-front-leg.turn: [0, -30, -56, -44, 0], head.x: [0, -2, -4, -3, 0]}
  evade: {back-leg.turn: [0, 0, 20, 10, 0], far-front-leg.turn: [0, 0, -24, -10, 0]}
  hit: {figure.turn: [0, -9, -6, 1, 0], head.turn: [0, -14, -8, 2, 0], arm.turn: [0, -26, -14, 4, 0], far-front-leg.turn: [0, -34, -20, 0, 0], back-leg.turn: [0, 12, 8, 0, 0]}
  stumble: {figure.turn: [0, 12, 14, 4, 0], tail.turn: [0, 16, 12, 0, 0]}
  fall:
    figure.turn: [0, -14, -80, -172, -166]
    figure.x: [0, 0, 36, 6, 8]
    figure.y: [0, -6, -56, -86, -88]
    back-leg.turn: [0, 12, 10, -20, -26]
    middle-leg.turn: [0, 8, 10, -20, -30]
    far-front-leg.turn: [0, -30, -10, 30, 40]
    arm.turn: [0, -26, 0, 30, 40]
  prone:
    ms: [900]
    figure.turn: [-166]
    figure.x: [8]
    figure.y: [-88]
    back-leg.turn: [-16, 0]
    middle-leg.turn: [-2, -22]
    front-leg.turn: [-26, 0]
    far-front-leg.turn: [0, 22]
    arm.turn: [40, 26]
  cheer: {figure.y: [0, -6, -7, 0], figure.turn: [-8], arm.turn: [-30, 0], far-front-leg.turn: [-20, -56], back-leg.turn: [10]}

# It hovers, and strikes with its feet.
bird:
  like: plain
  idle: &hover
    ms: [760]
    figure.tall: []
    figure.wide: []
    figure.y: [-3, -2, -7, -8]
    wing.turn: [8, -22, -52, -14]
    far-wing.turn: [-8, 22, 52, 14]
    wing.wide: [0, -14, -30, -18]
    wing.tall: [0, -8, -24, -14]
    far-wing.wide: [0, -14, -30, -18]
    far-wing.tall: [0, -8, -24, -14]
    tail.turn: [-4, 6]
    front-leg.turn: [0, -4, 10, 8]
    back-leg.turn: [-4, -6, 6, 4]
  walk:
    <<: *hover
    figure.y: [-8, -7, -13, -14]
    figure.turn: []
    body.turn: [18]
    head.turn: [-12]
    front-leg.turn: [34]
    back-leg.turn: [24]
  melee: &rake
    figure.turn: []
    figure.tall: []
    figure.y: [-3, -20, -6, -8, -3]
    body.turn: [0, 10, -34, -24, 0]
    head.turn: [0, -4, 22, 16, 0]
    wing.turn: [0, 14, -24, -40, 0]
    far-wing.turn: [0, -14, 20, 46, 0]
    front-leg.turn: [0, 30, -40, -26, 0]
    back-leg.turn: [0, 20, -56, -36, 0]
  shoot: &buffet {figure.y: [-3, -12, -8, -6, -3], wing.turn: [0, 16, -66, -46, 0], far-wing.turn: [0, -16, 66, 46, 0], head.turn: [0, -8, 6, 4, 0]}
  cast: *buffet
  guard: {figure.y: [-3], wing.turn: [0, -40, -76, -60, 0], far-wing.turn: [0, 10, 22, 16, 0], far-wing.wide: [0, -10, -24, -16, 0], head.turn: [0, 4, 10, 6, 0]}
  evade: {figure.y: [-3, -2, -20, -14, -3], wing.turn: [0, 14, -56, -20, 0], far-wing.turn: [0, -14, 56, 20, 0]}
  hit: {figure.y: [-3], head.turn: [0, -16, -8, 3, 0], wing.turn: [0, 18, -20, -8, 0], far-wing.turn: [0, 30, 40, 10, 0]}
  stumble: {head.turn: [0, -18, -8, 3, 0], wing.turn: [0, 14, -30, -8, 0], far-wing.turn: [0, -14, 30, 8, 0]}
  fall: {head.turn: [0, -16, 8, -10, -6], wing.turn: [0, 18, 24, -90, -112], far-wing.turn: [0, 30, -10, 90, 116], wing.wide: [0, 0, 0, -20, -24]}
  prone: {head.turn: [14], wing.turn: [-112], wing.wide: [-24], far-wing.turn: [104, 80]}
  cheer:
    <<: *hover
    ms: [520]
    figure.y: [-8, -6, -18, -20]
    head.turn: [-10]

dragon:
  like: plain
  idle:
    ms: [2400]
    figure.tall: []
    figure.wide: []
    body.y: [0, 0.8]
    neck.turn: [0, 0, 3, 3]
    head.turn: [0, 0, -2, -2]
    jaw.turn: [0, -7]
    wing.turn: [3, -4, -13, -4]
    wing.tall: [0, -4, -12, -4]
    far-wing.turn: [-2, 2, 9, 2]
    far-wing.tall: [0, -4, -12, -4]
    tail.turn: [0, 4, 0, -4]
  walk:
    figure.y: [0, -1.5, 0, -1.5]
    figure.turn: []
    neck.turn: [8, 11, 8, 11]
    head.turn: [-6]
    front-leg.turn: [-18, 0, 16, 0]
    far-front-leg.turn: [18, 0, -16, 0]
    back-leg.turn: [14, 0, -16, 0]
    wing.turn: [0, -24]
    far-wing.turn: [0, 14]
    tail.turn: [8, -4]
  melee: &snap
    figure.turn: []
    figure.tall: []
    body.turn: [0, -6, 7, 5, 0]
    neck.turn: [0, -14, 44, 36, 0]
    head.turn: [0, -6, -24, -20, 0]
    jaw.turn: [0, 12, 18, -15, -15, -4, 0]
    front-leg.turn: [0, -14, -10, -6, 0]
    wing.turn: [0, 8, -30, -22, 0]
    far-wing.turn: [0, 8, -14, -10, 0]
    tail.turn: [0, 6, 12, 6, 0]
  shoot: &breathe
    <<: *snap
    figure.x: []
    figure.y: []
    neck.turn: [0, -16, 32, 30, 0]
    head.turn: [0, -16, -20, -18, 0]
    jaw.turn: [0, -12, 14, 12, 0]
  cast: *breathe
  guard: {figure.tall: [0, -2, -4, -3, 0], figure.wide: [], figure.turn: [], wing.turn: [0, 24, 50, 42, 0], neck.turn: [0, -4, -8, -6, 0], head.turn: [0, 14, 28, 22, 0], jaw.turn: [0, -10, -14, -12, 0]}
  evade: {figure.turn: [0, 0, -7, -4, 0], figure.y: [0, 0, -5, -2, 0], figure.tall: [], neck.turn: [0, 2, -16, -10, 0], wing.turn: [0, 8, -40, -20, 0], far-wing.turn: [0, -6, 24, 12, 0]}
  hit: {figure.turn: [], figure.wide: [], body.turn: [0, -5, -4, 1, 0], neck.turn: [0, -14, -8, 3, 0], head.turn: [0, -16, -10, 2, 0], jaw.turn: [0, 12, 8, 0, 0], wing.turn: [0, -20, -12, 2, 0]}
  stumble: {figure.turn: [], figure.y: [], body.turn: [0, 7, 8, 2, 0], neck.turn: [0, 10, 14, 4, 0], head.turn: [0, -34, -30, -8, 0], jaw.turn: [0, 12, 8, 0, 0], tail.turn: [0, 16, 10, 0, 0]}
  fall:
    figure.turn: []
    figure.x: []
    figure.y: [0, 0, 2, 9, 8]
    body.turn: [0, -6, 2, 20, 19]
    neck.turn: [0, -14, 6, 74, 72]
    head.turn: [0, -20, -24, -70, -68]
    jaw.turn: [0, 14, 10, -12, -12]
    front-leg.turn: [0, -6, -20, -62, -60]
    front-leg.y: [0, 0, 1, 9, 9]
    far-front-leg.turn: [0, 0, -16, -56, -54]
    far-front-leg.y: [0, 0, 1, 8, 8]
    back-leg.turn: [0, 0, 10, 46, 44]
    wing.turn: [0, 8, -10, -78, -74]
    far-wing.turn: [0, 8, -10, -64, -60]
    wing.tall: [0, 0, 0, -22, -22]
    far-wing.tall: [0, 0, 0, -22, -22]
    tail.turn: [0, 10, 0, -26, -24]
  prone:
    figure.turn: []
    figure.x: []
    figure.y: [8]
    body.turn: [14]
    neck.turn: [34, 37]
    head.turn: [-36]
    front-leg.turn: [-58]
    front-leg.y: [7]
    far-front-leg.turn: [-52]
    far-front-leg.y: [7]
    back-leg.turn: [44]
    wing.turn: [-56, -52]
    far-wing.turn: [-42]
    tail.turn: [-18]
  cheer: {ms: [1000], figure.y: [], figure.tall: [], body.turn: [-4, -7], neck.turn: [-4, -8], head.turn: [-26, -34], jaw.turn: [4, 14], wing.turn: [6, -34], far-wing.turn: [-4, 20], tail.turn: [4, 12]}

# Its length bends between the tail, four coils and the neck. Odd coils are drawn high, and even ones low.
serpent:
  like: plain
  idle:
    ms: [2200]
    figure.tall: []
    figure.wide: []
    tail.turn: [0, 12, 0, -10]
    coil-1.y: [-4, 1, 6, 1]
    coil-2.y: [0, -3, -1, 1]
    coil-3.y: [6, 1, -4, 1]
    coil-4.y: [-1, 1, 0, -2]
    neck.turn: [0, 3, 0, -3]
    head.turn: [0, -3, 0, 3]
    jaw.turn: [0, -10]
  walk:
    figure.y: []
    figure.turn: []
    tail.x: [0, 20, 22, 4]
    tail.turn: [-14, 10, 16, -4]
    coil-1.x: [-2, 4, 14, 8]
    coil-1.y: [2, -14, -4, 10]
    coil-2.x: [0, -8, 6, 12]
    coil-3.x: [2, -6, -4, 6]
    coil-3.y: [-2, 12, 2, -16]
    coil-4.x: [2, 2, -8, -6]
    neck.turn: [8, 12]
    head.turn: [-6, -10]
  melee: &strike
    figure.turn: []
    figure.tall: []
    tail.x: [0, 40, 14, 8, 0]
    tail.turn: [0, 20, -14, -8, 0]
    coil-1.x: [0, 26, 14, 8, 0]
    coil-1.y: [0, -16, 12, 8, 0]
    coil-2.x: [0, 12, 14, 8, 0]
    coil-3.x: [0, -4, 16, 10, 0]
    coil-3.y: [0, -20, 14, 10, 0]
    coil-4.x: [0, -18, 16, 10, 0]
    neck.x: [0, -20, 16, 10, 0]
    neck.turn: [0, -14, 40, 30, 0]
    head.turn: [0, 6, -28, -20, 0]
    jaw.turn: [0, 12, 18, -16, -16, -4, 0]
  shoot: &spit
    <<: *strike
    figure.x: []
    figure.y: []
    jaw.turn: [0, -12, 14, 10, 0]
  cast: *spit
  guard:
    figure.tall: []
    figure.wide: []
    figure.turn: []
    tail.x: [0, 26, 46, 36, 0]
    coil-1.x: [0, 18, 32, 26, 0]
    coil-1.y: [0, -8, -16, -12, 0]
    coil-2.x: [0, 10, 18, 14, 0]
    coil-3.y: [0, -10, -20, -16, 0]
    coil-4.x: [0, -6, -12, -10, 0]
    neck.x: [0, -6, -12, -10, 0]
    head.turn: [0, 14, 28, 22, 0]
    jaw.turn: [0, -12, -16, -14, 0]
  evade: {figure.turn: [], figure.y: [], figure.tall: [], neck.x: [0, 0, -14, -9, 0], coil-4.x: [0, 0, -10, -6, 0], neck.turn: [0, 4, -22, -14, 0], head.turn: [0, 0, 14, 8, 0], coil-3.y: [0, 4, -14, -8, 0]}
  hit: &writhe {figure.turn: [], figure.wide: [], figure.y: [], neck.turn: [0, -16, -10, 3, 0], head.turn: [0, -18, -8, 2, 0], jaw.turn: [0, 14, 8, 0, 0], coil-3.y: [0, -12, 8, -2, 0], coil-1.y: [0, 4, -12, 4, 0], tail.turn: [0, 0, 26, -12, 0]}
  stumble:
    <<: *writhe
    neck.turn: [0, 18, 22, 6, 0]
    head.turn: [0, -36, -30, -8, 0]
  fall:
    figure.turn: []
    figure.x: []
    figure.y: []
    tail.turn: [0, 26, 0, -46, -42]
    coil-1.y: [0, -8, 0, 14, 13]
    coil-3.y: [0, -12, -4, 18, 17]
    neck.turn: [0, -16, 10, 74, 72]
    neck.y: [0, 0, 2, 10, 10]
    neck.x: [0, 0, -2, -10, -10]
    head.turn: [0, -20, -24, -62, -60]
    jaw.turn: [0, 14, 10, -14, -14]
  prone: {figure.turn: [], figure.x: [], figure.y: [], tail.turn: [-30, -18], coil-1.y: [12, 9], coil-3.y: [12, 15], neck.turn: [48], neck.y: [6], neck.x: [-6], head.turn: [-42, -45]}
  cheer: {ms: [900], figure.y: [], figure.tall: [], tail.turn: [-14, 24], coil-1.y: [-12, 6], coil-3.y: [6, -14], neck.turn: [-2, -8], head.turn: [-20, -30], jaw.turn: [2, 14]}
