import weakref

from game.ai import choose
from game.ai.evaluation.blow_value import _losses


def test_closing_a_map_frees_its_pictures_and_what_the_computer_worked_out(driver):
    scene = driver.begin("arena", ["person"])
    choose(scene.match.battle, "normal")
    assert _losses.cache_info().currsize > 32
    picture = weakref.ref(scene.view.picture)
    del scene
    driver.app.home()
    driver.frame()
    assert (picture(), _losses.cache_info().currsize) == (None, 0)
