"""Random clicks, keys, pad buttons and resizes in every scene.

Each seed is one visit: a new player's folder and one place to start from.
It fails on a crash, on a screen with no way out, and on a button that a pad cannot reach.
"""

import gc
import logging
import random
import shutil
import sys
from collections import Counter
from itertools import count, takewhile
from unittest.mock import patch

import pygame
from pygame import Vector2

from game.content.folders import user_folder
from game.ui import focus
from game.ui.battle.scene import BattleScene
from game.ui.book.scene import BookScene
from game.ui.common.board_scene import BoardScene
from game.ui.field.picking import place_of
from game.ui.kit.keys import DEFAULT_KEYS
from game.ui.kit.pads import WAYS
from game.ui.menus.browser import BrowserScene
from game.ui.menus.help import HelpScene
from game.ui.scene import Scene
from tools.driver import EXAMPLES, Driver
from tools.monkey_starts import STARTS
from tools.shortcuts import bundled_data_read_once, pictures_kept
from tools.trials import Broken, parser_for, require, run_trials, scratch_home
from tools.virtual_pad import BUTTONS, VirtualPad

_SIZES = ((480, 270), (480, 270), (400, 300), (640, 270), (300, 400), (33, 20))
_TEXTS = ("a", "é", "../x", "{0}", "騎士", "\0", "No", "%s", " ")
_MODIFIERS = (0,) * 12 + (pygame.KMOD_SHIFT,) * 4 + (pygame.KMOD_CTRL, pygame.KMOD_ALT)
VISIT = 1250
# One frame in so many is drawn, and so is the first of each scene. Every frame is laid out.
DRAWN = 20
# So that a pad is tried in every scene that opens, however soon it closes.
_FIRST_BY_PAD = 3


class _Hasty(Driver):
    _frames, _drawn = 0, 0

    def frame(self, ms: int = 16) -> None:
        self._step(ms)
        self._frames += 1
        if self._frames % DRAWN and self._drawn == id(self.app.scene):
            self.app.lay_out(self.app.scene)
        else:
            self._drawn = id(self.app.scene)
            self.app.draw()


class Monkey:
    """It empties the player's folder, and is kept from browsing anywhere else. It counts in `tally`."""

    def __init__(self, seed: int, tally: Counter[str]) -> None:
        random.seed(seed)
        self.seed, self.rng, self.home, self.tally = seed, random.Random(seed), user_folder(), tally
        shutil.rmtree(self.home)
        shutil.copytree(EXAMPLES / "mire_folk", self.home / "packs" / "mire_folk")
        language = self.rng.choice(("en", "en", "en", "ja"))
        self.driver = _Hasty(_SIZES[0], level="beginner", language=language, map_folder=str(self.home))
        self.driver.reads = True
        self._pads = [VirtualPad(self.driver) for _ in range(2)]
        self._routed: set[object] = set()
        self._pressed: set[object] = set()

    def visit(self, start: str, events: int) -> None:
        try:
            # Its clicks must not open windows on the desktop, and the seeds that the game draws must repeat.
            with patch("webbrowser.open"), patch("secrets.randbelow", random.randrange):
                STARTS[start](self.driver, self.rng)
                self._play(start, events)
                self._find_the_way_out()
        finally:
            self.tally["events"] += self.driver.posted
            self.driver.app.save_store.autosaves()
            self.driver.app.scenes[1:] = []
            for pad in self._pads:
                pad.unplug()

    def _play(self, start: str, events: int) -> None:
        app, at_title, turns = self.driver.app, 0, Counter[str]()
        for number in count(self.rng.randrange(50)):
            if self.driver.posted >= events:
                return
            if (at_title := (at_title + 1) * (len(app.scenes) == 1)) > 5:
                STARTS[start](self.driver, self.rng)
            if isinstance(app.scene, BrowserScene) and not app.scene.folder.is_relative_to(self.home):
                app.scene.go(self.home)
            # Devices take turns in runs, since some faults need several presses of one.
            kind, before = type(app.scene).__name__, self.driver.posted
            turns[kind] += 1
            by_pad = turns[kind] <= _FIRST_BY_PAD or number // 15 % 2
            name = f"{kind} by {'pad' if by_pad else 'mouse and keys'}"
            self._act_by_pad() if by_pad else self._act()
            self.tally[name] += self.driver.posted - before
            # These open from anywhere, and would otherwise take a quarter of the events.
            if isinstance(app.scene, HelpScene | BookScene) and start != "book" and self.rng.random() < 0.2:
                app.pop()
            self.driver.frame(self.rng.choice((0, 16, 400)))
            if app.settings.full_screen:
                app.change_settings(full_screen=False)
                self.driver.resize(_SIZES[0])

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
        raise Broken(f"there is no way out of {type(app.scene).__name__}")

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
        layout = tuple((spot.id, *spot.rect) for spot in scene.panels.spots)
        if focus.focused(scene) and self.driver.app.screen.size == _SIZES[0] and layout not in self._routed:
            self._routed.add(layout)
            missed = {spot.id for spot in scene.panels.spots if spot.act or spot.edit} - pad.routes().keys()
            require(not missed, f"in {type(scene).__name__}, no pad gets from {scene.focus} to {missed}")

    def _act(self) -> None:
        driver, rng, scene = self.driver, self.rng, self.driver.app.scene
        width, height = driver.app.screen.size
        point, luck = (rng.randrange(width), rng.randrange(height)), rng.random()
        spots = [spot for spot in scene.panels.spots if spot.responds]
        if luck < 0.3 and spots:
            # Buttons that it has yet to press lead to new screens.
            new = [spot for spot in spots if spot.act and (type(scene), spot.id) not in self._pressed]
            spot = rng.choice(new if new and luck < 0.2 else spots)
            self._pressed.add((type(scene), spot.id))
            point = spot.rect.center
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


def _kinds(kind: type[Scene]) -> set[type[Scene]]:
    return {kind}.union(*map(_kinds, kind.__subclasses__()))


def _unseen(tally: Counter[str]) -> set[str]:
    """The kinds of scene in which no pad was used, nor in any that derives from them."""
    seen = {base for kind in _kinds(Scene) if tally[f"{kind.__name__} by pad"] for base in kind.__mro__}
    return {kind.__name__ for kind in _kinds(Scene) - seen if not kind.__name__.startswith("_")}


def main() -> int:
    parser = parser_for(__doc__, "events", 30_000)
    parser.add_argument("--visit", type=int, default=VISIT, help=f"the events of one visit; default: {VISIT}")
    options, tally, starts = parser.parse_args(), Counter[str](), list(STARTS)
    seeds = takewhile(lambda _: tally["events"] < options.events, count(options.first))

    def trial(seed: int) -> None:
        # Scenes refer to themselves, and their pictures weigh much.
        gc.collect()
        Monkey(seed, tally).visit(starts[seed % len(starts)], options.visit)

    again = f"tools.monkey --events 1 --visit {options.visit} --first {{}}"
    logging.disable(logging.WARNING)
    with scratch_home(), bundled_data_read_once(), pictures_kept():
        code = run_trials(trial, seeds, again, tally, "events")
    print(f"No pad was used in: {', '.join(sorted(_unseen(tally))) or 'none'}")
    return code


if __name__ == "__main__":
    sys.exit(main())
