from random import Random

import pygame
import pytest

from game.ai.players.random_player import random_command
from game.content.words import catalogue
from game.records.settings import load_settings
from game.rules.state.commands import Use, Wait
from game.turns import refusal
from game.ui.app import App
from game.ui.common.dialog import Dialog
from game.ui.kit.keys import DEFAULT_KEYS
from game.ui.title import TitleScene
from game.ui.tutorial.course import LESSONS
from game.ui.tutorial.lesson import LEARNER, lesson_library
from game.ui.tutorial.menu import LessonsScene
from game.ui.tutorial.scene import LessonScene
from tools.driver import Driver

BY_ID = {lesson.id: lesson for lesson in LESSONS}
SMALL = (960, 540)
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=BY_ID)


def open_lesson(id, size=SMALL, **settings):
    driver = Driver(size, reduced_motion=True, **settings)
    driver.click("title.tutorial")
    driver.click(f"lesson.{id}")
    driver.settle()
    return driver


def click_cue(driver):
    scene = driver.battle
    driver.click(scene.spot_to_click.id if scene.next_click.spots else scene.next_click.place)


def key_cue(driver):
    """By the keys that the coach names."""
    scene = driver.battle
    next_click = scene.next_click
    if next_click.key == "square":
        driver.press("up")
        dx, dy = (int(wanted) - int(now) for wanted, now in zip(next_click.place, scene.place, strict=True))
        driver.press(*["right"] * dx, *["left"] * -dx, *["down"] * dy, *["up"] * -dy, "confirm")
    elif next_click.place is not None:
        for _ in scene.match.battle.units:
            driver.press("next")
            if next_click.squares.collidepoint(scene.place):
                break
        driver.press("confirm")
    elif next_click.key == "art":
        driver.tab_to(next_click.spots[0])
    else:
        keys = {"gait": "gait", "react": "right", "cancel": "back", "dice": next_click.spots[-1]}
        driver.press(keys.get(next_click.key) or scene.spot_to_click.key)


def follow(driver, obey=click_cue, look=lambda driver: None, until=lambda scene: False):
    """Do only what the coach points at, until it gives its verdict. Returns the steps that it showed."""
    scene, shown = driver.battle, []
    for _ in range(200):
        driver.settle()
        if driver.app.scene is not scene or until(scene):
            return list(dict.fromkeys(shown))
        shown.append(scene.director.progress.steps_done)
        look(driver)
        obey(driver)
    raise AssertionError(f"the coach goes round in circles at {scene.next_click}")


def check_the_coach(driver):
    coach, *others = driver.battle.panels.shown
    assert "tutorial.again" in [spot.id for spot in coach.spots]
    for pen in others:
        assert not any(coach.rect.colliderect(spot.rect) for spot in pen.spots)
    for number, line in enumerate(coach.text_lines):
        assert not line.cut and coach.surface.get_rect().contains(line.rect)
        assert line.rect.collidelist([other.rect for other in coach.text_lines[:number]]) < 0
    if (place := driver.battle.next_click.place) is not None:
        x, y = driver.battle.camera.on_screen(place)
        assert not driver.battle.panels.covers((round(x), round(y)))


@each_lesson
@pytest.mark.parametrize(("obey", "language"), [(click_cue, "en"), (key_cue, "ja")], ids=["mouse", "keys"])
def test_following_the_coach_shows_every_step_and_earns_a_tick(lesson, obey, language):
    driver = open_lesson(lesson.id, language=language, ui_scale=1.15)
    assert follow(driver, obey, check_the_coach) == list(range(len(lesson.steps)))
    assert driver.app.scene.heading == driver.app.words("tutorial.done")
    assert load_settings().lessons_done == [lesson.id]
    driver.press("confirm")
    if lesson is LESSONS[-1]:
        assert isinstance(driver.app.scene, TitleScene)
    else:
        assert driver.battle.lesson is LESSONS[LESSONS.index(lesson) + 1]
        assert [type(scene) for scene in driver.app.scenes] == [TitleScene, LessonsScene, LessonScene]
    driver.app.home()
    assert driver.app.save_store.latest() is None


def play_out(lesson, match, learner, most):
    """Without a window. Returns the outcome after so many of the learner's decisions."""
    progress = lesson.progress(match)
    while progress.outcome == "going" and most:
        step, battle = lesson.step_at(progress), match.battle
        mine = battle.pending.side == LEARNER
        match.play(learner(step, battle) if mine else step.foes.command(battle))
        most -= mine
        if not (battle.strike or battle.march):
            progress = lesson.progress(match)
    return progress.outcome


def advised(step, battle):
    return step.advise(battle)


