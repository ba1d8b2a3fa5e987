"""Measures how quick the battle screen is to play: presses, questions, and time spent watching.

The computer's choices for side 1 are entered through the real screen, with default settings.
"""

import argparse
import json
import os
import time
from collections import Counter
from collections.abc import Callable, Iterator
from tempfile import TemporaryDirectory
from typing import get_args

import pygame

from game.ai import LEVELS, Level, choose
from game.content.folders import MAPS
from game.rules.data.scenario import TurnOrder
from game.rules.state.battle import Battle
from game.rules.state.commands import Command
from game.turns import play
from game.ui.battle.scene import BattleScene
from tools.driver import Driver
from tools.quick_input import QuickInput

_SIDE = 1
_FRAME_MS = 17


class CountingDriver(Driver):
    """Lays the panels out but draws nothing, and counts clicks, keys and the time that animation takes."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        super().__init__((640, 360), speed="normal")

    def frame(self, ms: int = 16) -> None:
        self._step(ms)
        if isinstance(scene := self.app.scene, BattleScene):
            if not scene.director.asking:
                return
            scene.fit_camera()
        scene.panels.begin(self.app.context, scene.revision)
        scene.layout(scene.panels, self.app.area)

    def post(self, kind: int, **details: object) -> None:
        clicks = kind == pygame.MOUSEBUTTONDOWN and details["button"] != pygame.BUTTON_MIDDLE
        self.counts["presses"] += clicks or kind == pygame.KEYDOWN
        super().post(kind, **details)

    def settle(self, drawn: bool = True) -> None:
        scene = self.battle
        scene.fit_camera()
        while scene.animator.busy or not (scene.director.asking or scene.match.battle.result):
            self._step(_FRAME_MS)
        # The camera comes to rest while a person reads.
        scene.camera.update(1000)
        self.frame(0)

    def _step(self, ms: int) -> None:
        if isinstance(scene := self.app.scene, BattleScene):
            # The game's clock stands still for the computer, so that a slow machine gives the same figures.
            while scene.director.is_thinking:
                time.sleep(0.001)
            self.counts["watching_ms"] += ms * scene.animator.busy
        super()._step(ms)


class CountingInput(QuickInput):
    driver: CountingDriver

    def _count(self, wanted: int, now: Callable[[], int]) -> None:
        """Changes of dice are left out."""
        before = self.driver.counts["presses"]
        super()._count(wanted, now)
        self.driver.counts["presses"] = before


def plan_of(battle: Battle, level: Level) -> Iterator[Command]:
    """What the level would do from here, for as long as side 1 is the one to decide."""
    battle = battle.copy()
    while battle.pending and battle.pending.side == _SIDE:
        yield (command := choose(battle, level, for_person=True))
        play(battle, command)


def measure(driver: CountingDriver, name: str, turns: TurnOrder, seed: int, level: Level) -> Counter[str]:
    """One battle against `normal`."""
    counts = driver.counts = Counter(battles=1)
    match, user = driver.begin(name, ("person", "normal"), turns, seed).match, CountingInput(driver)
    while decision := match.battle.pending:
        steps, presses = len(match.steps), counts["presses"]
        plan = plan_of(match.battle, level)
        user.enter(wish := next(plan), plan)
        if type(sent := match.steps[steps].command) is not type(wish):
            raise LookupError(f"the screen sent {sent} for {wish}")
        counts["decisions"] += 1
        counts["questions"] += decision.kind != "act"
        counts[f"presses.{wish.verb}"] += counts["presses"] - presses
        counts[f"entered.{wish.verb}"] += 1
        driver.settle()
    counts["commands"] = sum(step.side == _SIDE for step in match.steps)
    counts["steps"] = len(match.steps)
    return counts


def figures(counts: Counter[str]) -> dict[str, float]:
    battles, seconds = counts["battles"], counts["watching_ms"] / 1000
    exact = {
        "battles": battles,
        "commands": counts["commands"],
        "presses": counts["presses"],
        "presses_per_command": counts["presses"] / counts["commands"],
        "presses_per_decision": counts["presses"] / counts["decisions"],
        "questions_per_battle": counts["questions"] / battles,
        "seconds_watching_per_battle": seconds / battles,
        "seconds_watching_per_step": seconds / counts["steps"],
    }
    return {key: round(value, 3) for key, value in exact.items()}


def report(maps: list[str], seeds: int, level: Level) -> dict[str, object]:
    driver, totals = CountingDriver(), dict[str, Counter[str]]()
    for turns in get_args(TurnOrder):
        games = (measure(driver, name, turns, seed, level) for name in maps for seed in range(1, seeds + 1))
        totals[turns] = sum(games, Counter())
    whole = sum(totals.values(), Counter[str]())
    verbs = sorted(key.removeprefix("entered.") for key in whole if key.startswith("entered."))
    return {
        **figures(whole),
        "turns": {turns: figures(counts) for turns, counts in totals.items()},
        "verbs": {verb: {key: whole[f"{key}.{verb}"] for key in ("entered", "presses")} for verb in verbs},
    }


def main() -> None:
    bundled = sorted(path.stem for path in MAPS.glob("*.tmx"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=bundled, metavar="MAP", help="default: every skirmish")
    parser.add_argument("--seeds", type=int, default=1, help="battles on each map in each turn order")
    parser.add_argument("--level", choices=LEVELS, default="normal", help="whose choices are entered")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ.update(SQUAREHOLD_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        found = report(args.maps, args.seeds, args.level)
    lines = (f"{key:30}{value}" for key, value in found.items() if not isinstance(value, dict))
    print(json.dumps(found, indent=1) if args.json else "\n".join(lines))


if __name__ == "__main__":
    main()
