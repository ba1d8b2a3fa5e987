"""Where the sides start, and the gate that an escape ends at."""

from game.board.geometry import steps_between
from game.content.generator.shapes import beside, box, moved
from game.content.generator.site import NoRoom, Site

# However wide the map, no more columns than this lie between two camps.
_WIDEST_GAP = 16


def pitch_camps(site: Site, sides: int, size: tuple[int, int]) -> None:
    """Places each side's camp, with a way off the map behind it."""
    rng, (width, height) = site.rng, size
    left = max(1 + site.scale, (site.width - _WIDEST_GAP) // 2 - width)
    level = (site.height - height) // 2
    if sides == 2:
        west = box(left, max(2, level - rng.between(0, 3)), *size)
        camps = [west, site.opposite(west)]
    elif sides == 3:
        top = max(1, level - 6)
        west = box(left, top + (site.height > 15), *size)
        south = box((site.width - width) // 2, site.height - height - top, *size)
        camps = [west, moved(west, site.width - width - 2 * left, 0), south]
        # The middle moves north, to be as far from the third camp as from the others.
        across, down = site.width // 2 - left - width, south[0][1] - west[-1][1] - 1
        row = south[0][1] - 1 - max(across, (across + down) // 2)
        site.depth = max(8, 2 * row + 2)
    else:
        north = box(left, site.height // 2 - height - rng.between(0, site.scale), *size)
        south = box(left, site.height - height - north[0][1], *size)
        camps = [north, site.opposite(north), south, site.opposite(south)]
    turn = rng.between(0, sides - 1)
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


def pitch_tents(site: Site) -> None:
    """Puts tents on the side of each camp that is away from the middle."""
    for camp in site.camps:
        middle = site.goal[0]
        ring = sorted(beside(camp), key=lambda at: -steps_between(at, middle))[:9]
        spots = site.rng.shuffled(filter(site.is_free, ring))
        for name, at in zip(site.look.camp[: site.rng.between(2, 4)], spots, strict=False):
            site.build([name], [at])


def build_gatehouse(site: Site) -> None:
    """For an escape: at the top or bottom edge, beyond the enemy but clear of their camp. Raises NoRoom."""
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
        raise NoRoom
    _, house, lane, site.way_out, gate = max(offers)
    site.doors |= dict.fromkeys(gate, "portcullis")
    site.kept.update(lane + site.way_out + gate)
    site.paint("Ground", "flagstones", house)
    site.build([site.look.masonry], house)
    site.build([site.look.lamp], [at for at in beside(lane) if at in beside(house)])
