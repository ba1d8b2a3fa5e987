"""Gamepads: which button does what, and the buttons that are down on any of them."""

import re
from contextlib import suppress

import pygame
from pygame import Vector2
from pygame._sdl2 import controller
from pygame.event import Event

from game.content.words import Words

WAYS = ("up", "down", "left", "right")
# A button does the first of its actions that the screen has a use for.
BUTTON_ACTIONS: dict[str, tuple[str, ...]] = {
    **{way: (way,) for way in WAYS},
    "a": ("confirm",),
    "b": ("back",),
    "x": ("erase", "focus"),
    "y": ("rest",),
    "lb": ("previous", "page_up"),
    "rb": ("next", "page_down"),
    "lt": ("fewer", "zoom_out"),
    "rt": ("more", "zoom_in"),
    "view": ("rule", "sheet", "help"),
    "start": ("menu", "gold"),
    "left_stick": ("threat",),
    "right_stick": ("centre",),
    "look_up": ("pan_up", "scroll_up"),
    "look_down": ("pan_down", "scroll_down"),
    "look_left": ("pan_left",),
    "look_right": ("pan_right",),
}
SDL_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_BACK: "view",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left_stick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right_stick",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
# A stick's two axes, or a trigger's one, and the buttons that it stands for: up, down, left and right.
_STICKS = {
    (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY): WAYS,
    (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY): tuple(f"look_{way}" for way in WAYS),
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, -1): ("lt",) * 4,
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, -1): ("rt",) * 4,
}
# A stick lets go nearer the middle than it takes hold, so that a trembling thumb does not chatter.
_PUSHED, _RELEASED = 18000, 11000
# Milliseconds before a held button first repeats, and then between repeats.
_REPEATS = dict.fromkeys(WAYS, (300, 85)) | dict.fromkeys(("lt", "rt"), (350, 140))
_REPEATS |= {f"look_{way}": (50, 50) for way in WAYS}

_MARKED = ("a", "b", "x", "y", "lb", "rb", "lt", "rt", "view", "start", "left_stick", "right_stick")
# What is printed on those buttons, by a pattern for the pad's name.
_MARKS = {
    "playstation|dualshock|dualsense|ps[345]": "× ○ □ △ L1 R1 L2 R2 Share Options L3 R3",
    "nintendo|switch|joy-con": "A B X Y L R ZL ZR − + LS RS",
    "": "A B X Y LB RB LT RT View Start LS RS",
}


def marks_of(pad_name: str) -> dict[str, str]:
    """What is printed on each button of this pad."""
    marks = next(marks for pattern, marks in _MARKS.items() if re.search(pattern, pad_name, re.IGNORECASE))
    arrows = dict(zip(WAYS, "↑↓←→", strict=True))
    looks = {f"look_{way}": f"R{arrow}" for way, arrow in arrows.items()}
    return dict(zip(_MARKED, marks.split(), strict=True)) | arrows | looks


def buttons_of(pad_name: str) -> dict[str, str]:
    """The mark of each action's button."""
    marks = marks_of(pad_name)
    return {action: marks[button] for button, actions in BUTTON_ACTIONS.items() for action in actions}


class PadWords(Words):
    """The entry `pad.KEY` stands in for KEY. In it, a blank named for an action is that action's button."""

    def __init__(self, words: Words, buttons: dict[str, str]) -> None:
        super().__init__(words.language, words.added)
        self._buttons = buttons
        for entries in (self._entries, self._english):
            entries |= {key: entries[f"pad.{key}"] for key in entries if f"pad.{key}" in entries}

    def __call__(self, key: str, **values: object) -> str:
        return super().__call__(key, **(self._buttons | values))


class Pads:
    """Every pad that is plugged in. `names` has each one's name, by the id that its events carry."""

    def __init__(self) -> None:
        controller.init()
        self.names: dict[int, str] = {}
        self._open: list[controller.Controller] = []
        self._axes: dict[tuple[int, int], int] = {}
        # By pad and by the button or stick that is held: the button that it stands for, and when it repeats.
        self._held: dict[tuple[int, object], tuple[str, int]] = {}
        # Degrees by which the ways of the left stick are turned clockwise, to follow a board's rows.
        self.turn = 0.0
        self.look_again()

    def look_again(self) -> None:
        """Open the pads that have been plugged in, and forget those that have gone."""
        pads = {}
        for index in filter(controller.is_controller, range(controller.get_count())):
            # It may be unplugged again already.
            with suppress(pygame.error):
                pad = controller.Controller(index)
                pads[pad.as_joystick().get_instance_id()] = pad
        self._open, self.names = list(pads.values()), {id: pad.name or "" for id, pad in pads.items()}
        self._held = {key: held for key, held in self._held.items() if key[0] in pads}

    def pressed(self, event: Event, now: int) -> str | None:
        """The button, if any, that this event of a button or an axis puts down."""
        source: object
        if event.type == pygame.CONTROLLERAXISMOTION:
            self._axes[event.instance_id, event.axis] = event.value
            source = next(axes for axes in _STICKS if event.axis in axes)
            button = self._leaning(event.instance_id, source)
        else:
            source = event.button
            button = SDL_BUTTONS.get(event.button) if event.type == pygame.CONTROLLERBUTTONDOWN else None
        key = event.instance_id, source
        if button is None:
            self._held.pop(key, None)
        elif key not in self._held or self._held[key][0] != button:
            self._held[key] = button, now + _REPEATS.get(button, (0, 0))[0]
            return button
        return None

    def repeated(self, now: int) -> list[str]:
        """The held buttons whose time to repeat has come."""
        due = {key: button for key, (button, at) in self._held.items() if button in _REPEATS and at <= now}
        self._held |= {key: (button, now + _REPEATS[button][1]) for key, button in due.items()}
        return list(due.values())

    def _leaning(self, pad: int, axes: tuple[int, int]) -> str | None:
        lean, buttons = Vector2([self._axes.get((pad, axis), 0) for axis in axes]), _STICKS[axes]
        lean = lean.rotate(-self.turn) if buttons == WAYS else lean
        along = dict(zip(buttons, (-lean.y, lean.y, -lean.x, lean.x), strict=True))
        held, furthest = self._held.get((pad, axes), ("", 0))[0], max(along, key=along.__getitem__)
        if held and along[held] > max(_RELEASED, 0.7 * along[furthest]):
            return held
        return furthest if along[furthest] > _PUSHED else None
