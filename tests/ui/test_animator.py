from random import Random

import pytest

from game.ai.players.random_player import random_command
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
        driver.app, Camera(20, 20), place_units(scenario, library, Dice(0)), lambda event: None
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
