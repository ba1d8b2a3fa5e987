"""The battle screen takes few presses and little watching, and no press does more than it says."""

from types import SimpleNamespace

import pygame
import pytest

from game.rules.state.battle import Turn
from game.rules.state.commands import EndTurn, Intercept, Move, Slip, Use, Wait
from game.turns.forced_answers import forced_answer
from game.ui.battle.battle_log import headline
from game.ui.battle.choices import offer
from game.ui.battle.choices.reaction_choice import ReactionChoice
from game.ui.common.dialog import Dialog
from game.ui.field.camera import square_of
from tests.ui.staging import APART, FACE_TO_FACE, acting_as, labels
from tools import pace
from tools.random_battles import visible

THREE = [("soldier", 1, 1, 2), ("soldier", 1, 0, 4), ("soldier", 1, 0, 0), ("soldier", 2, 7, 2)]


def sent(scene, since=0):
    return [step.command for step in scene.match.steps[since:]]


def set_ap(scene, *aps):
    for battle in (scene.match.battle, scene.match.states[-1]):
        for unit, ap in zip(battle.units, aps, strict=True):
            unit.ap = ap


@pytest.mark.parametrize("confirms", [False, True])
def test_a_move_takes_one_click_or_with_the_setting_two_and_ends_facing_the_enemy(driver, yard, confirms):
    scene = acting_as(driver, yard(APART))
    driver.app.change_settings(confirm_moves=confirms)
    for _ in range(1 + confirms):
        assert not sent(scene)
        driver.click((0.5, 2.5))
    assert sent(scene) == [Move(0, ((0, 2),), "combat", "east")]


def test_no_single_click_on_a_friend_or_beside_a_forecast_moves_the_unit(driver, yard):
    scene = acting_as(driver, yard(THREE))
    for place in ((0.5, 4.5), (7.5, 2.5), (2.5, 2.5)):
        driver.click(place)
    assert not sent(scene) and scene.choice.move.path == ((2, 2),)


def test_the_keyboards_cursor_starts_at_the_unit_and_enter_ignores_the_mouse(driver, yard):
    scene = acting_as(driver, yard(APART))
    driver.hover((4.5, 4.5))
    driver.press("confirm")
    assert not sent(scene)
    driver.press("right")
    assert square_of(scene.place) == (2, 2)


def test_a_still_mouse_does_not_leave_the_last_units_card_up(driver, yard):
    scene = acting_as(driver, yard([("soldier", 1, 1, 2), ("mage", 1, 0, 4), ("goblin", 2, 8, 5)]))
    set_ap(scene, 9, 8, 1)
    driver.click((3.5, 2.5))
    driver.settle()
    assert scene.choice.unit.id == 1
    assert "Mage" in driver.texts() and "Soldier" not in driver.texts()


def test_waiting_takes_one_press_and_a_delay_lets_just_the_next_unit_go_first(driver, yard):
    scene = acting_as(driver, yard(APART))
    set_ap(scene, 9, 6)
    driver.press("delay")
    driver.press("confirm")
    driver.settle()
    driver.press("rest")
    assert sent(scene) == [Wait(0, 4), Wait(1, 6)]


def test_the_blow_that_is_laid_ready_takes_one_press_and_a_click_on_its_target_only_aims(driver, yard):
    scene = acting_as(driver, yard(FACE_TO_FACE))
    driver.click((4.5, 2.5))
    assert not sent(scene)
    driver.press("back")
    driver.press("fewer")
    use = scene.choice.offer.use
    assert use.target == 1 and f"Roll {use.dice} dice" in driver.texts()
    driver.press("confirm")
    assert sent(scene) == [use]


def test_a_click_on_an_enemy_out_of_reach_plans_a_move_towards_it(driver, yard):
    path = yard([("soldier", 1, 0, 2), ("soldier", 2, 11, 2)], size=(12, 6))
    scene, move = acting_as(driver, path, turns="phases"), driver.app.library.creatures["soldier"].move
    driver.click((11.5, 2.5))
    assert not sent(scene, 1)
    driver.click((11.5, 2.5))
    assert [(each.path[-1], each.gait) for each in sent(scene, 1)] == [((move, 2), "sub")]


def test_a_click_on_the_next_unit_ends_this_ones_turn(driver, yard):
    scene = acting_as(driver, yard(THREE), turns="phases")
    driver.click((3.5, 2.5))
    driver.settle()
    driver.hover((0.5, 0.5))
    assert any(label.startswith("Click to end Soldier") for label in labels(scene))
    driver.click((0.5, 0.5))
    driver.settle()
    assert sent(scene, 2) == [EndTurn(0)] and scene.choice.unit.id == 2


@pytest.mark.parametrize("walled_in", [False, True])
def test_a_unit_with_nothing_left_ends_its_own_turn(driver, yard, walled_in):
    walls = [(0, 1), (1, 0)][: 1 + walled_in]
    battle = acting_as(driver, yard([("soldier", 1, 0, 0), APART[1]], walls), turns="phases").match.battle
    battle.turn = Turn(0, main=True, sub=True, step="open")
    assert forced_answer(battle) == (EndTurn(0) if walled_in else None)


def test_end_phase_ends_every_turn_and_one_undo_takes_that_back(driver, yard):
    scene = acting_as(driver, yard(THREE), turns="phases")
    driver.press("rest_all")
    driver.settle()
    assert sent(scene, 1) == [EndTurn(0), EndTurn(1), EndTurn(2)] and scene.choice.unit.side == 2
    driver.press("undo")
    driver.click("consent.agree")
    driver.settle()
    assert not sent(scene, 1) and scene.choice.unit.side == 1


