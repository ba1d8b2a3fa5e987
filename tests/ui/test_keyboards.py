"""Key events as SDL gives them under X11's layouts: a place, and the character that it writes."""

import pygame
import pytest

from game.records.settings import load_settings
from game.ui.kit import keys
from game.ui.kit.keys import DEFAULT_KEYS, Keys

# The scancodes of the four rows, and what each layout writes there. A space is a dead key.
PLACES = [*range(30, 40), 45, 46, 20, 26, 8, 21, 23, 28, 24, 12, 18, 19, 47, 48]
PLACES += [4, 22, 7, 9, 10, 11, 13, 14, 15, 51, 52, 29, 27, 6, 25, 5, 17, 16, 54, 55, 56]
LAYOUTS = {
    "us": "1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./",
    "ru": "1234567890-=йцукенгшщзхъфывапролджэячсмитьбю.",
    "de": "1234567890ß qwertzuiopü+asdfghjklöäyxcvbnm,.-",
    "jp": "1234567890-^qwertyuiop@[asdfghjkl;:zxcvbnm,./",
    "fr": "&é\"'(-è_çà)=azertyuiop $qsdfghjklmùwxcvbn,;:!",
    "gr": "1234567890-=;ςερτυθιοπ[]ασδφγηξκλ 'ζχψωβνμ,./",
    "dvorak": "1234567890[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
}
each_layout = pytest.mark.parametrize("layout", LAYOUTS)


def latin(layout):
    return {place: sign for place, sign in zip(PLACES, LAYOUTS[layout], strict=True) if " " < sign < "ɐ"}


def down(layout, sign, mod=0):
    place = PLACES[LAYOUTS[layout].index(sign)]
    return pygame.Event(pygame.KEYDOWN, key=0 if sign == " " else ord(sign), scancode=place, mod=mod)


def tap(driver, key, mod=0):
    driver.post(pygame.KEYDOWN, key=key, mod=mod)
    driver.post(pygame.KEYUP, key=key, mod=0)
    driver.frame(0)


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()


def test_the_layout_is_read_from_the_system():
    assert keys.current_layout().items() >= latin("us").items()


@each_layout
def test_every_default_has_a_key_and_the_camera_keeps_its_place(layout):
    bound, row = Keys({}, latin(layout)), LAYOUTS[layout]
    actions = [bound.action(down(layout, sign)) for sign in row]
    assert set(actions) >= {action for action, key in DEFAULT_KEYS.items() if key in set(LAYOUTS["us"])}
    by_place = [actions[LAYOUTS["us"].index(sign)] for sign in "wasdqe1"]
    assert by_place == ["pan_up", "pan_left", "pan_down", "pan_right", "fewer", "more", "slot1"]
    assert len(set(bound.bound.values())) == len(DEFAULT_KEYS) and not bound.changed


@each_layout
def test_any_key_can_be_bound(layout):
    for sign in LAYOUTS[layout]:
        stored = {"back": keys.key_name(down(layout, sign))}
        bound = Keys(stored, latin(layout))
        assert [each for each in LAYOUTS[layout] if bound.action(down(layout, each)) == "back"] == [sign]


@pytest.mark.parametrize(
    ("layout", "sign", "mod", "action"),
    [
        ("jp", "-", pygame.KMOD_LSHIFT, "zoom_in"),
        ("de", "+", 0, "zoom_in"),
        ("de", "z", 0, "undo"),
        ("fr", "w", 0, "undo"),
        ("fr", "z", pygame.KMOD_LCTRL, "undo"),
        ("ru", "я", pygame.KMOD_LGUI, "undo"),
        ("ru", "ы", pygame.KMOD_RCTRL, "quick_save"),
        ("gr", ";", pygame.KMOD_LCTRL, "quit"),
        ("us", "z", pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT, None),
        ("us", "m", pygame.KMOD_LGUI, None),
        ("us", "m", pygame.KMOD_CAPS | pygame.KMOD_NUM, "mute"),
    ],
)
def test_a_key_does_what_people_expect(layout, sign, mod, action):
    assert Keys({}, latin(layout)).action(down(layout, sign, mod)) == action


def test_keys_stored_by_their_signs_hold_on_any_layout():
    bound = Keys({"pan_up": "z", "undo": "w", "hint": "&", "log": "q"}, latin("fr"))
    assert [bound.action(down("fr", sign)) for sign in "zw&q"] == ["pan_up", "undo", "hint", "log"]


def test_the_keys_follow_a_change_of_layout_and_are_not_stored(driver, monkeypatch):
    monkeypatch.setattr(keys, "current_layout", lambda: latin("fr"))
    driver.post(pygame.KEYMAPCHANGED)
    driver.frame(0)
    assert driver.app.keys.label("pan_up") == "Z" and load_settings().keys == {}


def test_alt_and_enter_goes_to_full_screen_and_back_to_the_same_size(driver):
    driver.resize((700, 410))
    tap(driver, pygame.K_RETURN, pygame.KMOD_LALT)
    tap(driver, pygame.K_RETURN, pygame.KMOD_LALT)
    assert load_settings().full_screen and driver.app.screen.size != (700, 410)
    driver.frame(1000)
    tap(driver, pygame.K_RETURN, pygame.KMOD_LALT)
    assert driver.app.screen.size == (700, 410) and len(driver.app.scenes) == 1
    assert pygame.display.get_allow_screensaver()


def test_text_input_is_on_only_in_a_field_which_composes_and_takes_a_paste(driver, yard, monkeypatch):
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append(False))
    driver.begin(yard([("knight", 1, 0, 0), ("goblin", 2, 8, 0)]))
    driver.click("menu")
    assert not any(switched)
    driver.click("pause.save")
    scene, first = driver.app.scene, driver.app.scene.name
    before = pygame.image.tobytes(driver.app.screen, "RGB")
    driver.post(pygame.TEXTEDITING, text="きし", start=2, length=0)
    for key in (pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE):
        tap(driver, key)
    assert switched[-1] and driver.app.scene is scene and scene.name == first
    assert pygame.image.tobytes(driver.app.screen, "RGB") != before
    driver.type("騎士")
    pygame.scrap.put_text("a\tb\nc\x07\n")
    driver.post(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL)
    driver.type("м")
    driver.post(pygame.KEYUP, key=pygame.K_v, mod=0)
    assert scene.name == first + "騎士a b c"
    tap(driver, pygame.K_z, pygame.KMOD_LCTRL)
    driver.type("!")
    assert scene.name == first + "!"
    tap(driver, pygame.K_RETURN)
    assert not switched[-1]
