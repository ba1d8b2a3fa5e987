"""The slowest frames while figures are drawn for the first time: after a zoom, and in their first clips."""

from collections.abc import Callable
from pathlib import Path
from statistics import quantiles
from time import perf_counter, sleep, thread_time

import pygame
from pygame import Vector2

from game.ai import choose
from tools.driver import Driver

_SIZE = (1920, 1080)
_FRAME_SECONDS = 1 / 60


def _slowest(name: str, driver: Driver, frames: int, before: Callable[[int], object]) -> dict[str, float]:
    """At 60 frames a second, by the wall clock and by the processor time of the window's thread."""
    wall, own = [], []
    for number in range(frames):
        before(number)
        began, worked = perf_counter(), thread_time()
        driver.frame()
        wall.append(perf_counter() - began)
        own.append(thread_time() - worked)
        sleep(max(0, _FRAME_SECONDS - wall[-1]))
    return {
        f"{name}_p99_ms": 1000 * quantiles(wall, n=100)[-1],
        f"{name}_p99_cpu_ms": 1000 * quantiles(own, n=100)[-1],
    }


def slowest_frames(folder: Path) -> dict[str, float]:
    driver = Driver(_SIZE, speed="normal", patient=False)
    scene, squares = driver.begin("arena", ["person"]), set()
    driver.frame(5000)
    driver.hover(Vector2(scene.camera.size) / 2)
    driver.until(lambda: not (scene.risk_marks and scene.risk_marks.is_busy), 16)

    def zoom(number: int) -> None:
        squares.add(scene.camera.square)
        if number % 10 == 0:
            driver.post(pygame.MOUSEWHEEL, x=0, y=1 if (number + 30) % 120 < 60 else -1)

    figures = _slowest("zoom", driver, 300, zoom)
    assert len(squares) > 5, "the wheel did not zoom"
    # A replay, so that the computer's thinking is not counted. No clip of this map has been drawn yet.
    match = driver.begin("lair", ["person"]).match.branch(0)
    while match.battle.pending:
        match.play(choose(match.battle, "beginner"))
    driver.app.change_settings(speed="fast")
    driver.app.open_replay(match)
    driver.frame()
    return figures | _slowest("first_clips", driver, 900, lambda number: None)
