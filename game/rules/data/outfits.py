"""Units whose map gives them other gear, arts or a figure, as creatures of their own (E2)."""

from collections import deque
from dataclasses import replace

from game.rules.data.library import Library
from game.rules.data.scenario import Outfit, Scenario

_Outfitted = dict[str, tuple[str, Outfit]]
# All that is worked out from a library is kept by its identity, so the games of a simulation share one.
_recent: deque[tuple[Library, _Outfitted, Library]] = deque(maxlen=4)


def creature_id(scenario: Scenario, number: int) -> str:
    """The id of this unit's creature in `with_outfits`."""
    placement = scenario.units[number]
    return f"{placement.creature}:outfit:{number}" if placement.outfit else placement.creature


def with_outfits(library: Library, scenario: Scenario) -> Library:
    wanted = {
        creature_id(scenario, number): (placement.creature, placement.outfit)
        for number, placement in enumerate(scenario.units)
        if placement.outfit
    }
    if not wanted:
        return library
    for base, outfits, made in tuple(_recent):
        if base is library and outfits == wanted:
            return made
    creatures = dict(library.creatures)
    for id, (name, outfit) in wanted.items():
        given = {key: value for key, value in outfit._asdict().items() if value is not None}
        creatures[id] = creatures[name].model_copy(update={"figure": creatures[name].figure or name} | given)
    _recent.append((library, wanted, made := replace(library, creatures=creatures)))
    return made
