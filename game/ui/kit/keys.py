"""Which key does what. The names of actions are stored in the player's settings."""

import pygame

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
    "gait": "g",
    "waypoint": "x",
    "face": "f",
    "hold": "h",
    "undo": "z",
    "hint": "b",
    "threat": "t",
    "sight": "v",
    "sheet": "i",
    "log": "l",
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
    | {"pan_up", "pan_left", "pan_down", "pan_right"}
)
_ALSO = {"enter": "return", "[+]": "=", "+": "=", "[-]": "-", **{f"[{n}]": str(n) for n in range(10)}}
_LABELS = {"return": "Enter", "escape": "Esc", "up": "↑", "down": "↓", "left": "←", "right": "→"}
_LABELS |= {"page up": "PgUp", "page down": "PgDn"}


def _key_name(text: str) -> str:
    """The name that a press of this key has, or nothing if there is no such key."""
    try:
        return pygame.key.name(pygame.key.key_code(text))
    except ValueError:
        return ""


class Keys:
    def __init__(self, changed: dict[str, str]) -> None:
        self.bound = dict(DEFAULT_KEYS)
        for action, key in changed.items():
            if action in self.bound and (name := _key_name(key)):
                self.bind(action, name)

    def bind(self, action: str, key: str) -> None:
        """An action that had this key gets the other's old one, so that none is ever left without."""
        if other := self._action_named(key):
            self.bound[other] = self.bound[action]
        self.bound[action] = key

    @property
    def changed(self) -> dict[str, str]:
        return {action: key for action, key in self.bound.items() if key != DEFAULT_KEYS[action]}

    def action(self, code: int) -> str | None:
        name = pygame.key.name(code)
        return self._action_named(name) or self._action_named(_ALSO.get(name))

    def label(self, action: str) -> str:
        return _LABELS.get(self.bound[action], self.bound[action].title()[:12])

    def _action_named(self, key: str | None) -> str | None:
        return next((action for action, bound in self.bound.items() if bound == key), None)
