"""Sound effects. With no sound device they are simply not heard."""

import pygame

from game.content.folders import ASSETS
from game.records.settings import Settings


class SoundPlayer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._works: bool | None = None

    def play(self, name: str) -> None:
        if self._settings.mute or not self._settings.volume or not self._open():
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
        self._sounds[name].set_volume(self._settings.volume / 10)
        self._sounds[name].play()

    def _open(self) -> bool:
        if self._works is None:
            try:
                pygame.mixer.init(buffer=512)
                self._works = True
            except (pygame.error, NotImplementedError):
                self._works = False
        return self._works
