"""A scene that shows a map: it pans, zooms, and has a cursor that the mouse or the arrow keys move."""

import pygame
from pygame import Vector2
from pygame.event import Event

from game.board.geometry import Square
from game.content.tiled.model import TiledMap
from game.ui.field.camera import square_of
from game.ui.field.ground_cache import GroundCache
from game.ui.field.overlay import square_box
from game.ui.field.view import FieldView
from game.ui.pointer import ARROWS
from game.ui.scene import Host, Scene

_DRAG_PIXELS = 6
# So that a push along a diamond's edge goes that way, and a straight push still does as its arrow key.
_STICK_TURN = 30


class BoardScene(Scene):
    """`place` is where on the board the cursor is, if anywhere."""

    has_cursor = True
    pad_hints: tuple[str, ...] = ("confirm", "back", "focus")

    def __init__(self, host: Host, tiled: TiledMap) -> None:
        super().__init__(host)
        self.tiled = tiled
        self.view = FieldView(tiled, host.figures)
        self.camera = self.view.camera
        self.ground = GroundCache(self.view)
        self.place: Vector2 | None = None
        # The mouse's pixel, while it is the mouse that moves the cursor.
        self.mouse: Vector2 | None = None
        # Where a button went down, and whether the mouse has dragged since.
        self._pressed: tuple[Vector2, bool] | None = None

    def on_click(self, place: Vector2) -> None: ...

    def on_right_click(self, place: Vector2) -> None: ...

    def on_pan(self) -> None:
        """The player has moved the camera."""

    def stick_turn(self) -> float:
        return _STICK_TURN * (self.camera.projection.isometric and not self.focus)

    def place_at(self, pixel: Vector2) -> Vector2:
        """Where the mouse points."""
        return self.camera.on_board(pixel)

    def cursor_home(self) -> Square:
        """Where the arrow keys start from."""
        return square_of(self.camera.on_board(self.camera.view.center))

    def update(self, ms: int) -> None:
        self.camera.update(ms)
        if self.mouse is not None:
            self.place = self.place_at(self.mouse)

    def on_mouse(self, event: Event) -> None:
        point = Vector2(event.pos)
        if event.type == pygame.MOUSEWHEEL and event.y:
            self.camera.zoom(event.y, event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed = point, False
        elif event.type == pygame.MOUSEMOTION and self._pressed and any(event.buttons):
            start, dragging = self._pressed
            if dragging or point.distance_to(start) > _DRAG_PIXELS:
                self._pan(point - start)
                self._pressed = point, True
        self.place, self.mouse = self.place_at(point), point
        if event.type == pygame.MOUSEBUTTONUP:
            pressed, self._pressed = self._pressed, None
            self.refresh()
            if pressed and not pressed[1] and event.button != pygame.BUTTON_MIDDLE:
                (self.on_click if event.button == pygame.BUTTON_LEFT else self.on_right_click)(self.place)

    def on_cover(self) -> None:
        self.ground.forget()

    def on_mouse_away(self) -> None:
        self.place = self.mouse = None

    def on_action(self, action: str) -> bool:
        if action in ARROWS:
            x, y = self.cursor_home() if self.place is None else square_of(self.place)
            dx, dy = ARROWS[action]
            width, height = self.camera.size
            self.point_at(
                Vector2(max(0, min(width - 1, x + dx)), max(0, min(height - 1, y + dy))) + Vector2(0.49)
            )
        elif action.removeprefix("pan_") in ARROWS:
            self._pan(Vector2(ARROWS[action.removeprefix("pan_")]) * -0.05 * self.host.screen.height)
        elif action in ("zoom_in", "zoom_out"):
            self.camera.zoom(1 if action == "zoom_in" else -1, self.camera.view.center)
        else:
            return super().on_action(action)
        return True

    def point_at(self, place: Vector2) -> None:
        self.place, self.focus, self.mouse = place, None, None
        self.camera.show(square_box(square_of(place)).inflate(1, 1), self.host.settings.reduced_motion)

    def _pan(self, pixels: Vector2) -> None:
        self.camera.pan(pixels)
        self.on_pan()
