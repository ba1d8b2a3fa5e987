"""A look's pieces: those that hide the camps from each other, and those that fill the room left."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain, product
from operator import or_

from game.board.geometry import Square
from game.board.ground import Ground
from game.board.sight import gates
from game.content.generator.looks import Piece
from game.content.generator.shapes import beside, blob, box, line, moved, straggle, without
from game.content.generator.site import NoRoom, Site
from game.content.generator.tiles import paints
from game.content.generator.ways import Foes, SightLine, clear_lines, main_ways
from game.rules.data.library import Library

_MOST_SCREENS = 12
_SCREEN_TRIES = 40
_EXTRA_TRIES = 45


def block_sight(site: Site, foes: Sequence[Foes], library: Library) -> None:
    """Builds cover that closes no main way, until no square of a camp sees an enemy's. Raises NoRoom."""
    lines = [line for pair in foes for line in product(*pair)]
    ground = Ground(site.terrain(), library.terrain)
    if not (ways := main_ways(ground, foes, site.way_width)):
        raise NoRoom
    for _ in range(_MOST_SCREENS):
        if not (lines := clear_lines(ground, lines)):
            site.kept.update(ways)
            return
        for piece, shapes in _screens(site, lines):
            kind, rows = paints()[piece.paints[0]].terrain or "", list(map(list, ground.rows))
            for x, y in chain(*shapes):
                rows[y][x] = kind
            if ways := main_ways(Ground(rows, library.terrain), foes, site.way_width):
                for shape in shapes:
                    _place(site, piece, shape, avoid=ways)
                ground = Ground(site.terrain(), library.terrain)
                break
        else:
            break
    raise NoRoom


def place_extras(site: Site) -> None:
    """The look's extras, in turn, wherever there is still room."""
    rng, extras = site.rng, site.look.extras
    spots = list(filter(site.is_free, site.squares))
    for number in range(len(site.squares) // 20):
        piece = extras[number % len(extras)]
        for _ in range(_EXTRA_TRIES * bool(spots)):
            shape = _shape_at(site, piece, rng.pick(spots))
            if all(map(site.is_free, shape)) and _has_room(site, piece.paints[0], shape):
                _place(site, piece, shape)
                break


def _screens(site: Site, lines: Sequence[SightLine]) -> Iterator[tuple[Piece, list[list[Square]]]]:
    """The best few places for each piece: with a twin at the other end, and failing those, alone."""
    # For each square, a bit for each line that crosses it.
    crossed: dict[Square, int] = defaultdict(int)
    for number, ((x, y), (to_x, to_y)) in enumerate(lines):
        for dx, dy in (gate[0] for gate in gates(to_x - x, to_y - y) if len(gate) == 1):
            crossed[x + dx, y + dy] |= 1 << number
    spots = list(filter(site.is_free, crossed))
    fronts = {at for camp in site.camps for at in beside(camp)}
    pieces = site.rng.shuffled(site.look.screens)
    twins = [len(site.camps) != 3] * len(pieces)
    for piece, twinned in [*zip(pieces, twins, strict=True), (Piece("one", site.look.block), False)]:
        offers = []
        for _ in range(_SCREEN_TRIES * bool(spots)):
            shape = _shape_at(site, piece, site.rng.pick(spots))
            twin = site.opposite(shape) * twinned
            if not all(map(site.is_free, shape + twin)) or not set(beside(shape)).isdisjoint(twin):
                continue
            if piece.shape != "house" or _is_detached(site, shape + twin):
                hidden = reduce(or_, (crossed[at] for at in shape + twin)).bit_count()
                offers.append((hidden * (3 if fronts.isdisjoint(shape) else 2), [shape, twin]))
        yield from ((piece, shapes) for _, shapes in sorted(offers, reverse=True)[:3])


def _shape_at(site: Site, piece: Piece, at: Square) -> list[Square]:
    rng = site.rng
    match piece.shape:
        case "line":
            shape = line(rng)
        case "straggle":
            shape = straggle(rng)
        case "blob":
            shape = blob(rng, rng.between(2, 3))
        case "one":
            shape = [(0, 0)]
        case "house" | "patch":
            shape = box(0, 0, *rng.pick(((3, 2), (3, 3), (2, 3), (3, 2), (4, 2), (2, 2))))
    x, y = rng.pick(shape)
    return moved(shape, at[0] - x, at[1] - y)


def _has_room(site: Site, paint: str, shape: Sequence[Square]) -> bool:
    """A wall leaves a way round it. Other things only keep clear of water or thicket of another kind."""
    if paints()[paint].terrain == "wall":
        return site.built.isdisjoint(beside(shape))
    return all(site.layers["Features"].get(at) in (None, paint, "reeds") for at in beside(shape))


def _is_detached(site: Site, shape: Sequence[Square]) -> bool:
    return not any(map(site.layers["Features"].get, beside(shape)))


def _place(site: Site, piece: Piece, shape: Sequence[Square], avoid: Sequence[Square] = ()) -> None:
    rng = site.rng
    site.build([rng.pick(piece.paints)] if piece.shape == "house" else piece.paints, shape)
    for at in rng.shuffled(shape)[: len(shape) // 2 * bool(piece.trees)]:
        if at not in avoid:
            site.paint("Tall", rng.pick(piece.trees), [at])
    if piece.litter and rng.percent(70):
        site.build(piece.litter, rng.shuffled(filter(site.is_free, without(beside(shape), avoid)))[:1])
