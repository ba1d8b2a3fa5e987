"""What lies between the camps. Each plan is the same from either end, but for its decoration."""

from collections.abc import Callable, Sequence

from game.board.geometry import Square
from game.content.generator.looks import HOUSES
from game.content.generator.shapes import (
    beside,
    blob,
    box,
    corners,
    grown,
    moved,
    outer_box,
    outline,
    oval,
    wander,
    without,
)
from game.content.generator.site import NoRoom, Site

_WADED = ("water", "mere", "icy water")


def river(site: Site, hold: bool) -> None:
    water = site.rng.pick(site.look.waters)
    site.name = {"pit": "chasm", "lava": "lava"}.get(water, "river")
    _cross(site, water, _band(site, 2 + (site.scale > 1), 1 + (site.scale > 0)), hold)


def canal(site: Site, hold: bool) -> None:
    _cross(site, site.rng.pick(site.look.waters), _band(site, 2, 0), hold)
    site.kept.update(site.middle(4, site.height))


def ridge(site: Site, hold: bool) -> None:
    """Rock or trees from edge to edge, with gaps."""
    site.name = "ridge" if len(site.look.mass) == 1 else "wood"
    band = _band(site, 3 + (site.scale > 1), 1)
    for gap in _gaps(site, band, hold or site.height > 16, site.way_width):
        site.kept.update(moved(gap, -1, 0) + moved(gap, 1, 0))
        site.crossings.append(gap[0])
    for _ in range(2 + site.scale):
        spur = moved(blob(site.rng, 2), *site.rng.pick(band))
        band += spur + site.opposite(spur)
    site.build(site.look.mass, band)
    if hold:
        site.paint("Floors", "paving", site.goal)


def lake(site: Site, hold: bool) -> None:
    """A way round each shore. To be held, it has an island."""
    rng, way_width = site.rng, site.way_width
    water = rng.pick(site.look.waters)
    site.name = {"pit": "hollow", "lava": "lava"}.get(water, "isle" if hold else "lake")
    block = site.middle(6 + 2 * (site.scale > 1), max(4, min(8, site.height - 4 - 2 * way_width)))
    (left, top), (_, bottom) = block[0], block[-1]
    bay = box(left - 1, top + rng.between(0, 1), 3, 2)
    shape = oval(block) + bay + site.opposite(bay)
    north = box(site.goal[0][0], top - way_width, way_width, way_width)
    for shore in north, site.opposite(north):
        site.kept.update(shore)
        site.crossings.append(shore[0])
    if hold or (bottom - top > 4 and rng.percent(50)):
        causeway = site.middle(2, bottom - top + 1)
        isle = site.middle(2 + 2 * (site.scale > 1), 2)
        site.build([water], without(shape, isle))
        site.kept.update(isle)
        site.paint("Floors", "paving", isle)
        _bridge(site, without(causeway, isle), upright=True)
    site.build([water], shape)


def ruin(site: Site, hold: bool) -> None:
    """Four walls with a breach in each, and pillars inside."""
    rng, look, way_width = site.rng, site.look, site.way_width
    block = site.middle(6 + 2 * site.scale * (site.depth == site.height), 6 + 2 * (site.depth > 15))
    (left, top), (right, bottom) = block[0], block[-1]
    west = box(left, rng.between(top + 1, bottom - way_width), 1, way_width)
    north = box(rng.between(left + 1, right - 2), top, 2, 1)
    breaches = west + north + site.opposite(west + north)
    site.kept.update(breaches + without(beside(breaches), outline(block)))
    site.crossings.append(site.goal[0])
    site.paint("Floors", "paving", block)
    x, y = rng.pick(corners(block))
    fallen = [at for at in outline(block) if abs(at[0] - x) + abs(at[1] - y) <= 1]
    site.build([look.rubble], fallen[: rng.between(1, 2)])
    site.build([look.masonry], outline(block))
    inside = without(block, outline(block))
    site.build(["pillar", "broken pillar", "broken pillar", "statue", "brazier"], corners(inside))
    site.build([look.rubble], rng.shuffled(beside(block))[:3])
    site.kept.update(inside)
    site.paint("Seal", "seal", site.goal[:1])


def stones(site: Site, hold: bool) -> None:
    """A ring of standing stones where the roads meet."""
    court = site.middle(4, 4)
    (left, top), (right, bottom) = court[0], court[-1]
    site.paint("Floors", "paving", court)
    site.paint("Seal", "seal", site.goal[:1])
    ring = corners(box(left - 1, top, right - left + 3, bottom - top + 1))
    site.build(["menhir"], ring + corners(box(left, top - 1, right - left + 1, bottom - top + 3)))
    site.crossings.append(site.goal[0])
    lane = [(site.goal[0][0], y) for y in range(site.height)]
    site.kept.update(court + lane)
    if site.look.road:
        site.paint("Paths", site.look.road, lane)


def clearing(site: Site, hold: bool) -> None:
    """Only an old floor, for when the sides or a great creature need all the room."""
    site.paint("Floors", "paving", oval(site.middle(6, 4)))
    site.crossings.append(site.goal[0])


def village(site: Site, hold: bool) -> None:
    """Houses round a market square, with a street into each side of it."""
    rng = site.rng
    square = site.middle(4 + 2 * min(1, site.scale), 4)
    (left, top), (right, bottom) = square[0], square[-1]
    site.paint("Floors", "paving", square)
    site.build(["well", "stall", "stall"], [square[0], square[-1]])
    site.build(["lamp"], corners(square))
    site.kept.update(square)
    site.crossings.append(site.goal[0])
    wide = 2 + (site.scale > 1)
    lots = [box(left - wide, rng.pick((top - 1, bottom - 1)), wide, 3)]
    if site.look.rim != HOUSES or top > 5:
        lots += [box(left - 1 + rng.between(0, 2), top - 3, 3, 2), box(right + 1, top - 4, 3, 2)]
    for lot in lots:
        for each in lot, site.opposite(lot):
            if all(map(site.is_free, each)) and not any(map(site.layers["Features"].get, grown(each))):
                site.build([rng.pick(HOUSES)], each)


