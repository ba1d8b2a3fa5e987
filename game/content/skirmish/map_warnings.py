"""Warnings for a map's designer: things that load, but are probably not what was meant."""

import difflib
import re
from collections.abc import Collection, Iterable
from functools import cache

from game.content.skirmish.default_warbands import SIDES, with_warbands
from game.content.skirmish.events import EVENT_PROPERTIES
from game.content.skirmish.loading import Skirmish
from game.content.skirmish.objective import MAP_PROPERTIES
from game.content.skirmish.scenario_warnings import check_scenario
from game.content.skirmish.terrain import OUR_CLASSES
from game.content.skirmish.things import has_scenario
from game.content.skirmish.units_and_zones import UNIT_PROPERTIES
from game.content.skirmish.values import (
    MapReport,
    fold,
    folded,
    layer_place,
    object_place,
    objects_of,
    square_place,
    tile_place,
    with_groups,
)
from game.content.skirmish.way_warnings import check_ways
from game.content.tiled.model import TiledMap
from game.content.tiled.node import quoted
from game.problems import BadInput, Problem, did_you_mean
from game.rules.data.library import Library
from game.rules.data.translated import LANGUAGE

_TRANSLATED = re.compile(
    r"(title|briefing)_[a-z]{2,3}([_-][a-z0-9]{2,4})?"
    rf"|(say|objective_text|goal_text|victory|defeat|side_[1-8]_name)_{LANGUAGE}"
)
_KNOWN = {
    "unit": UNIT_PROPERTIES,
    "deploy": ("side",),
    "goal": ("side",),
    "door": ("locked",),
    "chest": ("gives", "terrain"),
    "event": EVENT_PROPERTIES,
}
_OF_A_CLASS = {"when": "event", "say": "event", "gives": "chest", "locked": "door"}


def map_warnings(skirmish: Skirmish, library: Library, figures: Collection[str] = ()) -> list[Problem]:
    """Those that are not in `skirmish.warnings`. Units' figures are checked if `figures` are given."""
    report = MapReport(skirmish.path, foreign=False)
    _check_spelling(skirmish.tiled, report)
    check_scenario(skirmish, library, report)
    if figures:
        _check_figures(skirmish, figures, report)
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
        places = skirmish.unmarked.unit_places or tuple(
            f"default warband, {square_place(skirmish.tiled, unit.at)}" for unit in scenario.units
        )
        check_ways(scenario, places, skirmish.unmarked.event_places, library, report)
    return list(report.warnings)


def _intended_name(word: str, known: Iterable[str]) -> str | None:
    # Stricter than a suggestion after an error, since most unknown names are the designer's own.
    close = difflib.get_close_matches(word, list(known), n=1, cutoff=0.75)
    return close[0] if close and close[0] != word else None


def _check_spelling(tiled: TiledMap, report: MapReport) -> None:
    meant, ours = cache(_intended_name), has_scenario(tiled)
    classes = tuple(_KNOWN) if ours else OUR_CLASSES
    anywhere = ("terrain", "absent") if ours else ("terrain",)

    def check(place: str, names: Iterable[str], known: tuple[str, ...], owner: str = "") -> None:
        """Only with an `owner`, a class of ours, is a name unknown even when it is like none of ours."""
        for name in names:
            if fold(name) in known or _TRANSLATED.fullmatch(fold(name)):
                continue
            if close := meant(fold(name), known):
                report.warn(place, f"unknown property {quoted(name)}; did you mean '{close}'?")
            elif owner:
                report.warn(place, f"unknown property {quoted(name)}; it has no effect on {owner}")

    check("map properties", tiled.properties, MAP_PROPERTIES)
    for tile in tiled.tiles.values():
        check(tile_place(tile), tile.properties, ("terrain",))
    for group in {id(each): each for layer in tiled.layers for each in with_groups(layer)}.values():
        check(layer_place(group), group.properties, anywhere)
    for layer, each in objects_of(tiled):
        place, class_name, values = (
            object_place(tiled, layer, each),
            fold(each.class_name),
            folded(each.properties),
        )
        if class_name in classes:
            # A tile's own properties may be there for its other uses.
            of_tile = tiled.tile(each.cell).properties if each.cell else {}
            own = [name for name in each.properties if name not in of_tile]
            owner = f"{'an' if class_name == 'event' else 'a'} {class_name}" if ours else ""
            check(place, own, (*_KNOWN[class_name], "absent"), owner)
            continue
        check(place, each.properties, (*anywhere, "creature"))
        if "creature" not in values and (close := meant(class_name, classes)):
            report.warn(place, f"unknown class {quoted(each.class_name)}; did you mean '{close}'?")
        elif ours and (stray := next((key for key in _OF_A_CLASS if key in values), None)):
            report.warn(place, f"ignored: it has '{stray}', but its class is not '{_OF_A_CLASS[stray]}'")
        elif class_name in ("door", "chest"):
            report.warn(
                "map", "doors and chests are ignored, since it has no unit, deploy zone or event of ours"
            )


def _check_figures(skirmish: Skirmish, figures: Collection[str], report: MapReport) -> None:
    for unit, place in zip(skirmish.scenario.units, skirmish.unmarked.unit_places, strict=True):
        if (figure := unit.outfit and unit.outfit.figure) and figure not in figures:
            report.warn(place, f"unknown figure {quoted(figure)}{did_you_mean(figure, figures)}")
