"""The player's settings, kept in `settings.json` in their folder."""

import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.ai.levels import OpponentLevel
from game.content.folders import user_folder
from game.files import write_atomically

_MOST_BYTES = 1 << 20


class Settings(BaseModel):
    """Keys from a later release are kept, so that going back and forth loses nothing."""

    model_config = ConfigDict(extra="allow", validate_assignment=True, strict=True)

    version: int = 1
    language: Literal["system", "en", "ja"] = "system"
    full_screen: bool = False
    ui_scale: float = Field(default=1.0, ge=0.7, le=1.15)
    volume: int = Field(default=6, ge=0, le=10)
    mute: bool = False
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    reduced_motion: bool = False
    rewind: bool = False
    level: OpponentLevel = "normal"
    names: dict[str, str] = {}
    keys: dict[str, str] = {}
    map_folder: str = ""
    tutorial_offered: bool = False
    lessons_done: list[str] = []


def settings_path() -> Path:
    return user_folder() / "settings.json"


def load_settings(path: Path | None = None) -> Settings:
    """Whatever is broken falls back to its default: one value, or the whole file."""
    try:
        with (path or settings_path()).open("rb") as file:
            stored: Any = json.loads(file.read(_MOST_BYTES))
    except (OSError, ValueError, RecursionError):
        return Settings()
    if not isinstance(stored, dict):
        return Settings()
    try:
        return Settings.model_validate(stored)
    except ValidationError as error:
        broken = {fault["loc"][0] for fault in error.errors() if fault["loc"]}
        known = Settings.model_fields.keys() - broken
        return Settings.model_validate({key: value for key, value in stored.items() if key in known})


def save_settings(settings: Settings) -> None:
    """Raises BadInput if the disk refuses."""
    write_atomically(settings_path(), json.dumps(settings.model_dump(), indent=1).encode())
