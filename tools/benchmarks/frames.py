"""Whole frames of the real battle screen, at 1920x1080."""

import math
from collections.abc import Callable
from pathlib import Path
from statistics import mean, median, quantiles
from time import perf_counter, process_time, sleep

import pygame
import pytmx
from pygame import Vector2

from game.records import Seat
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.field.overlay import middle_of
from tools.benchmarks.fields import TILE, write_field
from tools.driver import Driver

_SIZE = (1920, 1080)
_FRAMES, _ROUNDS = 300, 5
_RADIUS = 420


def _shift(frame: int) -> Vector2:
    """The camera circles, about 9 pixels a frame, and never stands in the same place twice."""
    return Vector2(_RADIUS * frame / _FRAMES + 200, 0).rotate(frame * 1.3)


def _timed(frame: Callable[[int], object], clock: Callable[[], float] = process_time) -> list[float]:
    times = []
    for number in range(_FRAMES):
        began = clock()
        frame(number)
        times.append(1000 * (clock() - began))
    return times


def _battle_ms(path: Path, crowded: bool = False) -> float:
    """A person's turn, with the reach of every gait shown and all the panels up.

    If the units are `crowded` in the middle of the map, the camera keeps them all in view.
    """
    driver = Driver(_SIZE)
    scene = driver.begin(path, ["person"])
    assert isinstance(scene.choice, ActionChoice)
    middle = middle_of(scene.choice.unit.body)
    middle.update(*(max(16, min(side - 16, at)) for side, at in zip(scene.camera.size, middle, strict=True)))

    middle, sway = (Vector2(scene.camera.size) / 2, 0.2) if crowded else (middle, 1)

    def frame(number: int) -> None:
        scene.camera.look_at(middle + _shift(number) * sway / TILE, TILE)
        driver.frame()

    driver.frame(5000)
    # The odds of danger are worked out in slices of the first frames, and are no part of drawing.
    scene.risk_marks = None
    # Once round, so that every figure's idle loop has been drawn; `motion` times the drawing of new frames.
    _timed(frame)
    return mean(_timed(frame))


def against_naive(folder: Path) -> dict[str, float]:
    """The median of a few rounds, since a busy moment can slow either side of a ratio."""
    rounds = [_round_against_naive(folder) for _ in range(_ROUNDS)]
    return {key: median(each[key] for each in rounds) for key in rounds[0]}


def _round_against_naive(folder: Path) -> dict[str, float]:
    path = write_field(folder, 64, 40)
    ours, screen, tiled = _battle_ms(path), pygame.display.get_surface(), pytmx.load_pygame(str(path))
    assert screen is not None

    def frame(number: int) -> None:
        left, top = map(round, _shift(number) + Vector2(16 * TILE))
        for layer in tiled.visible_layers:
            for x, y, image in layer.tiles() if isinstance(layer, pytmx.TiledTileLayer) else ():
                screen.blit(image, (x * TILE - left, y * TILE - top))

    naive, crowded = mean(_timed(frame)), _battle_ms(write_field(folder, 64, 40, within=10), crowded=True)
    return {
        "frame_ms": ours,
        "crowded_frame_ms": crowded,
        "naive_frame_ms": naive,
        "frame_vs_naive": ours / naive,
        "crowded_frame_vs_naive": crowded / naive,
    }


def growth(folder: Path) -> dict[str, float]:
    small, large = (_battle_ms(write_field(folder, *shape)) for shape in ((64, 20), (200, 200)))
    return {"frame_small_ms": small, "frame_large_ms": large, "frame_growth_10x": large / small}


def smoothness(folder: Path) -> dict[str, float]:
    """The slowest frames in a hundred on `arena`, by the wall clock."""
    driver = Driver(_SIZE, speed="normal", patient=False)
    scene = driver.begin("arena", ["person"])
    driver.frame(5000)

    def hover(number: int) -> None:
        point = Vector2(scene.camera.view.center) + Vector2(
            math.cos(number / 23) * 600, math.sin(number / 17) * 300
        )
        driver.post(pygame.MOUSEMOTION, pos=(round(point.x), round(point.y)), rel=(0, 0), buttons=(0, 0, 0))
        driver.frame()

    figures = {"hover_p99_ms": _timed(hover, perf_counter)}
    scene = driver.begin("arena", ["person"])
    scene.match.seats = {side: Seat("", "hard") for side in scene.match.seats}
    scene.set_autopilot(True)
    figures["thinking_p99_ms"] = []
    for _ in range(3 * _FRAMES):
        began = perf_counter()
        driver.frame()
        figures["thinking_p99_ms"].append(spent := 1000 * (perf_counter() - began))
        sleep(max(0, 16 - spent) / 1000)
    return {name: quantiles(times, n=100)[-1] for name, times in figures.items()}
