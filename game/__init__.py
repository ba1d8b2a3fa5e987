"""Squarehold, a turn-based tactics game.

The names in `__all__` are its Python interface, which later releases keep; see docs/architecture.md.
All else in the package may change.
"""

from importlib import import_module

# Not from `typing`, which takes long enough to load for a Ctrl-C to land there.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.api import BadInput, Refused, choose, legal_commands, new_battle, play

__all__ = ["BadInput", "Refused", "choose", "legal_commands", "new_battle", "play"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that importing the engine alone brings in no file reader.
    if name not in __all__:
        raise AttributeError(f"module 'game' has no attribute '{name}'")
    found = globals()[name] = getattr(import_module("game.api"), name)
    return found
