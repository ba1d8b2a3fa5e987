"""A tabletop for rules tests: its own small library, tiny maps and scripted dice.

Unless a test says otherwise, every rating is 8, nobody has armour or reserve, and unit 0 acts first
with 40 AP; the others follow in order with 20, 19, 18 and so on.
"""

from dataclasses import fields
from typing import get_args

from game.board.movement import Movement
from game.board.sight import sees
from game.rules.data.definitions import Armour, Art, Creature, Item, Rulings, Skill, Terrain, Weapon
from game.rules.data.library import Library
from game.rules.data.scenario import Placement, Scenario
from game.rules.rolls.dice import Dice
from game.rules.state.commands import ChooseOrder, Intercept, Move, React, Slip, Use
from game.rules.state.events import Rolled
from game.turns import play, refusal, start
from game.turns.legal_commands import rest

HIT, MISS = 6, 1
WAYS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
MARKS = {".": "open", ",": "rough", "~": "water", "_": "pit", "*": "thicket", "#": "wall", "^": "fire"}
TERRAIN = {
    "open": Terrain(),
    "rough": Terrain(rough=True),
    "water": Terrain(blocks=True, water=True, crossed_by=("swimmer", "diver", "flier")),
    "pit": Terrain(blocks=True, crossed_by=("flier",)),
    "thicket": Terrain(rough=True, opaque=True),
    "wall": Terrain(blocks=True, opaque=True),
    "fire": Terrain(rough=True, damage=3, spares=("fireproof",)),
}
RULINGS = Rulings(
    usual_difficulty=4,
    untrained_rating=3,
    draw_cost=2,
    stand_cost=3,
    item_cost=3,
    thrown_reach=7,
    scope_rating=15,
    quiet_rounds=10,
    hold_rounds=3,
    bare_hands="fists",
    warband=("anyone",),
)


def does(**amounts):
    return [{"effect": effect, "amount": amount} for effect, amount in amounts.items()]


def art(attributes="attack", effects=None, **rest):
    return Art(attributes=attributes.split(), effects=does(**effects or {}), **rest)


def spell(attributes="fire", effects=None, **rest):
    return art(attributes, {"power": 5} if effects is None else effects, spell=True, **rest)


WEAPONS = {
    "sword": Weapon(power=5),
    "axe": Weapon(power=7),
    "maul": Weapon(power=5, multiplier=2, ip=-4),
    "pike": Weapon(power=5, length="long"),
    "dagger": Weapon(power=5, length="close"),
    "fists": Weapon(power=1, skill="unarmed", length="close"),
    "bow": Weapon(power=5, skill="shooting", reach="missile"),
    "rifle": Weapon(power=5, skill="shooting", reach="scoped"),
    "darts": Weapon(power=5, skill="shooting", reach="thrown"),
    "net": Weapon(skill="shooting", reach="thrown", effects=does(entangle=0)),
    "needle": Weapon(power=5, difficulty=2, length="long"),
}
ARMOUR = {
    "shield": Armour(guard_power=3),
    "tower": Armour(guard_power=1, guard_multiplier=2, difficulty={"guard": 3}),
    "plate": Armour(armour=3, ward=1, ip=-2),
}
ARTS = {
    "bash": art(effects={"power": 2}, threshold=1, mp=1),
    "double": art(effects={"multiplier": 2}, threshold=2, mp=2, difficulty=5),
    "shove": art(effects={"push": 3}),
    "hook": art(effects={"pull": 5}, range=9),
    "trip": art(effects={"prone": 0}),
    "grapple": art(effects={"grapple": 0}),
    "wrestle": art(effects={"wrestle": 0}),
    "entangle": art(effects={"entangle": 0}),
    "dash": art("motion", {"dash": 3}, targets="self"),
    "ghost": art("motion", {"dash": 4, "pass_occupied": 0}, targets="self"),
    "sidestep": art("evade", {"retreat": 1}),
    "brace": art("guard", {"guard_multiplier": 2}),
    "bolt": spell(mp=2),
    "dart": spell(mp=2, projectile=True),
    "gust": spell("air", {"push": 3}, projectile=True),
    "flame": spell("attack fire", {"power": 1}),
    "mend": spell("life", {"heal": 2}, targets="ally"),
}


class ScriptedDice(Dice):
    """Rolls the script. Past its end a d6 shows 1, and d10s and lots favour whoever rolls first."""

    def __init__(self, faces=(), lots=()):
        super().__init__(0)
        self.faces, self.lots, self.sides = list(faces), list(lots), []

    def __copy__(self):
        return ScriptedDice(self.faces, self.lots)

    def roll(self, sides=6):
        self.rolled += 1
        self.sides.append(sides)
        if self.faces:
            return self.faces.pop(0)
        if sides == 6:
            return 1
        return sides + 1 - (len(self.sides) - max(n for n, s in enumerate([6, *self.sides]) if s == 6))

    def draw(self):
        return self.lots.pop(0) if self.lots else 0


def unit(side, x, y, **details):
    """Details are a placement's, a creature's, ratings by skill, and `ap` for a roll of 1."""
    return {"side": side, "at": (x, y), **details}


