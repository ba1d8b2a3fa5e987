import pytest

from game import new_battle
from game.content.words import Words
from game.records import read_record, write_record
from game.rules.state.commands import Interact
from game.rules.state.events import Waited, Woke
from game.ui.battle import battle_log
from game.ui.battle.speech_scene import SpeechScene
from game.ui.common.speech import lines_of
from tests.maps.making import unit
from tests.ui.story import ANN, FOE, ann_acts, event, scenario, shown
from tools.screenshots import text_faults

TALK = "Ann: Hush.\n\nThe wind drops.\nFoe: Who is there?"


def logged(scene):
    lines = (battle_log.headline(scene.host.words, scene.match, entry) for entry in scene.log.entries)
    return ["".join(span.text for span in line) for line in lines]


def speaking(driver, path):
    driver.reads = True
    scene = driver.begin(path)
    driver.frame()
    assert isinstance(driver.app.scene, SpeechScene)
    return scene


def test_a_press_goes_on_and_the_camera_finds_each_speaker(driver, tmp_path):
    far = unit("Foe", 59, 0, 2, stance="post")
    scene = speaking(
        driver, scenario(tmp_path, ANN, far, event("start", say=TALK), plan=("." * 60 + " ") * 5)
    )
    assert "Ann Hush." in shown(driver) and scene.subject.name == "Ann"
    driver.press("confirm")
    assert shown(driver).startswith("The wind drops.")
    driver.click("speech")
    driver.frame(1000)
    assert "Foe Who is there?" in shown(driver)
    assert scene.camera.view.collidepoint(scene.camera.on_screen((59.5, 0.5)))
    assert not scene.match.steps
    driver.press("rest")
    assert driver.app.scene is scene


def test_escape_skips_it_the_log_keeps_it_and_a_reload_does_not_repeat_it(driver, tmp_path):
    scene = speaking(driver, scenario(tmp_path, ANN, FOE, event("start", say=TALK)))
    write_record(scene.match, tmp_path / "saved.squarehold")
    driver.press("back")
    assert driver.app.scene is scene
    driver.app.open_battle(read_record(tmp_path / "saved.squarehold"))
    driver.settle()
    assert driver.app.scene is driver.battle
    assert logged(scene)[1:4] == ["Ann: Hush.", "The wind drops.", "Foe: Who is there?"]
    assert logged(driver.battle)[1:4] == logged(scene)[1:4]


def test_a_replay_shows_it_and_turns_its_pages_unasked(driver, tmp_path):
    match = driver.begin(scenario(tmp_path, ANN, FOE, event("start", say=TALK))).match
    driver.reads = True
    driver.app.open_replay(match)
    driver.until(lambda: "Hush." in shown(driver))
    driver.until(lambda: not isinstance(driver.app.scene, SpeechScene), 1000)


def test_undo_takes_it_out_of_the_log_and_skipping_an_animation_stops_at_it(driver, tmp_path):
    lever = event("use", 0, 1, say="Ann: Done.", objective_text="Run")
    scene = ann_acts(driver, scenario(tmp_path, ANN, FOE, lever), "phases")
    scene.send(Interact(0, (0, 1)))
    driver.settle()
    assert logged(scene)[-2:] == ["Ann: Done.", "New objective: Run"] and "Run" in driver.texts()
    driver.press("undo")
    assert "Ann: Done." not in logged(scene) and "Run" not in driver.texts()
    driver.reads = True
    scene.send(Interact(0, (0, 1)))
    scene.animator.skip()
    driver.frame()
    assert "Ann Done." in shown(driver)


@pytest.mark.parametrize(("language", "word"), [("en", "word "), ("ja", "言葉")])
def test_a_long_line_is_shown_whole_page_by_page(driver, tmp_path, language, word):
    driver.app.change_settings(language=language)
    speaking(driver, scenario(tmp_path, ANN, FOE, event("start", say="Ann: " + word * 150)))
    read = ""
    while isinstance(driver.app.scene, SpeechScene):
        assert not text_faults(driver.app.scene)
        read += shown(driver)
        driver.press("confirm")
    assert read.count(word[0]) == 150


@pytest.mark.parametrize(
    ("language", "says", "wanted"),
    [
        ("en", {"say": "ann:  Yes: no"}, ("Yes: no", "Ann", 0)),
        ("en", {"say": "Late: Wait for me"}, ("Wait for me", "Late", 2)),
        ("en", {"say": "Pack: Grr"}, ("Grr", "Near", 3)),
        ("en", {"say": "A voice: Go back"}, ("Go back", "A voice", None)),
        ("en", {"say": "It is 12:30"}, ("It is 12:30", "", None)),
        ("en", {"say": "Dusk. One thought: home"}, ("Dusk. One thought: home", "", None)),
        ("en", {"say_ja": "Ann：はい"}, ("はい", "Ann", 0)),
        ("ja", {"say": "Ann: Yes", "say_ja": "アン：はい"}, ("はい", "アン", 0)),
        ("ja", {"say": "Ann: Yes"}, ("Yes", "Ann", 0)),
    ],
)
def test_who_speaks_a_line(tmp_path, language, says, wanted):
    pack = unit("Late", 5, 0, 2, absent=True, group="pack"), unit("Near", 6, 0, 2, group="pack")
    battle = new_battle(scenario(tmp_path, ANN, FOE, *pack, event("start", **says)))
    ((text, speaker, who),) = lines_of(Words(language), battle, 0)
    assert (text, speaker, who and who.id) == wanted


def test_a_guard_that_waits_is_logged_only_once_it_has_woken(tmp_path):
    battle = new_battle(scenario(tmp_path, ANN, unit("Gus", 11, 0, 2, stance="guard")))
    events = [Waited(1, 5), Waited(0, 5), Woke(1), Waited(1, 4)]
    assert [entry.event for entry in battle_log.BattleLog(battle.scenario, events).entries] == events[1:]
