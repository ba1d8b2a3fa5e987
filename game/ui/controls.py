"""Where keys, mouse and pads become actions, and each action finds the spot or the scene that answers it."""

from collections.abc import Callable, Sequence
from copy import copy

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.event import Event

from game.content.words import Words
from game.ui import focus
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.keys import REPEATING, Keys, key_name
from game.ui.kit.pads import BUTTON_ACTIONS, Pads, PadWords, buttons_of
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen, Spot
from game.ui.pointer import ARROWS, TIP_DELAY_MS, Pointer, press
from game.ui.scene import Host
from game.ui.text_entry import ScreenKeyboard, TextEntry

_COMMITTING = ("confirm", "rest", "slot", "gold")
_SCROLLS = {"scroll_up": -1, "scroll_down": 1}
# The system cannot see a pad being used, and would blank the screen in mid-battle.
_AWAKE_MS = 10 * 60_000
_NUDGE_PIXELS = 3


class Controls:
    """`pad` is the id of the pad that was used last, or None if the keyboard or the mouse was.

    `lay_out` brings the top scene's spots up to date. `unanswered` gets the actions that it leaves.
    """

    def __init__(self, host: Host, lay_out: Callable[[], None], unanswered: Callable[[str], bool]) -> None:
        self._host, self._lay_out, self._unanswered = host, lay_out, unanswered
        self.pointer, self._pads, self.text_entry = Pointer(host), Pads(), TextEntry()
        self.pad: int | None = None
        self._held: set[str] = set()
        self._acted_at = 0
        # The spots that the pad pressed last, and where the focus last was.
        self._recent: list[str] = []
        self._last_focus: tuple[int, Rect] | None = None
        self._prompts: tuple[object, tuple[Words, Keys]] | None = None
        self._hints = Panels()

    def prompts(self, words: Words, keys: Keys) -> tuple[Words, Keys]:
        """The words and keys to show: these, or their like for the pad in use."""
        if self.pad is None:
            return words, keys
        scene, name = self._host.scene, self._pads.names.get(self.pad, "")
        # While a spot has the focus "confirm" is for that, so the gold button shows another button or none.
        gold = "gold" if not scene.has_cursor else "" if scene.focus else "confirm"
        if self._prompts is None or self._prompts[0] != (words, keys, name, gold):
            shown = copy(keys)
            shown.buttons = buttons_of(name)
            shown.buttons["gold"] = shown.buttons.get(gold, "")
            self._prompts = (words, keys, name, gold), (PadWords(words, shown.buttons), shown)
        return self._prompts[1]

    def handle(self, event: Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                if self.pad is None or Vector2(event.rel).length() > _NUDGE_PIXELS:
                    self._use(None)
                    self.pointer.handle(self._host.scene, event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_X1:
                self._use(None)
                self._do(["back"])
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEWHEEL:
                self._use(None)
                self._catch_up()
                self.pointer.handle(self._host.scene, event)
            case pygame.KEYDOWN:
                self._use(None)
                self._key(event)
            case pygame.KEYUP:
                self._held.discard(key_name(event))
                self.text_entry.after_shortcut = False
            case pygame.WINDOWFOCUSLOST | pygame.KEYMAPCHANGED:
                self._held.clear()
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                self._catch_up()
                self.text_entry.takes(event)
                self._host.scene.refresh()
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP | pygame.CONTROLLERAXISMOTION:
                self._pads.turn = self._host.scene.stick_turn()
                if button := self._pads.pressed(event, self._host.now):
                    self._use(event.instance_id)
                    self._button(button)
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self._plug()

    def update(self) -> None:
        for button in self._pads.repeated(self._host.now):
            self._button(button)
        pygame.display.set_allow_screensaver(self.pad is None or self._host.now > self._acted_at + _AWAKE_MS)

    def _use(self, pad: int | None) -> None:
        if (pad is None) != (self.pad is None):
            pygame.mouse.set_visible(pad is None)
            if pad is not None:
                self._host.scene.on_mouse_away()
        self.pad = pad

    def _plug(self) -> None:
        before = self._pads.names
        self._pads.look_again()
        after = self._pads.names
        for id in before.keys() ^ after.keys():
            key = "input.plugged" if id in after else "input.unplugged"
            self._host.toast(self._host.words(key, name=(before | after)[id]))
        if self.pad is not None and self.pad not in after:
            self._use(next(iter(after), None))

    def _catch_up(self) -> None:
        """An earlier event of this frame may have changed the spots."""
        self._lay_out()
        self._follow_focus()

    def _follow_focus(self) -> None:
        scene = self._host.scene
        if self.pad is not None and not scene.has_cursor and not focus.focused(scene):
            # A pad has nothing else to point with, so in a menu some spot always has the focus.
            was_here = self._last_focus and self._last_focus[0] == id(scene) and scene.focus
            focus.start(scene, self._last_focus[1] if self._last_focus and was_here else None)
        if spot := focus.focused(scene):
            self._last_focus = id(scene), spot.rect
        self.text_entry.follow(spot if self.pad is None else None)

    def _key(self, event: Event) -> None:
        self._catch_up()
        scene, name, action = self._host.scene, key_name(event), self._host.keys.action(event)
        repeated = name in self._held
        self._held.add(name)
        scene.refresh()
        if scene.key_catcher:
            if not repeated:
                scene.key_catcher(name)
        elif self.text_entry.takes(event, action):
            pass
        elif action == "back" and (spot := focus.focused(scene)) and spot.edit:
            scene.focus = None
        elif action and (action in REPEATING or not repeated):
            self._do([action])

    def _button(self, button: str) -> None:
        if catcher := self._host.scene.key_catcher:
            catcher(None)
            self._host.scene.refresh()
        else:
            self._do(BUTTON_ACTIONS[button])

    def _do(self, actions: Sequence[str]) -> None:
        """The first of them that something answers."""
        self._catch_up()
        scene = self._host.scene
        self.pointer.at, self._acted_at = None, self._host.now
        for action in actions:
            if action.startswith(_COMMITTING) and not scene.accepts_press(action):
                break
            if (self.pad is not None and self._by_pad(action)) or self._answer(action):
                break
        scene.refresh()

    def _by_pad(self, action: str) -> bool:
        """A pad has few buttons. So it steps from a scene's cursor into the panels, and a press ends that."""
        scene = self._host.scene
        spot = focus.focused(scene)
        if action == "focus":
            focus.cycle_panels(scene, self._recent)
        elif spot is None:
            return False
        elif action in ARROWS:
            focus.move(scene, Vector2(ARROWS[action]), self._lay_out, tips=True)
        elif action == "confirm" and spot.edit:
            self._host.push(ScreenKeyboard(self._host, spot.text, spot.edit))
        elif action == "confirm":
            if spot.act:
                self._recent = [*self._recent[-20:], spot.id]
                scene.focus = None if scene.has_cursor and not spot.why else spot.id
                press(self._host, spot)
        elif action == "back" and scene.has_cursor:
            scene.focus = None
        else:
            return False
        return True

    def _answer(self, action: str) -> bool:
        host, scene = self._host, self._host.scene
        spot, spots = focus.focused(scene), scene.panels.spots[::-1]
        key = "confirm" if action == "gold" else action
        if action in ("help", "rule") and self.pointer.tooltip and self.pointer.tooltip.links:
            self.pointer.open_rule(next(iter(self.pointer.tooltip.links)))
        elif action in ("focus", "focus_back"):
            focus.cycle(scene, 1 if action == "focus" else -1)
        elif action == "confirm" and spot and spot.act:
            press(host, spot)
        elif hotkeyed := next((each for each in spots if each.key == key), None):
            press(host, hotkeyed, by_key=True)
        elif scene.on_action(action):
            pass
        elif action in ARROWS:
            focus.move(scene, Vector2(ARROWS[action]), self._lay_out)
        elif action == "confirm" and self.pad is not None:
            focus.cycle_panels(scene, self._recent)
        elif action in _SCROLLS:
            rows = (spot and focus.list_around(scene, spot)) or next((s for s in spots if s.wheel), None)
            if rows and rows.wheel:
                rows.wheel(_SCROLLS[action])
        else:
            return self._unanswered(action)
        return True

    def draw(self, screen: Surface) -> None:
        """Over the top scene: the focus, the hover, a tooltip and the pad's hints."""
        host, scale = self._host, self._host.context.scale
        self._follow_focus()
        if spot := focus.focused(host.scene):
            ring = spot.rect.inflate(10 * scale, 10 * scale)
            screen.blit(shapes.rounded(ring.size, 12 * scale, "", edge=theme.WHITE, line=3 * scale), ring)
        self.text_entry.draw(screen, scale, host.now)
        passing = self.pad is not None and host.now < self._acted_at + TIP_DELAY_MS
        self.pointer.draw(host.scene, screen, None if passing else spot)
        if self.pad is not None:
            self._draw_hints(screen, spot)

    def _draw_hints(self, screen: Surface, spot: Spot | None) -> None:
        host, hints = self._host, self._host.scene.pad_hints
        if spot and host.scene.has_cursor:
            hints = ("confirm", "back", "focus")
        self._hints.begin(host.context, 0)
        box = FRect(0, host.area.height - 24, host.area.width, 24)
        self._hints.add("hints", box, lambda pen: _paint_hints(pen, hints), hints)
        self._hints.draw(screen)


def _paint_hints(pen: Pen, actions: Sequence[str]) -> None:
    hints = [(pen.keys.label(action), pen.words(f"input.hint.{action}")) for action in actions]
    widths = [widgets.cap_width(pen, mark) + pen.measure(text, 13) + 24 for mark, text in hints]
    x = (pen.width - sum(widths)) / 2
    pen.box((x - 10, 0, sum(widths) + 4, pen.height + 10), theme.NIGHT, edge=theme.LINE)
    for (mark, text), width in zip(hints, widths, strict=True):
        pen.text(text, (x + widgets.cap(pen, mark, (x, 13), 0) + 6, 13), 13, theme.MUTED)
        x += width
