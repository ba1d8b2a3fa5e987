"""The edge of the map, and its roads."""

from collections.abc import Sequence

from game.board.body import square_footprint
from game.board.geometry import Square
from game.board.ground import Ground
from game.content.generator.looks import HOUSES
from game.content.generator.shapes import beside, box, moved, outer_box, wander
from game.content.generator.site import Site
from game.content.generator.tiles import paints
from game.content.generator.ways import way
from game.rules.data.library import Library


def build_rim(site: Site, thin: bool) -> None:
    """The edge of the map: rows of houses, or a ragged belt that is deepest in the corners, unless `thin`."""
    rng, look, width, height = site.rng, site.look, site.width, site.height
    before = set(site.built)
    if look.rim == HOUSES:
        _terraces(site, thin)
    else:
        solid = not paints()[look.rim[0]].is_stamp
        deepest = 1 if thin else 2 + (solid and height > 13) + max(0, height - 16) // 2
        north, south = (wander(rng, width, 1, deepest, 1) for _ in range(2))
        west, east = (wander(rng, height, 1, max(1, (width - 18) // 4), 1) for _ in range(2))
        cuts = [0 if thin else rng.between(3, 6) + 2 * site.scale * solid for _ in range(4)]
        yards = {at for camp in site.camps for at in beside(camp)}
        for x, y in site.squares:
            across, down = min(x, width - 1 - x), min(y, height - 1 - y)
            inside = north[x] <= y < height - south[x] and west[y] <= x < width - east[y]
            inside &= across + 2 * down > cuts[(x == across) + 2 * (y == down)]
            if across and down and (inside or (x, y) in yards):
                continue
            if solid or rng.percent(45 if across and down else 92):
                site.build(look.rim, [(x, y)])
    rim = [at for at in site.squares if at in site.built and at not in before]
    if not thin:
        count = width // (4 if look.rim == HOUSES else 2)
        site.build(look.fringe, rng.shuffled(filter(site.is_free, beside(rim)))[:count])


def lay_roads(site: Site, library: Library) -> None:
    """A way from each camp to each crossing is kept clear, and the main one is a road."""
    ground = Ground(site.terrain(), library.terrain)
    rows = [["wall" if library.terrain[kind].opaque else kind for kind in row] for row in ground.rows]
    round_thickets = Ground(rows, library.terrain)
    footprint, road = square_footprint(1 + (len(site.crossings) != 2 and site.rng.percent(25))), []

    def track(start: Square, ends: Sequence[Square]) -> list[Square]:
        path = way(round_thickets, [start], ends, footprint) or way(ground, [start], ends, footprint)
        squares = [square for at in (start, *path) for square in moved(footprint.squares, *at)]
        site.kept.update(squares)
        return squares

    for camp, back in zip(site.camps, site.exits, strict=True):
        (left, top), (x, y) = camp[0], back[0]
        start = (x, top + 1) if y > camp[-1][1] else (left + 1, y)
        # The road comes in straight, from the edge of the map.
        ahead = outer_box([*moved(footprint.squares, *start), *back])
        road += [at for at in ahead if footprint.size > 1 or (at[0] == x if y > camp[-1][1] else at[1] == y)]
        # A narrow road takes the inner row of a crossing.
        ends = [(x, y + (footprint.size == 1 and y < site.goal[0][1])) for x, y in site.crossings]
        tracks = [track(start, [end]) for end in ends]
        # With no crossing in the middle, the two roads make a ring.
        road += tracks[0] + (tracks[1] if len(tracks) == 2 else [])
    if site.way_out:
        road += track(site.way_out[0], road)
    if site.look.road:
        site.paint("Paths", site.look.road, filter(site.is_outdoors, road))


def _terraces(site: Site, thin: bool) -> None:
    rng = site.rng
    for north in True, False:
        x, colours = 0, rng.shuffled(HOUSES)
        while x < site.width:
            width = min(rng.between(3, 5), site.width - x)
            high = 2 if thin or site.height < 14 else rng.between(2, 3)
            lots = (
                box(x, 0 if north else site.height - h, w, h) for h in (high, 2) for w in range(width, 1, -1)
            )
            if lot := next((lot for lot in lots if all(map(site.is_free, lot))), None):
                colours = [*colours[1:], colours[0]]
                if colours[0] not in map(site.layers["Features"].get, beside(lot)):
                    site.build(colours[:1], lot)
                x = lot[-1][0] + rng.between(0, 1)
            x += 1
