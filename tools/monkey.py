"""Random clicks, keys, pad buttons and resizes in every scene.

It fails on a crash, on a screen with no way out, and on a button that a pad cannot reach.

python -m tools.monkey [--events 200000] [--seed 0]
"""

import argparse
import os
import random
import shutil
import tempfile
from collections import Counter
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pygame
from pygame import Vector2

from game.content.folders import MAPS
from game.ui import focus
from game.ui.battle.scene import BattleScene
from game.ui.common.board_scene import BoardScene
from game.ui.field.unit_painter import place_of
from game.ui.kit.keys import DEFAULT_KEYS
from game.ui.kit.pads import WAYS
from game.ui.menus.browser import BrowserScene
from tools.driver import EXAMPLES, Driver
from tools.isometric_field import write_isometric_field
from tools.virtual_pad import BUTTONS, VirtualPad

_SIZES = ((480, 270), (480, 270), (400, 300), (640, 270), (300, 400), (33, 20))
_TEXTS = ("a", "é", "../x", "{0}", "騎士", "\0", "No", "%s", " ")
_MODIFIERS = (0,) * 12 + (pygame.KMOD_SHIFT,) * 4 + (pygame.KMOD_CTRL, pygame.KMOD_ALT)
_TURNS_A_VISIT = 250


class Monkey:
    """It plays in `home`, and is kept from browsing anywhere else."""

    def __init__(self, seed: int, home: Path) -> None:
        random.seed(seed)
        self.rng, self.home = random.Random(seed), home
        shutil.copytree(EXAMPLES / "mire_folk", home / "packs" / "mire_folk", dirs_exist_ok=True)
        self.driver = Driver(_SIZES[0], level="beginner")
        self.driver.reads = True
        self.seen: Counter[str] = Counter()
        self._pads = [VirtualPad(self.driver) for _ in range(2)]

    def run(self, events: int) -> None:
        try:
            # Its clicks must not open windows on the desktop.
            with patch("webbrowser.open"):
                self._play(events)
        finally:
            for pad in self._pads:
                pad.unplug()

    def _play(self, events: int) -> None:
        for number in count():
            if self.driver.posted >= events:
                return
            if number % _TURNS_A_VISIT == 0:
                self._find_the_way_out()
                self._go_somewhere(number // _TURNS_A_VISIT)
            app = self.driver.app
            if isinstance(app.scene, BrowserScene) and not app.scene.folder.is_relative_to(self.home):
                app.scene.go(self.home)
            self.seen[type(app.scene).__name__] += 1
            # Devices take turns in runs, since some faults need several presses of one.
            if number // 25 % 3:
                self._act()
            else:
                self._act_by_pad()
            self.driver.frame(self.rng.choice((0, 16, 400)))
            if self.driver.app.settings.full_screen:
                app.change_settings(full_screen=False)
                self.driver.resize(_SIZES[0])

    def _go_somewhere(self, visit: int) -> None:
        """Each entry of the title screen in turn, and a battle after every one."""
        driver, rng = self.driver, self.rng
        driver.app.change_settings(keys={}, level="beginner")
        driver.resize(_SIZES[0])
        if visit % 2:
            maps = sorted(MAPS.glob("*.tmx"))
            name = write_isometric_field(self.home) if visit % 8 == 3 else rng.choice(maps)
            scene = driver.begin(
                name, ["person", rng.choice(("person", "beginner"))], rng.choice(("ap", "phases")), visit
            )
            if rng.random() < 0.2:
                scene.set_autopilot(True)
                driver.settle()
        else:
            entries = [spot for spot in driver.app.scene.panels.spots if spot.act]
            driver.click(entries[visit // 2 % len(entries)].id)

    def _find_the_way_out(self) -> None:
        """A battle must come to a decision, and every screen must lead back to the title."""
        driver, app = self.driver, self.driver.app
        app.change_settings(keys={}, speed="instant")
        driver.resize(_SIZES[0])
        for number in range(len(self._pads)):
            self._replug(number)
        if isinstance(app.scene, BattleScene) and not app.scene.match.battle.result:
            driver.settle()
        for _ in range(60):
            if len(app.scenes) == 1:
                return
            ways = [way for way in ("pause.leave", "result.title", "mark.discard") if driver.spot(way)]
            if ways:
                driver.click(ways[0])
            else:
                driver.press("back")
        raise AssertionError(f"there is no way out of {type(app.scene).__name__}")

    def _replug(self, number: int) -> None:
        self._pads[number].unplug()
        self._pads[number] = VirtualPad(self.driver)

    def _act_by_pad(self) -> None:
        rng, luck = self.rng, self.rng.random()
        pad = rng.choice(self._pads)
        if luck < 0.02:
            self._replug(self._pads.index(pad))
        elif luck < 0.08:
            pad.tilt(rng.randrange(6), rng.choice((0, 0, rng.randint(-32768, 32767))))
        elif luck < 0.1:
            pad.hold(rng.choice(BUTTONS))
        else:
            pad.press(rng.choice(("a", "a", "a", "x", *WAYS, *BUTTONS)))
        scene = self.driver.app.scene
        if focus.focused(scene) and self.driver.app.screen.size == _SIZES[0]:
            missed = {spot.id for spot in scene.panels.spots if spot.act or spot.edit} - pad.routes().keys()
            assert not missed, f"in {type(scene).__name__}, the pad cannot get from {scene.focus} to {missed}"

    def _act(self) -> None:
        driver, rng, scene = self.driver, self.rng, self.driver.app.scene
        width, height = driver.app.screen.size
        point, luck = (rng.randrange(width), rng.randrange(height)), rng.random()
        spots = [spot for spot in scene.panels.spots if spot.responds]
        if luck < 0.3 and spots:
            point = rng.choice(spots).rect.center
        elif luck < 0.45 and isinstance(scene, BattleScene) and (units := scene.animator.shown.standing()):
            x, y = scene.camera.on_screen(place_of(scene.animator.shown, rng.choice(units)))
            point = round(x), round(y)
        if luck < 0.55:
            driver.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0))
            button = rng.choice((1, 1, 1, 1, 1, 1, 1, 1, 2, 3))
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * rng.choice((1, 1, 2)):
                driver.post(kind, pos=point, button=button)
        elif luck < 0.9:
            action = "confirm" if luck < 0.65 else rng.choice([a for a in DEFAULT_KEYS if a != "full_screen"])
            code = pygame.key.key_code(driver.app.keys.bound[action])
            driver.post(pygame.KEYDOWN, key=code, mod=rng.choice(_MODIFIERS))
            driver.post(pygame.KEYUP, key=code, mod=0)
        elif luck < 0.93:
            driver.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0))
        elif luck < 0.95:
            driver.post(pygame.MOUSEWHEEL, x=0, y=rng.choice((-3, -1, 0, 1)))
        elif luck < 0.975:
            far = 200 if isinstance(scene, BoardScene) else 40
            driver.drag(
                Vector2(point), Vector2(point) + Vector2(far, 0).rotate(rng.randrange(360)), rng.randint(1, 3)
            )
        elif luck < 0.995:
            driver.post(
                rng.choice((pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING)), text=rng.choice(_TEXTS)
            )
        else:
            driver.resize(rng.choice(_SIZES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["SQUAREHOLD_HOME"] = home
        monkey = Monkey(args.seed, Path(home))
        monkey.run(args.events)
    print(f"{args.events} events, no crash and no dead end: {dict(monkey.seen.most_common())}")


if __name__ == "__main__":
    main()
