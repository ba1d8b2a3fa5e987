"""The engine's reach, sight and odds against slow and obvious versions of the same."""

from collections import Counter
from fractions import Fraction
from functools import cache
from heapq import heappop, heappush
from itertools import permutations, product
from random import Random

import pytest

from game.board.board import Board
from game.board.body import Body, odd_footprint, square_footprint
from game.board.ground import Ground
from game.board.movement import Movement
from game.board.sight import sees, sight_line
from game.rules.combat.reactions import Attack
from game.rules.combat.strikes import validate_use
from game.turns import play
from tests.rules.table import TERRAIN, WAYS, ScriptedDice, duel

ODD = ["+##+"], ["+", "#", "+"], ["++", "+."], [".+.", "+#+", ".+."], ["+.+", "+#+"], ["..#", "++#"], ["#"]
FOOTPRINTS = [square_footprint(size) for size in (1,) * 9 + (2, 2, 3, 4)] + [odd_footprint(r) for r in ODD]
WHO_CROSSES = {"water": {"swimmer", "diver", "flier"}, "pit": {"flier"}, "wall": set()}


class Naive:
    """The board rules, square by square."""

    def __init__(self, rows):
        self.kinds = {(x, y): kind for y, row in enumerate(rows) for x, kind in enumerate(row)}
        self.bodies = []

    def others_on(self, square, body):
        return [other for other in self.bodies if other.id != body.id and square in other.squares]

    def is_held_against(self, square, body):
        here = self.others_on(square, body)
        return len(here) == 2 and here[0].team != body.team and any(other.hold for other in here)

    def may_pass(self, body):
        for square in body.squares:
            kind, here = self.kinds.get(square, "wall"), self.others_on(square, body)
            if kind in WHO_CROSSES and not WHO_CROSSES[kind] & set(body.traits):
                return False
            core = any(square in other.occupied for other in here) and "climber" not in body.traits
            if (core or self.is_held_against(square, body)) and not (
                kind == "water" and "diver" in body.traits
            ):
                return False
            if here and square in body.occupied:
                return False
        return True

    def may_stop(self, body):
        return self.may_pass(body) and all(
            len(here := self.others_on(square, body)) < 2
            and all(other.team == body.team and square not in other.occupied for other in here)
            for square in body.squares
        )

    def step_cost(self, body, moved):
        entered = {self.kinds[square] for square in set(moved.squares) - set(body.squares)}
        return 2 if entered & {"rough", "thicket", "fire"} and "flier" not in body.traits else 1

    def reach(self, body, limit):
        least, queue = {}, [(0, body.at)]
        while queue:
            steps, at = heappop(queue)
            if at in least or steps > limit:
                continue
            least[at] = steps
            for dx, dy in WAYS.values():
                moved = body.placed((at[0] + dx, at[1] + dy))
                if moved.at not in least and self.may_pass(moved):
                    heappush(queue, (steps + self.step_cost(body.placed(at), moved), moved.at))
        return {at: steps for at, steps in least.items() if self.may_stop(body.placed(at))}

    def sees(self, viewer, target):
        blocking = {square for square, kind in self.kinds.items() if kind in ("wall", "thicket")}
        for other in self.bodies:
            if other not in (viewer, target):
                blocking.update(other.occupied)
                blocking.update(
                    s for s in other.squares if s not in target.squares and self.is_held_against(s, viewer)
                )
        return any(
            not any(
                all((ax + dx, ay + dy) in blocking for dx, dy in stopper)
                for stopper in stoppers(bx - ax, by - ay)
            )
            for (ax, ay), (bx, by) in product(viewer.squares, target.squares)
        )


@cache
def stoppers(dx, dy):
    """Squares whose inside the segment crosses, and pairs that it touches at just one point."""

    def within(centre, length):
        return sorted(Fraction(2 * centre + side, 2 * length) for side in (-1, 1)) if length else (0, 1)

    crossed, grazed = [], {}
    for square in product(range(min(0, dx), max(0, dx) + 1), range(min(0, dy), max(0, dy) + 1)):
        enters, leaves = zip(within(square[0], dx), within(square[1], dy), strict=True)
        if max(enters) == min(leaves):
            grazed.setdefault(max(enters), []).append(square)
        elif max(enters) < min(leaves) and square not in ((0, 0), (dx, dy)):
            crossed.append([square])
    return crossed + list(grazed.values())


def random_board(seed):
    rng = Random(seed)
    width, height = rng.randint(3, 9), rng.randint(3, 8)
    kinds = ["open"] * rng.choice([5, 25]) + ["water"] * rng.choice([0, 0, 9]) + list(TERRAIN)
    rows = [rng.choices(kinds, k=width) for _ in range(height)]
    naive = Naive(rows)
    for _ in range(25):
        at, side = rng.choice(list(naive.kinds)), rng.randint(1, 3)
        if naive.bodies and rng.random() < 0.3:
            friend = rng.choice(naive.bodies)
            at, side = rng.choice(friend.squares), friend.team
        traits = tuple(rng.sample(["swimmer", "diver", "diver", "flier", "climber"], rng.choice([0, 1, 2])))
        body = Body(len(naive.bodies), side, at, rng.choice(FOOTPRINTS), rng.random() < 0.6, traits)
        if len(naive.bodies) < 7 and naive.may_stop(body):
            naive.bodies.append(body)
    return naive, Board(Ground(rows, TERRAIN), naive.bodies)


