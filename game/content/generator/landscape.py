"""What goes round a plan: camps, cover, the edge of the map, and roads."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain, product
from operator import or_

from game.board.body import square_footprint
from game.board.geometry import Square, steps_between
from game.board.ground import Ground
from game.board.sight import gates
from game.content.generator.looks import HOUSES, Piece
from game.content.generator.shapes import beside, blob, box, line, moved, wander, without
from game.content.generator.site import Site, Unfit
from game.content.generator.tiles import paints
from game.content.generator.ways import Foes, Line, clear_lines, main_ways, way
from game.rules.data.library import Library

# However wide the map, no more columns than this lie between two camps.
_WIDEST_GAP = 16
_MOST_SCREENS = 12
_SCREEN_TRIES = 40
_EXTRA_TRIES = 30
_ONE, _CART = square_footprint(1), square_footprint(2)


def pitch_camps(site: Site, sides: int, size: tuple[int, int]) -> None:
    """In the order of their sides, each with a way off the map behind it."""
    chance, (width, height) = site.chance, size
    left = max(1 + site.scale, (site.width - _WIDEST_GAP) // 2 - width)
    level = (site.height - height) // 2
    if sides == 2:
        west = box(left, max(2, level - chance.between(0, 3)), *size)
        camps = [west, site.opposite(west)]
    elif sides == 3:
        top = max(1, level - 6)
        west = box(left, top + (site.height > 15), *size)
        south = box((site.width - width) // 2, site.height - height - top, *size)
        camps = [west, moved(west, site.width - width - 2 * left, 0), south]
        # The middle moves north, to be as far from the third camp as from the others.
        site.depth = max(8, 2 * (south[0][1] - (site.width // 2 - left - width)) + 2)
    else:
        north = box(left, site.height // 2 - height - chance.between(0, site.scale), *size)
        south = box(left, site.height - height - north[0][1], *size)
        camps = [north, site.opposite(north), south, site.opposite(south)]
    turn = chance.between(0, sides - 1)
    for camp in camps[turn:] + camps[:turn]:
        (x, y), (right, bottom) = camp[0], camp[-1]
        if x == left:
            back = box(0, y + 1, x, 2)
        elif right == site.width - 1 - left:
            back = box(right + 1, bottom - 2, left, 2)
        else:
            back = box(x + 1, bottom + 1, 2, site.height - bottom - 1)
        site.camps.append(camp)
        site.exits.append(back)
        site.kept.update(camp + back)
    if sides == 4 and turn % 2:
        # Allies, the odd sides and the even, stay at one end.
        site.camps[1], site.camps[3] = site.camps[3], site.camps[1]
        site.exits[1], site.exits[3] = site.exits[3], site.exits[1]


def build_gatehouse(site: Site) -> None:
    """For an escape: at the top or bottom edge, beyond the enemy but clear of their camp. Raises Unfit."""
    offers = []
    for x in range(2, site.width - 5):
        for outer, inner, yard in (0, 1, 2), (site.height - 1, site.height - 2, site.height - 4):
            house, lane = box(x, min(outer, inner), 4, 2), box(x + 1, yard, 2, 2)
            if all(map(site.is_free, house)) and site.built.isdisjoint(lane):
                own, enemy = (min(steps_between(at, house[1]) for at in camp) for camp in site.camps[:2])
                offers.append(
                    (min(own, 2 * enemy), house, lane, box(x + 1, outer, 2, 1), box(x + 1, inner, 2, 1))
                )
    if not offers:
        raise Unfit
    _, house, lane, site.way_out, gate = max(offers)
    site.doors |= dict.fromkeys(gate, "portcullis")
    site.kept.update(lane + site.way_out + gate)
    site.paint("Ground", "flagstones", house)
    site.build([site.look.masonry], house)
    site.build([site.look.lamp], [at for at in beside(lane) if at in beside(house)])


def screen(site: Site, foes: Sequence[Foes], library: Library) -> None:
    """Builds cover that closes no main way, until no square of a camp sees an enemy's. Raises Unfit."""
    lines = [line for pair in foes for line in product(*pair)]
    ground = Ground(site.terrain(), library.terrain)
    if not (ways := main_ways(ground, foes, site.gauge)):
        raise Unfit
    for _ in range(_MOST_SCREENS):
        if not (lines := clear_lines(ground, lines)):
            site.kept.update(ways)
            return
        for piece, shapes in _screens(site, lines):
            kind, rows = paints()[piece.paints[0]].terrain or "", list(map(list, ground.rows))
            for x, y in chain(*shapes):
                rows[y][x] = kind
            if ways := main_ways(Ground(rows, library.terrain), foes, site.gauge):
                for shape in shapes:
                    _place(site, piece, shape, avoid=ways)
                ground = Ground(site.terrain(), library.terrain)
                break
        else:
            break
    raise Unfit


