"""Who sees whom (B14)."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.board.board import Board
from game.board.body import Body
from game.board.geometry import Square, steps_between
from game.board.ground import Ground

# Lines of up to this many steps are remembered. Longer ones seldom recur, and would fill the memory.
_SHORT = 64
NO_SCREENS: frozenset[Square] = frozenset()


class SightLine(NamedTuple):
    start: Square
    end: Square
    blocker: Square | None


def gates(dx: int, dy: int) -> Iterator[tuple[Square, ...]]:
    """What the segment from (0, 0) to (dx, dy) meets between its ends, in order.

    A gate is a square that it crosses, or the two that it grazes at a corner. A gate stops it only if
    all of the gate's squares block.
    """
    across, down = abs(dx), abs(dy)
    sx, sy = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
    x = y = 0
    while (x, y) != (across, down):
        # Which comes first, the next vertical grid line or the next horizontal one?
        lead = (2 * x + 1) * down - (2 * y + 1) * across
        if lead == 0:
            yield (sx * (x + 1), sy * y), (sx * x, sy * (y + 1))
        x, y = x + (lead <= 0), y + (lead >= 0)
        if (x, y) != (across, down):
            yield ((sx * x, sy * y),)


@lru_cache(maxsize=8192)
def _short_gates(dx: int, dy: int) -> tuple[tuple[Square, ...], ...]:
    return tuple(gates(dx, dy))


def first_blocker(
    start: Square, end: Square, opaque: Collection[Square], bodies: Collection[Square] = ()
) -> Square | None:
    x, y = start
    across, down = end[0] - x, end[1] - y
    for gate in _short_gates(across, down) if abs(across) + abs(down) <= _SHORT else gates(across, down):
        for dx, dy in gate:
            square = x + dx, y + dy
            if square not in opaque and square not in bodies:
                break
        else:
            return square
    return None


@lru_cache(maxsize=8192)
def _gate_bits(dx: int, dy: int, stride: int) -> tuple[int, int]:
    """Bitboards of the squares crossed and of those grazed, from the top left of the segment's box."""
    found = [0, 0]
    for gate in gates(dx, dy):
        for x, y in gate:
            found[len(gate) - 1] |= 1 << (y - min(0, dy)) * stride + x - min(0, dx)
    return found[0], found[1]


def is_clear(ground: Ground, start: Square, end: Square, bodies: Collection[Square] = ()) -> bool:
    """Whether nothing blocks the line between two squares of the map. Quicker than `first_blocker`."""
    (x, y), (to_x, to_y), stride = start, end, ground.stride
    if abs(to_x - x) + abs(to_y - y) > _SHORT:
        return first_blocker(start, end, ground.opaque, bodies) is None
    crossed, grazed = _gate_bits(to_x - x, to_y - y, stride)
    near = ground.opaque_bits >> (y if y < to_y else to_y) * stride + (x if x < to_x else to_x)
    if near & crossed:
        return False
    return not (bodies or near & grazed) or first_blocker(start, end, ground.opaque, bodies) is None


def screens(board: Board, viewer: Body, target: Body | None = None) -> frozenset[Square]:
    """The occupied squares that hide this target, or a bare square, from this viewer."""
    if not (board.cores or board.held):
        return NO_SCREENS
    ignored = viewer.id, target.id if target else None
    found = {square for square, body in board.cores.items() if body.id not in ignored}
    if board.held:
        under = target.squares if target else ()
        found.update(square for square in board.held_against(viewer) if square not in under)
    return frozenset(found)


def sees_any(board: Board, viewer: Body, squares: Collection[Square], target: Body | None = None) -> bool:
    """Whether the viewer sees one of these squares, which are the target's if there is one."""
    ground, bodies = board.ground, screens(board, viewer, target)
    for eye in viewer.squares:
        for square in squares:
            if is_clear(ground, eye, square, bodies):
                return True
    return False


def sees(board: Board, viewer: Body, target: Body) -> bool:
    return sees_any(board, viewer, target.squares, target)


def squares_seen(board: Board, viewer: Body, radius: int, past_bodies: bool = False) -> set[Square]:
    """The squares within this distance that the viewer sees."""
    ground, bodies, own = board.ground, () if past_bodies else screens(board, viewer), viewer.squares
    near = ground.bits(own)
    for _ in range(radius):
        near = ground.grown(near)
    return {
        b for b in ground.squares(near) if any(not first_blocker(a, b, ground.opaque, bodies) for a in own)
    }


def sight_line(board: Board, viewer: Body, target: Body) -> SightLine:
    """The shortest clear line between the two; failing that, the shortest line and what blocks it."""
    opaque, bodies = board.ground.opaque, screens(board, viewer, target)
    lines = (
        SightLine(a, b, first_blocker(a, b, opaque, bodies)) for a in viewer.squares for b in target.squares
    )
    return min(lines, key=lambda line: (line.blocker is not None, steps_between(line.start, line.end)))
