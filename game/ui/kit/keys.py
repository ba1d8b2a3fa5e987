"""Which key does what, on any layout. The names of actions and keys are stored in the settings."""

import re
from string import ascii_lowercase

import pygame
from pygame.event import Event

# As on a US keyboard. `default_keys` carries them over to other layouts.
DEFAULT_KEYS = {
    "confirm": "return",
    "back": "escape",
    "focus": "tab",
    "up": "up",
    "down": "down",
    "left": "left",
    "right": "right",
    "fewer": "q",
    "more": "e",
    "next": "n",
    "rest": "space",
    "rest_all": "r",
    "delay": "y",
    "gait": "g",
    "waypoint": "x",
    "face": "f",
    "hold": "h",
    "interact": "u",
    "undo": "z",
    "hint": "b",
    "threat": "t",
    "sight": "v",
    "sheet": "i",
    "log": "l",
    "briefing": "o",
    "pan_up": "w",
    "pan_left": "a",
    "pan_down": "s",
    "pan_right": "d",
    "zoom_in": "=",
    "zoom_out": "-",
    "centre": "c",
    "page_up": "page up",
    "page_down": "page down",
    **{f"slot{number}": str(number) for number in range(1, 7)},
    "help": "f1",
    "quick_save": "f5",
    "quick_load": "f9",
    "full_screen": "f11",
    "mute": "m",
}
# Only these repeat while held: a held Enter must not confirm the next thing too.
REPEATING = frozenset(
    {"up", "down", "left", "right", "focus", "fewer", "more", "page_up", "page_down", "zoom_in", "zoom_out"}
    | {"pan_up", "pan_left", "pan_down", "pan_right", "focus_back"}
)
# These were chosen for where they lie, and the rest for their letter.
_BY_PLACE = ("pan_up", "pan_left", "pan_down", "pan_right", "fewer", "more")
_WITH_CONTROL = {"z": "undo", "s": "quick_save", "q": "quit", "v": "paste"}
# On a Japanese keyboard "=" is Shift and "-".
_WITH_SHIFT = {"focus": "focus_back", "next": "previous", "zoom_out": "zoom_in"}
_ALSO = {"enter": "return", **{f"[{n}]": str(n) for n in range(10)}}
_ZOOMS = {"[+]": "zoom_in", "+": "zoom_in", "[-]": "zoom_out"}
_LABELS = {"return": "Enter", "escape": "Esc", "up": "↑", "down": "↓", "left": "←", "right": "→"}
_LABELS |= {"page up": "PgUp", "page down": "PgDn"}

# What each place, by its scancode, writes on a US keyboard.
US_LAYOUT = dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A))
US_LAYOUT |= {pygame.KSCAN_MINUS: "-", pygame.KSCAN_EQUALS: "="}
_LATIN = range(0x21, 0x250)
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


def current_layout() -> dict[int, str]:
    """The Latin character at each place that has one."""
    # This table, made for key states, looks a key up by its place: filled with places, it gives the place.
    places = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {int(places[code]): chr(code) for code in _LATIN if places[code] and chr(code).isprintable()}


def default_keys(layout: dict[int, str]) -> dict[str, str]:
    keys = dict(DEFAULT_KEYS)
    for action, name in DEFAULT_KEYS.items():
        if (key := _on(layout, name, action in _BY_PLACE)) != name:
            _bind(keys, action, key)
    return keys


def _on(layout: dict[int, str], us_key: str, by_place: bool = False) -> str:
    """The key of this layout that stands for a US key: the one with its character, or else in its place."""
    places = {name: place for place, name in US_LAYOUT.items()}
    signs = {sign for place, sign in layout.items() if not US_LAYOUT.get(place, "").isdigit()}
    if us_key.isdigit() or us_key not in places or (us_key in signs and not by_place):
        return us_key
    return "+" if us_key == "=" and "+" in signs else layout.get(places[us_key], us_key)


def key_name(event: Event) -> str:
    """Digits and the letters of other scripts go by the US key in their place, which is printed there too."""
    place = getattr(event, "scancode", 0)
    us, name = US_LAYOUT.get(place, ""), _name(event.key)
    if us.isdigit() or (us and len(name) < 2 and event.key not in _LATIN):
        return us
    return name or f"#{place}"


def _name(code: int) -> str:
    return pygame.key.name(code) or pygame.key.name(code, use_compat=False).lower()


def _stored_name(text: str) -> str:
    """The name that a press of this key has, or nothing if there is no such key."""
    try:
        return text if re.fullmatch(r"#\d{1,3}", text) else _name(pygame.key.key_code(text))
    except ValueError:
        return ""


def _bind(keys: dict[str, str], action: str, key: str) -> None:
    """An action that had this key gets the other's old one, so that none is ever left without."""
    keys.update({other: keys[action] for other, bound in keys.items() if bound == key} | {action: key})


class Keys:
    """`buttons` names the pad's button for each action that has one. It is empty unless a pad is in use."""

    def __init__(self, changed: dict[str, str], layout: dict[int, str] | None = None) -> None:
        layout = current_layout() if layout is None else layout
        self._defaults = default_keys(layout)
        self._shortcuts = {_on(layout, name): action for name, action in _WITH_CONTROL.items()}
        self.bound = dict(self._defaults)
        self.buttons: dict[str, str] = {}
        for action, key in changed.items():
            if action in self.bound and (name := _stored_name(key)):
                self.bind(action, name)

    def bind(self, action: str, key: str) -> None:
        _bind(self.bound, action, key)

    @property
    def changed(self) -> dict[str, str]:
        return {action: key for action, key in self.bound.items() if key != self._defaults[action]}

    def action(self, event: Event) -> str | None:
        """That of a key's press. With Ctrl, Cmd or Alt held, a key does only what it does in any program."""
        name, held = key_name(event), 0 if event.key in _MODIFIERS else event.mod
        if held & pygame.KMOD_ALT:
            return "full_screen" if name in ("return", "enter") else None
        if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return None if held & pygame.KMOD_SHIFT else self._shortcuts.get(name)
        actions = {key: action for action, key in self.bound.items()}
        # A key of the digit row may have been stored by its sign, as Czech "+".
        by_sign = {key: action for action, key in self.changed.items()}.get(_name(event.key))
        action = by_sign or actions.get(name) or actions.get(_ALSO.get(name, "")) or _ZOOMS.get(name)
        return _WITH_SHIFT.get(action, action) if action and held & pygame.KMOD_SHIFT else action

    def key_label(self, action: str) -> str:
        key = self.bound[action]
        return _LABELS.get(key, key.title()[:12] if len(key.title()) == len(key) else key)

    def label(self, action: str) -> str:
        """The key or the pad's button, for a sentence. What has no button is reached through "focus"."""
        return self.buttons.get(action, self.buttons["focus"]) if self.buttons else self.key_label(action)

    def cap(self, action: str) -> str:
        """The key or the pad's button, for the spot that answers it. It is empty if there is none."""
        if not self.buttons:
            return self.key_label(action) if action in self.bound else ""
        return self.buttons.get("gold" if action == "confirm" else action, "")
