"""What the battle screen shows and does, against the engine's own answers."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pygame
import pytest
from pygame import Vector2

from game.rules.rolls.odds import Spread
from game.rules.state.commands import Hold, Move, Use
from game.rules.state.events import Rolled, Struck
from game.turns.moves import interceptors_along
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.panels.gauges import bars_of
from game.ui.battle.result import ResultScene, summaries
from game.ui.field.picking import place_of
from tests.ui.staging import APART, FACE_TO_FACE, acting_as, labels, let_others_wait
from tools.driver import Driver


def successes(check):
    """Each level's chance, by listing every way for the dice to succeed or fail."""
    good, chances = Fraction(7 - check.least_face, 6), Counter()
    for faces in product((6, 1), repeat=check.dice):
        chances[check.level(faces)] += good ** faces.count(6) * (1 - good) ** faces.count(1)
    return chances


def test_the_histogram_loses_no_chance_and_gives_nothing_and_felling_their_own_bars():
    bars = bars_of(Spread.of(dict.fromkeys(range(30), 1)), fells_at=25, most=8)
    assert (bars[0][:2], bars[-1][:2], len(bars)) == ((0, 0), (25, 29), 8)
    assert sum(chance for _, _, chance in bars) == pytest.approx(1)


def test_an_attack_takes_two_clicks_and_a_reaction_one_key(driver, yard):
    scene = acting_as(driver, yard(FACE_TO_FACE))
    driver.click((4.5, 2.5))
    driver.click((4.5, 2.5))
    assert isinstance(scene.match.steps[0].command, Use)
    driver.settle()
    driver.press("slot2")
    assert scene.match.steps[1].command.kind == "guard"


def test_a_click_on_a_distant_enemy_moves_up_and_attacks(driver, yard):
    x = driver.app.library.creatures["soldier"].move + 2
    scene = acting_as(driver, yard([("soldier", 1, 0, 2), ("soldier", 2, x, 2)]), turns="phases")
    driver.click((x + 0.5, 2.5))
    driver.click("confirm")
    driver.settle()
    commands = [step.command for step in scene.match.steps[1:4]]
    assert [getattr(command, "gait", "use") for command in commands] == ["sub", "step", "use"]


def test_a_path_goes_round_an_interceptor_when_that_is_free_and_through_a_waypoint_when_told(driver, yard):
    scene = acting_as(driver, yard([("soldier", 1, 1, 1), ("goblin", 2, 4, 0)]))
    battle = scene.match.battle
    driver.click("move")
    for goal in ((5.5, 3.5), (6.5, 2.5)):
        driver.click(goal)
        assert not interceptors_along(battle, battle.units[0], scene.choice.move.path)
    driver.click((4.5, 1.5))
    driver.click("waypoint")
    driver.click((5.5, 3.5))
    assert (4, 1) in scene.choice.move.path and "1 may intercept" in labels(scene)


def test_an_illegal_square_and_a_grey_button_say_why(driver, yard):
    scene = driver.begin(yard([("archer", 1, 1, 2), ("goblin", 2, 8, 2)], [(1, 3)]), ["person"])
    let_others_wait(driver)
    driver.hover((1.5, 3.5))
    assert labels(scene) == ["Obstacle: It cannot stand on that ground"]
    scene.send(Move(0, ((1, 1),), "combat"))
    let_others_wait(driver)
    assert driver.spot("weapon.longbow").why == "No shooting after a combat move (T4)"
    assert all(spot.why.endswith((")", ".")) for spot in scene.panels.spots if spot.why)


def test_a_blocked_shot_names_its_blocker(driver, yard):
    units = [("archer", 1, 0, 1), ("dragon", 2, 3, 0), ("goblin", 2, 8, 1)]
    scene = driver.begin(yard(units, [(0, 0), (0, 2), (1, 0), (1, 2), (2, 0), (2, 2)], (9, 3)), ["person"])
    let_others_wait(driver)
    driver.hover((8.5, 1.5))
    assert "No sight: blocked by Dragon" in labels(scene)


def test_either_unit_on_a_shared_square_can_be_picked_and_let_by(driver, yard):
    scene = acting_as(
        driver, yard([("soldier", 1, 2, 2), ("mage", 1, 2, 2), ("goblin", 2, 7, 2)]), turns="phases"
    )
    for unit in (1, 0):
        driver.click(place_of(scene.match.battle, scene.match.battle.units[unit]))
        assert scene.choice.unit.id == unit
    assert "Shared and held: blocks enemies" in labels(scene)
    driver.click((2.8, 2.5), pygame.BUTTON_RIGHT)
    driver.click("hold.False")
    assert scene.match.steps[-1].command == Hold(1, False)


