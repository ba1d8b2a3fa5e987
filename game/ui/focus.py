"""Which spot of a scene has the focus, and where it goes next."""

from collections.abc import Callable

from pygame import Rect, Vector2

from game.ui.kit.pen import Spot
from game.ui.scene import Scene


def focused(scene: Scene) -> Spot | None:
    return next((spot for spot in scene.panels.spots if spot.id == scene.focus), None)


def cycle(scene: Scene, step: int) -> None:
    """Through every spot in turn."""
    # The last panel is the one just opened, so its spots come first.
    spots = (spot for pen in reversed(scene.panels.shown) for spot in pen.spots)
    ids = list(dict.fromkeys(spot.id for spot in spots if spot.responds and not spot.skips_focus))
    if ids:
        place = ids.index(scene.focus) + step if scene.focus in ids else min(0, step)
        scene.focus = ids[place % len(ids)]


def cycle_panels(scene: Scene, recent: list[str]) -> None:
    """To the next panel, at its spot that comes last in `recent`. After the last, a cursor gets the focus."""
    panels = [usable for pen in reversed(scene.panels.shown) if (usable := _usable(pen.spots))]
    # Those with hotkeys hold the commands; the others only show things.
    panels.sort(key=lambda spots: not any(spot.key for spot in spots))
    here = next((n for n, spots in enumerate(panels) if scene.focus in [spot.id for spot in spots]), -1)
    if here + 1 == len(panels) and (scene.has_cursor or not panels):
        scene.focus = None
        return
    spots = panels[(here + 1) % len(panels)]
    ids = {spot.id for spot in spots}
    scene.focus = next((id for id in reversed(recent) if id in ids), None) or _first(spots)


def start(scene: Scene, near: Rect | None = None) -> None:
    """At the spot nearest to where the focus was lost, or else at the gold button."""
    spots = _usable(scene.panels.spots)
    if near and spots:
        scene.focus = min(spots, key=lambda spot: Vector2(spot.rect.center).distance_to(near.center)).id
    else:
        scene.focus = _first(spots)


def move(scene: Scene, way: Vector2, lay_out: Callable[[], None], tips: bool = False) -> None:
    """To the neighbour that way. A list scrolls on before the focus leaves it."""
    here = focused(scene)
    if here is None:
        start(scene)
        return
    rows, there = list_around(scene, here), neighbour(scene, here, way, tips)
    leaves = there is None or _is_scroll_button(there) or list_around(scene, there) is not rows
    if way.y and leaves and rows and rows.wheel and not _is_scroll_button(here):
        rows.wheel(int(way.y))
        scene.refresh()
        lay_out()
        there = neighbour(scene, focused(scene) or here, way, tips)
    scene.focus = (there or here).id


def neighbour(scene: Scene, here: Spot, way: Vector2, tips: bool) -> Spot | None:
    """The nearest spot that lies that way. With `tips`, those that only explain something count too."""
    spots = [spot for spot in scene.panels.spots if spot.responds] if tips else _usable(scene.panels.spots)
    ahead = (spot for spot in spots if _lies(spot.rect, way, here.rect))

    def remoteness(spot: Spot) -> float:
        # The focus scrolls a list by itself, so a row is worth more than the arrow beside it.
        return (
            _remoteness(here.rect, spot.rect, way) + abs(way.y) * _is_scroll_button(spot) * spot.rect.height
        )

    return min(ahead, key=remoteness, default=None)


def list_around(scene: Scene, spot: Spot) -> Spot | None:
    lists = (each for each in reversed(scene.panels.spots) if each.wheel)
    return next((each for each in lists if each.rect.collidepoint(spot.rect.center)), None)


def _is_scroll_button(spot: Spot) -> bool:
    return spot.key in ("page_up", "page_down")


def _usable(spots: list[Spot]) -> list[Spot]:
    return [spot for spot in spots if spot.act or spot.edit]


def _first(spots: list[Spot]) -> str | None:
    """The gold button, or else the first that is worth pressing."""
    ranked = sorted(spots, key=lambda s: (s.key != "confirm", s.id in ("close", "back"), bool(s.why)))
    return ranked[0].id if ranked else None


def _lies(there: Rect, way: Vector2, here: Rect) -> bool:
    """Whether it is clear of `here` that way, or off centre that way if one is inside the other."""
    offset = (Vector2(there.center) - here.center).dot(way)
    if here.contains(there) or there.contains(here):
        return offset > 0
    sizes = (here.width, there.width) if way.x else (here.height, there.height)
    return offset >= sum(sizes) / 2 - min(sizes) / 3


def _remoteness(here: Rect, there: Rect, way: Vector2) -> float:
    """Spots in line count as nearer."""
    gap_x = max(0, there.left - here.right + 1, here.left - there.right + 1)
    gap_y = max(0, there.top - here.bottom + 1, here.top - there.bottom + 1)
    along, aside = (gap_x, gap_y) if way.x else (gap_y, gap_x)
    return along + 4 * aside + 0.02 * Vector2(there.center).distance_to(here.center)
