"""Photograph every screen of the real game, and report text that is cut, overlaps or leaves its panel.

python -m tools.screenshots OUT [--size 1920x1080] [--language ja] [--ui-scale 1.15]
python -m tools.screenshots --readme      the README's pictures, into docs/pictures
"""

import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from pathlib import Path

import pygame

from game.ai import Level, choose
from game.content.folders import MAPS
from game.content.packs.finding import packs_folder
from game.content.packs.installing import remove
from game.rules.combat.rolling import techniques_of
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.reaction_choice import InterceptChoice, ReactionChoice
from game.ui.common.board_scene import BoardScene
from game.ui.field.overlay import middle_of
from game.ui.field.picking import place_of
from game.ui.scene import Scene
from tools.driver import EXAMPLES, Driver
from tools.isometric_field import write_isometric_field

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
_README = ("forecast", "reaction")


def text_faults(scene: Scene) -> list[str]:
    faults = []
    for pen in scene.panels.shown:
        faults += [f"cut: {line.text}" for line in pen.text_lines if line.cut]
        faults += [
            f"outside: {line.text}"
            for line in pen.text_lines
            if not pen.surface.get_rect().contains(line.rect)
        ]
        faults += [
            f"overlap: {a.text} / {b.text}"
            for a, b in combinations(pen.text_lines, 2)
            if a.rect.colliderect(b.rect)
        ]
    return faults


def play_until(driver: Driver, wanted: Callable[[], object], level: Level = "beginner") -> None:
    """The computer plays the person's part until the screen is as wanted, in a new battle if need be."""
    for seed in range(100, 140):
        scene = driver.battle
        while driver.app.scene is scene:
            if wanted():
                return driver.frame(0)
            scene.send(choose(scene.match.battle, level))
            driver.settle(drawn=False)
        match = scene.match
        assert match.map_path is not None
        driver.begin(
            match.map_path, [seat.player for seat in match.seats.values()], match.battle.scenario.turns, seed
        )
    raise LookupError("no battle came to that")


def _action_choice(driver: Driver, creature: str = "") -> ActionChoice | None:
    choice = driver.battle.choice
    return (
        choice
        if isinstance(choice, ActionChoice) and creature in ("", choice.unit.creature) and choice.unit.ap > 5
        else None
    )


def _intercepts(driver: Driver, slipping: bool) -> bool:
    return isinstance(choice := driver.battle.choice, InterceptChoice) and choice.slipping == slipping


def _aim(driver: Driver, creature: str, area: bool = False) -> None:
    """Play on until that creature has a forecast to show."""

    def aimed() -> bool:
        if not (choice := _action_choice(driver, creature)):
            return False
        shaped = [option for option in techniques_of(choice.battle, choice.unit, "action") if option.area]
        for foe in choice.battle.enemies(choice.unit):
            if area:
                choice.arm(shaped[0])
            draft = choice.draft_at(place := place_of(choice.battle, foe))
            if draft and draft.threat and draft.blows()[draft.shown].paid and (area or draft.moves):
                driver.frame(0)
                driver.click(place)
                return True
        return False

    play_until(driver, aimed)


def menu_screens(driver: Driver) -> Iterator[str]:
    yield "title"
    driver.click("title.settings")
    yield "settings"
    driver.press("back", "help")
    yield "help"
    driver.press("back")
    driver.app.change_settings(map_folder=str(MAPS))
    driver.click("title.open_map")
    yield "browser"
    driver.post(pygame.DROPFILE, file="missing.tmx")
    driver.frame()
    yield "bad-input"
    driver.press("back", "back")
    driver.click("title.skirmish")
    yield "set-up"
    driver.click("mark")
    yield "marking"
    driver.click("scope.layer")
    yield "marking-layers"
    driver.app.home()
    driver.frame()
    driver.click("title.packs")
    yield "no-packs"
    pack = shutil.copytree(EXAMPLES / "mire_folk", packs_folder() / "mire-folk")
    driver.press("back")
    driver.click("title.packs")
    yield "packs"
    remove(pack)
    driver.app.home()
    driver.frame()


def mode_screens(driver: Driver) -> Iterator[str]:
    """Each row is the buttons to click from the title screen, and after which of them to take a picture."""
    for clicks in (
        {"title.tutorial": "lessons", "confirm": "lesson"},
        {"title.book": "rulebook", "tab.bestiary": "bestiary"},
        {"title.campaign": "campaign", "begin": "camp"},
        {
            "title.expedition": "expedition",
            "begin": "fork",
            "way.1a": "",
            "options": "run",
            "give_up": "",
            "run.give_up": "run-end",
        },
        {"title.custom": "custom", "warband.1": "warbands", "adapt": "warband"},
        {"title.skirmish": "", "random": "random-map"},
        {"title.custom": "", "start": "deployment"},
    ):
        driver.frame()
        for button, name in clicks.items():
            (driver.click if driver.spot(button) else driver.press)(button)
            driver.until(lambda: driver.app.scene.panels.spots, 0)
            if name:
                yield name
        driver.app.home()