@pytest.mark.parametrize("order", ["never", "auto"])
def test_a_standing_order_answers_without_asking(driver, yard, order):
    scene = acting_as(driver, yard(FACE_TO_FACE), players=("person", "easy"))
    driver.press("sheet")
    driver.click(f"order.{order}")
    driver.press("back")
    while driver.app.scene is scene:
        assert isinstance(scene.choice, ActionChoice)
        driver.press("rest", "rest")
        driver.settle()
    kinds = {
        step.command.kind for step in scene.match.steps if step.side == 1 and hasattr(step.command, "kind")
    }
    assert (kinds == {"none"}) == (order == "never") and kinds


def test_hot_seat_announces_each_change_of_hands_for_a_reaction_too(driver, yard):
    scene = acting_as(driver, yard(FACE_TO_FACE))
    scene.send(Use(0, 8, "sword", (), 1))
    driver.until(lambda: scene.director.asking, ms=1)
    assert {"Over to Red", "Red: Soldier is attacked"} <= set(driver.texts())


def test_undo_takes_back_a_move_but_not_a_roll_unless_rewinding_which_rolls_the_same(driver, yard):
    scene = acting_as(driver, yard(FACE_TO_FACE), turns="phases", players=("person", "easy"))
    before, steps = scene.match.battle.copy(), len(scene.match.steps)
    scene.send(Move(0, ((3, 1),), "sub"))
    driver.settle()
    driver.press("undo")
    driver.settle()
    assert scene.match.battle == before

    scene.send(Use(0, 3, "sword", (), 1))
    driver.settle()
    rolled = scene.match.steps[steps].events
    assert driver.spot("undo").why
    driver.app.change_settings(rewind=True)
    driver.press("undo")
    driver.settle()
    assert scene.match.battle == before
    scene.send(Use(0, 3, "sword", (), 1))
    assert scene.match.steps[steps].events == rolled


def test_a_log_line_opens_into_its_arithmetic_and_the_result_weighs_the_luck(driver, yard):
    scene = acting_as(driver, yard(APART))
    driver.press("back")
    driver.click("pause.autopilot")
    driver.click("consent.agree")
    driver.settle()
    assert isinstance(driver.app.scene, ResultScene)
    rolls = [event for event in scene.match.events() if isinstance(event, Rolled) and event.unit == 0]
    due = sum(level * chance for roll in rolls for level, chance in successes(roll.check).items())
    assert summaries(scene.match)[1].expected == pytest.approx(float(due))
    assert f"{sum(roll.level for roll in rolls)} / {float(due):.1f}" in driver.texts()

    driver.press("back")
    driver.press("confirm")
    assert isinstance(driver.app.scene, ResultScene)
    driver.press("back")
    index, blow = next(
        (n, entry.event)
        for n, entry in enumerate(scene.log.entries)
        if isinstance(entry.event, Struck) and entry.event.outcome.lands
    )
    scene.open_log(index)
    driver.frame()
    assert any(
        text.startswith("Damage:") and text.endswith(f"= {blow.outcome.damage}") for text in driver.texts()
    )


def test_every_corner_of_a_large_map_can_be_scrolled_clear_of_the_panels(driver, yard):
    scene = acting_as(driver, yard(APART, size=(40, 34)))
    assert driver.spot("minimap")
    for corner in product((0.5, 39.5), (0.5, 33.5)):
        driver.hover(corner)
        assert scene.place.distance_to(corner) < 0.1


def test_a_zoomed_and_scrolled_ground_is_the_same_picture_as_one_drawn_afresh(driver):
    driver.app.change_settings(reduced_motion=True)
    scene = driver.begin("marsh")
    driver.press("zoom_in")
    driver.until(lambda: scene.ground.is_sharp, 5000)
    for shift in ((37, -11), (-90, 140), (300, 5)):
        scene.camera.pan(Vector2(shift))
        driver.frame(0)
    scrolled = pygame.image.tobytes(driver.app.screen, "RGB")
    scene.ground = type(scene.ground)(scene.view)
    driver.frame(0)
    assert pygame.image.tobytes(driver.app.screen, "RGB") == scrolled


@pytest.mark.parametrize("still", [False, True])
def test_animation_ends_on_the_real_state_and_a_click_skips_it(yard, still):
    driver = Driver((640, 360), speed="normal", reduced_motion=still)
    scene = acting_as(driver, yard(APART))
    scene.send(Move(0, ((2, 2), (3, 2), (4, 2)), "walk"))
    driver.frame(200)
    assert scene.animator.shown.units[0].at == (2, 2)
    driver.click((5.5, 4.5))
    assert scene.animator.shown.units == scene.match.battle.units
