"""Small battles brought to the moment that a test of the battle screen needs."""

import pytest

from game.rules.state.commands import Wait
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.field.overlay import Overlay

FACE_TO_FACE = [("soldier", 1, 3, 2), ("soldier", 2, 4, 2)]
APART = [("soldier", 1, 1, 2), ("soldier", 2, 7, 2)]


def acting_as(driver, path, unit=0, turns="ap", players=("person",)):
    """A battle at its first decision, which is this unit's, and in no beat."""
    for seed in range(200):
        scene = driver.begin(path, players, turns, seed)
        if scene.match.battle.pending.kind == "order":
            driver.click("confirm")
            driver.settle()
        battle = scene.match.battle
        if isinstance(scene.choice, ActionChoice) and unit in battle.pending.units and not battle.in_beat:
            if scene.choice.unit.id != unit:
                scene.pick(unit)
                scene.refresh()
                driver.frame(0)
            return scene
    pytest.fail("that unit never acts first")


def let_others_wait(driver):
    driver.settle()
    while (unit := driver.battle.choice.unit).id:
        driver.battle.send(Wait(unit.id, unit.ap))
        driver.settle()


def labels(scene):
    overlay = Overlay()
    scene.mark(overlay)
    return [label.text for label in overlay.labels]
