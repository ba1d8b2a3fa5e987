"""Routes the mouse and the keyboard to a scene's spots, and shows hover, focus and tooltips."""

import pygame
from pygame import Rect, Surface, Vector2
from pygame.event import Event

from game.board.geometry import Square
from game.ui.kit import lettering, shapes, theme
from game.ui.kit.keys import REPEATING
from game.ui.kit.pen import Spot
from game.ui.kit.tooltip import Tooltip, term_spot, without_rules
from game.ui.scene import Host, Scene

ARROWS: dict[str, Square] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_COMMITTING = ("confirm", "rest", "slot")
_TIP_DELAY_MS = 350
_LONGEST_FIELD = 40


class Pointer:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._at: tuple[int, int] | None = None
        self._moved_at = 0
        self._dragged: Spot | None = None
        # The scene whose ground a button is held on. A drag goes on there when it crosses a panel.
        self._gripped: Scene | None = None
        self._held: set[int] = set()
        self.tooltip: Tooltip | None = None
        self._tipped: str | None = None

    def handle(self, scene: Scene, event: Event) -> str | None:
        """Returns the action of a key that the scene had no use for."""
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEWHEEL:
                self._mouse(scene, event)
            case pygame.KEYDOWN:
                scene.refresh()
                return self._key(scene, event)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.TEXTINPUT if (spot := _focused(scene)) and spot.edit:
                spot.edit((spot.text + event.text)[:_LONGEST_FIELD])
                scene.refresh()
        return None

    def _mouse(self, scene: Scene, event: Event) -> None:
        if event.type != pygame.MOUSEWHEEL:
            self._at, self._moved_at = event.pos, self._host.now
        if self._at is None or getattr(event, "button", 1) > 3:
            return
        if self.tooltip and self.tooltip.leads_to_links(self._at):
            if event.type == pygame.MOUSEMOTION and not any(event.buttons):
                return
            if event.type == pygame.MOUSEBUTTONDOWN and (rule := self.tooltip.rule_at(self._at)):
                self._open_rule(rule)
                return
        self.tooltip = None
        spots = scene.panels.spots_at(self._at)
        if event.type == pygame.MOUSEMOTION and not any(event.buttons):
            self._gripped = None
        on_ground = not scene.panels.covers(self._at)
        if event.type == pygame.MOUSEBUTTONDOWN:
            if event.button == pygame.BUTTON_LEFT and not scene.accepts_press("click"):
                return
            self._gripped = scene if on_ground else None
            scene.refresh()
            scene.focus = next((spot.id for spot in spots if spot.edit), None)
            self._dragged = next((spot for spot in spots if spot.drag), None)
        if self._dragged and self._dragged.drag and event.type != pygame.MOUSEWHEEL:
            rect = self._dragged.rect
            self._dragged.drag((self._at[0] - rect.x) / rect.width, (self._at[1] - rect.y) / rect.height)
            self._dragged = None if event.type == pygame.MOUSEBUTTONUP else self._dragged
            scene.refresh()
        elif on_ground or self._gripped is scene:
            event.pos = self._at
            self._gripped = None if event.type == pygame.MOUSEBUTTONUP else self._gripped
            scene.on_mouse(event)
        elif event.type == pygame.MOUSEWHEEL:
            if wheel := next((spot.wheel for spot in spots if spot.wheel), None):
                wheel(-event.y)
                scene.refresh()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if spot := next((spot for spot in spots if spot.act), None):
                self._press(spot)
        else:
            scene.on_mouse_away()

    def _key(self, scene: Scene, event: Event) -> str | None:
        repeated = event.key in self._held
        self._held.add(event.key)
        if scene.key_catcher:
            if not repeated:
                scene.key_catcher(event.key)
            return None
        action, focused = self._host.keys.action(event.key), _focused(scene)
        if focused and focused.edit:
            if event.key == pygame.K_BACKSPACE:
                focused.edit(focused.text[:-1])
            if len(pygame.key.name(event.key).strip("[]")) <= 1 or event.key in (
                pygame.K_SPACE,
                pygame.K_BACKSPACE,
            ):
                return None
            if action == "back":
                scene.focus = None
                return None
        if action is None or (repeated and action not in REPEATING):
            return None
        if action.startswith(_COMMITTING) and not scene.accepts_press(action):
            return None
        self._at = None
        if action == "help" and self.tooltip and self.tooltip.links:
            self._open_rule(next(iter(self.tooltip.links)))
        elif action == "focus":
            _cycle_focus(scene, -1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif action == "confirm" and focused and focused.act:
            self._press(focused)
        elif spot := next((spot for spot in reversed(scene.panels.spots) if spot.key == action), None):
            self._press(spot, by_key=True)
        elif scene.on_action(action):
            pass
        elif action in ARROWS:
            _move_focus(scene, Vector2(ARROWS[action]))
        else:
            return action
        return None

    def _press(self, spot: Spot, by_key: bool = False) -> None:
        self._host.sounds.play("refuse" if spot.why else "click")
        if spot.why:
            self._host.toast(without_rules(spot.why))
        elif act := (spot.key_act if by_key and spot.key_act else spot.act):
            act()

    def _open_rule(self, rule: str) -> None:
        self.tooltip = None
        self._host.open_rule(rule)

    def draw(self, scene: Scene, screen: Surface) -> None:
        scale, focused = self._host.context.scale, _focused(scene)
        held = self.tooltip if self.tooltip and self._at and self.tooltip.leads_to_links(self._at) else None
        at = held.spot.rect.center if held else self._at
        under = scene.panels.spots_at(at) if at else []
        hovered = next((spot for spot in under if spot.responds), None)
        if at and not hovered:
            hovered = term_spot(scene.panels, self._host.words, at)
        if hovered and hovered.act and not hovered.why:
            screen.blit(shapes.rounded(hovered.rect.size, 8 * scale, theme.WHITE, opacity=0.1), hovered.rect)
        if focused:
            ring = focused.rect.inflate(6 * scale, 6 * scale)
            screen.blit(shapes.rounded(ring.size, 10 * scale, "", edge=theme.WHITE, line=2.4 * scale), ring)
            if focused.edit and self._host.now % 1000 < 600:
                typed = lettering.width_of(focused.text, "body", round(16 * scale)) + 11 * scale
                x = focused.rect.left + min(typed, focused.rect.width - 8 * scale)
                screen.fill(theme.TEXT, (x, focused.rect.centery - 9 * scale, max(1, scale), 18 * scale))
        due = hovered and (held or hovered.why or self._host.now - self._moved_at > _TIP_DELAY_MS)
        # A tooltip that is open stays so while the mouse moves on its spot.
        spot = hovered if due or (hovered and hovered.id == self._tipped) else None if self._at else focused
        self.tooltip, self._tipped = None, None
        if spot and (spot.tip or spot.why):
            self.tooltip, self._tipped = Tooltip.of(spot, self._host.context, screen.get_rect()), spot.id
            screen.blit(self.tooltip.pen.surface, self.tooltip.rect)


def _focused(scene: Scene) -> Spot | None:
    return next((spot for spot in scene.panels.spots if spot.id == scene.focus), None)


def _cycle_focus(scene: Scene, step: int) -> None:
    # The last panel is the one just opened, so its spots come first.
    spots = (spot for pen in reversed(scene.panels.shown) for spot in pen.spots)
    ids = list(dict.fromkeys(spot.id for spot in spots if spot.responds and not spot.skips_focus))
    if ids:
        place = ids.index(scene.focus) + step if scene.focus in ids else min(0, step)
        scene.focus = ids[place % len(ids)]


def _move_focus(scene: Scene, way: Vector2) -> None:
    """To the nearest spot that lies that way, favouring those in line."""
    spots, focused = [spot for spot in scene.panels.spots if spot.act or spot.edit], _focused(scene)
    if focused is None:
        scene.focus = next(
            (spot.id for spot in spots if spot.key == "confirm"), spots[0].id if spots else None
        )
        return
    here = focused.rect

    def remoteness(there: Rect) -> float:
        gap_x = max(0, there.left - here.right + 1, here.left - there.right + 1)
        gap_y = max(0, there.top - here.bottom + 1, here.top - there.bottom + 1)
        along, aside = (gap_x, gap_y) if way.x else (gap_y, gap_x)
        return along + 4 * aside + 0.02 * Vector2(there.center).distance_to(here.center)

    least = (here.width if way.x else here.height) / 2
    if ahead := [spot for spot in spots if (Vector2(spot.rect.center) - here.center).dot(way) > least]:
        scene.focus = min(ahead, key=lambda spot: remoteness(spot.rect)).id
