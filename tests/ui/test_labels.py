"""Each figure on the battle screen says whose it is, and hides nothing that matters."""

from pygame import FRect, Rect

from game.ui.battle.choices.offer import offer_for
from game.ui.common.wording import unit_name
from game.ui.field.label_places import label_place
from game.ui.kit.tooltip import Tooltip
from tests.ui.staging import FACE_TO_FACE, acting_as
from tests.ui.test_trust import attacked, marked

SIZE, UNIT, VIEW = (200, 26), FRect(300, 300, 50, 50), Rect(0, 0, 800, 600)


def name(driver, unit):
    battle = driver.battle.match.battle
    return unit_name(driver.app.words, battle, battle.units[unit])


def with_ap(driver, *points):
    scene = driver.battle
    for unit, ap in zip(scene.match.battle.units, points, strict=True):
        unit.ap = ap
    scene.choice.select(0)
    scene.refresh()


def test_a_label_lies_where_it_was_asked_to_unless_it_would_hide_a_unit():
    alone = label_place(SIZE, UNIT, True, 50, VIEW, [], [UNIT])
    assert alone.centerx == UNIT.centerx and alone.top > UNIT.bottom
    for neighbours in ([(0, 50)], [(50, 50)], [(-50, 50)], [(0, 50), (50, -50)]):
        figures = [UNIT, *(UNIT.move(step) for step in neighbours)]
        rect = label_place(SIZE, UNIT, True, 50, VIEW, [], figures)
        assert rect.collidelist(figures) < 0 and rect.colliderect(UNIT.inflate(0, 50))


def test_a_label_does_not_leave_the_view_or_cover_another_to_spare_a_unit():
    top = UNIT.move_to(top=0)
    first = label_place(SIZE, top, True, 50, VIEW, [], [top.move(0, 50)])
    second = label_place(SIZE, top, True, 50, VIEW, [first], [top.move(0, 50)])
    assert VIEW.contains(first) and VIEW.contains(second) and not first.colliderect(second)


def test_the_risk_names_the_unit_that_runs_it(driver, yard):
    acting_as(driver, yard([("mage", 1, 3, 2), FACE_TO_FACE[1]]))
    driver.click((4.5, 2.5))
    assert f"If {name(driver, 0)} then does no more".upper() in driver.texts()
    assert marked(driver).labels[-1].text.startswith(f"{name(driver, 0)}: ")


def test_a_blow_that_would_fell_if_it_landed_leaves_no_hp(driver, yard):
    scene = acting_as(driver, yard(FACE_TO_FACE))
    scene.match.battle.units[1].hp = 1
    driver.click((4.5, 2.5))
    driver.click("dice.3")
    assert 0 < scene.choice.draft.blows()[0].works < 0.5
    assert "HP 1 → about 0 if hurt" in driver.texts()


def test_an_enemy_that_acts_before_the_roll_is_named_though_a_friend_is_next(driver, yard):
    scene = acting_as(driver, yard([("soldier", 1, 1, 2), ("archer", 1, 0, 5), ("goblin", 2, 6, 2)]))
    with_ap(driver, 12, 11, 10)
    driver.click((6.5, 2.5))
    assert [unit.id for unit in scene.choice.draft.cuts_in] == [1, 2]
    assert f"Enemies act before the roll: {name(driver, 2)}" in driver.texts()


def test_pointing_at_an_enemy_out_of_reach_shows_the_move_that_a_click_proposes(driver, yard):
    scene = acting_as(driver, yard([("soldier", 1, 0, 2), ("soldier", 2, 19, 2)], size=(20, 5)))
    with_ap(driver, 4, 3)
    driver.hover((19.5, 2.5))
    overlay = marked(driver)
    driver.click((19.5, 2.5))
    assert overlay.ghost.body.at == scene.choice.move.path[-1]
    assert "Spends all its AP" in [label.text for label in overlay.labels]


def test_an_offered_blow_at_several_shows_the_odds_of_the_likeliest(driver, yard):
    scene = acting_as(
        driver, yard([("mage", 1, 0, 2), ("knight", 2, 6, 2), ("goblin", 2, 6, 3), ("goblin", 2, 7, 2)])
    )
    with_ap(driver, 13, 12, 0, 0)
    offer = offer_for(scene.choice.move_options)
    chances = [blow.works for blow in offer.blows()]
    assert chances[offer.shown] == max(chances) > chances[0]


def test_the_tooltip_of_a_reaction_leaves_the_blow_in_view(driver, yard):
    attacked(driver, yard)
    for kind in ("evade", "guard", "none"):
        spot = driver.spot(f"react.{kind}")
        tooltip = Tooltip.of(spot, driver.app.context, driver.app.screen.get_rect())
        assert tooltip.rect.bottom < driver.spot("term.attack").rect.top
        assert not tooltip.links or tooltip.leads_to_links((spot.rect.centerx, spot.rect.top - 1))