def _screens(site: Site, lines: Sequence[Line]) -> Iterator[tuple[Piece, list[list[Square]]]]:
    """The best few places for each piece: with a twin at the other end, and failing those, alone."""
    # For each square, a bit for each line that crosses it.
    crossed: dict[Square, int] = defaultdict(int)
    for number, ((x, y), (to_x, to_y)) in enumerate(lines):
        for dx, dy in (gate[0] for gate in gates(to_x - x, to_y - y) if len(gate) == 1):
            crossed[x + dx, y + dy] |= 1 << number
    spots = list(filter(site.is_free, crossed))
    fronts = {at for camp in site.camps for at in beside(camp)}
    pieces = site.chance.shuffled(site.look.screens)
    twins = [len(site.camps) != 3] * len(pieces)
    for piece, twinned in [*zip(pieces, twins, strict=True), (Piece("one", site.look.block), False)]:
        offers = []
        for _ in range(_SCREEN_TRIES * bool(spots)):
            shape = _shape_at(site, piece, site.chance.pick(spots))
            twin = site.opposite(shape) * twinned
            if not all(map(site.is_free, shape + twin)) or not set(beside(shape)).isdisjoint(twin):
                continue
            if piece.shape != "house" or _is_detached(site, shape + twin):
                hidden = reduce(or_, (crossed[at] for at in shape + twin)).bit_count()
                offers.append((hidden * (3 if fronts.isdisjoint(shape) else 2), [shape, twin]))
        yield from ((piece, shapes) for _, shapes in sorted(offers, reverse=True)[:3])


