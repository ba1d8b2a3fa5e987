"""Routes the mouse to a scene's spots and its ground, and shows hover and tooltips."""

import pygame
from pygame import Surface
from pygame.event import Event

from game.board.geometry import Square
from game.ui.kit import shapes, theme
from game.ui.kit.pen import Spot
from game.ui.kit.tooltip import Tooltip, term_spot, without_rules
from game.ui.scene import Host, Scene

ARROWS: dict[str, Square] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
TIP_DELAY_MS = 350


def press(host: Host, spot: Spot, by_key: bool = False) -> None:
    host.sounds.play("refuse" if spot.why else "click")
    if spot.why:
        host.toast(without_rules(spot.why))
    elif act := (spot.key_act if by_key and spot.key_act else spot.act):
        act()


class Pointer:
    """`at` is the mouse's pixel, or None once a key or a pad has been used."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.at: tuple[int, int] | None = None
        self._moved_at = 0
        self._dragged: Spot | None = None
        # The scene whose ground a button is held on. A drag goes on there when it crosses a panel.
        self._gripped: Scene | None = None
        self.tooltip: Tooltip | None = None
        self._tipped: str | None = None

    def handle(self, scene: Scene, event: Event) -> None:
        if event.type != pygame.MOUSEWHEEL:
            self.at, self._moved_at = event.pos, self._host.now
        if self.at is None or getattr(event, "button", 1) > 3:
            return
        if self.tooltip and self.tooltip.leads_to_links(self.at):
            if event.type == pygame.MOUSEMOTION and not any(event.buttons):
                return
            if event.type == pygame.MOUSEBUTTONDOWN and (rule := self.tooltip.rule_at(self.at)):
                self.open_rule(rule)
                return
        self.tooltip = None
        spots = scene.panels.spots_at(self.at)
        if event.type == pygame.MOUSEMOTION and not any(event.buttons):
            self._gripped = None
        on_ground = not scene.panels.covers(self.at)
        if event.type == pygame.MOUSEBUTTONDOWN:
            if event.button == pygame.BUTTON_LEFT and not scene.accepts_press("click"):
                return
            self._gripped = scene if on_ground else None
            scene.refresh()
            scene.focus = next((spot.id for spot in spots if spot.edit), None)
            self._dragged = next((spot for spot in spots if spot.drag), None)
        if self._dragged and self._dragged.drag and event.type != pygame.MOUSEWHEEL:
            rect = self._dragged.rect
            self._dragged.drag((self.at[0] - rect.x) / rect.width, (self.at[1] - rect.y) / rect.height)
            self._dragged = None if event.type == pygame.MOUSEBUTTONUP else self._dragged
            scene.refresh()
        elif on_ground or self._gripped is scene:
            event.pos = self.at
            self._gripped = None if event.type == pygame.MOUSEBUTTONUP else self._gripped
            scene.on_mouse(event)
        elif event.type == pygame.MOUSEWHEEL:
            if wheel := next((spot.wheel for spot in spots if spot.wheel), None):
                wheel(-event.y)
                scene.refresh()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if spot := next((spot for spot in spots if spot.act), None):
                press(self._host, spot)
        else:
            scene.on_mouse_away()

    def open_rule(self, rule: str) -> None:
        self.tooltip = None
        self._host.open_rule(rule)

    def draw(self, scene: Scene, screen: Surface, focused: Spot | None) -> None:
        """Without the mouse, it is the tooltip of `focused` that shows."""
        scale = self._host.context.scale
        held = self.tooltip if self.tooltip and self.at and self.tooltip.leads_to_links(self.at) else None
        at = held.spot.rect.center if held else self.at
        under = scene.panels.spots_at(at) if at else []
        hovered = next((spot for spot in under if spot.responds), None)
        if at and not hovered:
            hovered = term_spot(scene.panels, self._host.words, at)
        if hovered and hovered.act and not hovered.why:
            screen.blit(shapes.rounded(hovered.rect.size, 8 * scale, theme.WHITE, opacity=0.1), hovered.rect)
        due = hovered and (held or hovered.why or self._host.now - self._moved_at > TIP_DELAY_MS)
        # A tooltip that is open stays so while the mouse moves on its spot.
        spot = hovered if due or (hovered and hovered.id == self._tipped) else None if self.at else focused
        self.tooltip, self._tipped = None, None
        if spot and (spot.tip or spot.why):
            self.tooltip, self._tipped = Tooltip.of(spot, self._host.context, screen.get_rect()), spot.id
            screen.blit(self.tooltip.pen.surface, self.tooltip.rect)