def rows_of(ground):
    return tuple(tuple(MARKS[mark] for mark in row) for row in ground.split())


def field(width, height):
    return " ".join(["." * width] * height)


def showing(level, dice=None):
    """The faces for this many successes."""
    return [HIT] * level + [MISS] * ((dice or max(1, level)) - level)


class Table:
    def __init__(self, *units, ground=None, arts=None, rolls=(), lots=(), **scenario):
        known = ARTS | (arts or {})
        creatures, placements = {}, []
        for number, details in enumerate(map(dict, units)):
            where = [f.name for f in fields(Placement) if f.name in details and f.name not in ("hp", "mp")]
            placed = {name: details.pop(name) for name in where}
            ratings = {skill: details.pop(skill, 8) for skill in get_args(Skill)}
            ap = details.pop("ap", 21 - number if number else 40)
            usual = {"hp": 30, "mp": 9, "ip": ap - 1, "ratings": ratings, "weapons": ("sword",)}
            creatures[f"c{number}"] = Creature(**usual | details)
            placements.append(Placement("", f"c{number}", **placed))
        library = Library(creatures, WEAPONS, ARMOUR, known, {"salve": Item(heal=6)}, TERRAIN, RULINGS)
        self.dice = ScriptedDice(rolls, lots)
        self.scenario = Scenario(rows_of(ground or field(12, 9)), tuple(placements), **scenario)
        self.battle, self.events = start(self.scenario, library, self.dice)

    def __getitem__(self, number):
        return self.battle.units[number]

    @property
    def pending(self):
        """The kind of decision, and then the units that it is for."""
        return self.battle.pending and (self.battle.pending.kind, *self.battle.pending.units)

    @property
    def actor(self):
        return self.battle.pending.units[0]

    @property
    def result(self):
        return self.battle.result and (self.battle.result.winner, self.battle.result.ending)

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    @property
    def difficulty(self):
        return self.last(Rolled).check.difficulty

    def play(self, command, faces=()):
        self.dice.faces = list(faces)
        self.events += play(self.battle, command)
        assert not self.dice.faces, "scripted dice were left unrolled"
        return self

    def why(self, command):
        refused = refusal(self.battle, command)
        return refused and f"{refused.rule} {refused.reason}"

    def route(self, ways, gait="combat", facing=None):
        """A move for the actor, such as "een"."""
        path = [self[self.actor].at]
        for way in ways:
            path.append((path[-1][0] + WAYS[way][0], path[-1][1] + WAYS[way][1]))
        return Move(self.actor, tuple(path[1:]), gait, facing)

    def move(self, ways, gait="combat", facing=None):
        return self.play(self.route(ways, gait, facing))

    def stroll(self, ways, gait="combat", facing=None):
        """A move that nobody tries to stop."""
        self.move(ways, gait, facing)
        while self.pending and self.pending[0] == "intercept":
            self.play(Intercept(self.actor))
        return self

    def blow(self, target, arts="", dice=1, weapon=None):
        """The actor's attack on a unit or a square, with the weapon in hand if the arts go with one."""
        names, actor = tuple(arts.split()), self[self.actor]
        armed = not names or any("attack" in self.battle.library.arts[name].attributes for name in names)
        aim = {"aim": target} if isinstance(target, tuple) else {"target": target}
        return Use(actor.id, dice, weapon or (actor.weapon if armed else None), names, **aim)

    def attack(self, target, level, arts="", dice=None, weapon=None):
        faces = showing(level, dice)
        return self.play(self.blow(target, arts, len(faces), weapon), faces)

    def react(self, kind, level, arts="", weapon=None):
        faces = showing(level)
        if kind == "clash" and not arts:
            weapon = weapon or self[self.actor].weapon
        return self.play(React(self.actor, kind, len(faces), weapon, tuple(arts.split())), faces)

    def hit(self, target, level, arts="", dice=None, weapon=None):
        """An attack that nobody answers."""
        self.attack(target, level, arts, dice, weapon)
        while self.pending and self.pending[0] == "react":
            self.play(React(self.actor))
        return self

    def intercept(self, level, arts=""):
        faces, weapon = showing(level), self[self.actor].weapon if arts else None
        return self.play(Intercept(self.actor, len(faces), weapon, tuple(arts.split())), faces)

    def slip(self, level):
        return self.play(Slip(self.actor, level), [HIT] * level)

    def rest(self):
        return self.play(rest(self.battle, self[self.actor]))

    def end_round(self):
        this = self.battle.round
        while self.battle.round == this and not self.result:
            self.play(ChooseOrder(True)) if self.pending == ("order",) else self.rest()
        return self

    def reach(self, number=0, steps=30):
        return Movement(self.battle.board, self[number].body).reach(steps).steps

    def sees(self, viewer, target):
        return sees(self.battle.board, self[viewer].body, self[target].body)


def duel(attacker=None, defender=None, gap=1, **rest):
    """Two units face to face on row 1, the first at x = 1."""
    return Table(unit(1, 1, 1, **attacker or {}), unit(2, 1 + gap, 1, **defender or {}), **rest)


def in_phases(*units, **rest):
    """At the start of side 1's phase."""
    return Table(*units, turns="phases", **rest).play(ChooseOrder(True))