def close_in(site: Site, thin: bool) -> None:
    """The edge of the map: rows of houses, or a ragged belt that is deepest in the corners, unless `thin`."""
    chance, look, width, height = site.chance, site.look, site.width, site.height
    before = set(site.built)
    if look.rim == HOUSES:
        _terraces(site, thin)
    else:
        solid = not paints()[look.rim[0]].is_stamp
        deepest = 1 if thin else 2 + (solid and height > 13) + max(0, height - 16) // 2
        north, south = (wander(chance, width, 1, deepest, 1) for _ in range(2))
        west, east = (wander(chance, height, 1, max(1, (width - 18) // 4), 1) for _ in range(2))
        cuts = [0 if thin else chance.between(3, 6) + 2 * site.scale * solid for _ in range(4)]
        yards = {at for camp in site.camps for at in beside(camp)}
        for x, y in site.squares:
            across, down = min(x, width - 1 - x), min(y, height - 1 - y)
            inside = north[x] <= y < height - south[x] and west[y] <= x < width - east[y]
            inside &= across + 2 * down > cuts[(x == across) + 2 * (y == down)]
            if across and down and (inside or (x, y) in yards):
                continue
            if solid or chance.percent(45 if across and down else 92):
                site.build(look.rim, [(x, y)])
    rim = [at for at in site.squares if at in site.built and at not in before]
    site.build(
        look.fringe,
        chance.shuffled(filter(site.is_free, beside(rim)))[
            : 0 if thin else width // (4 if look.rim == HOUSES else 2)
        ],
    )


def lay_roads(site: Site, library: Library) -> None:
    """A way from each camp to each crossing is kept clear, and the main one is a road."""
    rows = [["wall" if library.terrain[kind].opaque else kind for kind in row] for row in site.terrain()]
    round_thickets, ground = Ground(rows, library.terrain), Ground(site.terrain(), library.terrain)
    width, road = 1 + site.chance.percent(35), []
    for camp, back in zip(site.camps, site.exits, strict=True):
        start = (back[0][0], camp[0][1] + 1) if back[0][1] > camp[-1][1] else (camp[0][0] + 1, back[0][1])
        edge = back[-1] if back[0] > start else back[0]
        path = way(
            ground, [start], [(edge[0], start[1]) if start[1] == back[0][1] else (start[0], edge[1])], _ONE
        )
        road += [at for x, y in path for at in box(x, y, width, width)]
        for number, crossing in enumerate(site.crossings):
            path = way(round_thickets, [start], [crossing], _CART) or way(ground, [start], [crossing], _CART)
            site.kept.update(at for x, y in path for at in box(x, y, 2, 2))
            # With no crossing in the middle, the two roads make a ring.
            if number == 0 or len(site.crossings) == 2:
                road += [at for x, y in (start, *path) for at in box(x, y, width, width)]
    if site.way_out:
        path = way(ground, site.way_out[:1], [*road, *site.crossings], _CART)
        site.kept.update(at for x, y in path for at in box(x, y, 2, 2))
        road += [at for x, y in path for at in box(x, y, width, width)]
    if site.look.road:
        site.paint("Paths", site.look.road, filter(site.is_outdoors, road))


def pitch_tents(site: Site) -> None:
    """On the side of each camp that is away from the middle."""
    for camp in site.camps:
        middle = site.goal[0]
        ring = sorted(beside(camp), key=lambda at: -steps_between(at, middle))[:9]
        spots = site.chance.shuffled(filter(site.is_free, ring))
        for name, at in zip(site.look.camp[: site.chance.between(2, 4)], spots, strict=False):
            site.build([name], [at])


def furnish(site: Site) -> None:
    """The look's extras, in turn, wherever there is still room."""
    chance, extras = site.chance, site.look.extras
    for number in range(len(site.squares) // 20):
        piece, spots = extras[number % len(extras)], list(filter(site.is_free, site.squares))
        for _ in range(_EXTRA_TRIES * bool(spots)):
            shape = _shape_at(site, piece, chance.pick(spots))
            # What can be walked through may touch other things, and the rest leaves a way round it.
            soft = paints()[piece.paints[0]].terrain in ("rough", "thicket")
            if all(map(site.is_free, shape)) and (
                _is_detached(site, shape) if soft else site.built.isdisjoint(beside(shape))
            ):
                _place(site, piece, shape)
                break


def _terraces(site: Site, thin: bool) -> None:
    chance = site.chance
    for north in True, False:
        x, colours = 0, chance.shuffled(HOUSES)
        while x < site.width:
            width, high = (
                min(chance.between(3, 5), site.width - x),
                chance.between(2, 2 + (site.height > 13 and not thin)),
            )
            lots = (
                box(x, 0 if north else site.height - h, w, h) for h in (high, 2) for w in range(width, 1, -1)
            )
            if lot := next((lot for lot in lots if all(map(site.is_free, lot))), None):
                colours = [*colours[1:], colours[0]]
                if colours[0] not in map(site.layers["Features"].get, beside(lot)):
                    site.build(colours[:1], lot)
                x = lot[-1][0] + chance.between(0, 1)
            x += 1


def _shape_at(site: Site, piece: Piece, at: Square) -> list[Square]:
    chance = site.chance
    match piece.shape:
        case "line":
            shape = line(chance)
        case "blob":
            shape = blob(chance, chance.between(2, 3))
        case "one":
            shape = [(0, 0)]
        case "house" | "patch":
            shape = box(0, 0, *chance.pick(((3, 2), (3, 3), (2, 3), (3, 2), (4, 2), (2, 2))))
    x, y = chance.pick(shape)
    return moved(shape, at[0] - x, at[1] - y)


def _is_detached(site: Site, shape: Sequence[Square]) -> bool:
    return not any(map(site.layers["Features"].get, beside(shape)))


def _place(site: Site, piece: Piece, shape: Sequence[Square], avoid: Sequence[Square] = ()) -> None:
    chance = site.chance
    site.build([chance.pick(piece.paints)] if piece.shape == "house" else piece.paints, shape)
    for at in chance.shuffled(shape)[: len(shape) // 2 * bool(piece.trees)]:
        if at not in avoid:
            site.paint("Tall", chance.pick(piece.trees), [at])
    if piece.litter and chance.percent(70):
        site.build(piece.litter, chance.shuffled(filter(site.is_free, without(beside(shape), avoid)))[:1])