@each_lesson
def test_after_any_detour_and_any_dice_the_advice_ends_the_lesson_or_a_restart_is_offered(lesson):
    outcomes = []
    for seed in range(20):
        rng, match = Random(seed), lesson.begin(seed)
        play_out(lesson, match, lambda _, battle, rng=rng: random_command(battle, rng), 2 * seed)
        outcomes.append(play_out(lesson, match, advised, 80))
    assert "going" not in outcomes
    assert outcomes.count("done") >= len(outcomes) // 2


@each_lesson
def test_the_coach_leads_back_from_random_play_and_stray_clicks(lesson):
    driver, rng = open_lesson(lesson.id), Random(lesson.id)
    scene = driver.battle
    for _ in range(5):
        if driver.app.scene is scene:
            scene.send(random_command(scene.match.battle, rng))
            driver.settle()
    strays = ["slot1", "slot2", "gait", "face", "waypoint", "up", "left", "next", "more", "undo", "threat"]
    left = iter(range(5))

    def stray(driver):
        if next(left, None) is not None:
            driver.press(*rng.choices(strays, k=2))
            driver.settle()
        if driver.app.scene is scene:
            click_cue(driver)

    follow(driver, stray)
    assert scene.director.progress.outcome != "going"
    assert isinstance(driver.app.scene, Dialog) and driver.spot("tutorial.again")


def test_undoing_a_move_takes_its_step_back():
    driver = open_lesson("moving")
    follow(driver, until=lambda scene: scene.director.progress.steps_done == 1)
    driver.press("undo")
    driver.settle()
    assert driver.battle.director.progress.steps_done == 0
    assert driver.app.words("lesson.moving.walk") in driver.texts()


def test_felling_the_foe_early_is_owned_up_to_and_the_lesson_starts_again():
    driver = open_lesson("dice")
    scene = driver.battle
    while driver.app.scene is scene:
        blow = Use(0, 5, "sword", (), 1)
        scene.send(Wait(0, 1) if refusal(scene.match.battle, blow) else blow)
        driver.settle()
    assert driver.app.scene.heading == driver.app.words("tutorial.spoilt")
    driver.press("confirm")
    assert driver.battle is not scene and not driver.battle.match.steps
    assert driver.app.settings.lessons_done == []


def test_a_learner_who_never_defends_loses_and_is_offered_a_restart():
    driver = open_lesson("reactions")
    follow(driver, lambda d: d.press("slot4") if d.spot("react.none") else click_cue(d))
    assert driver.app.scene.heading == driver.app.words("tutorial.lost")
    driver.press("back")
    driver.click("tutorial.again")
    assert driver.battle.director.progress == (0, "going")


def test_spending_the_mp_that_a_later_step_needs_spoils_the_lesson():
    lesson = BY_ID["dice"]
    match = lesson.begin()
    play_out(lesson, match, advised, 3)
    assert lesson.step_at(lesson.progress(match)).id == "art"
    match.battle.units[0].mp = 0
    assert lesson.progress(match).outcome == "spoilt"


def test_a_standing_order_cannot_hide_the_reactions_that_a_lesson_teaches():
    driver = open_lesson("reactions")
    driver.click("details")
    driver.click("order.never")
    follow(driver)
    assert driver.battle.director.progress.outcome == "done"


def test_a_lesson_gives_its_number_and_names_keys_as_they_are_bound():
    driver = open_lesson("moving", keys={"confirm": "k"})
    assert driver.app.words("tutorial.place", number=1, count=6) in driver.texts()
    assert "[K]" in " ".join(driver.texts())


def test_a_mod_changes_nothing_in_a_lesson(tmp_path):
    (tmp_path / "mod.yaml").write_text("creatures:\n  archer: {hp: 1, ip: 0, ratings: {}}\n", "utf-8")
    driver = Driver(SMALL, [tmp_path])
    driver.click("title.tutorial")
    driver.press("confirm")
    assert driver.app.library.creatures["archer"].hp == 1
    assert driver.battle.match.battle.units[0].hp == lesson_library().creatures["archer"].hp > 1


def test_the_tutorial_is_offered_at_the_first_start_only():
    driver = Driver(SMALL, tutorial_offered=False)
    driver.press("confirm")
    assert driver.battle.lesson is LESSONS[0]
    again = App(size=SMALL)
    again.frame(16)
    assert isinstance(again.scene, TitleScene)


def test_the_tutorial_is_not_offered_to_one_who_starts_in_a_battle():
    app, lesson = App(size=SMALL), LESSONS[0]
    pygame.event.clear()
    app.open_battle(lesson.begin())
    app.frame(16)
    app.home()
    app.frame(16)
    assert isinstance(app.scene, TitleScene) and not app.settings.tutorial_offered


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_step_has_its_words_and_names_only_real_keys(language):
    words = catalogue(language)
    for lesson in LESSONS:
        for step in lesson.steps:
            key = f"lesson.{lesson.id}.{step.id}"
            assert words[key] and words[f"{key}_text"].format(**DEFAULT_KEYS)
