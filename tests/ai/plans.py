"""Small scenarios drawn as text, for the bundled creatures."""

from dataclasses import replace

from game.ai import choose
from game.content.data.library import load_library
from game.rules.data.scenario import MapEvent, Placement, Scenario, Thing, Zone
from game.turns import play, start
from tests.rules.table import MARKS

LIBRARY = load_library()


def unit(creature, side, name="", **details):
    return Placement(name, creature, side, (0, 0), **details)


def gate(name, under="open"):
    """A locked door."""
    return Thing("door", (name,), locked=True), "wall", under


def layer(name, kind, under, absent=True):
    return Thing("layer", (name,), absent=absent), kind, under


def lever(**details):
    return MapEvent("use", **details)


def place(**details):
    return MapEvent("enter", **details)


def drawn(rows, key, events=(), **scenario):
    """`+` is a door, `$` a chest and `G` a goal. `key` gives other marks a unit, a thing or an event."""
    marks = {(x, y): mark for y, row in enumerate(rows.split()) for x, mark in enumerate(row)}
    kinds = {at: MARKS.get(mark, "open") for at, mark in marks.items()}
    units, events, things, beneath = [], list(events), [], {}

    def squares(mark):
        return tuple(at for at in marks if marks[at] == mark)

    def lay(thing, kind, under, own):
        things.append(replace(thing, squares=own, terrain=tuple((at, kind) for at in own)))
        beneath.update(dict.fromkeys(own, under))
        kinds.update(dict.fromkeys(own, under if thing.absent else kind))

    for at in squares("+"):
        lay(Thing("door"), "wall", "open", (at,))
    things += [Thing("chest", squares=(at,), gives=("salve",)) for at in squares("$")]
    for mark, meaning in key.items():
        if isinstance(meaning, Placement):
            units += [replace(meaning, at=at) for at in squares(mark)]
        elif isinstance(meaning, MapEvent):
            events.append(replace(meaning, squares=squares(mark)))
        else:
            lay(*meaning, squares(mark))
    terrain = tuple(tuple(kinds[x, y] for x in range(len(row))) for y, row in enumerate(rows.split()))
    zones = (Zone("goal", 0, squares("G")),) if squares("G") else ()
    parts = {"things": tuple(things), "beneath": tuple(beneath.items()), "events": tuple(events)}
    return Scenario(terrain, tuple(units), zones, **parts, **scenario)


def played(scenario, level, turns="ap", seed=1, rounds=99, against=None, library=LIBRARY):
    """The battle at its end, or after so many rounds, and all its events. `against` plays side 2."""
    battle, events = start(scenario.played_in(turns), library, seed)
    while battle.pending and battle.round <= rounds:
        events += play(battle, choose(battle, against if against and battle.pending.side == 2 else level))
    return battle, events
