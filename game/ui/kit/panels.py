"""A scene's panels: each is painted when its content changes, and only copied otherwise."""

from collections.abc import Callable, Hashable

from pygame import RLEACCEL, RLEACCELOK, FRect, Surface

from game.ui.kit.pen import Box, DrawContext, Pen, Spot


class Panels:
    def __init__(self) -> None:
        self._painted: dict[str, tuple[Hashable, Pen]] = {}
        self.shown: list[Pen] = []
        self._solid: list[Pen] = []

    def begin(self, context: DrawContext, revision: int) -> None:
        self._context, self._revision = context, revision
        self.shown, self._solid = [], []

    def add(
        self, name: str, box: Box, paint: Callable[[Pen], object], key: Hashable = None, solid: bool = True
    ) -> None:
        """Show a panel. It is painted again when `key` changes; with no key, after any input.

        The mouse reaches what lies under a panel that is not `solid`.
        """
        area = FRect(box)
        state = self._context, tuple(area), (self._revision,) if key is None else key
        if name not in self._painted or self._painted[name][0] != state:
            pen = Pen(self._context, area)
            paint(pen)
            self._painted[name] = state, pen
        elif not (kept := self._painted[name][1].surface).get_flags() & RLEACCELOK:
            # Run lengths draw it twice as fast, but are worth working out only for a panel that stays.
            kept.set_alpha(255, RLEACCEL)
        self.shown.append(self._painted[name][1])
        if solid:
            self._solid.append(self.shown[-1])

    def draw(self, screen: Surface) -> None:
        screen.fblits([(pen.surface, pen.rect.topleft) for pen in self.shown])

    @property
    def spots(self) -> list[Spot]:
        return [spot for pen in self.shown for spot in pen.spots]

    def spots_at(self, point: tuple[int, int]) -> list[Spot]:
        """Those of the topmost panel there, the last painted first."""
        for pen in reversed(self.shown):
            found = [spot for spot in reversed(pen.spots) if spot.rect.collidepoint(point)]
            if found or (pen in self._solid and pen.rect.collidepoint(point)):
                return found
        return []

    def covers(self, point: tuple[int, int]) -> bool:
        return any(pen.rect.collidepoint(point) for pen in self._solid) or bool(self.spots_at(point))
