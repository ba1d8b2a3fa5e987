"""The controls of a random map on a set-up screen: what to ask for, its seed, and keeping it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any
from zlib import crc32

import pygame

from game.content.folders import user_folder
from game.content.generator import OBJECTIVES, SIZES, THEMES, Recipe, map_text, random_recipe, write_map
from game.content.generator.recipe import SIDES, fresh_seed, read_recipe, size_name
from game.files import write_atomically
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Host
from game.ui.text_entry import appended, clipboard

HEIGHT = 116
# By the recipe's field. None leaves it to the seed.
_CHOICES: dict[str, tuple[object, ...]] = {
    "theme": (None, *THEMES),
    "size": tuple(SIZES.values()),
    "objective": (None, *OBJECTIVES),
    "sides": SIDES,
}
# A map is made once the typing has paused for so long.
_PAUSE_MS = 500


class RandomMap:
    """Each map is a file in the player's folder, since a save names its map. `show` is given each new one."""

    def __init__(self, host: Host, show: Callable[[Path], object], add: Callable[[Path], object]) -> None:
        self._host, self._show, self._add = host, show, add
        self.recipe = random_recipe(fresh_seed())
        self.path: Path | None = None
        self._wishes: dict[str, Any] = {"size": self.recipe.size, "sides": self.recipe.sides}
        self._is_ours = False
        self._typed, self._misspelt = "", False
        self._typed_at: int | None = None

    @property
    def is_being_typed(self) -> bool:
        return self._typed_at is not None

    def open(self) -> None:
        """Shows the last map again, or a first one."""
        self._make(self.recipe)

    def another(self) -> None:
        self._type("")
        self._make(replace(random_recipe(fresh_seed()), **self._wishes))

    def paste(self) -> None:
        self._type(appended("", clipboard()))
        self.read_typed()

    def update(self) -> None:
        if self._typed_at is not None and self._host.now >= self._typed_at + _PAUSE_MS:
            self.read_typed()

    def read_typed(self) -> None:
        if self._typed_at is None:
            return
        self._typed_at = None
        self._host.scene.refresh()
        try:
            recipe = read_recipe(self._typed)
        except ValueError:
            self._misspelt = True
            return
        picked = random_recipe(recipe.seed)
        self._wishes = {
            name: getattr(recipe, name)
            for name, choices in _CHOICES.items()
            if None not in choices or getattr(recipe, name) != getattr(picked, name)
        }
        self._make(recipe)

    def discard(self) -> None:
        """Deletes a map that was only looked at."""
        if self.path and self._is_ours:
            with suppress(OSError):
                self.path.unlink()

    def keep(self) -> None:
        self._is_ours = False

    def _make(self, recipe: Recipe) -> None:
        text = map_text(recipe, self._host.loader.load().library).encode()
        # With a mod or a later release, one recipe may give another map, which must not replace a save's.
        path = user_folder() / "random" / f"{_stem(recipe)}-{crc32(text):08x}.tmx"
        if path != self.path or not path.exists():
            is_new = not path.exists()
            write_atomically(path, text, flush=False)
            if path != self.path:
                self.discard()
            self.recipe, self.path, self._is_ours = recipe, path, is_new
        self._show(path)

    def _type(self, text: str) -> None:
        self._typed, self._misspelt = text, False
        self._typed_at = self._host.now if text.strip() else None

    def _step(self, name: str) -> None:
        choices, now = _CHOICES[name], self._wishes.get(name)
        wish = choices[(choices.index(now) + 1) % len(choices) if now in choices else 0]
        self._wishes = {key: value for key, value in (self._wishes | {name: wish}).items() if value}
        self._type("")
        self._make(replace(random_recipe(self.recipe.seed), **self._wishes))

    def _copy(self) -> None:
        pygame.scrap.put_text(str(self.recipe))
        self._host.toast(self._host.words("random.copied", seed=self.recipe))

    def _save(self) -> None:
        name = f"random-{_stem(self.recipe)}"
        library = self._host.loader.load().library
        file = write_map(self.recipe, library, user_folder() / "maps" / name, f"{name}.tmx")
        self._add(file)
        self._host.toast(self._host.words("random.saved", name=name))

    def _label(self, name: str) -> str:
        words, wish = self._host.words, self._wishes.get(name)
        if wish is None:
            return words(f"random.any_{name}")
        if name == "size":
            return words(f"random.{size}") if (size := size_name(wish)) in SIZES else size
        if name == "sides":
            return words("team.sides", count=wish)
        return words(f"random.{wish}" if name == "theme" else f"custom.objective.{wish}")

    def paint(self, pen: Pen) -> None:
        words = pen.words
        *cells, last = widgets.columns((0, 2, pen.width, 38), len(_CHOICES) + 1, 6)
        for name, cell in zip(_CHOICES, cells, strict=True):
            step, tip = partial(self._step, name), words(f"tip.random.{name}")
            widgets.button(pen, f"random.{name}", cell, self._label(name), step, tip=tip, size=15)
        label, tip = words("random.another"), words("tip.random.another")
        widgets.button(pen, "random.another", last, label, self.another, icon="dice", tip=tip, size=15)
        field, copy, save = widgets.columns((0, 46, pen.width, 38), 3, 6)
        widgets.field(pen, "random.seed", field, self._typed, self._type, words("random.type"))
        widgets.button(pen, "random.copy", copy, words("random.copy"), self._copy, size=15)
        label, tip = words("random.save"), words("tip.random.save")
        widgets.button(pen, "random.save", save, label, self._save, icon="save", tip=tip, size=15)
        line = words("random.misspelt" if self._misspelt else "random.seed", seed=self.recipe)
        colour = theme.DANGER if self._misspelt else theme.GOLD
        pen.text(line, (pen.width / 2, 100), 15, colour, "bold", "centre", pen.width)


def _stem(recipe: Recipe) -> str:
    return str(recipe).replace(" ", "-")
