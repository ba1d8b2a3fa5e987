"""Puts the battle in the part of the window that no panel hides, until the player takes the camera."""

from pygame import FRect

from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.ui.field.camera import Camera
from game.ui.field.overlay import box_of

# The side of a square, in design units.
_LEAST, _USUAL, _MOST = 38, 56, 80


class Framing:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._least = 0
        # The zoom that it chose, or 0 once the player has moved the camera.
        self._square = 0

    def frame(self, battle: Battle, side: int, scale: float, middle: float) -> None:
        """As near as shows every unit, with the map centred on the pixel column `middle` if they allow.

        If they lie too far apart, this side's units.
        """
        camera, whole = self._camera, self._camera.whole
        self._least = max(8, int(_LEAST * scale))
        units = self._around(battle.standing()) or whole
        square = min(
            camera.fitting(units.inflate(0, 1).clip(whole)), 2 * middle // whole.width, _MOST * scale
        )
        if (across := units.right - whole.centerx) > 0:
            square = min(square, max(_USUAL * scale * 0.9, (camera.view.right - middle) / across))
        if camera.fitting(units) < self._least:
            square, units = _USUAL * scale, self._around(battle.standing(side)) or units
        self._square = max(self._least, int(square))
        seen = FRect(0, 0, 2 * middle / self._square, camera.view.height / self._square)
        seen.center = units.center
        camera.look_at(camera.below(seen.clamp(whole).center), self._square)
        camera.pan((middle - camera.view.centerx, 0))
        camera.show_upright(units, at_once=True)

    def keep_in_view(self, battle: Battle, at_once: bool) -> None:
        """Move, or draw back, as little as brings every unit out from under the panels."""
        camera, units = self._camera, self._around(battle.standing())
        if units and camera.square == self._square and camera.fitting(units) >= self._least:
            if camera.fitting(units) < camera.square:
                # A little more than it must, so that it seldom has to again.
                self._square = max(self._least, int(camera.fitting(units.inflate(1, 1))))
                camera.look_at(camera.on_board(camera.view.center), self._square)
            camera.show_upright(units, at_once)

    def let_go(self) -> None:
        self._square = 0

    def _around(self, units: list[Unit]) -> FRect | None:
        """Upright, with room for their heads and gauges."""
        return self._camera.around(*(box_of(unit.body) for unit in units)).inflate(0, 0.4) if units else None
