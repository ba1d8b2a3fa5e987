"""Squares and the four ways (B1, B8, B17)."""

from typing import Literal

Square = tuple[int, int]
Facing = Literal["north", "east", "south", "west"]
Arc = Literal["front", "flank", "rear"]

STEPS: dict[Facing, Square] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def offset(start: Square, end: Square) -> Square:
    return end[0] - start[0], end[1] - start[1]


def steps_between(a: Square, b: Square) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def way_of(vector: Square) -> Facing:
    """The way along the vector's longer axis, and along x on a tie."""
    dx, dy = vector
    if abs(dx) >= abs(dy):
        return "east" if dx >= 0 else "west"
    return "south" if dy > 0 else "north"


def arc_of(facing: Facing, vector: Square) -> Arc:
    """Where something at the end of `vector` is, for one who faces that way."""
    (fx, fy), (dx, dy) = STEPS[facing], vector
    ahead, aside = dx * fx + dy * fy, abs(dx * fy - dy * fx)
    if ahead >= aside:
        return "front"
    return "rear" if -ahead > aside else "flank"


def turned_towards(facing: Facing, vector: Square) -> Facing:
    return facing if arc_of(facing, vector) == "front" else way_of(vector)
