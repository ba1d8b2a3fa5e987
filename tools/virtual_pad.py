"""A gamepad made by SDL's virtual joystick, so that its presses take the way that a real one's do."""

import ctypes
import sys
from collections import deque
from typing import Any, Self

import pygame
from pygame import Vector2

from game.ui import focus
from game.ui.battle.details.briefing import BriefingScene
from game.ui.battle.speech_scene import SpeechScene
from game.ui.kit.pads import BUTTON_ACTIONS, SDL_BUTTONS, WAYS
from game.ui.pointer import ARROWS
from game.ui.text_entry import PAGES, ScreenKeyboard
from tools.driver import Driver

# pygame has no call for this, so it is asked of the copy of SDL that pygame has loaded.
_SDL = ctypes.CDLL("SDL2" if sys.platform == "win32" else pygame.base.__file__)
_SDL.SDL_JoystickOpen.restype = ctypes.c_void_p
_GAME_CONTROLLER, _AXES, _BUTTONS, _FULL = 1, 6, 15, 32767
_NUMBERS = {name: number for number, name in SDL_BUTTONS.items()}
# The axis of each other button, and its values when let go and when pushed.
_ON_AXES = {"lt": (4, -_FULL - 1, _FULL), "rt": (5, -_FULL - 1, _FULL)} | {
    f"look_{way}": (2 + abs(y), 0, _FULL * (x + y)) for way, (x, y) in ARROWS.items()
}
BUTTONS = (*_NUMBERS, *_ON_AXES)


class VirtualPad:
    """It is plugged in until `unplug`, or the end of its `with` block."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        index = _SDL.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        self._id = _SDL.SDL_JoystickGetDeviceInstanceID(index)
        self._handle = ctypes.c_void_p(_SDL.SDL_JoystickOpen(index))
        driver.frame(0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()

    def unplug(self) -> None:
        for index in range(pygame.joystick.get_count()):
            if _SDL.SDL_JoystickGetDeviceInstanceID(index) == self._id:
                _SDL.SDL_JoystickClose(self._handle)
                _SDL.SDL_JoystickDetachVirtual(index)
                self.driver.frame(0)

    def tilt(self, axis: int, value: int) -> None:
        _SDL.SDL_JoystickSetVirtualAxis(self._handle, axis, value)
        self._report()

    def hold(self, button: str, down: bool = True) -> None:
        if button in _ON_AXES:
            self.tilt(_ON_AXES[button][0], _ON_AXES[button][1 + down])
        else:
            _SDL.SDL_JoystickSetVirtualButton(self._handle, _NUMBERS[button], down)
            self._report()

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self.driver.read_first()
            self.hold(button)
            self.hold(button, False)
        self.driver.frame(0)

    def choose(self, id: str) -> None:
        """Bring the ring to a spot, and press it."""
        self.reach(id)
        self.press("a")

    def reach(self, id: str) -> None:
        """A list is scrolled down until it shows the spot. Raises LookupError if no presses get there."""
        scene = self.driver.app.scene
        if not focus.focused(scene):
            self.press("x" if scene.has_cursor else "up")
        for _ in range(60):
            if scene.focus == id:
                return
            self.press(*self.routes().get(id, ["look_down"]))
        raise LookupError(f"the pad cannot reach '{id}' in {type(scene).__name__}")

    def routes(self) -> dict[str | None, list[str]]:
        """The shortest way from the ring to each spot in view that the D-pad reaches."""
        scene = self.driver.app.scene
        spots = {spot.id: spot for spot in reversed(scene.panels.spots)}
        routes: dict[str | None, list[str]] = {scene.focus: []}
        queue = deque([scene.focus or ""])
        while queue:
            here = queue.popleft()
            for way in WAYS:
                there = focus.neighbour(scene, spots[here], Vector2(ARROWS[way]), tips=True)
                if there and there.id not in routes:
                    routes[there.id] = [*routes[here], way]
                    queue.append(there.id)
        return routes

    def _report(self) -> None:
        """SDL reads a pad once each time that events are fetched."""
        self.driver.posted += 1
        self.driver.app.step(0)


class PadDriver(Driver):
    """Does by pad what a driver does by keyboard, and refuses to post any event of a key or the mouse."""

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.pad, self.reads = VirtualPad(self), True

    def settle(self, drawn: bool = True) -> None:
        """Briefings and speech are read on the way, and put away with the pad."""
        super().settle(drawn)
        while isinstance(self.app.scene, BriefingScene | SpeechScene):
            self.frame(1000)
            self.pad.press("a")
            super().settle(drawn)

    def post(self, kind: int, **details: object) -> None:
        raise AssertionError(f"a pad cannot make a {pygame.event.event_name(kind)} event")

    def press(self, *actions: str) -> None:
        """An action that is no button's first is done by choosing the spot that it is the hotkey of."""
        buttons = {actions[0]: button for button, actions in BUTTON_ACTIONS.items()}
        for action in actions:
            if action in buttons:
                self.pad.press(buttons[action])
            elif action == "hold" and not self.spot("hold"):
                self._switch_hold()
            else:
                self.tab_to(next(spot.id for spot in self.app.scene.panels.spots[::-1] if spot.key == action))

    def _switch_hold(self) -> None:
        """The action bar shows the switch only when it matters, but the unit's sheet always has it."""
        scene = self.battle
        assert scene.subject is not None
        for _ in scene.match.battle.units:
            if scene.hovered not in (None, scene.subject):
                self.pad.press("rb")
        self.pad.press("view")
        self.tab_to(f"hold.{not scene.subject.body.hold}")
        self.pad.press("b")

    def tab_to(self, id: str) -> None:
        self.pad.choose(id)

    def type(self, text: str) -> None:
        """On the screen's keyboard, which must be open."""
        keyboard = self.app.scene
        assert isinstance(keyboard, ScreenKeyboard)
        for sign in text:
            for _ in PAGES:
                rows = PAGES[keyboard.page]
                if ids := [f"letter.{y}.{row.index(sign)}" for y, row in enumerate(rows) if sign in row]:
                    break
                self.pad.press("rb")
            self.pad.choose(ids[0])
