import pygame
import pytest

from game.rules.state.events import Ended
from game.ui.battle.soundtrack import piece_for


def heard(driver, ms):
    """The piece, and the mixer's volume, after each tenth of a second."""
    moments = []
    for _ in range(ms // 100):
        driver.app.step(100)
        moments.append((driver.app.sounds.piece, pygame.mixer.music.get_volume()))
    return moments


def test_the_music_starts_quiet_and_fades_from_scene_to_scene(driver):
    driver.app.change_settings(mute=False)
    volumes = [volume for _, volume in heard(driver, 2500)]
    assert volumes == sorted(volumes) and volumes[0] == 0 and volumes[-1] == pytest.approx(0.4, abs=0.01)
    driver.click("title.campaign")
    assert set(heard(driver, 500)) == {("title", volumes[-1])} and pygame.mixer.music.get_busy()
    driver.click("begin")
    moments = heard(driver, 3000)
    change = [piece for piece, _ in moments].index("camp")
    assert moments[change - 1][1] < 0.07 and moments[change][1] == 0 and moments[-1] == ("camp", volumes[-1])


@pytest.mark.parametrize("spot", ["music_volume.0", "mute.True"])
def test_the_music_can_be_stopped_and_started_again(driver, spot):
    driver.app.change_settings(mute=False)
    heard(driver, 500)
    driver.click("title.settings")
    driver.click(spot)
    assert not pygame.mixer.music.get_busy()
    driver.click("music_volume.10")
    driver.click("mute.False")
    assert heard(driver, 2500)[-1] == ("title", 1) and pygame.mixer.music.get_busy()


def test_a_battle_calls_for_music_by_how_the_people_fare(driver, yard):
    scene = driver.begin(yard([("knight", 1, 0, y) for y in range(3)] + [("goblin", 2, 8, 0)]))
    battle = scene.match.battle.copy()
    battle.units[0].status = "down"
    assert scene.music() == piece_for(battle, [1]) in ("battle", "skirmish")
    battle.units[1].status = "down"
    assert [piece_for(battle, people) == "last_stand" for people in ([1], [2], [])] == [True, False, True]
    battle.result = Ended(winner=2, ending="last_standing", rules=())
    assert [piece_for(battle, people) for people in ([1], [2], [1, 2])] == ["defeat", "victory", "victory"]