def test_all_wait_asks_before_it_wastes_a_blow_answers_no_reaction_and_stops_at_a_roll(driver, yard):
    scene = acting_as(driver, yard([*FACE_TO_FACE, ("soldier", 1, 0, 0), ("soldier", 1, 0, 4)]))
    set_ap(scene, 12, 9, 10, 3)
    driver.press("rest_all")
    assert isinstance(driver.app.scene, Dialog) and not sent(scene)
    driver.press("confirm")
    driver.settle()
    assert sent(scene) == [Wait(0, 12), Wait(2, 10)]
    scene.send(Use(1, 9, "sword", (), 0))
    driver.settle()
    assert isinstance(scene.choice, ReactionChoice)
    driver.press("confirm")
    driver.settle()
    assert scene.choice.unit.id == 3


def test_moves_that_meet_nobody_play_together_and_a_blow_waits_for_them(driver, yard):
    scene = acting_as(driver, yard([*THREE[:3], ("soldier", 2, 4, 2)]), turns="phases")
    driver.app.change_settings(speed="normal")
    match, animator = scene.match, scene.animator
    for command in (
        Move(1, ((1, 4), (2, 4)), "sub"),
        EndTurn(1),
        Move(0, ((2, 2), (3, 2)), "sub"),
        Use(0, 3, "sword", (), 3),
    ):
        animator.play(match.play(command), match.battle, together=True)
    animator.update(100)
    assert [unit.at for unit in animator.shown.units[:2]] == [(2, 2), (1, 4)]
    assert animator.shown.units[0].ap > match.battle.units[0].ap
    animator.skip()
    assert not animator.busy and visible(animator.shown) == visible(match.battle)


def test_the_log_gives_the_steps_that_were_really_taken(driver, yard):
    scene = acting_as(driver, yard([("soldier", 1, 3, 2), ("scout", 2, 4, 2)]))
    for command in (Move(0, ((2, 2), (1, 2), (0, 2)), "combat"), Intercept(1, 6), Slip(0)):
        scene.send(command)
    scene.animator.skip()
    lines = ["".join(s.text for s in headline(driver.app.words, scene.match, e)) for e in scene.log.entries]
    assert scene.match.battle.units[0].at == (3, 2)
    assert lines[-2] == "Soldier tries to move"


@pytest.fixture(params=["foes", "allies"])
def handed_over(request, driver, yard):
    """Blue has waited with its threat overlay on, and Red has the mouse."""
    path = yard([*APART, ("goblin", 3, 8, 5)])
    if request.param == "allies":
        teams = '<properties><property name="teams" value="1+2"/></properties><objectgroup'
        path.write_text(path.read_text("utf-8").replace("<objectgroup", teams), "utf-8")
    scene = acting_as(driver, path, players=("person", "person", "easy"))
    units = scene.match.battle.units
    assert units[0].is_enemy(units[1]) == (request.param == "foes")
    set_ap(scene, 9, 8, 1)
    driver.press("threat", "hint")
    driver.until(lambda: scene.hint)
    driver.app.toast("for Blue")
    driver.press("rest")
    driver.settle()
    assert scene.viewer == 2
    return scene


def test_nothing_of_one_seats_is_left_up_for_the_next_or_can_be_changed_from_it(driver, handed_over):
    scene = handed_over
    assert not (driver.app.last_toast or scene.hint or scene.shows["threat"])
    driver.click((1.5, 2.5), pygame.BUTTON_RIGHT)
    driver.click("hold.False")
    assert not driver.spot("order.never") and scene.match.battle.units[0].body.hold
    driver.press("back")
    driver.click((7.5, 2.5), pygame.BUTTON_RIGHT)
    assert driver.spot("order.never")
    driver.press("back")
    for keys in (["undo"], ["quick_load"], ["back"]):
        driver.press(*keys)
        if driver.spot("pause.autopilot"):
            driver.click("pause.autopilot")
        assert "Blue, do you agree?" in driver.texts()
        driver.press("confirm")
    assert driver.app.scene is scene and sent(scene) == [Wait(0, 9)] and not scene.match.autopilot


@pytest.mark.parametrize("turns", ["ap", "phases"])
def test_the_measure_of_pace_counts_presses_and_watching(yard, turns):
    path = yard([("soldier", 1, 1, 2), ("archer", 1, 0, 3), ("goblin", 2, 7, 2), ("goblin", 2, 8, 3)])
    counts = pace.measure(pace.CountingDriver(), path, turns, 1, "normal")
    assert counts["decisions"] <= counts["presses"] <= 1.5 * counts["commands"]
    assert 0.1 < pace.figures(counts)["seconds_watching_per_step"] < 1


@pytest.mark.parametrize(
    ("works", "falls", "offered"), [(0.04, 0.24, False), (0.04, 0, True), (0.6, 0.24, True)]
)
def test_a_long_shot_that_endangers_the_unit_is_not_laid_ready(
    driver, yard, monkeypatch, works, falls, offered
):
    options = acting_as(driver, yard([("soldier", 1, 3, 2), ("goblin", 2, 4, 2)])).choice.move_options
    monkeypatch.setattr(offer, "draft_of", lambda *_: draft)
    draft = SimpleNamespace(
        forecast=SimpleNamespace(threats=[SimpleNamespace(target=options.battle.units[1])]),
        blows=lambda: [SimpleNamespace(works=works)],
        risk=lambda: SimpleNamespace(falls=falls),
    )
    assert (offer.offer_for(options) is draft) == offered