@pytest.mark.parametrize("first", range(0, 120, 30))
def test_b8_b9_b10_b11_b16_reach_and_its_paths_agree_with_a_naive_search(first):
    for seed in range(first, first + 30):
        naive, board = random_board(seed)
        for body in board.bodies:
            limit = (3, 6, 30)[(seed + body.id) % 3]
            reach = Movement(board, body).reach(limit)
            assert reach.steps == naive.reach(body, limit), (seed, body)
            farthest = max(reach.steps, key=reach.steps.get)
            trail = [body, *map(body.placed, reach.path_to(farthest))]
            assert trail[-1].at == farthest and all(map(naive.may_pass, trail))
            assert sum(map(naive.step_cost, trail, trail[1:])) == reach.steps[farthest]


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_b13_b14_distance_and_sight_agree_with_exact_geometry(first):
    answers = set()
    for seed in range(first, first + 50):
        naive, board = random_board(seed)
        for viewer, target in permutations(board.bodies, 2):
            clear = naive.sees(viewer, target)
            assert sees(board, viewer, target) == clear, (seed, viewer, target)
            assert (sight_line(board, viewer, target).blocker is None) == clear
            pairs = product(viewer.squares, target.squares)
            assert viewer.distance_to(target) == min(abs(a - c) + abs(b - d) for (a, b), (c, d) in pairs)
            answers.add(clear)
    assert answers == {True, False}


def every_roll(battle, command, dice):
    """The battle after each way in which the dice can fall, with the number of ways like it."""
    for faces, ways in Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=dice)).items():
        twin = battle.copy(ScriptedDice(faces))
        play(twin, command)
        assert not twin.dice.faces
        yield twin, Fraction(ways, 6**dice)


def random_threat(rng):
    def fighter():
        return {
            "hp": 99,
            "weapons": [rng.choice(["sword", "maul", "pike", "dagger", "bow"])],
            "wears": rng.sample(["shield", "tower", "plate"], rng.randint(0, 2)),
            "difficulty": {skill: rng.randint(2, 6) for skill in ("melee", "magic", "evade", "spirit")},
            "arts": ["bash", "dart", "flame", "brace"],
        }

    arts = rng.choice(["", "bash", "dart", "flame"])
    table = duel(fighter(), fighter(), gap=rng.choice([1, 6]) if arts == "dart" else 1)
    table[0].prone, table[1].prone = rng.random() < 0.2, rng.random() < 0.3
    return table, table.blow(1, arts, dice=rng.randint(2, 3))


@pytest.mark.parametrize("kind", ["none", "evade", "guard", "resist", "clash"])
@pytest.mark.parametrize("seed", range(4))
def test_the_odds_are_those_of_the_dice_that_the_engine_rolls(seed, kind):
    rng, defences = Random(f"{seed} {kind}"), []
    while not defences:
        table, use = random_threat(rng)
        technique, _, check = validate_use(table.battle, use)
        threat = Attack(table.battle, table[0], technique, table[1])
        defences = [defence for defence in threat.defences() if defence.kind == kind]
    defence, dice = rng.choice(defences), 0 if kind == "none" else 2

    damage, returned = Counter(), Counter()
    for declared, chance in every_roll(table.battle, use, use.dice):
        ends = every_roll(declared, defence.command(dice), dice) if declared.strike else [(declared, 1)]
        for end, then in ends:
            damage[99 - end.units[1].hp] += chance * then
            returned[99 - end.units[0].hp] += chance * then
    odds = threat.odds(check, defence, dice)
    assert (odds.damage.fractions(), odds.returned.fractions()) == (damage, returned)


def test_a_board_that_is_kept_up_to_date_is_the_same_as_one_built_afresh():
    kept = 0
    for seed in range(60):
        rng, board = Random(seed), random_board(seed)[1]
        for _ in range(20 * bool(board.bodies)):
            body, other = rng.choices(board.bodies, k=2)
            anywhere = rng.randrange(board.ground.width), rng.randrange(board.ground.height)
            changed = rng.choice(
                [
                    body.placed(anywhere),
                    body.placed(other.at),
                    body._replace(hold=not body.hold),
                    body._replace(team=2),
                ]
            )
            bodies = tuple(changed if each is body else each for each in board.bodies)
            before, board, afresh = board, board.updated(bodies), Board(board.ground, bodies)
            assert vars(board) == vars(afresh)
            kept += board.held is before.held
    assert kept > 100
