"""Warnings for a map's designer: things that load, but are probably not what was meant."""

import difflib
import re
from collections.abc import Iterable
from functools import cache
from itertools import combinations

from game.board.body import Body, Footprint, Trait, square_footprint
from game.board.geometry import STEPS, Square
from game.content.skirmish.default_warbands import SIDES, with_warbands
from game.content.skirmish.loading import Skirmish
from game.content.skirmish.objective import MAP_PROPERTIES
from game.content.skirmish.regions import Regions
from game.content.skirmish.terrain import OUR_CLASSES
from game.content.skirmish.units_and_zones import UNIT_PROPERTIES
from game.content.skirmish.values import (
    MapReport,
    fold,
    folded,
    layer_place,
    object_place,
    objects_of,
    tile_place,
)
from game.content.tiled.model import Properties, TiledMap
from game.content.tiled.node import quoted
from game.problems import BadInput, Problem
from game.rules.data.library import Library
from game.rules.data.placement import board_of
from game.rules.data.scenario import Scenario

_TRANSLATED = re.compile(r"(title|briefing)_[a-z]{2,3}([_-][a-z0-9]{2,4})?")
_KNOWN = {"unit": UNIT_PROPERTIES, "deploy": ("side",), "goal": ("side",)}


def map_warnings(skirmish: Skirmish, library: Library) -> list[Problem]:
    """Only warnings, and none that is already in `skirmish.warnings`."""
    report = MapReport(skirmish.path, foreign=False)
    _check_spelling(skirmish.tiled, report)
    for zone in skirmish.scenario.zones:
        if zone.kind == "deploy" and not skirmish.scenario.units and zone.side not in SIDES:
            report.warn(
                "map", f"the deploy zone of side {zone.side} is unused: default warbands are sides 1 and 2"
            )
    try:
        scenario = with_warbands(skirmish.scenario, library)
    except BadInput as error:
        report.warn("map", error.problems[0].cause)
    else:
        _check_ways(scenario, skirmish.unmarked.unit_places, library, report)
    return list(report.warnings)


def _intended_name(word: str, known: Iterable[str]) -> str | None:
    # Stricter than a suggestion after an error, since most unknown names are the designer's own.
    close = difflib.get_close_matches(word, list(known), n=1, cutoff=0.75)
    return close[0] if close and close[0] != word else None


def _check_spelling(tiled: TiledMap, report: MapReport) -> None:
    meant = cache(_intended_name)

    def check(place: str, properties: Properties, known: tuple[str, ...]) -> None:
        for name in properties:
            if not _TRANSLATED.fullmatch(fold(name)) and (close := meant(fold(name), known)):
                report.warn(place, f"unknown property {quoted(name)}; did you mean '{close}'?")

    check("map properties", tiled.properties, MAP_PROPERTIES)
    for tile in tiled.tiles.values():
        check(tile_place(tile), tile.properties, ("terrain",))
    for layer in tiled.layers:
        check(layer_place(layer), layer.properties, ("terrain",))
    for layer, each in objects_of(tiled):
        place, class_name = object_place(tiled, layer, each), fold(each.class_name)
        check(place, each.properties, _KNOWN.get(class_name, ("terrain", "creature")))
        if "creature" not in folded(each.properties) and (close := meant(class_name, OUR_CLASSES)):
            report.warn(place, f"unknown class {quoted(each.class_name)}; did you mean '{close}'?")


def _check_ways(scenario: Scenario, places: tuple[str, ...], library: Library, report: MapReport) -> None:
    board = board_of(scenario, library)
    small = square_footprint(1)

    @cache
    def regions(traits: tuple[Trait, ...], footprint: Footprint) -> Regions:
        return Regions(board.ground, traits, footprint)

    @cache
    def beside(side: int) -> frozenset[Square]:
        squares = (at for body in board.bodies if body.team == side for at in body.squares)
        return frozenset((x + dx, y + dy) for x, y in squares for dx, dy in (*STEPS.values(), (0, 0)))

    @cache
    def touching(traits: tuple[Trait, ...], footprint: Footprint, goal: frozenset[Square]) -> set[int]:
        positions = {(x - dx, y - dy) for x, y in goal for dx, dy in footprint.squares}
        return regions(traits, footprint).among(positions)

    def reaches(body: Body, goal: frozenset[Square], as_small: bool = False) -> bool:
        footprint, at = (small, body.squares[0]) if as_small else (body.footprint, body.at)
        return regions(body.traits, footprint).at(at) in touching(body.traits, footprint, goal)

    for pair in combinations(scenario.sides, 2):
        ways = (
            reaches(body, beside(other))
            for side, other in (pair, pair[::-1])
            for body in board.bodies
            if body.team == side
        )
        if not any(ways):
            report.warn("map", f"sides {pair[0]} and {pair[1]} cannot reach each other")
    for body in board.bodies:
        place = places[body.id] if places else f"default warband, square {body.at}"
        enemies = [beside(side) for side in scenario.sides if side != body.team]
        if not any(reaches(body, each) for each in enemies) and any(
            reaches(body, each, True) for each in enemies
        ):
            size = f"{body.footprint.width}x{body.footprint.height}"
            report.warn(
                place, f"it cannot leave its room: no way to an enemy is wide enough for {size} squares"
            )
    for side in {"escape": [1], "hold": scenario.sides}.get(scenario.objective, []):
        goal = frozenset(
            at
            for zone in scenario.zones
            if zone.kind == "goal" and zone.side in (0, side)
            for at in zone.squares
        )
        if goal and not any(reaches(body, goal, True) for body in board.bodies if body.team == side):
            report.warn("map", f"side {side} cannot reach its goal zone")
