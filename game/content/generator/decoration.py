"""All that changes no terrain: patches, flowers, shadows, windows and light."""

from game.board.geometry import Square
from game.content.generator.looks import HOUSES
from game.content.generator.shapes import beside, blob, grown, moved
from game.content.generator.site import Site

_MASONRY = ("wall", "sandstone", "ice wall")
_PLANTS = ("oak", "wheat")
_LIGHTS = {
    **dict.fromkeys(("campfire", "brazier", "torch", "lamp"), "firelight"),
    **dict.fromkeys(("crystals", "ice spires"), "cold light"),
    "amethyst": "violet light",
}


def decorate(site: Site) -> None:
    _cover_ground(site)
    for at, name in site.layers["Features"].items():
        if trim := _trim(site, at, name):
            site.paint("Trim", trim, [at], int(2 * at[0] < site.width) if trim == "banner" else None)
    _shade(site)
    _light(site)


def _cover_ground(site: Site) -> None:
    rng, look, layers = site.rng, site.look, site.layers
    outside = list(filter(site.is_outdoors, site.squares))
    unpaved = [at for at in outside if at not in layers["Paths"] and at not in layers["Floors"]]
    # Grass grows under a town's trees, and stubble lies round wheat.
    plants = [at for at in unpaved if (layers["Features"].get(at) or layers["Tall"].get(at)) in _PLANTS]
    for name in look.patches:
        for at in rng.shuffled(unpaved)[: len(unpaved) // 120]:
            site.paint("Patches", name, filter(site.is_outdoors, moved(blob(rng, 5), *at)))
        site.paint("Patches", name, filter(site.is_outdoors, grown(plants)))
    bare = {at for at in unpaved if at not in site.built}
    for at in rng.shuffled(unpaved)[: len(unpaved) // 12]:
        clump = [at, *rng.shuffled(grown([at]))[:2]]
        site.paint("Scatter", rng.pick(look.scatter), filter(bare.__contains__, clump))
    for at in site.squares:
        if at not in site.built and at not in bare and at not in layers["Paths"] and rng.percent(12):
            floor = layers["Floors"].get(at, layers["Ground"][at])
            if floor != "carpet":
                site.paint("Scatter", "straw" if floor == "floorboards" else "cracks", [at])
    for at in outside:
        if rng.percent(18):
            site.paint("Dapple", rng.pick(look.dapple), [at])


def _trim(site: Site, at: Square, name: str) -> str | None:
    rng, features, (x, y) = site.rng, site.layers["Features"], at
    front = features.get((x, y + 1)) != name
    if name in HOUSES:
        # A door is in the second column of its house, and a chimney at a top corner.
        west, east = features.get((x - 1, y)) == name, features.get((x + 1, y)) == name
        if front:
            return "house door" if west and features.get((x - 2, y)) != name else None
        if features.get((x, y - 1)) != name and not (west and east):
            return "chimney" if rng.percent(45) else None
        return "dormer" if features.get((x, y + 2)) != name and west and east and rng.percent(60) else None
    if name in _MASONRY and front and y + 1 < site.height and rng.percent(45):
        if "torch" in map(site.layers["Trim"].get, beside([at])):
            return None
        lived_in = site.name == "hall" or at in grown(site.way_out) or site.look.floor == "cave"
        return rng.pick(
            ("torch", "banner") if lived_in else ("ivy",) if _is_green(site) else ("banner", None)
        )
    if name in ("water", "mere") and _is_green(site) and at not in site.layers["Props"]:
        return "lilies" if rng.percent(14) else None
    return None


def _is_green(site: Site) -> bool:
    return "weeds" in site.look.scatter or "leaves" in site.look.scatter


def _shade(site: Site) -> None:
    """The light is from the north-west. The tiles are for a wall north, west, both, and at the corner."""
    walls = {at for at, name in site.layers["Features"].items() if name in _MASONRY or name in HOUSES}
    for x, y in site.squares:
        sides = ((x, y - 1) in walls) + 2 * ((x - 1, y) in walls)
        if (x, y) not in walls and (sides or (x - 1, y - 1) in walls):
            site.paint("Shade", "shade", [(x, y)], (sides - 1) % 4)


def _light(site: Site) -> None:
    rng, layers = site.rng, site.layers
    if site.look.night:
        site.paint("Night", "night", site.squares)
    if site.look.mist:
        site.paint("Light", "mist", rng.shuffled(site.squares)[: len(site.squares) // 50])
    for at, name in layers["Features"].items():
        if name in ("lava", "pit") and site.look.floor == "cave" and rng.percent(15):
            site.paint("Light", "firelight" if name == "lava" else "violet light", [at])
    for layer in "Props", "Trim", "Tall":
        for at, name in layers[layer].items():
            if name in _LIGHTS:
                site.paint("Light", _LIGHTS[name], [at])