def hall(site: Site, hold: bool) -> None:
    """A hall with an arch at each end, between two wings of rooms with doors."""
    rng, way_width = site.rng, site.way_width
    nave = site.middle(8 + 4 * (site.scale > 1), 6 + 2 * (site.height > 15))
    (left, top), (right, bottom) = nave[0], nave[-1]
    high = min(5, top + 1)
    shift = rng.between(-1, 1) * site.scale
    wing = box(left + shift, top - high + 1, right - left + 1, high)
    (wing_left, wing_top), (wing_right, _) = wing[0], wing[-1]
    partition = box(rng.between(wing_left + 3, wing_right - 3), wing_top, 1, high) * (right - left > 6)
    side_doors = [(x, rng.between(wing_top + 1, top - 1)) for x in (wing_left, wing_right)]
    side_doors += partition[top - wing_top - 1 :][:1]
    inner = without(box(max(left, wing_left) + 1, top, right - left - 1 - abs(shift), 1), partition)
    doors, arch = [rng.pick(inner)], box(left, rng.pick((top + 1, bottom - way_width)), 1, way_width)
    walls = outline(nave) + outline(wing) + partition
    walls += site.opposite(walls)
    for name, squares in ("side door", side_doors), ("door", doors):
        site.doors |= dict.fromkeys(squares + site.opposite(squares), name)
    openings = [*site.doors, *arch, *site.opposite(arch)]
    site.kept.update(openings + without(beside(openings), walls))
    site.crossings.append(site.goal[0])
    site.build([site.look.masonry], walls)
    site.paint("Ground", "flagstones", nave)
    for room in wing, site.opposite(wing):
        site.paint("Ground", "floorboards", without(room, nave))
        along = [at for at in without(room, walls) if at[1] == room[0][1] + 1 and rng.percent(50)]
        site.build(["shelves", "shelves", "barrels", "rack", "crates"], along)
    inside = without(nave, outline(nave))
    site.paint("Floors", "carpet", without(inside, outline(inside)))
    site.build(["pillar", "brazier"][: 1 + (not site.scale)], corners(inside))
    site.kept.update(nave + wing + site.opposite(wing))


def _band(site: Site, width: int, swing: int) -> list[Square]:
    """From the top edge to the bottom one, swinging so far to each side."""
    middle = site.middle(width, 2)
    (left, top), (right, _) = middle[0], middle[-1]
    shifts = wander(site.rng, top + 1, -swing, swing, 0)
    half = []
    for rows_up, (last, shift) in enumerate(zip([0, *shifts], shifts, strict=False)):
        half += box(left + min(last, shift), top - rows_up, right - left + 1 + abs(last - shift), 1)
    return half + middle + site.opposite(half)


def _gaps(site: Site, band: Sequence[Square], central: bool, side_width: int) -> list[list[Square]]:
    """Two boxes across the band, or three with the first in the middle."""
    middle = site.middle(2, site.way_width)
    high = side_width if central else site.way_width
    lowest = middle[0][1] - high - (2 if central else 1)
    if lowest < 1:
        raise NoRoom
    top = site.rng.between(min(lowest, max(3, lowest - 2)), lowest)
    gaps = []
    for first, last in [(middle[0][1], middle[-1][1])] * central + [(top, top + high - 1)]:
        gaps.append(outer_box([(x, y) for x, y in band if first <= y <= last]))
    return [*gaps, site.opposite(gaps[-1])]


def _cross(site: Site, water: str, band: list[Square], hold: bool) -> None:
    gaps = _gaps(site, band, hold or (site.height > 12 and site.rng.percent(55)), site.rng.between(1, 2))
    if any(at in camp for camp in site.camps for at in band):
        raise NoRoom
    site.kept.difference_update(band)
    site.build([water], band + [at for gap in gaps for at in gap])
    wade = water in _WADED and site.name == "river" and site.rng.percent(60)
    for number, gap in enumerate(gaps):
        site.kept.update(moved(gap, -2, 0) + moved(gap, 2, 0))
        if wade and number and len(gaps) == 3:
            site.paint("Props", site.look.rubble, gap)
        else:
            _bridge(site, gap, upright=False)
            site.crossings += gap[:1] * (gap[-1][1] - gap[0][1] + 1 >= site.way_width)
    (left, top), (right, bottom) = gaps[0][0], gaps[0][-1]
    site.build([site.look.lamp], [(left - 1, top - 1), (right + 1, bottom + 1)])


def _bridge(site: Site, deck: Sequence[Square], upright: bool) -> None:
    """Lays a bridge. Its tiles each way are: with both rails, the first, neither and the second."""
    dx, dy = (1, 0) if upright else (0, 1)
    for x, y in deck:
        rails = (x - dx, y - dy) not in deck, (x + dx, y + dy) not in deck
        number = ((True, True), (True, False), (False, False), (False, True)).index(rails)
        site.paint("Props", site.look.bridge, [(x, y)], 4 * upright + number)


PLANS: dict[str, Callable[[Site, bool], None]] = {
    plan.__name__: plan for plan in (river, canal, ridge, lake, ruin, stones, clearing, village, hall)
}
# The others would run through the third side's camp.
FOR_THREE = ("ruin", "stones", "village")
