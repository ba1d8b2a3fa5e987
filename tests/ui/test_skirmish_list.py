"""The list of skirmishes says how hard and how long each is, and remembers wins."""

import pytest

from game.content.skirmish import bundled_maps
from game.content.skirmish.finding import skirmish_ratings
from game.records.settings import load_settings
from game.rules.state.events import Ended


def test_every_bundled_skirmish_is_rated_and_the_easiest_come_first():
    assert set(skirmish_ratings()) == {path.stem for path in bundled_maps()}
    difficulties = [rating.difficulty for rating in skirmish_ratings().values()]
    assert difficulties == sorted(difficulties)


def finish(driver, players, winner):
    scene = driver.begin("arena", players)
    scene.match.battle.result = Ended(winner, "last_standing")
    scene.finish()


def test_the_list_shows_the_best_level_that_was_beaten(driver):
    finish(driver, ("person", "normal"), 1)
    finish(driver, ("person", "easy"), 1)
    driver.app.home()
    driver.frame()
    driver.click("title.skirmish")
    assert driver.spot("map.0").tip.endswith("You have won it against Normal.")
    assert "You have won" not in driver.spot("map.1").tip


@pytest.mark.parametrize(
    ("players", "winner"), [(("person", "easy"), 2), (("person", "person"), 1), (("person", "easy"), None)]
)
def test_a_defeat_a_draw_or_a_win_over_a_friend_is_not_counted(driver, players, winner):
    finish(driver, players, winner)
    assert load_settings().skirmishes_won == []
