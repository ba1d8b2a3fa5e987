"""Sound effects and music. With no sound device they are simply not heard."""

import pygame

from game.content.folders import ASSETS
from game.records.settings import Settings

_PLAYED_ONCE = ("victory", "defeat")
_FADE_IN_MS, _FADE_OUT_MS = 2000, 700


class SoundPlayer:
    """`piece` is the music that is playing or fading out, if any."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._works: bool | None = None
        self.piece: str | None = None
        self._fade = 0.0

    def play(self, name: str) -> None:
        if self._settings.mute or not self._settings.volume or not self._open():
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
        self._sounds[name].set_volume(self._settings.volume / 10)
        self._sounds[name].play()

    def fade_to(self, piece: str | None, ms: int) -> None:
        """Called as time passes. The old piece fades out, and then the new one fades in."""
        music, volume = pygame.mixer.music, 0 if self._settings.mute else self._settings.music_volume
        if not (self.piece or (piece and volume and self._open())):
            return
        if piece == self.piece:
            self._fade = min(1, self._fade + ms / _FADE_IN_MS)
        else:
            self._fade = max(0, self._fade - ms / _FADE_OUT_MS)
        if not volume or (piece != self.piece and not self._fade):
            music.stop()
            self.piece, self._fade = piece if volume else None, float(piece in _PLAYED_ONCE and volume > 0)
            if self.piece:
                music.load(ASSETS / "music" / f"{piece}.ogg")
                music.set_volume(0)
                music.play(0 if piece in _PLAYED_ONCE else -1)
        music.set_volume(self._fade * volume / 10)

    def _open(self) -> bool:
        if self._works is None:
            try:
                pygame.mixer.init(buffer=512)
                self._works = True
            except (pygame.error, NotImplementedError):
                self._works = False
        return self._works
