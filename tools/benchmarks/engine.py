"""Reach, and the computer's decisions. Times are of the processor, so a busy machine matters less."""

import random
from pathlib import Path
from time import process_time

import numpy as np
import tcod.path

from game.ai import Level, choose
from game.board.body import Body, square_footprint
from game.board.movement import Movement
from game.content.data.library import load_library
from game.content.skirmish import find_map, load_skirmish
from game.rules.data.placement import board_of
from game.rules.data.scenario import Scenario
from game.turns import play, start
from tools.benchmarks.fields import field

_STEPS = 30
_QUESTIONS = 150


def reach_against_tcod(folder: Path) -> dict[str, float]:
    """Each question has a new start. Ours includes working out where the mover fits; tcod is given that."""
    placed = board_of(field(folder, 64, 40), load_library())
    ground, rng, ours, theirs = placed.ground, random.Random(1), 0.0, 0.0
    for size in (1, 2, 3, 4):
        body = Body(len(placed.bodies), 1, (0, 0), square_footprint(size))
        movement = Movement(placed, body)
        costs = np.zeros((ground.height, ground.width), np.int32)
        for x, y in ground.squares(movement.passes):
            # tcod has one cost for each position, so it gets that of entering from the west.
            costs[y, x] = movement.step_cost((x - 1, y), (x, y))
        starts = rng.sample(list(ground.squares(movement.stops)), _QUESTIONS)

        began = process_time()
        reaches = [Movement(placed, body.placed(at)).reach(_STEPS) for at in starts]
        ours += process_time() - began
        began = process_time()
        for x, y in starts:
            distance = tcod.path.maxarray(costs.shape, np.int32)
            distance[y, x] = 0
            tcod.path.dijkstra2d(distance, costs, 1, 0, out=distance)
        theirs += process_time() - began
        if size == 1 and any(distance[y, x] != steps for (x, y), steps in reaches[-1].steps.items()):
            raise AssertionError("the two disagree, so they cannot be compared")
    each = 1e6 / (4 * _QUESTIONS)
    return {"reach_us": ours * each, "tcod_us": theirs * each, "reach_vs_tcod": ours / theirs}


def _decision_ms(scenario: Scenario, level: Level, decisions: int, with_play: bool = False) -> float:
    library, spent, made, seed = load_library(), 0.0, 0, 0
    while made < decisions:
        battle, _ = start(scenario, library, seed := seed + 1)
        while battle.pending and made < decisions:
            began = process_time()
            command = choose(battle, level)
            chosen = process_time()
            play(battle, command)
            spent += (process_time() if with_play else chosen) - began
            made += 1
    return 1000 * spent / made


def decision_growth(folder: Path) -> dict[str, float]:
    small, large = (_decision_ms(field(folder, *shape), "normal", 400) for shape in ((64, 20), (200, 200)))
    return {"decision_small_ms": small, "decision_large_ms": large, "decision_growth_10x": large / small}


def random_speed(folder: Path) -> dict[str, float]:
    arena = load_skirmish(find_map("arena"), load_library()).scenario
    return {"random_decisions_a_second": 1000 / _decision_ms(arena, "random", 20_000, with_play=True)}
