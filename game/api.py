"""What `import game` offers to scripts."""

from collections.abc import Iterable
from pathlib import Path

from game.ai import choose
from game.content.data.library import load_library
from game.content.skirmish import find_map, load_skirmish, with_warbands
from game.problems import BadInput
from game.rules.data.scenario import TurnOrder
from game.rules.refusals import Refused
from game.rules.state.battle import Battle
from game.turns import play, start

__all__ = ["BadInput", "Refused", "choose", "new_battle", "play"]


def new_battle(
    map: Path | str, seed: int = 0, turns: TurnOrder | None = None, data: Iterable[Path | str] = ()
) -> Battle:
    """A battle at its first decision, on a map file or a bundled skirmish. Raises BadInput."""
    library = load_library([Path(folder) for folder in data])
    skirmish = load_skirmish(find_map(map), library)
    scenario = with_warbands(skirmish.scenario, library, skirmish.path)
    return start(scenario.played_in(turns), library, seed)[0]
