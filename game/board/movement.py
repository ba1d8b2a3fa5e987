"""Where a body may pass and stop, and the least steps to get there (B8-B12, B16)."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from game.board.board import NOBODY, Board
from game.board.body import Body
from game.board.geometry import STEPS, Facing, Square, offset

Obstacle = Literal["edge", "terrain", "occupied", "held", "crush", "enemy", "crowded"]
Path = tuple[Square, ...]

_WAYS = tuple(STEPS.values())
_WAY_NUMBERS = {way: number for number, way in enumerate(_WAYS)}
_STRAIGHT_ON_FIRST = (0, 1, 2, 3), (1, 0, 2, 3), (2, 0, 1, 3), (3, 0, 1, 2)


class Movement:
    """One body's freedom on one board. `passes` and `stops` are bitboards of positions."""

    def __init__(self, board: Board, body: Body, *, through: bool = False, forced: bool = False) -> None:
        """`through` is a skill that passes all occupied squares; a `forced` move passes none."""
        self.board, self.body = board, body
        ground, footprint = board.ground, body.footprint
        self.ground = ground
        fits, self.rough = ground.going(footprint, body.traits)

        allies, crowded, three = board.crowds.get(body.team, NOBODY)
        enemies, cores = 0, board.core_bits
        for team, crowd in board.crowds.items():
            enemies |= crowd[0] if team != body.team else 0
        if own := board.under.get(body.id):
            # Where the board has the mover, there is one ally fewer.
            allies, crowded = allies ^ (own & ~crowded), crowded ^ (own & crowded & ~three)
            if footprint.occupied:
                cores &= ~ground.bits(square for square, other in board.cores.items() if other.id == body.id)
        held = ground.bits(board.held_against(body)) if board.held else 0

        traits = () if forced else body.traits
        blocking = 0 if through else held | (0 if "climber" in traits else cores)
        if "diver" in traits:
            blocking &= ~ground.water
        self._blocking = blocking
        taken = enemies | crowded | cores
        self._crushing = ground.touching(allies | enemies, footprint.occupied) if footprint.occupied else 0
        if len(footprint.squares) > 1:
            blocking, taken = (ground.touching(each, footprint.squares) for each in (blocking, taken))
        self.passes = fits & ~(blocking | self._crushing)
        self.stops = self.passes & ~taken

    def may_pass(self, at: Square) -> bool:
        return bool(self.passes & self.ground.bit(at))

    def may_stop(self, at: Square) -> bool:
        return bool(self.stops & self.ground.bit(at))

    def obstacle(self, at: Square) -> Obstacle | None:
        """Why the body may not stop there, naming first whatever also keeps it from passing."""
        if self.may_stop(at):
            return None
        ground, squares = self.ground, self.body.placed(at).squares
        if not all(square in ground for square in squares):
            return "edge"
        if not all(ground.kind_at(square).admits(self.body.traits) for square in squares):
            return "terrain"
        if blocked := next(ground.squares(self._blocking & ground.bits(squares)), None):
            return "occupied" if blocked in self.board.cores else "held"
        if self._crushing & ground.bit(at):
            return "crush"
        others = [(s, b) for s in squares for b in self.board.standing.get(s, ()) if b.id != self.body.id]
        if any(other.is_enemy(self.body) for _, other in others):
            return "enemy"
        return "occupied" if any(square in other.occupied for square, other in others) else "crowded"

    def step_costs(self, path: Sequence[Square], start: Square | None = None) -> tuple[int, ...] | None:
        """The steps that each position of a path counts as; None unless the body may pass along it all."""
        (x, y), width, stride = start or self.body.at, self.ground.width, self.ground.stride
        costs = []
        for to_x, to_y in path:
            way = _WAY_NUMBERS.get((to_x - x, to_y - y))
            x, y = to_x, to_y
            if way is None or not 0 <= x < width or y < 0 or not self.passes & (bit := 1 << y * stride + x):
                return None
            costs.append(2 if self.rough[way] & bit else 1)
        return tuple(costs)

    def step_cost(self, start: Square, end: Square) -> int:
        return 2 if self.rough[_WAY_NUMBERS[offset(start, end)]] & self.ground.bit(end) else 1

    def cost(self, path: Sequence[Square], start: Square | None = None) -> int:
        """The steps that a path counts as. A path leaves out the position it starts from."""
        return sum(map(self.step_cost, (start or self.body.at, *path), path))

    def reach(self, limit: int, start: Square | None = None, avoid: int = 0, until: int = 0) -> "Reach":
        """Flood outwards for `limit` steps, or only as far as the nearest position in `until`.

        It never goes on from a position in `avoid` but the first.
        """
        return self.flood(self.ground.bit(start or self.body.at), limit, avoid, until)

    def flood(self, starts: int, limit: int, avoid: int = 0, until: int = 0) -> "Reach":
        """As `reach`, from whichever of these positions is nearest."""
        stride, last = self.ground.stride, starts
        north, east, south, west = self.rough
        rings, unseen, slow, alike = [last], self.passes & ~last, 0, north == east == south == west
        for _ in range(limit):
            if not (last or slow) or (until and rings[-1] & until):
                break
            if alike:
                # A diagonal pair, shifted up and shifted left, is all four neighbours.
                pair = last | last << stride + 1
                near = pair >> stride | pair >> 1
                rough = near & north
                ring = (near ^ rough | slow) & unseen
            else:
                n, e, s, w = last >> stride, last << 1, last << stride, last >> 1
                rough_n, rough_e, rough_s, rough_w = n & north, e & east, s & south, w & west
                ring = (slow | n ^ rough_n | e ^ rough_e | s ^ rough_s | w ^ rough_w) & unseen
                rough = rough_n | rough_e | rough_s | rough_w
            slow = rough
            unseen ^= ring
            rings.append(ring)
            last = ring & ~avoid if avoid else ring
        return Reach(self, rings, avoid)

    def last_stop(self, path: Sequence[Square]) -> Path:
        """The longest start of the path that ends where the body may stop."""
        end = len(path)
        while end and not self.may_stop(path[end - 1]):
            end -= 1
        return tuple(path[:end])

    def straight(self, way: Facing, squares: int) -> Path:
        """A push or a pull: as far as there is room, then back to where the body may stop."""
        (x, y), (dx, dy) = self.body.at, STEPS[way]
        path: list[Square] = []
        while len(path) < squares and self.may_pass((x := x + dx, y := y + dy)):
            path.append((x, y))
        return self.last_stop(path)


