"""Finds a campaign by its path or by its name."""

from pathlib import Path

from game.content import folders
from game.content.data.mod_files import CAMPAIGN_SUFFIX, as_id


def is_campaign(path: Path) -> bool:
    return path.name.lower().endswith(CAMPAIGN_SUFFIX)


def campaign_name(path: Path) -> str:
    return as_id(path.name).removesuffix(CAMPAIGN_SUFFIX)


def bundled_campaigns() -> list[Path]:
    return _campaigns_in(folders.MAPS)


def known_campaigns() -> list[Path]:
    """The bundled ones, and then those anywhere in the player's folder."""
    return bundled_campaigns() + _campaigns_in(folders.user_folder())


def find_campaign(name_or_path: Path | str) -> Path | None:
    """A campaign's file, or else a known campaign of that name. None for anything else, such as a map."""
    path = Path(name_or_path)
    if is_campaign(path) and (len(path.parts) > 1 or path.exists()):
        return path
    named = (each for each in known_campaigns() if campaign_name(each) == campaign_name(path))
    return next(named if len(path.parts) == 1 else iter(()), path if is_campaign(path) else None)


def stored_name(path: Path) -> str:
    """What a save calls it: a bundled one by its name, and the player's by its place in their folder."""
    path, home = path.resolve(), folders.user_folder().resolve()
    if path in map(Path.resolve, bundled_campaigns()):
        return campaign_name(path)
    return (path.relative_to(home) if path.is_relative_to(home) else path).as_posix()


def stored_campaign(name: str) -> Path:
    """The file that `stored_name` meant. If it has been moved, a known campaign of the same name."""
    path = folders.user_folder() / name
    moved = (each for each in known_campaigns() if campaign_name(each) == campaign_name(path))
    return path if is_campaign(path) and path.is_file() else next(moved, path)


def _campaigns_in(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*.[yY][aA][mM][lL]") if is_campaign(path) and path.is_file())
    return sorted(path for path in found if not path.name.startswith("."))
