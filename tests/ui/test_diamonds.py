"""A battle on an isometric map."""

from dataclasses import replace
from itertools import product

import pygame
import pytest
from pygame import Vector2

from game.content.skirmish import load_skirmish
from game.records import Seat
from game.rules.data.scenario import Zone
from game.ui.field.camera import square_of
from game.ui.field.overlay import Overlay, Region, box_of, square_box
from game.ui.heatmap import Heatmap
from game.ui.placing import PlacingScene
from tools.isometric_field import write_isometric_field
from tools.virtual_pad import VirtualPad


@pytest.fixture
def field(tmp_path):
    return write_isometric_field(tmp_path)


@pytest.fixture
def scene(driver, field):
    driver.app.change_settings(reduced_motion=True)
    scene = driver.begin(field, ["person"])
    scene.camera.look_at((5, 5), 48)
    scene.on_pan()
    return scene


def unit(scene, creature):
    return next(each for each in scene.animator.shown.units if each.creature == creature)


def point(driver, pixel):
    driver.post(pygame.MOUSEMOTION, pos=tuple(map(round, pixel)), rel=(0, 0), buttons=(0, 0, 0))
    driver.app.step(0)


def test_the_mouse_picks_a_diamond_to_its_corners_and_a_figure_by_its_chest(driver, scene):
    for inside in ((6.1, 4.1), (6.9, 4.1), (6.9, 4.9), (6.1, 4.9)):
        point(driver, scene.camera.on_screen(inside))
        assert square_of(scene.place) == (6, 4)
    golem = unit(scene, "golem")
    chest = scene.camera.on_screen((0.95, 1.95))
    point(driver, chest)
    assert scene.hovered is golem
    # The square behind its head is still to be had.
    point(driver, scene.camera.on_screen((0.5, 1.5)))
    assert (scene.hovered, square_of(scene.place)) == (None, (0, 1))


def test_the_arrows_and_the_stick_go_along_the_rows(driver, scene):
    def moved(act):
        scene.point_at(Vector2(5.5, 5.5))
        act()
        return tuple(Vector2(square_of(scene.place)).elementwise() - 5)

    assert moved(lambda: driver.press("right")) == (1, 0)
    with VirtualPad(driver) as pad:
        pad.press("up")

        def push(step):
            for axis, value in enumerate(scene.camera.way(step).normalize() * 22_500):
                pad.tilt(axis, round(value))
            pad.tilt(0, 0)
            pad.tilt(1, 0)

        for step in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            assert moved(lambda step=step: push(step)) == step


def test_a_figure_behind_a_wall_shows_faintly_and_one_before_it_in_full(driver, scene):
    def strength(at):
        """How much of a white flash over the square's figure gets through."""
        screen, camera, box = driver.app.screen, scene.camera, square_box(at)
        screen.fill("black")
        with scene.view.picture.behind(screen, screen.get_rect(), camera.origin, camera.square, 1, box):
            screen.fill("white")
        return screen.get_at(camera.on_screen(box.center) - (0, 4)).r

    # The wall is at (4, 3), (4, 4) and (4, 5).
    assert [strength(at) > 9 for at in ((3, 4), (3, 2), (5, 4), (4, 6))] == [False, False, True, True]
    scene.ground.forget()
    driver.frame()
    bare = pygame.Surface(driver.app.screen.size)
    scene.view.draw_ground(bare, scene.overlay.regions, 0, scene.camera.origin)
    x, y = map(round, scene.camera.pixels_of(box_of(unit(scene, "knight").body)).center)
    waist = [(x + dx, y) for dx in range(-9, 10)]
    assert 30 < max(bare.get_at(at).r - driver.app.screen.get_at(at).r for at in waist) < 0.4 * 255


def test_figures_go_from_back_to_front_whatever_their_size(driver, scene):
    units = scene.view.unit_painter.in_view(driver.app.screen, scene.animator.shown, Overlay([]), {})
    feet = [scene.camera.on_screen(box_of(each.unit.body).center).y for each in units]
    assert len(feet) == 9 and feet == sorted(feet)


def test_shading_fills_its_diamond_evenly_and_stops_at_the_edge(driver, scene):
    screen = driver.app.screen
    scene.camera.look_at((8, 10), 38)
    screen.fill("black")
    scene.view.draw_regions(
        screen, [Region("near", [(x, y) for x in (8, 9) for y in (9, 10, 11)], beyond=())]
    )
    x, y = map(round, scene.camera.on_screen((9, 10)))
    (colour,) = {tuple(screen.get_at((x + dx, y + dy))) for dx in range(-9, 9) for dy in range(-9, 9)}
    assert colour[0] > 0 and screen.get_at(scene.camera.on_screen((8.5, 11.5))).r == 0


def test_a_click_on_a_treetop_marks_the_tree_and_not_the_grass_behind_it(driver, field):
    driver.app.open_file(field)
    driver.frame()
    driver.click("mark")
    driver.click((8.5, 3.5))
    scenario = driver.app.scene.skirmish.scenario
    assert (scenario.terrain[4][9], scenario.terrain[3][8]) == ("wall", "open")


def test_a_figure_that_is_taken_up_by_its_chest_moves_just_as_far_as_the_mouse(driver, field):
    skirmish = load_skirmish(field, driver.app.library)
    zones = tuple(Zone("deploy", side, tuple(product(range(16), range(11)))) for side in (1, 2))
    scenario, seats = replace(skirmish.scenario, zones=zones), {1: Seat("", "person"), 2: Seat("", "easy")}
    driver.app.push(
        scene := PlacingScene(driver.app, skirmish.tiled, scenario, driver.app.library, seats, print)
    )
    driver.frame()
    driver.click((0.9, 1.9))
    assert (scene.held, scene.battle.units[4].at) == (4, (1, 2))
    driver.click((1.9, 5.9))
    assert scene.battle.units[4].at == (2, 6)


def test_the_heatmap_tints_the_diamond(field, driver):
    tiled = load_skirmish(field, driver.app.library).tiled
    picture, at = Heatmap(tiled).draw({(5, 1): 1}, {}, 1), tiled.projection.zoomed(48).point
    colours = [picture.get_at(tuple(map(round, at(x, 1.1)))) for x in (4.9, 5.1, 5.9, 6.1)]
    assert [colour.r > colour.g for colour in colours] == [False, True, True, False]