class Reach:
    """`rings[n]` is the bitboard of positions whose least steps are n, passed or stopped on."""

    def __init__(self, movement: Movement, rings: list[int], avoid: int) -> None:
        self.movement, self.rings, self._avoid = movement, rings, avoid

    def stops(self, limit: int | None = None) -> int:
        """The bitboard of positions where the body may stop, within `limit` steps."""
        found = 0
        for ring in self.rings[: None if limit is None else limit + 1]:
            found |= ring
        return found & self.movement.stops

    def steps_to(self, at: Square) -> int | None:
        bit = self.movement.ground.bit(at)
        for steps, ring in enumerate(self.rings):
            if ring & bit:
                return steps
        return None

    @cached_property
    def steps(self) -> dict[Square, int]:
        """The least steps to each position where the body may stop, nearest first."""
        ground, stops = self.movement.ground, self.movement.stops
        return {at: steps for steps, ring in enumerate(self.rings) for at in ground.squares(ring & stops)}

    def path_to(self, at: Square) -> Path:
        """A shortest path, with few bends. Empty if the position is the start or is out of reach."""
        path: list[Square] = []
        steps, way, stride = self.steps_to(at), 0, self.movement.ground.stride
        rings, rough, shifts = self.rings, self.movement.rough, (-stride, 1, stride, -1)
        place, avoid = at[1] * stride + at[0], self._avoid
        while steps:
            path.append((place % stride, place // stride))
            bit = 1 << place
            for back in _STRAIGHT_ON_FIRST[way]:
                before, earlier = place - shifts[back], steps - (2 if rough[back] & bit else 1)
                last = before >= 0 and earlier >= 0 and rings[earlier] & 1 << before
                if last and not (avoid and earlier and avoid & last):
                    break
            place, steps, way = before, earlier, back
        return tuple(reversed(path))
