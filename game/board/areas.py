"""Lines, cones and bursts, and the three kinds of cover (B15)."""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.board.board import Board
from game.board.body import Body
from game.board.geometry import Square, arc_of, offset, steps_between, way_of
from game.board.sight import first_blocker, gates, sees_any

Shape = Literal["line", "cone", "burst"]
Cover = Literal["sight", "area", "none"]


class Spread(NamedTuple):
    squares: tuple[Square, ...]
    bodies: tuple[Body, ...]


@lru_cache(maxsize=256)
def _outline(shape: Shape, size: int, vector: Square) -> list[Square]:
    """The shape's squares, counted from its origin."""
    if shape == "line":
        # Far enough past the aimed square that the line's end is among the squares crossed.
        stretch = size // max(1, abs(vector[0]) + abs(vector[1])) + 2
        crossed = (gate[0] for gate in gates(vector[0] * stretch, vector[1] * stretch) if len(gate) == 1)
        return [square for square in crossed if steps_between((0, 0), square) <= size]
    span = range(-size, size + 1)
    diamond = [(x, y) for y in span for x in span if abs(x) + abs(y) <= size]
    if shape == "burst":
        return diamond
    way = way_of(vector)
    return [square for square in diamond if square != (0, 0) and arc_of(way, square) == "front"]


def spread(board: Board, user: Body, aim: Square, shape: Shape, size: int, cover: Cover) -> Spread:
    """The squares that an area reaches, and each body on them, the user's included."""
    ground = board.ground
    origin = aim if shape == "burst" else user.nearest_square(aim)
    outline = [(origin[0] + dx, origin[1] + dy) for dx, dy in _outline(shape, size, offset(origin, aim))]
    squares = [square for square in outline if square in ground and not ground.is_wall(square)]
    if cover == "area":
        squares = [square for square in squares if first_blocker(origin, square, ground.opaque) is None]

    bodies = []
    covered = set(squares)
    for body in (user if body.id == user.id else body for body in board.bodies):
        under = covered.intersection(body.squares)
        if under and (cover != "sight" or sees_any(board, user, under, body)):
            bodies.append(body)
    if cover == "sight":
        struck = {square for body in bodies for square in body.squares}
        squares = [square for square in squares if square in struck or sees_any(board, user, (square,))]
    return Spread(tuple(squares), tuple(bodies))
