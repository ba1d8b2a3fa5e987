"""Where the camera starts."""

from pygame import FRect

from game.rules.state.battle import Battle
from game.ui.field.camera import Camera
from game.ui.field.overlay import box_of

# Squares in design units. A map that would need less than `_FITS` is too large to be shown whole.
_FITS, _LEAST, _USUAL, _MOST = 30, 38, 56, 80


def frame_battle(camera: Camera, battle: Battle, side: int, scale: float) -> None:
    """All the ground that can be walked on, in the space that no panel hides; on a large map, the units."""
    ground, view = battle.ground, camera.view
    boxes = [box_of(unit.body) for unit in battle.standing()] or [FRect((0, 0), camera.size)]
    own = [box_of(unit.body) for unit in battle.standing(side)] or boxes
    units = boxes[0].unionall(boxes)
    xs = [x for x in range(ground.width) if not all(ground.is_wall((x, y)) for y in range(ground.height))]
    ys = [y for y in range(ground.height) if not all(ground.is_wall((x, y)) for x in range(ground.width))]
    whole = units.union((xs[0], ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1)) if xs else units
    fit = min(view.width / whole.width, view.height / whole.height) / scale
    square = max(8, int(scale * (_USUAL if fit < _FITS else max(_LEAST, min(_MOST, fit)))))
    seen = FRect(0, 0, view.width / square, view.height / square)
    fitting = (box for box in (whole, units) if box.width <= seen.width and box.height <= seen.height)
    seen.center = next(fitting, own[0].unionall(own)).center
    camera.look_at(seen.clamp(whole).center, square)
