"""Set pieces for the computer, with a small library of their own so that tuning the game cannot move them."""

from game.ai import choose
from game.rules.data.definitions import Armour, Art, Creature, Item, Weapon
from game.rules.data.library import Library
from game.rules.data.scenario import Placement, Scenario, Zone
from game.rules.state.battle import Decision
from game.rules.state.commands import EndTurn, Intercept, Use, Wait
from game.turns import play, start
from tests.rules.table import MARKS, RULINGS, TERRAIN, does


def _creature(**changes):
    ratings = dict.fromkeys(("melee", "unarmed", "shooting", "magic"), 10)
    ratings |= dict.fromkeys(("evade", "guard", "spirit", "agility", "body", "athletics"), 7)
    usual = {"hp": 18, "ip": 10, "reserve": 4, "armour": 2, "ratings": ratings, "weapons": ("sword",)}
    return Creature(**usual | changes)


def _spell(effects, **rest):
    return Art(attributes=("magic",), spell=True, mp=1, effects=does(**effects), **rest)


LIBRARY = Library(
    creatures={
        "fighter": _creature(wears=("shield",)),
        "archer": _creature(hp=12, weapons=("bow", "sword")),
        "brute": _creature(mp=4, arts=("heavy", "keen")),
        "statue": _creature(armour=9, hp=30),
        "mage": _creature(hp=12, mp=9, weapons=(), arts=("blast",)),
        "healer": _creature(mp=9, weapons=(), arts=("mend",)),
        "medic": _creature(items=("salve",)),
        "thief": _creature(mp=2, arts=("ghost",)),
        "ogre": _creature(size=2, hp=30),
        "dragon": _creature(size=3, hp=50, armour=6),
    },
    weapons={
        "sword": Weapon(power=5, multiplier=2, ip=-2, guard_power=1),
        "bow": Weapon(power=2, multiplier=2, ip=-2, skill="shooting", reach="missile"),
    },
    armour={"shield": Armour(guard_power=2, difficulty={"guard": 3})},
    arts={
        "heavy": Art(attributes=("attack",), mp=1, effects=does(power=3)),
        "keen": Art(attributes=("attack",), mp=1, effects=does(pierce=4)),
        "blast": _spell({"power": 4, "multiplier": 2}, range=9, area={"shape": "burst", "size": 1}),
        "mend": _spell({"heal": 2, "multiplier": 2}, targets="ally"),
        "ghost": Art(attributes=("motion",), mp=1, targets="self", effects=does(dash=4, pass_occupied=0)),
    },
    items={"salve": Item(heal=8)},
    terrain=TERRAIN,
    rulings=RULINGS,
)
OPEN = ["." * 24] * 9


def ours(creature, x, y, **state):
    return creature, 1, (x, y), state


def theirs(creature, x, y, **state):
    return creature, 2, (x, y), state


def field(*units, rows=OPEN, turns="ap", goal=(), **scenario):
    """Unit 0 is about to act with 12 AP. Unless told otherwise, the others have 8."""
    placements = tuple(
        Placement("", creature, side, at, stance=state.get("stance", "attack"))
        for creature, side, at, state in units
    )
    terrain = tuple(tuple(MARKS[mark] for mark in row) for row in rows)
    zones = (Zone("goal", 0, tuple(goal)),) if goal else ()
    battle, _ = start(Scenario(terrain, placements, zones, turns=turns, **scenario), LIBRARY, 1)
    for unit, (*_, state) in zip(battle.units, units, strict=True):
        for name, value in ({"ap": 8 if unit.id else 12} | state).items():
            setattr(unit, name, value)
    battle.pending = Decision("act", 1, (0,))
    if turns == "ap":
        battle.actors, battle.in_beat = (0,), False
    else:
        battle.phases, battle.ready = (1, 2), (0,)
    return battle


def turn(battle, level):
    """Unit 0's commands, with nobody else allowed in, up to its first check or the end of its turn."""
    commands = []
    while len(commands) < 6:
        commands.append(command := choose(battle, level))
        if isinstance(command, Use):
            break
        play(battle, command)
        while battle.pending and battle.pending.kind == "intercept":
            play(battle, Intercept(battle.pending.units[0]))
        if not battle.pending or isinstance(command, Wait | EndTurn):
            break
        if battle.scenario.turns == "ap" and battle.units[0].ap and battle.round == 1:
            battle.pending, battle.actors, battle.in_beat = Decision("act", 1, (0,)), (0,), False
        elif battle.pending != Decision("act", 1, (0,)) or battle.round > 1:
            break
    return commands


def to_the_end(battle, *levels):
    """Plays on, with a level for each side, and gives every command."""
    commands = []
    while battle.pending:
        commands.append(choose(battle, levels[min(battle.pending.side, len(levels)) - 1]))
        play(battle, commands[-1])
        assert len(commands) < 20_000
    return commands
