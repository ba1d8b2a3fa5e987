"""Sound effects and music. With no sound device they are simply not heard."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from io import BytesIO
from pathlib import Path
from typing import TypeVar

import pygame

from game.content.folders import ASSETS
from game.content.packs.media import Media
from game.records.settings import Settings

_PLAYED_ONCE = ("victory", "defeat")
_FADE_IN_MS, _FADE_OUT_MS = 2000, 700
T = TypeVar("T")


@lru_cache(maxsize=32)
def _sound(file: Path) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(file)


def _play_from_memory(loops: int, file: Path) -> None:
    """Windows could not update or remove a pack while its music was open."""
    pygame.mixer.music.load(BytesIO(file.read_bytes()))
    pygame.mixer.music.set_volume(0)
    pygame.mixer.music.play(loops)


def _load(load: Callable[[Path], T], replacement: Path | None, own: Path) -> T:
    if replacement:
        with suppress(pygame.error, OSError):
            return load(replacement)
    return load(own)


class SoundPlayer:
    """`piece` is the music that is playing or fading out, if any. `media` has what packs play instead."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.media = Media()
        self._replacement: Path | None = None
        self._works: bool | None = None
        self.piece: str | None = None
        self._fade = 0.0

    def play(self, name: str) -> None:
        if self._settings.mute or not self._settings.volume or not self._open():
            return
        sound = _load(_sound, self.media.sounds.get(name), ASSETS / "sounds" / f"{name}.wav")
        sound.set_volume(self._settings.volume / 10)
        sound.play()

    def fade_to(self, piece: str | None, ms: int) -> None:
        """Called as time passes. The old piece fades out, and then the new one fades in."""
        music, volume = pygame.mixer.music, 0 if self._settings.mute else self._settings.music_volume
        if not (self.piece or (piece and volume and self._open())):
            return
        replacement = self.media.music.get(piece or "")
        if same := (piece, replacement) == (self.piece, self._replacement):
            self._fade = min(1, self._fade + ms / _FADE_IN_MS)
        else:
            self._fade = max(0, self._fade - ms / _FADE_OUT_MS)
        if not volume or not (same or self._fade):
            music.stop()
            self.piece, self._fade = piece if volume else None, float(piece in _PLAYED_ONCE and volume > 0)
            self._replacement = replacement
            if self.piece:
                play = partial(_play_from_memory, 0 if piece in _PLAYED_ONCE else -1)
                _load(play, replacement, ASSETS / "music" / f"{piece}.ogg")
        music.set_volume(self._fade * volume / 10)

    def _open(self) -> bool:
        if self._works is None:
            try:
                pygame.mixer.init(buffer=512)
                self._works = True
            except (pygame.error, NotImplementedError):
                self._works = False
        return self._works
