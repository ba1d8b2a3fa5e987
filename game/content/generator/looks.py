"""What each theme is made of. A name that is listed twice is picked twice as often."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Names = tuple[str, ...]
HOUSES = ("tiled house", "slate house", "shingle house", "mossy house")


class Piece(NamedTuple):
    """A shape filled from `paints`, with a little `litter` beside it, and `trees` on half of it."""

    shape: Literal["line", "straggle", "blob", "patch", "house", "one"]
    paints: Names
    litter: Names = ()
    trees: Names = ()


@dataclass(frozen=True)
class Look:
    """`screens` block sight, as a `block` does on one square, and `extras` need not.

    `mass` fills a ridge, `rim` is the edge of the map, and `fringe` stands along that.
    """

    floor: str
    road: str
    plans: Names
    rim: Names
    mass: Names
    waters: Names
    screens: tuple[Piece, ...]
    extras: tuple[Piece, ...]
    fringe: Names
    scatter: Names
    dapple: Names = ("sun", "cloud")
    patches: Names = ()
    block: Names = ("thicket",)
    masonry: str = "wall"
    bridge: str = "wooden bridge"
    rubble: str = "rubble"
    lamp: str = "brazier"
    camp: Names = ("tent", "campfire", "crates", "tent")
    night: bool = False
    mist: bool = False


_HEDGE = Piece("line", ("thicket",))
_BRAKE = Piece("blob", ("thicket",))
_OLD_WALL = Piece("line", ("wall",), ("rubble",))
_HOUSE = Piece("house", HOUSES, ("barrels", "crates", "barrels", "well"))
_BOULDER = Piece("one", ("boulder",), ("rubble",))

_FIELD = Look(
    floor="grass",
    road="road",
    plans=("river", "river", "ruin", "lake", "village", "stones", "hall"),
    rim=("oak", "oak", "oak", "pine"),
    mass=("oak",),
    waters=("water",),
    screens=(_HEDGE, _BRAKE, _OLD_WALL, _HOUSE),
    extras=(_HOUSE, _BRAKE, _BOULDER, Piece("one", ("oak",)), _BOULDER),
    fringe=("thicket", "oak"),
    scatter=("flowers", "flowers", "weeds"),
)
_WHEAT = Piece("patch", ("wheat",), ("haystack", "sack"))
_HARVEST = replace(
    _FIELD,
    rim=("maple", "birch"),
    mass=("maple", "birch"),
    screens=(_WHEAT, _HEDGE, _HOUSE),
    extras=(_WHEAT, _HOUSE, _WHEAT, Piece("one", ("haystack",), ("pumpkins",)), Piece("one", ("maple",))),
    fringe=("thicket", "birch"),
    scatter=("flowers", "leaves", "weeds", "straw"),
    patches=("stubble",),
    masonry="sandstone",
)
_MOOR = replace(
    _FIELD,
    floor="heath",
    road="track",
    plans=("stones", "ruin", "ridge", "lake", "river"),
    rim=("crag",),
    mass=("crag",),
    waters=("mere",),
    screens=(_BRAKE, _OLD_WALL, Piece("blob", ("crag",), ("boulder",))),
    extras=(_BRAKE, _BOULDER, Piece("one", ("snag",)), Piece("blob", ("mud",)), Piece("one", ("menhir",))),
    fringe=("snag", "boulder", "thicket"),
    scatter=("weeds", "flowers", "weeds"),
)


def _wood(floor: str, trees: Names, scatter: Names) -> Look:
    copse, tree = Piece("blob", ("thicket",), trees, trees), Piece("one", trees, ("thicket",))
    return Look(
        floor=floor,
        road="road",
        plans=("river", "ruin", "ridge", "lake", "stones"),
        rim=trees,
        mass=trees,
        waters=("mere",) if floor == "fen" else ("water",),
        screens=(copse, _BRAKE, copse),
        extras=(copse, tree, _BRAKE, tree, Piece("one", ("log",)), tree, _BOULDER, copse, tree),
        fringe=(*trees, "thicket"),
        scatter=scatter,
    )


_TOWN = Look(
    floor="cobbles",
    road="paving",
    plans=("village", "village", "canal", "hall", "ruin"),
    rim=HOUSES,
    mass=("wall",),
    waters=("water",),
    screens=(_HOUSE, _HOUSE, Piece("straggle", ("crates", "barrels", "stall"))),
    extras=(_HOUSE, _HOUSE, Piece("one", ("oak", "lamp")), _HOUSE, _HOUSE, Piece("one", ("stall",)), _HOUSE),
    fringe=("barrels", "crates", "lamp", "oak", "lamp"),
    scatter=("cracks", "weeds", "leaves"),
    patches=("lawn",),
    block=("crates", "barrels"),
    lamp="lamp",
    camp=("barrels", "crates"),
)
_OUTCROP = Piece("blob", ("rock",), ("stalagmites", "scree"))
_SPIKES = Piece("one", ("stalagmites",), ("scree",))
_SCREE = Piece("blob", ("scree",))
_CAVE = Look(
    floor="cave",
    road="",
    plans=("river", "ridge", "lake", "ruin", "hall"),
    rim=("rock",),
    mass=("rock",),
    waters=("pit", "mere"),
    screens=(_OUTCROP, _OUTCROP, Piece("straggle", ("stalagmites", "stalagmites", "crystals"))),
    extras=(
        Piece("blob", ("mere",), ("crystals",)),
        _OUTCROP,
        _SPIKES,
        _SCREE,
        Piece("one", ("amethyst",)),
        _SPIKES,
        Piece("one", ("ribs",)),
    ),
    patches=("paving",),
    fringe=("stalagmites", "stalagmites", "crystals", "amethyst"),
    scatter=("cracks", "glowcaps", "bones", "cracks"),
    dapple=("cloud",),
    block=("stalagmites",),
    bridge="stone bridge",
    rubble="scree",
    camp=("campfire", "crates"),
)
_FORGE = replace(
    _CAVE,
    waters=("lava",),
    screens=(_OUTCROP, _OUTCROP, Piece("straggle", ("stalagmites", "broken pillar"), ("scree",))),
    masonry="sandstone",
    extras=(
        Piece("blob", ("lava",)),
        Piece("blob", ("gold",), ("hoard",)),
        _SPIKES,
        _OUTCROP,
        Piece("one", ("broken pillar", "pillar"), ("scree",)),
        _SPIKES,
        Piece("one", ("anvil", "ribs")),
        _SPIKES,
        _SPIKES,
    ),
    fringe=("stalagmites", "stalagmites", "brazier", "coal"),
    scatter=("cracks", "cracks", "bones", "coins"),
)
_PINES = Piece("straggle", ("snowy pine", "snowy pine", "snowy boulder"), ("snowy pine",))
_PINE = Piece("one", ("snowy pine",))
_CRAG = Piece("blob", ("crag",), ("snowy boulder", "rubble"))
_DRIFT = Piece("blob", ("drift",))
_PASS = Look(
    floor="snow",
    road="track",
    plans=("river", "ridge", "ruin", "lake", "hall"),
    rim=("crag",),
    mass=("crag",),
    waters=("pit", "icy water"),
    screens=(_CRAG, _PINES, _OLD_WALL),
    extras=(_PINE, _DRIFT, Piece("one", ("snowy boulder",), ("rubble",)), _PINE, _DRIFT),
    fringe=("snowy pine", "snowy pine", "snowy boulder"),
    scatter=("tracks", "tracks", "bones"),
    dapple=("mist",),
    block=("snowy pine", "snowy boulder"),
    mist=True,
)
_TAIGA = replace(
    _PASS,
    floor="snowfield",
    plans=("river", "village", "ruin", "lake", "stones"),
    rim=("snowy pine",),
    waters=("icy water",),
    screens=(_PINES, _HOUSE, Piece("blob", ("glacier",), ("ice spires", "broken ice"))),
    extras=(_PINE, _DRIFT, Piece("one", ("ice spires",), ("broken ice",)), _PINE, _PINES),
    scatter=("tracks",),
    dapple=("cloud",),
    patches=("ice",),
    masonry="ice wall",
    rubble="broken ice",
)
_REEDS = Piece("blob", ("reeds",))
_MARSH = Look(
    floor="fen",
    road="road",
    plans=("river", "lake", "ruin", "river"),
    rim=("mere",),
    mass=("mere",),
    waters=("mere",),
    screens=(_REEDS, Piece("blob", ("reeds",), ("snag",))),
    extras=(Piece("blob", ("mere",), ("reeds",)), Piece("blob", ("mud",)), Piece("one", ("snag",)), _REEDS),
    fringe=("reeds", "reeds", "snag"),
    scatter=("weeds", "weeds", "toadstools"),
    block=("reeds",),
    mist=True,
)

LOOKS = {
    "field": (_FIELD, _HARVEST, _MOOR),
    "forest": (
        _wood("grass", ("pine", "oak"), ("weeds", "leaves", "toadstools", "flowers")),
        _wood("heath", ("maple", "birch"), ("leaves", "leaves", "leaves", "toadstools")),
        replace(
            _wood("fen", ("pine", "pine", "oak"), ("glowcaps", "leaves", "weeds")), night=True, mist=True
        ),
    ),
    "town": (_TOWN, replace(_TOWN, masonry="sandstone"), replace(_TOWN, night=True, dapple=("cloud",))),
    "cave": (_CAVE, _FORGE),
    "snow": (_PASS, _TAIGA),
    "marsh": (_MARSH,),
}
