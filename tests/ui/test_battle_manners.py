"""The battle screen keeps the player's place, explains itself, and takes no press by accident."""

import pygame
import pytest

from game.rules.state.commands import Move, Use, Wait
from game.ui.battle.choices.reaction_choice import ReactionChoice
from game.ui.field.overlay import Overlay, middle_of
from game.ui.field.visual_effects import tray_place
from tests.ui.staging import APART, FACE_TO_FACE, acting_as, labels, let_others_wait
from tools.command_input import CommandInput
from tools.screenshots import play_until


def in_view(scene, unit):
    return scene.camera.view.collidepoint(
        scene.camera.on_screen(middle_of(scene.match.battle.units[unit].body))
    )


def test_an_attack_that_was_made_after_its_move_is_not_offered_again(driver, yard):
    scene = acting_as(driver, yard([("soldier", 1, 2, 2), ("golem", 2, 4, 2)]), turns="phases")
    scene.send(Move(0, ((3, 2),), "sub"), Use(0, 1, "sword", (), 1))
    driver.settle()
    assert any(isinstance(step.command, Use) for step in scene.match.steps)
    assert not scene.director.intents


def test_an_attack_that_was_cut_in_on_is_offered_again_after_a_reaction(driver, yard):
    scene = acting_as(driver, yard([("soldier", 1, 0, 2), ("soldier", 2, 4, 2)]))
    me, foe = scene.match.battle.units
    me.ap, foe.ap = 9, 8
    scene.send(Move(0, ((1, 2), (2, 2), (3, 2)), "combat"), Use(0, 3, "sword", (), 1))
    driver.settle()
    scene.send(Use(1, 8, "sword", (), 0))
    driver.settle()
    driver.press("slot4")
    driver.settle()
    assert scene.choice.draft.use == Use(0, 3, "sword", (), 1)


def test_a_resized_window_still_shows_both_fighters_beside_the_prompt(driver, yard):
    scene = acting_as(driver, yard([("archer", 1, 1, 2), ("soldier", 2, 13, 2)], size=(24, 6)))
    scene.send(Use(0, 8, "longbow", (), 1))
    driver.settle()
    assert isinstance(scene.choice, ReactionChoice)
    driver.resize((900, 500))
    assert in_view(scene, 0) and in_view(scene, 1)


def test_a_target_that_the_forecast_would_cover_is_moved_clear_of_it(driver, yard):
    scene = acting_as(driver, yard(APART))
    scene.camera.pan((600 - scene.camera.on_screen((7.5, 2.5)).x, 0))
    driver.click((7.5, 2.5))
    driver.frame(1000)
    assert scene.choice.draft and in_view(scene, 1)


def test_a_large_unit_is_told_that_it_does_not_fit_and_no_unit_that_it_may_not_stay(driver, yard):
    scene = driver.begin(yard([("ogre", 1, 0, 0), ("goblin", 2, 8, 5)], [(4, 4), (6, 4)]), ["person"])
    let_others_wait(driver)
    driver.hover((5.5, 4.5))
    assert labels(scene)[0].startswith("No room for its whole body")
    driver.click((1.0, 1.0))
    assert not labels(scene) and not driver.app.last_toast


def test_the_status_line_says_what_a_click_will_do(driver, yard):
    acting_as(driver, yard(FACE_TO_FACE))
    assert "Blue: Soldier acts. Click a square or an enemy" in driver.texts()
    driver.click((4.5, 2.5))
    assert "Blue: click again to confirm, or Esc to go back" in driver.texts()


def test_the_legend_explains_threat_and_sight_while_they_are_shown(driver, yard):
    acting_as(driver, yard(APART))
    driver.press("threat", "sight")
    assert {"5% or more to fall", "50% or more to fall", "Out of sight"} <= set(driver.texts())
    assert driver.spot("gait.sprint")


def test_the_page_keys_go_through_the_units_that_have_a_turn_left(driver, yard):
    scene = acting_as(driver, yard([*APART, ("mage", 1, 1, 4)]), turns="phases")
    driver.press("page_down")
    assert scene.choice.unit.id == 2
    driver.press("page_down")
    assert scene.choice.unit.id == 0


def test_a_hint_to_wait_opens_the_panel_with_its_amount(driver, yard):
    scene = acting_as(driver, yard(APART))
    scene.choice.propose(Wait(0, 2))
    driver.press("confirm")
    assert scene.match.steps[-1].command == Wait(0, 2)


def test_skipping_leaves_one_word_over_each_head(driver, yard):
    scene = acting_as(driver, yard(FACE_TO_FACE))
    scene.match.orders[1] = "never"
    scene.send(Use(0, 8, "sword", (), 1))
    scene.animator.skip()
    scene.director.update()
    scene.animator.skip()
    heads = [effect.over for effect in scene.animator.effects]
    assert 1 in heads and len(heads) == len(set(heads))


