"""Ranges, crowded squares, and what the panels may hide."""

import pytest
from pygame import Vector2

from game.content.skirmish import bundled_maps
from game.rules.state.commands import Use
from game.turns import legal_commands, refusal
from game.ui.battle.ranges import move_regions
from game.ui.field.overlay import box_of
from game.ui.field.picking import place_of, unit_at
from tests.ui.staging import APART, acting_as


def regions(scene):
    return {region.shading: region for region in move_regions(scene.choice.move_options, None)}


def test_the_range_has_no_outline_round_a_rock_inside_it(driver, yard):
    near = regions(acting_as(driver, yard(APART, walls=[(3, 2)])))["near"]
    assert (3, 2) not in near.squares
    assert [near.cells[square] for square in ((2, 2), (4, 2), (3, 1), (3, 3))] == [(True, 0)] * 4


@pytest.mark.parametrize("turns", ["ap", "phases"])
def test_the_filled_range_ends_where_a_move_leaves_no_blow(driver, yard, turns):
    def can_strike_from(x):
        """A foe stands just past that square of a corridor."""
        scene = acting_as(
            driver, yard([("soldier", 1, 0, 0), ("goblin", 2, x + 1, 0)], size=(40, 1)), 0, turns
        )
        after = legal_commands.after_move(scene.match.battle, scene.choice.move_options.move((x, 0)))
        strikes = not refusal(after, Use(0, 1, after.units[0].weapon, target=1))
        return strikes and (after.units[0].ap > 0 or turns == "phases")

    scene = acting_as(driver, yard([("soldier", 1, 0, 0), ("goblin", 2, 39, 0)], size=(40, 1)), 0, turns)
    last = max(x for x, _ in regions(scene)["near"].squares)
    assert can_strike_from(last) and not can_strike_from(last + 1)


def test_each_figure_in_a_crowd_can_be_clicked(driver, yard):
    crowd = [("goblin", 2, x, 0) for x in (3, 3, 4, 4)] + [("golem", 1, 1, 3), ("mage", 1, 1, 3)]
    battle = driver.begin(yard(crowd), ("person",)).match.battle
    assert [unit_at(battle, place_of(battle, unit)) for unit in battle.units] == battle.units
    assert [unit_at(battle, Vector2(x, 3.5)).creature for x in (1.1, 1.9, 2.1)] == ["mage", "mage", "golem"]


@pytest.mark.parametrize("folded", [True, False])
def test_no_panel_hides_a_unit_when_a_skirmish_opens(driver, folded):
    driver.app.change_settings(log_folded=folded, reduced_motion=True)
    for path in bundled_maps()[folded::2]:
        scene = driver.begin(path, ("person",), "ap")
        for unit in scene.match.battle.standing():
            box = scene.camera.pixels_of(box_of(unit.body)).inflate(-2, -2)
            assert scene.camera.view.contains(box), (path.stem, unit.name)
            assert not any(scene.panels.covers(corner) for corner in (box.topleft, box.bottomright))


def test_the_log_folds_away_and_stays_so(driver, yard):
    acting_as(driver, yard(APART))
    folded = driver.spot("fold_log").rect.top
    driver.click("fold_log")
    assert driver.spot("fold_log").rect.top < folded and not driver.app.settings.log_folded
