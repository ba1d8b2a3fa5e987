import pygame
import pytest

from game.content.skirmish import load_marks
from tests.maps.making import layer, plan_of, save_map


@pytest.mark.parametrize(
    ("name", "cells", "mark", "plan"),
    [
        ("Houses", "00200 00200 00000", "wall", "..#.. ..#.. ....."),
        ("Wall", "2" * 15, "none", "..... ..... ....."),
    ],
)
def test_the_likely_layer_is_named_and_marked_in_one_click(driver, tmp_path, name, cells, mark, plan):
    path = save_map(tmp_path, layer([1] * 15), layer(cells, name=name), size=(5, 3))
    driver.post(pygame.DROPFILE, file=str(path))
    driver.frame()
    assert f"“{name}”" in " ".join(driver.texts())
    driver.click("mark")
    driver.click("layer.0")
    driver.click("undo")
    driver.click((2.5, 0.5))
    driver.click("save")
    assert load_marks(path).layers == {name: mark}
    assert plan_of(driver.app.scene.scenario) == plan
    assert f"“{name}”" not in " ".join(driver.texts())
