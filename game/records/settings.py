"""The player's settings, kept in `settings.json` in their folder."""

import json
import os
from itertools import count
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.ai.levels import OpponentLevel
from game.content.folders import user_folder
from game.files import MEGABYTE, file_error, read_text, with_retries, write_atomically
from game.problems import BadInput, Problem
from game.records.format.faults import Fault
from game.records.format.upgrades import current_version, upgraded


class Settings(BaseModel):
    model_config = ConfigDict(validate_assignment=True, strict=True)

    version: int = current_version("settings")
    language: str = Field(default="system", pattern=r"^(system|[a-z]{2,3}(_[a-z0-9]{2,4})?)$")
    full_screen: bool = False
    ui_scale: float = Field(default=1.0, ge=0.7, le=1.15)
    volume: int = Field(default=6, ge=0, le=10)
    music_volume: int = Field(default=4, ge=0, le=10)
    mute: bool = False
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    reduced_motion: bool = False
    rewind: bool = False
    log_folded: bool = True
    confirm_moves: bool = False
    level: OpponentLevel = "normal"
    names: dict[str, str] = {}
    keys: dict[str, str] = {}
    map_folder: str = ""
    tutorial_offered: bool = False
    lessons_done: list[str] = []
    skirmishes_won: list[str] = []
    packs_on: list[str] = []


def settings_path() -> Path:
    return user_folder() / "settings.json"


def load_settings(path: Path | None = None) -> Settings:
    """Whatever is broken falls back to its default: one value, or the whole file."""
    return SettingsFile(path).settings


class SettingsFile:
    """One window's settings. It writes only what that window changed, and never over a broken file.

    `problem` is why the file could not be read, and `ignored` has a warning for each bad value.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or settings_path()
        self.problem: Problem | None = None
        self.ignored: list[Problem] = []
        try:
            stored = self._read()
        except BadInput as error:
            stored, self.problem = {}, error.problems[0]
        known = {name: value for name, value in stored.items() if name in Settings.model_fields}
        try:
            self.settings = Settings.model_validate(known)
        except ValidationError as error:
            causes = {str(fault["loc"][0]): fault["msg"] for fault in error.errors()}
            self.ignored = [
                Problem(self.path, name, f"ignored: {cause[0].lower()}{cause[1:]}", warning=True)
                for name, cause in causes.items()
            ]
            self.settings = Settings.model_validate(
                {name: known[name] for name in known.keys() - causes.keys()}
            )
        self._saved = self.settings.model_dump()

    def save(self) -> None:
        """Raises BadInput. What was not saved is then tried again the next time."""
        stored, now = Settings().model_dump() | self._read(), self.settings.model_dump()
        for name, value in now.items():
            if value != self._saved[name]:
                stored[name] = _merged(stored[name], self._saved[name], value)
        write_atomically(self.path, json.dumps(stored, indent=1).encode())
        self._saved = now

    def set_aside(self) -> Path:
        """Renames a broken file, so that a new one can be written. Raises BadInput."""
        backups = (self.path.with_name(f"{self.path.name}.{number}.bak") for number in count(1))
        backup = next(path for path in backups if not os.path.lexists(path))
        try:
            with_retries(lambda: self.path.rename(backup))
        except OSError as error:
            raise file_error(self.path, "renamed", error) from error
        return backup

    def _read(self) -> dict[str, Any]:
        text = read_text(self.path, MEGABYTE) if os.path.lexists(self.path) else ""
        try:
            stored = json.loads(text if text.strip() else "{}")
            version = stored.get("version") if isinstance(stored, dict) else None
            if type(version) is int and 0 < version < current_version("settings"):
                stored = upgraded("settings", version, stored) | {"version": current_version("settings")}
        except json.JSONDecodeError as error:
            place, cause = (
                f"line {error.lineno}, column {error.colno}",
                f"this is not JSON: {error.msg.lower()}",
            )
            raise BadInput(Problem(self.path, place, cause)) from None
        except (ValueError, RecursionError, Fault):
            stored = None
        if not isinstance(stored, dict):
            raise BadInput(Problem(self.path, "", "is not a JSON object of settings"))
        return stored


def _merged(stored: Any, old: Any, new: Any) -> Any:
    """The stored value with the change from `old` to `new`, so that another window's entries stay."""
    if isinstance(new, dict) and isinstance(stored, dict):
        # A bad entry would have the whole setting ignored at the next launch.
        valid = {key: value for key, value in stored.items() if isinstance(value, str)}
        kept = {key: value for key, value in valid.items() if key in new or key not in old}
        return kept | {key: value for key, value in new.items() if old.get(key) != value}
    if isinstance(new, list) and isinstance(stored, list):
        kept_items = [item for item in stored if isinstance(item, str) and (item in new or item not in old)]
        return kept_items + [item for item in new if item not in kept_items]
    return new
