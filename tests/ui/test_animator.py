from random import Random

import pytest

from game.ai.players.random_player import random_command
from game.content.tiled.projection import Projection
from game.rules.rolls.dice import Dice
from game.turns import play, start
from game.turns.controller import place_units
from game.ui.field.animator import Animator
from game.ui.field.camera import Camera
from tools.random_battles import visible
from tools.random_scenarios import random_scenario


@pytest.mark.parametrize("seed", range(12))
def test_the_animator_agrees_with_the_engine_after_every_command(driver, seed):
    rng, library = Random(seed), driver.app.library
    scenario = random_scenario(library, rng)
    battle, events = start(scenario, library, seed)
    animator = Animator(
        driver.app,
        Camera(Projection(False, (20, 20), (1, 1))),
        place_units(scenario, library, Dice(0)),
        lambda event: None,
    )
    for _ in range(150):
        # The battle that it animates, as it is before the engine's own takes its place.
        animated = animator.shown
        animator.play(events, battle)
        while animator.busy:
            animator.speech = None
            animator.skip()
        assert visible(animated) == visible(battle)
        if battle.result:
            break
        events = play(battle, random_command(battle, rng))


def places(battle):
    return [(unit.at, unit.ap) for unit in battle.units]


def test_steps_that_play_together_bring_every_unit_to_its_place(driver):
    library, longest = driver.app.library, 0
    driver.app.change_settings(speed="normal")
    for seed in range(4):
        rng = Random(seed)
        battle, _ = start(random_scenario(library, rng), library, seed)
        animator = Animator(
            driver.app, Camera(Projection(False, (20, 20), (1, 1))), battle, lambda event: None
        )
        animated, run = animator.shown, 0
        for _ in range(80):
            if battle.result:
                break
            before = battle.copy()
            animator.play(play(battle, random_command(battle, rng)), battle, together=True)
            if animator.has_room:
                animated, run = animator.shown, run + 1
                animator.update(30)
                continue
            # All that played side by side ends before the step that had to wait begins.
            animator.skip()
            assert not run or places(animated) == places(before)
            animator.cut_to(battle)
            longest, run = max(longest, run), 0
    assert longest >= 3