def battle_screens(driver: Driver) -> Iterator[str]:
    driver.begin("bridge", seed=2)
    play_until(driver, lambda: _action_choice(driver))
    choice = _action_choice(driver)
    assert choice is not None
    steps = choice.move_options.movement.reach(4).steps
    place = middle_of(choice.unit.body.placed(max(steps, key=lambda at: (steps[at], at))))
    driver.hover(place)
    yield "hover"
    driver.click("move")
    driver.click(place)
    yield "move"
    for name, key in (("wait", "delay"), ("face", "face"), ("threat", "threat"), ("sight", "sight")):
        driver.press(
            "back", *(("threat", "face") if name == "sight" else ()), *("back",) * (name == "sight"), key
        )
        yield name
    driver.press("sight", "sheet")
    yield "sheet"
    driver.begin("lair", seed=2)
    _aim(driver, "knight")
    yield "forecast"
    driver.press("back")
    _aim(driver, "mage", area=True)
    yield "area"
    driver.press("back", "back")
    driver.click("arts")
    yield "arts"
    if driver.spot("gear"):
        driver.click("gear")
        yield "gear"
    play_until(
        driver,
        lambda: (
            isinstance(c := driver.battle.choice, ReactionChoice)
            and len(c.options) > 3
            and c.dice > 2
            and c.threat.attack.reach == 1
        ),
    )
    # The keyboard puts away the tooltip under the mouse.
    driver.press("right", "left")
    yield "reaction"
    driver.begin("ambush", ["person"])
    for name, slipping in (("intercept", False), ("slip", True)):
        # `random` walks past enemies, and bars their way, far more often than any level.
        play_until(driver, partial(_intercepts, driver, slipping), "random")
        yield name
    driver.press("log")
    yield "log"
    driver.press("back", "back")
    yield "pause"
    driver.click("pause.save")
    yield "save"
    driver.click("save")


def scenario_screens(driver: Driver) -> Iterator[str]:
    driver.app.open_file(MAPS / "tide.tmx")
    yield "teams"
    driver.reads = True
    driver.begin("rescue")
    yield "briefing"
    driver.press("confirm")
    driver.settle()
    yield "speech"
    driver.reads = False
    driver.frame()
    driver.settle()
    play_until(driver, lambda: _action_choice(driver))
    driver.press("interact")
    yield "interact"


def isometric_screens(driver: Driver) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        # The screen shows the name of a map's folder, which must not be the random one.
        (fields := Path(folder, "fields")).mkdir()
        driver.app.open_file(path := write_isometric_field(fields))
        yield "isometric-set-up"
        driver.click("mark")
        yield "isometric-marking"
        driver.begin(path, seed=2)
        _aim(driver, "knight")
        yield "isometric"
        driver.app.home()


def closing_screens(driver: Driver) -> Iterator[str]:
    driver.begin("crossroads", ["person"], "phases")
    yield "initiative"
    driver.press("confirm")
    driver.settle()
    yield "phases"
    driver.begin("ambush").set_autopilot(True)
    driver.settle()
    yield "result"
    driver.click("result.replay")
    driver.press("page_down", "page_down")
    yield "replay"
    driver.app.home()
    driver.frame()
    driver.click("title.saves")
    yield "saves"
    driver.app.home()


def screens(driver: Driver) -> Iterator[str]:
    """Brings up each screen in turn, and yields its name once it has come to rest."""
    for part in (
        menu_screens,
        mode_screens,
        battle_screens,
        scenario_screens,
        isometric_screens,
        closing_screens,
    ):
        for name in part(driver):
            for ms in (4000, 200, 0):
                driver.frame(ms)
            if isinstance(scene := driver.app.scene, BoardScene):
                driver.until(partial(getattr, scene.ground, "is_sharp"), 0)
            yield name


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, nargs="?", default=PICTURES)
    parser.add_argument("--size", default="1600x900")
    parser.add_argument("--language", choices=("en", "ja"), default="en")
    parser.add_argument("--ui-scale", type=float, default=1.0)
    parser.add_argument("--readme", action="store_true")
    args = parser.parse_args()
    if not args.readme and args.folder == PICTURES:
        parser.error("give a folder, or --readme")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    args.folder.mkdir(parents=True, exist_ok=True)
    width, height = map(int, args.size.split("x"))
    faults = []
    with tempfile.TemporaryDirectory() as home:
        os.environ["SQUAREHOLD_HOME"] = home
        driver = Driver((width, height), language=args.language, ui_scale=args.ui_scale)
        for name in screens(driver):
            if not args.readme or name in _README:
                driver.save_picture(args.folder / f"{name}.png")
            faults += [f"{name}: {fault}" for fault in text_faults(driver.app.scene)]
    print("\n".join(faults) or "No text is cut, overlaps or leaves its panel.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
