"""Scenarios that side 1 plainly can win, each with the ending that it should come to."""

from dataclasses import replace

from game.rules.data.scenario import Join, MapEvent, Outfit
from tests.ai.plans import drawn, gate, layer, lever, place, unit

KNIGHT, ARCHER = unit("knight", 1), unit("archer", 1)
# It never comes out. Walled in, it leaves only the map's own way to win.
SEALED = unit("healer", 2, stance="post", hp=1, outfit=Outfit(arts=(), items=()))
BRIDGE = layer("bridge", "open", "water")

WINNABLE = {
    "door maze": (
        drawn(
            """
            K..#...+...#...
            A..+...#...#.g.
            ...#...#...+...
            #+####+#####+##
            ...#.......#...
            """,
            {"K": KNIGHT, "A": ARCHER, "g": SEALED},
        ),
        "last_standing",
    ),
    "an ogre and double doors": (
        drawn(
            "O...#....#g ....+....## ....+..G... ....#......",
            {"O": unit("ogre", 1), "g": SEALED},
            objective="hold",
        ),
        "hold",
    ),
    "a lever lowers a bridge": (
        drawn(
            "L.......~~..... ........bb...g. ......K.~~..... T.......~~.....",
            {"K": KNIGHT, "g": SEALED, "b": BRIDGE, "L": lever(add=("bridge",)), "T": lever(win=2)},
        ),
        "last_standing",
    ),
    "a lever removes the last enemy": (
        drawn("L..K..#g", {"K": KNIGHT, "g": replace(SEALED, name="Idol"), "L": lever(remove=("idol",))}),
        "last_standing",
    ),
    "one lever leads to the next": (
        drawn(
            """
            L...#..M#...#g
            ....a...#...##
            .K.A#...#....G
            ....#####....G
            ....b........G
            """,
            {"K": KNIGHT, "A": ARCHER, "g": SEALED, "a": gate("a"), "b": gate("b")}
            | {"L": lever(remove=("a",)), "M": lever(remove=("b",))},
            objective="escape",
        ),
        "escape",
    ),
    "a plate opens the way to a hill": (
        drawn(
            "P.....#....#g ......a..G.## ...K..#......",
            {"K": KNIGHT, "g": SEALED, "a": gate("a"), "P": place(remove=("a",))},
            objective="hold",
        ),
        "hold",
    ),
    "a win on entering, after two seals": (
        drawn(
            "L.........#g ....K.....## ...A....+..W M.......#...",
            {"K": KNIGHT, "A": ARCHER, "g": SEALED, "L": lever(name="l"), "M": place(name="m")}
            | {"W": place(after=("l", "m"), win=1)},
        ),
        "event",
    ),
    "a win on a fall": (
        drawn(
            "#g#.......#... ###K......+..c ...A......#...",
            {"K": KNIGHT, "A": ARCHER, "g": SEALED, "c": unit("goblin", 2, "Chief", stance="guard")},
            [MapEvent("falls", subject="chief", win=1)],
        ),
        "event",
    ),
    "a fall opens the gate": (
        drawn(
            "c........#..#g .........a..## .......K.#...G",
            {
                "K": KNIGHT,
                "g": SEALED,
                "a": gate("a"),
                "c": replace(SEALED, name="Warder"),
            },
            [MapEvent("falls", subject="warder", remove=("a",))],
            objective="escape",
        ),
        "escape",
    ),
    "an escort": (
        drawn(
            """
            ..........#...........#g
            .K........#....w......##
            VA.....................G
            .K........#.....w......G
            ..........#............G
            """,
            {"K": KNIGHT, "A": ARCHER, "V": unit("healer", 1, hp=3, must_escape=True)}
            | {"g": SEALED, "w": unit("goblin", 2)},
            objective="escape",
        ),
        "escape",
    ),
    "only the envoy can deliver": (
        drawn(
            ".K..........#g V.......w...## .K...........W",
            {"K": KNIGHT, "V": unit("healer", 1, "Envoy", vital=True), "g": SEALED, "w": unit("goblin", 2)}
            | {"W": place(by_name="envoy", win=1)},
        ),
        "event",
    ),
    "a rescue": (
        drawn(
            "G...#..L#.#g GK..+...aV## GA..#...#...",
            {"K": KNIGHT, "A": ARCHER, "g": SEALED, "a": gate("a")}
            | {"V": unit("mage", 3, "Captive", hp=3, stance="post", must_escape=True)}
            | {"L": lever(remove=("a",), join=(Join("captive", 1),))},
            objective="escape",
            teams=((1, 3),),
        ),
        "escape",
    ),
    "waves on an empty board": (
        drawn(
            "$.........w .K......... .A........x",
            {"K": KNIGHT, "A": ARCHER, "w": unit("goblin", 2, arrives=3), "x": unit("goblin", 2, arrives=14)},
        ),
        "last_standing",
    ),
    "a run before anybody comes": (
        drawn(
            "K.....+.....G w.....#.....G",
            {"K": KNIGHT, "w": unit("dragon", 2, size=1, arrives=9)},
            objective="escape",
        ),
        "escape",
    ),
    "a wall of fire": (
        drawn(
            f"K..{'^' * 14}...G ...{'^' * 14}..## ...{'^' * 14}..#g",
            {"K": KNIGHT, "g": SEALED},
            objective="escape",
        ),
        "escape",
    ),
}
