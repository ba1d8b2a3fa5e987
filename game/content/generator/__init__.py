"""Makes a skirmish from a seed, as an ordinary Tiled map. One recipe gives one text on every platform."""

from pathlib import Path

from game.content.folders import MAPS
from game.content.generator.drafting import draft
from game.content.generator.recipe import OBJECTIVES, SIZES, THEMES, Recipe, random_recipe
from game.content.generator.tmx import tmx_text
from game.content.generator.warbands import factions
from game.files import write_new_files
from game.rules.data.library import Library

__all__ = ["OBJECTIVES", "SIZES", "THEMES", "Recipe", "factions", "map_text", "random_recipe", "write_map"]

BUNDLED_TILES = MAPS / "tiles"


def map_text(recipe: Recipe, library: Library, tiles: Path = BUNDLED_TILES) -> str:
    """The .tmx, which looks for its tilesets in `tiles`. Raises BadInput if the recipe cannot be met."""
    return tmx_text(*draft(recipe, library), library, tiles)


def write_map(recipe: Recipe, library: Library, folder: Path, name: str = "map.tmx") -> Path:
    """Writes the map and the tilesets that it uses, and replaces nothing. Raises BadInput."""
    site, scenario = draft(recipe, library)
    tiles = [f"{sheet}.{suffix}" for sheet in site.sheets() for suffix in ("tsx", "png")]
    files = {Path("tiles", each): (BUNDLED_TILES / each).read_bytes() for each in tiles}
    files[Path(name)] = tmx_text(site, scenario, library, Path("tiles")).encode()
    write_new_files(folder, files)
    return folder / name
