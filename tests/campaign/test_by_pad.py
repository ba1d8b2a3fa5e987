from game.ai import choose
from game.records.campaign.files import free_path, write_progress
from game.records.settings import load_settings
from game.ui.campaign.ending import EndingScene
from tests.campaign.tiny import wounded
from tests.ui.test_whole_battles import play_out
from tools.virtual_pad import PadDriver


def test_a_campaign_is_played_from_the_title_to_its_end_with_a_pad_alone(tiny, mod):
    write_progress(free_path(), wounded(tiny))
    driver = PadDriver((480, 270), [mod], language="en")
    with driver.pad as pad:
        for id in ("title.settings", "music_volume.8", "close", "title.campaign", "go_on.0"):
            pad.choose(id)
        for id in ("care", "care.0.barest", "suggest", "rest", "ok"):
            pad.choose(id)
        assert driver.app.scene.session.journey.days_left == 2
        pad.choose("march")
        driver.settle()
        pad.press("start")
        pad.choose("pause.save")
        pad.press("a", "lt")
        driver.type("Joxカ゛")
        pad.press("y", "x", "start", "start")
        assert "Joxガ" in [entry.name for entry in driver.app.save_store.saves()]
        for place in ("Hill", "Keep", "Home"):
            assert play_out(driver, True, lambda battle: choose(battle, "beginner"))
            pad.choose("campaign.onward")
            for id in ("ok", "pick.1", "suggest") * (place != "Home"):
                pad.choose(id)
            assert place in driver.texts()
            if driver.spot("march"):
                pad.choose("march")
        assert isinstance(driver.app.scene, EndingScene) and load_settings().music_volume == 8
