"""What the screen foretells, and the bar that asks for a reaction."""

from itertools import combinations
from typing import get_args

import pytest

from game.ai.advice.blow_odds import blow_odds
from game.ai.advice.hints import Hint, Reason
from game.content.words import catalogue
from game.rules.state.commands import ChooseOrder, Draw, EndTurn, Face, Move, Stand, Use, UseItem, Wait
from game.ui.battle import hints
from game.ui.battle.choices import reaction_choice
from game.ui.battle.choices.reaction_choice import InterceptChoice, ReactionChoice
from game.ui.common.wording import percent
from game.ui.field.overlay import Overlay
from tests.ui.staging import FACE_TO_FACE, acting_as
from tools.driver import Driver


def figure(driver, caption):
    texts = driver.texts()
    return texts[texts.index(caption) - 1]


def strip(driver):
    """The line of text under each die that is shown."""
    dice = {spot.id: spot.rect for spot in driver.app.scene.panels.spots if spot.id.startswith("dice.")}
    lines = [
        (line.text, line.rect.move(pen.rect.topleft))
        for pen in driver.app.scene.panels.shown
        for line in pen.text_lines
    ]
    return {
        id: next(line for line in lines if rect.collidepoint(line[1].center)) for id, rect in dice.items()
    }


def marked(driver):
    """The overlay, once all its danger is worked out."""
    scene = driver.battle
    driver.frame(0)
    driver.until(lambda: not scene.risk_marks.is_busy, 16)
    scene.mark(overlay := Overlay())
    return overlay


def attacked(driver, yard):
    scene = acting_as(driver, yard(FACE_TO_FACE))
    scene.send(Use(0, 8, "sword", (), 1))
    driver.settle()
    assert isinstance(scene.choice, ReactionChoice)
    return scene


def test_every_figure_under_the_dice_stays_the_same_when_it_is_picked(driver, yard):
    scene = acting_as(driver, yard(FACE_TO_FACE))
    driver.click((4.5, 2.5))
    promised = {id: text.rstrip("%") for id, (text, _) in strip(driver).items()}
    assert len(set(promised.values())) > 5
    for id, text in promised.items():
        driver.click(id)
        (odds,) = blow_odds(scene.match.battle, scene.choice.draft.use)
        assert figure(driver, "to hurt it") == f"{text}%" == percent(odds.works)
        assert figure(driver, "to fell it") == percent(odds.fells)
        assert figure(driver, "dice to defend") == str(
            scene.choice.unit.purse - scene.choice.draft.forecast.paid.total
        )


def test_the_odds_under_the_pointer_are_those_that_a_click_opens(driver, yard):
    acting_as(driver, yard(FACE_TO_FACE))
    driver.hover((4.5, 2.5))
    odds, risk = (label.text for label in marked(driver).labels)
    driver.click((4.5, 2.5))
    assert odds == f"{figure(driver, 'to hurt it')} to hurt"
    assert risk.endswith(f" {figure(driver, 'to fall')} to fall")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_figures_under_the_dice_keep_apart_in_a_small_window(yard, language):
    driver = Driver((1024, 600), language=language)
    acting_as(driver, yard(FACE_TO_FACE))
    driver.click((4.5, 2.5))
    rects = [rect.inflate(2, 0) for _, rect in strip(driver).values()]
    assert len(rects) >= 7 and not any(one.colliderect(other) for one, other in combinations(rects, 2))


def test_the_threat_overlay_shows_the_figure_of_the_move_and_only_where_the_unit_can_go(driver, yard):
    foes = [("ogre", 2, 18, 0), ("soldier", 2, 18, 3), ("soldier", 2, 18, 4)]
    path = yard([("mage", 1, 1, 2), *foes], [(3, y) for y in range(4)], (30, 5))
    scene = driver.begin(path, ["person"], "phases")
    driver.click("confirm" if scene.match.battle.pending.side == 1 else "last")
    driver.settle()
    scene.choice.unit.hp = 3
    scene.choice.select(0)
    driver.press("threat")
    shaded = {
        at: each.shading for each in marked(driver).regions if "danger" in each.shading for at in each.squares
    }
    assert "danger_deadly" in shaded.values() and (3, 0) not in shaded and max(shaded)[0] < 17
    for shading, least, most in (("danger_deadly", 50, 100), ("danger_high", 20, 49), ("danger_low", 5, 19)):
        for x, y in [at for at in shaded if shaded[at] == shading and at != (1, 2)][:2]:
            driver.hover((x + 0.5, y + 0.5))
            (text,) = (label.text for label in marked(driver).labels if label.text.endswith("to fall"))
            assert least <= int(text.split()[-3].strip(">%")) <= most


