"""Films a real exchange of blows on the battle screen, for the top of the README.

The computer plays a battle, and the stretch of it with most to see is replayed.
"""

import argparse
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pygame
from PIL import Image

from game.ai import choose
from game.records import Match
from game.rules.state import events as ev
from game.rules.state.battle import Battle
from game.ui.battle.replay import ReplayScene
from game.ui.field.overlay import box_of, middle_of
from tools.driver import Driver

OUT = Path(__file__).resolve().parent.parent / "docs" / "pictures" / "exchange.gif"
MOST_BYTES = 3_000_000
_WINDOW, _PICTURE, _SQUARE = (1600, 900), (800, 450), 80
_FRAME_MS, _LAST_MS = 40, 1000
_BLOWS = 3


class _Framed(ReplayScene):
    def clear_view(self, area: pygame.FRect) -> pygame.FRect:
        """The dice keep inside this. In a window of that size, a design unit is a pixel."""
        return pygame.FRect((0, 0), _PICTURE).move_to(center=area.center)


def _sights(battle: Battle, events: Sequence[ev.Event]) -> set[str]:
    """What there is to see in a step. A blow up or down the screen, or on a shared square, shows little."""
    found = {"fall" for event in events if isinstance(event, ev.Left)}
    for event in events:
        if isinstance(event, ev.Struck):
            unit, target = battle.units[event.unit], battle.units[event.target]
            across, down = middle_of(target.body) - middle_of(unit.body)
            if abs(across) > abs(down) and all(len(battle.board.standing[u.at]) == 1 for u in (unit, target)):
                how = "spell" if event.magic else "shot" if unit.distance_to(target) > 1 else "blow"
                found |= {how, "hit" if event.outcome.damage else event.answer.kind, f"unit {unit.id}"}
    return found


def best_exchange(match: Match) -> tuple[int, range, pygame.FRect]:
    """Of the runs of blows that fit the picture, that with most to see: how much, its steps and place."""
    steps = match.steps
    battles = [match.battle_at(n) for n in range(len(steps) + 1)]
    declared = [(n, e) for n, step in enumerate(steps) for e in step.events if isinstance(e, ev.Declared)]
    rows = match.battle.scenario.terrain
    board = pygame.FRect(0, 0, len(rows[0]), len(rows))
    choices = [(0, range(0), pygame.FRect())]
    for first in range(len(declared) - _BLOWS + 1):
        blows = declared[first : first + _BLOWS]
        shown = range(
            blows[0][0], next(n for n in range(blows[-1][0] + 1, len(battles)) if not battles[n].strike)
        )
        boxes = [box_of(battles[n].units[unit].body) for n, e in blows for unit in (e.unit, *e.targets)]
        box = boxes[0].unionall(boxes)
        fits = (box.width + 1) * _SQUARE <= _PICTURE[0] and (box.height + 2) * _SQUARE <= _PICTURE[1]
        seen = pygame.FRect(0, 0, _PICTURE[0] / _SQUARE, _PICTURE[1] / _SQUARE).move_to(center=box.center)
        if fits and board.contains(seen) and battles[shown.start].round == battles[shown.stop].round:
            choices.append(
                (len(set().union(*(_sights(battles[n], steps[n].events) for n in shown))), shown, box)
            )
    return max(choices, key=lambda choice: (choice[0], -len(choice[1])))


def film(name: str, seed: int) -> list[Image.Image]:
    driver = Driver(_WINDOW)
    match = driver.begin(name, ["person"], seed=seed).match.branch(0)
    while match.battle.pending:
        match.play(choose(match.battle, "normal"))
    _, steps, box = best_exchange(match)
    if not steps:
        raise SystemExit("no exchange in this battle fits the picture; try another seed")
    driver.app.change_settings(speed="normal")
    scene, frames, after = _Framed(driver.app, match), [], 0
    driver.app.push(scene)
    scene.seek(steps.start)
    driver.frame(5000)
    while after < _LAST_MS:
        if not scene.animator.busy and scene.position < steps.stop:
            scene.step()
        after += _FRAME_MS * (not scene.animator.busy)
        driver.app.step(_FRAME_MS)
        scene.camera.look_at(box.center, _SQUARE)
        scene.ground.forget()
        scene.draw_ground(driver.app.screen)
        seen = driver.app.screen.subsurface(scene.camera.view)
        frames.append(Image.frombytes("RGB", _PICTURE, pygame.image.tobytes(seen, "RGB")))
    return frames


def save(frames: list[Image.Image], out: Path) -> None:
    """With one palette and no dithering, so that only what moves is stored again."""
    samples = frames[:: len(frames) // 24 + 1]
    strip = Image.new("RGB", (_PICTURE[0], _PICTURE[1] * len(samples)))
    for number, frame in enumerate(samples):
        strip.paste(frame, (0, number * _PICTURE[1]))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(out, save_all=True, append_images=rest, duration=_FRAME_MS, loop=0, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map", nargs="?", default="lair")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("-o", "--out", type=Path, default=OUT)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SQUAREHOLD_HOME=home)
        frames = film(options.map, options.seed)
    save(frames, options.out)
    size = options.out.stat().st_size
    print(f"{options.out}: {len(frames) * _FRAME_MS / 1000} s, {size:,} bytes")
    if size > MOST_BYTES:
        raise SystemExit(f"that is past the limit of {MOST_BYTES:,}; try another seed")


if __name__ == "__main__":
    main()
