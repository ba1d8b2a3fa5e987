"""Opening and resizing the window."""

import os
import sys

import pygame
from pygame import Surface

from game.problems import BadInput, Problem
from game.ui.kit import shapes

DESIGN_SIZE = (1600, 900)
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def open_window(
    full_screen: bool, size: tuple[int, int] | None = None, at: tuple[int, int] | None = None
) -> Surface:
    """Raises BadInput if there is no display."""
    # Without this, Windows draws small and enlarges the picture, blurring it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # An input method's list of spellings is hidden otherwise.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    try:
        if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
            raise pygame.error("DISPLAY is not set")
        pygame.display.init()
        # With no display, SDL quietly draws to nowhere. That is only right when it was asked for.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("no display was found")
        pygame.display.set_caption("Squarehold")
        pygame.display.set_icon(shapes.icon("app", 64))
        pygame.key.set_repeat(320, 45)
        if full_screen:
            return pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        screen = pygame.display.set_mode(size or _fitting_size(), pygame.RESIZABLE)
        if at:
            pygame.display.set_window_position(at)
        return screen
    except pygame.error as error:
        cause = f"cannot open a window ({error}); simulate, render, inspect, odds, list and check need none"
        raise BadInput(Problem("display", "", cause)) from error


def _fitting_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    share = 0.86 * min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1])
    return round(DESIGN_SIZE[0] * share), round(DESIGN_SIZE[1] * share)


def ui_scale(size: tuple[int, int], chosen: float) -> float:
    """Pixels to a design unit."""
    return max(0.25, min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])) * chosen
