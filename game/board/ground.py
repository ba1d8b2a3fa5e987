"""The terrain of a map (B16), and sets of its squares as bitboards.

A bitboard is an int with one bit for each square. Each row has one spare bit that is never on the map,
so a step east or west cannot wrap round into the next row.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from game.board.body import ONE_SQUARE, Body, Footprint, Trait
from game.board.geometry import STEPS, Square


class TerrainKind(Protocol):
    @property
    def rough(self) -> bool: ...
    @property
    def opaque(self) -> bool: ...
    @property
    def water(self) -> bool: ...
    @property
    def damage(self) -> int: ...
    @property
    def is_wall(self) -> bool: ...
    def admits(self, traits: Iterable[Trait]) -> bool: ...
    def damage_to(self, traits: Iterable[Trait]) -> int: ...


class Going(NamedTuple):
    """Positions whose terrain suits a footprint, and for each of `STEPS` those where that step is rough."""

    fits: int
    rough: tuple[int, ...]


class Ground:
    def __init__(self, rows: Sequence[Sequence[str]], kinds: Mapping[str, TerrainKind]) -> None:
        self.rows = rows
        self.kinds = kinds
        self.width, self.height = len(rows[0]), len(rows)
        self.stride = self.width + 1
        self.everywhere = self._where(lambda kind: True)
        self.water = self._where(lambda kind: kind.water)
        self.hazards = self._where(lambda kind: kind.damage > 0)
        self._hazards_to: dict[tuple[Trait, ...], int] = {}
        self._rough = self._where(lambda kind: kind.rough)
        self.opaque_bits = self._where(lambda kind: kind.opaque)
        self.opaque = frozenset(self.squares(self.opaque_bits))
        self._shapes: dict[Footprint, int] = {}
        self._going: dict[tuple[Footprint, tuple[Trait, ...]], Going] = {}

    def _where(self, test: Callable[[TerrainKind], bool]) -> int:
        digit = {name: "01"[test(kind)] for name, kind in self.kinds.items()}
        return int("0".join("".join(map(digit.__getitem__, row)) for row in self.rows)[::-1], 2)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def kind_at(self, square: Square) -> TerrainKind:
        return self.kinds[self.rows[square[1]][square[0]]]

    def is_wall(self, square: Square) -> bool:
        return square in self and self.kind_at(square).is_wall

    def hazards_to(self, traits: tuple[Trait, ...]) -> int:
        """The squares that would hurt a creature with these traits."""
        if traits not in self._hazards_to:
            self._hazards_to[traits] = self.hazards and self._where(lambda kind: kind.damage_to(traits) > 0)
        return self._hazards_to[traits]

    def damage_to(self, body: Body) -> int:
        """What the worst hazard under a body does to it (E6)."""
        if not self.hazards or not self.hazards & self.under(body):
            return 0
        return max(self.kind_at(square).damage_to(body.traits) for square in body.squares)

    def bit(self, square: Square) -> int:
        """The bitboard of one square; empty if the square is off the map."""
        x, y = square
        return 1 << y * self.stride + x if 0 <= x < self.width and 0 <= y < self.height else 0

    def bits(self, squares: Iterable[Square]) -> int:
        board, width, height, stride = 0, self.width, self.height, self.stride
        for x, y in squares:
            if 0 <= x < width and 0 <= y < height:
                board |= 1 << y * stride + x
        return board

    def under(self, body: Body) -> int:
        """The bitboard of a body's squares."""
        if (footprint := body.footprint) is ONE_SQUARE:
            return self.bit(body.at)
        x, y = body.at
        if not (0 <= x <= self.width - footprint.width and 0 <= y <= self.height - footprint.height):
            return self.bits(body.squares)
        if (shape := self._shapes.get(footprint)) is None:
            shape = self._shapes[footprint] = self.bits(footprint.squares)
        return shape << y * self.stride + x

    def first_square(self, board: int) -> Square:
        """Of a bitboard that is not empty, in reading order."""
        y, x = divmod((board & -board).bit_length() - 1, self.stride)
        return x, y

    def squares(self, board: int) -> Iterator[Square]:
        """The squares of a bitboard, in reading order."""
        if not board:
            return
        first = (board & -board).bit_length() - 1
        digits = bin(board >> first)[:1:-1]
        index = 0
        while index >= 0:
            y, x = divmod(first + index, self.stride)
            yield x, y
            index = digits.find("1", index + 1)

    def touching(self, board: int, part: Iterable[Square]) -> int:
        """The positions at which any square of this part of a footprint lies on the bitboard."""
        positions = 0
        for dx, dy in part:
            positions |= board >> (dy * self.stride + dx)
        return positions

    def grown(self, board: int) -> int:
        """The bitboard's squares, and those next to them."""
        stride = self.stride
        return (board | board << 1 | board >> 1 | board << stride | board >> stride) & self.everywhere

    def covered(self, positions: int, part: Iterable[Square]) -> int:
        """The squares that this part of a footprint lies on, at any of these positions."""
        board = 0
        for dx, dy in part:
            board |= positions << (dy * self.stride + dx)
        return board

    def going(self, footprint: Footprint, traits: tuple[Trait, ...]) -> Going:
        key = footprint, traits
        if (going := self._going.get(key)) is None:
            entered = self._where(lambda kind: kind.admits(traits))
            fits = self.everywhere
            for dx, dy in footprint.squares:
                fits &= entered >> (dy * self.stride + dx)
            rough = 0 if "flier" in traits else self._rough
            squares = footprint.squares
            edges = (
                [(x, y) for x, y in squares if (x + dx, y + dy) not in squares] for dx, dy in STEPS.values()
            )
            going = self._going[key] = Going(fits, tuple(self.touching(rough, edge) for edge in edges))
        return going
