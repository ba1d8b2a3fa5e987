"""Battles from the title screen to the result, through real mouse and key events."""

import random
from dataclasses import replace

import pytest

from game.ai import choose
from game.ai.players.random_player import random_command
from game.content.folders import MAPS
from game.rules.state.commands import BreakFree, Hold, Move, Use
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.result import ResultScene
from tools.command_input import CommandInput


def same_wish(wished, sent):
    """The screen picks its own path, its own dice for breaking free, and may list arts in another order."""
    if isinstance(wished, Move):
        return (wished.unit, wished.gait) == (sent.unit, sent.gait) and isinstance(sent, Move)
    if isinstance(wished, BreakFree):
        return isinstance(sent, BreakFree)
    if hasattr(wished, "arts") and wished.dice:
        return replace(wished, arts=tuple(sorted(wished.arts))) == replace(
            sent, arts=tuple(sorted(sent.arts))
        )
    return wished == sent or (not getattr(wished, "dice", 1) and not sent.dice)


def play_out(driver, keyboard, pick, most=2000):
    scene, user = driver.battle, CommandInput(driver, keyboard)
    given = []
    for _ in range(most):
        driver.settle()
        if driver.app.scene is not scene:
            break
        wished, before = pick(scene.match.battle), len(scene.match.steps)
        if isinstance(wished, Hold) and not isinstance(scene.choice, ActionChoice):
            continue
        user.give(wished)
        assert len(scene.match.steps) > before, wished
        assert same_wish(wished, scene.match.steps[before].command), wished
        given.append(wished)
    return given


@pytest.mark.parametrize("turns", ["ap", "phases"])
@pytest.mark.parametrize("keyboard", [False, True], ids=["mouse", "keyboard"])
@pytest.mark.parametrize("opponent", ["beginner", "person"])
def test_a_battle_is_played_from_the_title_screen_to_its_result(
    driver, yard, user_folder, turns, keyboard, opponent
):
    yard(
        [("soldier", 1, 1, 2), ("archer", 1, 0, 3), ("goblin", 2, 7, 2), ("shaman", 2, 8, 3)],
        folder=user_folder / "maps",
    )
    random.seed(3)
    user = CommandInput(driver, keyboard)
    user.button("title.skirmish")
    last = f"map.{len(list(MAPS.glob('*.tmx')))}"
    while not driver.spot(last):
        user.button("maps.page_down")
    for button in (last, f"turns.{turns}", f"seat.2.{opponent}", "start"):
        user.button(button)
    scene = driver.battle
    assert scene.match.battle.scenario.turns == turns

    given = play_out(driver, keyboard, lambda battle: choose(battle, "beginner"))

    assert isinstance(driver.app.scene, ResultScene) and scene.match.battle.result
    sides = {scene.match.battle.units[command.unit].side for command in given if isinstance(command, Use)}
    assert sides == ({1, 2} if opponent == "person" else {1})
    user.button("result.rematch")
    assert driver.battle is not scene and driver.battle.match.battle.round == 1


@pytest.mark.parametrize(("turns", "keyboard"), [("ap", False), ("phases", True)])
def test_whatever_the_rules_allow_can_be_said_on_screen(driver, yard, turns, keyboard):
    cast = ["wrestler", "mage", "scout", "ogre", "spider", "healer", "slinger", "spellblade"]
    units = [(creature, 1 + n % 2, 1 + 2 * (n // 2), 1 + 2 * (n % 2)) for n, creature in enumerate(cast)]
    rng = random.Random(5)
    driver.begin(yard(units), ["person"], turns)
    given = play_out(driver, keyboard, lambda battle: random_command(battle, rng), most=70)
    assert len({type(command) for command in given}) >= 5
    assert any(len(getattr(command, "arts", ())) for command in given)
