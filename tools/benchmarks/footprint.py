"""Start-up time, memory and idle cost. Memory is read on Linux only."""

import gc
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter, process_time, sleep

import pygame

from game.content.folders import MAPS
from game.records import SUFFIX, SaveStore, write_record
from game.ui.menus.saves import SavesScene
from tools.benchmarks.fields import write_field
from tools.driver import Driver

_FIRST_FRAME = """
import os
from game.cli import main
from game.ui import app
app.pygame.display.flip = lambda: os._exit(0)
main([])
"""
_STATUS = Path("/proc/self/status")
_IDLE_SECONDS = 3


def start_up(folder: Path) -> dict[str, float]:
    """With Python's compiled files in place, as they are after an install."""
    times, settings = (
        [],
        os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "pyc")},
    )
    for _ in range(5):
        began = perf_counter()
        subprocess.run([sys.executable, "-c", _FIRST_FRAME], check=True, env=settings)
        times.append(perf_counter() - began)
    return {"title_screen_s": median(times)}


def many_saves(folder: Path) -> dict[str, float]:
    """Finding the save for Continue, and opening the list of saves. A save was made every minute."""
    driver, figures = Driver(), {}
    scene = driver.begin("arena")
    thumbnail = scene.thumbnail()
    for count in (10, 1000):
        home = folder / f"{count} saves"
        for number in range(count):
            path, seconds = home / "saves" / f"{number}{SUFFIX}", 10**9 + 60 * number
            write_record(scene.match, path, thumbnail, name=str(number), written=seconds * 10**6)
            os.utime(path, (seconds, seconds))
        driver.app.save_store = SaveStore(home)
        acts: dict[str, Callable[[], object]] = {
            "continue": driver.app.save_store.latest,
            "list": lambda: SavesScene(driver.app),
        }
        for name, act in acts.items():
            began = process_time()
            act()
            figures[f"{name}_of_{count}_saves_ms"] = 1000 * (process_time() - began)
    return figures


def resizing(folder: Path) -> dict[str, float]:
    if not _STATUS.exists():
        return {}
    before, peak = _apart("resizing", 360)
    return {"before_resizing_mb": before, "resizing_peak_mb": peak}


def _apart(*arguments: object) -> list[float]:
    command = [sys.executable, "-m", __name__, *map(str, arguments)]
    return [float(word) for word in subprocess.run(command, check=True, capture_output=True).stdout.split()]


def memory(folder: Path) -> dict[str, float]:
    if not _STATUS.exists():
        return {}
    _, early, late, peak = _apart("evening", 20)
    return {
        "usual_battle_peak_mb": _apart("arena", 1)[0],
        "after_10_battles_mb": early,
        "after_20_battles_mb": late,
        "long_evening_peak_mb": peak,
        "largest_map_peak_mb": _apart(write_field(folder, 512, 40), 1)[0],
    }


def minimised(folder: Path) -> dict[str, float]:
    driver = Driver()
    driver.begin("arena")
    driver.post(pygame.WINDOWMINIMIZED)
    driver.frame()
    pygame.time.set_timer(pygame.QUIT, 1000 * _IDLE_SECONDS, 1)
    driver.app.scenes[1:] = []
    began = process_time()
    driver.app.run()
    return {"minimised_cpu_percent": 100 * (process_time() - began) / _IDLE_SECONDS}


def _megabytes(name: str) -> float:
    line = next(line for line in _STATUS.read_text("ascii").splitlines() if line.startswith(name))
    return int(line.split()[1]) / 1024


def _resize(sizes: int) -> None:
    """Prints what a battle holds at the largest size, and the peak while the window shrinks."""
    driver = Driver((1720, 920))
    driver.begin("arena")
    print(_megabytes("VmRSS"))
    for step in range(sizes):
        driver.resize((1720 - 2 * step, 920 - step))
    print(_megabytes("VmHWM"))


def _play(name: str, battles: int) -> None:
    """Prints the first battle's peak, what is held after the tenth and the last, and the peak of all.

    An "evening" goes round all the skirmishes, and acts the start of each out.
    """
    driver = Driver((1920, 1080))
    names: Sequence[str | Path] = sorted(MAPS.glob("*.tmx")) if name == "evening" else [name]
    for number in range(1, battles + 1):
        # Nobody leaves a battle so quickly that its threads are still at work.
        sleep(0.5)
        driver.app.home()
        driver.frame()
        scene = driver.begin(names[number % len(names)], ["person", "beginner"], seed=number)
        for action in ("zoom_in", "zoom_out", "zoom_out", "pan_left", "zoom_in"):
            driver.press(action)
            for _ in range(10):
                driver.frame(100)
        scene.match.seats[1] = scene.match.seats[2]
        scene.set_autopilot(True)
        if name == "evening":
            driver.app.change_settings(speed="fast")
            for _ in range(300):
                driver.frame(60)
            driver.app.change_settings(speed="instant")
        while driver.app.scene is scene and len(scene.match.steps) < 400:
            driver.frame(100) if len(scene.match.steps) % 10 == 0 else driver.app.step(100)
        # Held here, it would outlive the collection that follows the closing of a map.
        del scene
        if number == 1:
            print(_megabytes("VmHWM"))
        if number in (10, battles):
            gc.collect()
            print(_megabytes("VmRSS"))
    print(_megabytes("VmHWM"))


if __name__ == "__main__":
    if sys.argv[1] == "resizing":
        _resize(int(sys.argv[2]))
    else:
        _play(sys.argv[1], int(sys.argv[2]))