def drum(driver, spot, times, apart=150):
    """Presses that do not wait to read the screen: of a key's code, or on a pixel."""
    for _ in range(times):
        if isinstance(spot, int):
            driver.post(pygame.KEYDOWN, key=spot, mod=0)
            driver.post(pygame.KEYUP, key=spot, mod=0)
        else:
            driver.post(pygame.MOUSEBUTTONDOWN, pos=spot, button=1)
            driver.post(pygame.MOUSEBUTTONUP, pos=spot, button=1)
        driver.frame(apart)


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_SPACE])
def test_drumming_on_a_skip_key_never_answers_the_next_question(driver, yard, key):
    scene = acting_as(driver, yard(FACE_TO_FACE), turns="phases")
    driver.app.change_settings(speed="normal")
    scene.send(Use(0, 8, "sword", (), 1) if key == pygame.K_RETURN else Move(0, ((3, 1),), "sub"))
    steps = len(scene.match.steps)
    drum(driver, key, 12)
    assert scene.director.asking and len(scene.match.steps) == steps
    driver.frame(500)
    drum(driver, key, 1)
    assert len(scene.match.steps) == steps + 1


@pytest.mark.parametrize("clicks", [2, 8])
def test_a_run_of_clicks_on_end_turn_ends_one_turn(driver, yard, clicks):
    scene = acting_as(driver, yard([*APART, ("soldier", 1, 1, 4)]), turns="phases")
    steps = len(scene.match.steps)
    driver.frame(500)
    drum(driver, driver.point("rest"), clicks)
    assert len(scene.match.steps) == steps + 1


def test_in_phases_the_screen_says_what_is_left_of_a_turn_and_who_has_had_one(driver, yard):
    scene = acting_as(
        driver, yard([("archer", 1, 1, 2), ("mage", 1, 1, 4), ("goblin", 2, 8, 2)]), turns="phases"
    )
    driver.click("gear")
    assert "Draw Dagger · sub action" in driver.texts()
    scene.send(Move(0, ((2, 2),), "sub"))
    driver.settle()
    assert "Blue: Archer acts. Still to use: main action, step" in driver.texts()
    driver.click("gear")
    assert "Draw Dagger · main action" in driver.texts()
    driver.press("rest")
    driver.settle()
    scene.mark(overlay := Overlay())
    assert (overlay.chosen, overlay.spent) == (1, [0])


@pytest.mark.parametrize("below", [False, True])
@pytest.mark.parametrize("corner", [(10, 130), (10, 640), (1140, 130), (600, 400)])
def test_rolled_dice_lie_clear_of_the_panels_and_of_their_unit(corner, below):
    view, unit = pygame.Rect(10, 130, 1200, 580), pygame.Rect(corner, (64, 64))
    tray = tray_place((280, 70), unit, below, view)
    assert view.contains(tray) and not tray.colliderect(unit)


def test_an_areas_forecast_starts_with_the_enemy_that_was_clicked(driver, yard):
    scene = acting_as(
        driver, yard([("archer", 1, 0, 2), ("goblin", 2, 6, 2), ("goblin", 2, 7, 2)]), turns="phases"
    )
    CommandInput(driver, keyboard=False).prepare(scene.choice, Use(0, 8, "longbow", ("volley",), aim=(7, 2)))
    assert scene.choice.draft.threat.target.id == 2
    driver.click("next_target")
    assert scene.choice.draft.threat.target.id == 1


@pytest.mark.parametrize("lost", [0, 2])
def test_the_forecast_of_healing_promises_no_more_than_was_lost(driver, yard, lost):
    scene = acting_as(
        driver, yard([("healer", 1, 1, 2), ("soldier", 1, 2, 2), ("goblin", 2, 8, 2)]), turns="phases"
    )
    scene.match.battle.units[1].hp -= lost
    CommandInput(driver, keyboard=False).prepare(scene.choice, Use(0, 6, None, ("mend",), 1))
    shown = driver.texts()
    assert shown[shown.index("at most") - 1] == str(lost)
    assert ("It has no wounds to heal" in shown) == (not lost)


def test_an_attack_without_damage_is_described_by_its_effect(driver, yard):
    scene = acting_as(driver, yard([("healer", 1, 1, 2), ("soldier", 2, 3, 2)]), turns="phases")
    scene.send(Use(0, 8, None, ("brambles",), 1))
    driver.settle()
    driver.click("details")
    shown = driver.texts()
    assert "escape" in shown and "damage" not in shown
    assert any(text.startswith("Brambles: entangles") for text in shown)


def test_the_way_to_a_waypoint_stays_drawn_while_no_square_is_proposed(driver, yard):
    scene = acting_as(driver, yard(APART))
    driver.click("move")
    driver.click((3.5, 2.5))
    driver.click("waypoint")
    driver.hover("rest")
    scene.mark(overlay := Overlay())
    assert overlay.trail == [(1.5, 2.5), (2.5, 2.5), (3.5, 2.5)]


def test_nothing_in_mid_fade_is_frozen_under_a_menu(driver, yard):
    driver.begin(yard([("soldier", 1, 2, 2), ("soldier", 2, 6, 2)]))
    play_until(driver, lambda: isinstance(driver.battle.choice, ReactionChoice))
    driver.press("back")
    at_once, then = pygame.image.tobytes(driver.app.screen, "RGB"), driver.app.now
    driver.press("back")
    driver.frame(5000)
    # The figures idle by the clock.
    driver.app.now = then
    driver.press("back")
    assert pygame.image.tobytes(driver.app.screen, "RGB") == at_once