def test_a_reaction_is_asked_in_a_low_bar_that_leaves_the_camera_alone(driver, yard):
    scene = acting_as(driver, yard(FACE_TO_FACE))
    driver.frame(2000)
    before = scene.camera.square, scene.camera.origin
    scene.send(Use(0, 8, "sword", (), 1))
    driver.settle()
    driver.frame(2000)
    assert (scene.camera.square, scene.camera.origin) == before
    bar = [spot for spot in scene.panels.spots if spot.id.startswith(("react.", "dice.", "confirm"))]
    assert len(bar) > 5 and min(spot.rect.top for spot in bar) > 0.75 * driver.app.screen.height


def test_no_standing_order_lies_where_a_button_of_the_action_bar_was(driver, yard):
    scene = attacked(driver, yard)
    assert not driver.spot("order.never")
    driver.click("details")
    never = driver.spot("order.never").rect
    driver.press("confirm")
    driver.settle()
    assert never.bottom < driver.spot("rest").rect.top and not scene.match.orders


def test_enter_lets_a_mover_pass_when_that_is_the_advice(driver, yard):
    scene = acting_as(driver, yard(FACE_TO_FACE))
    scene.send(Move(0, ((2, 2),), "combat"))
    driver.settle()
    assert isinstance(scene.choice, InterceptChoice)
    driver.click("decline")
    driver.press("confirm")
    assert scene.match.steps[-1].command.dice == 0


def test_the_odds_of_stepping_in_are_not_worked_out_again_at_each_press(driver, yard, monkeypatch):
    scene = acting_as(driver, yard([*FACE_TO_FACE, ("knight", 2, 5, 2)]))
    scene.send(Use(0, 8, "sword", (), 1))
    driver.settle()
    assert scene.choice.threat.protected and "Stay back" in driver.texts()
    monkeypatch.setattr(reaction_choice, "safe_answers", lambda *_: pytest.fail("worked out again"))
    kind = scene.choice.kind
    driver.press("right")
    assert scene.choice.kind != kind


def test_a_reaction_shows_its_mp_and_a_clash_what_it_deals(driver, yard):
    scene = attacked(driver, yard)
    driver.click("react.clash")
    scene.choice.set_technique(
        next(d.technique for d in scene.choice.defences if d.kind == "clash" and d.technique.mp)
    )
    scene.choice.set_dice(99)
    scene.refresh()
    driver.frame(0)
    assert f"{scene.choice.dice} dice · {scene.choice.defence.technique.mp} MP" in driver.texts()
    assert any(", deals " in text for text in driver.texts())


def test_a_hint_stays_with_its_reason_until_the_next_command(driver, yard):
    scene = acting_as(driver, yard(FACE_TO_FACE))
    driver.click("hint")
    driver.until(lambda: scene.hint)
    driver.frame(60_000)
    (line,) = (text for text in driver.texts() if text.startswith("Hint"))
    assert scene.choice.draft.use == scene.hint.command and percent(scene.hint.chance) in line
    scene.send(Wait(0, 1))
    driver.settle()
    assert not any(text.startswith("Hint") for text in driver.texts())


@pytest.mark.parametrize(
    "command", [Stand(0), EndTurn(0), Face(0, "north"), Draw(0, "dagger"), UseItem(0, "tonic", 0)], ids=repr
)
def test_enter_follows_a_hint_of_any_kind(driver, yard, monkeypatch, command):
    scene = acting_as(driver, yard([("archer", 1, 3, 2), ("soldier", 2, 4, 2)]), turns="phases")
    unit = scene.match.battle.units[0]
    unit.hp, unit.prone, unit.items = 5, command == Stand(0), ("tonic",)
    follow_hint(driver, monkeypatch, command)
    assert scene.match.steps[-1].command == command


@pytest.mark.parametrize("first", [True, False])
def test_enter_follows_a_hint_to_go_first_or_last(driver, yard, monkeypatch, first):
    scene = driver.begin(yard(FACE_TO_FACE), ("person",), "phases")
    follow_hint(driver, monkeypatch, ChooseOrder(first))
    assert scene.match.steps[0].command == ChooseOrder(first)


def follow_hint(driver, monkeypatch, command):
    monkeypatch.setattr(hints, "hint_for", lambda *_: Hint(command, get_args(Reason)[0]))
    driver.press("hint")
    driver.until(lambda: driver.battle.hint)
    driver.frame(0)
    assert not any(text.startswith("Roll ") for text in driver.texts())
    driver.press("confirm")


def test_every_reason_for_a_hint_has_its_words():
    assert {f"because.{reason}" for reason in get_args(Reason)} == {
        key for key in catalogue("en") if key.startswith("because.")
    }
