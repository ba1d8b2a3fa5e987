"""The pictures of creatures: the bundled ones, and those that mods add or replace."""

from collections.abc import Iterable
from pathlib import Path

from game.content.folders import ASSETS
from game.content.mod_files import as_id, figure_files
from game.content.problems import BadInput, Problem


def find_figures(data_dirs: Iterable[Path] = ()) -> dict[str, Path]:
    """Every figure by its lower-case name; a later mod's replaces an earlier one. Raises BadInput."""
    figures, problems = survey_figures(data_dirs)
    if problems:
        raise BadInput(*problems)
    return figures


def survey_figures(data_dirs: Iterable[Path]) -> tuple[dict[str, Path], list[Problem]]:
    figures = {as_id(path.stem): path for path in figure_files(ASSETS)}
    for mod in data_dirs:
        figures |= {as_id(path.stem): path for path in figure_files(mod)}
    return figures, []
