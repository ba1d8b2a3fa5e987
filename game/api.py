"""What `import game` offers to scripts."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import get_args

from game.ai import choose
from game.content.packs.loading import Loader
from game.content.skirmish import find_map, with_warbands
from game.problems import BadInput
from game.rules.data.scenario import TurnOrder
from game.rules.refusals import Refused
from game.rules.state.battle import Battle
from game.turns import play, start
from game.turns.legal_commands import legal_commands

__all__ = ["BadInput", "Refused", "choose", "legal_commands", "new_battle", "play"]


def new_battle(
    map: Path | str,
    seed: int = 0,
    turns: TurnOrder | None = None,
    data: Iterable[Path | str] | Path | str = (),
) -> Battle:
    """A battle at its first decision, on a map file or a bundled skirmish. Raises BadInput.

    A map brings its pack, and `data` is a mod's folder, or several.
    A wrong `seed` raises TypeError, and a wrong `turns` ValueError.
    """
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise TypeError(f"seed is {seed!r}; it must be a whole number")
    if turns not in (None, *get_args(TurnOrder)):
        raise ValueError(f"turns is {turns!r}; it must be None or one of {', '.join(get_args(TurnOrder))}")
    folders = [data] if isinstance(data, str | PathLike) else data
    content, skirmish = Loader(folders).skirmish(find_map(map))
    scenario = with_warbands(skirmish.scenario, content.library, skirmish.path)
    return start(scenario.played_in(turns), content.library, int(seed))[0]
