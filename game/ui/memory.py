"""Gives memory back after a map or a run of window sizes, so that an evening takes no more than a battle."""

import ctypes
import gc
import platform
import sys
from functools import lru_cache

# A cache with fewer entries holds what every screen needs, and would only be filled again.
_FEW_ENTRIES = 32
_CACHE = type(lru_cache(print))


def free_memory(all_pictures: bool = False) -> None:
    # What the computer and the painters have worked out is mostly of no use on another map.
    modules = [module for name, module in list(sys.modules.items()) if name.startswith("game.")]
    for each in [value for module in modules for value in list(vars(module).values())]:
        if type(each) is _CACHE and getattr(each, "__module__", "").startswith("game."):
            info = each.cache_info()
            forget = all_pictures and each.__module__.startswith("game.ui.")
            if info.maxsize and (forget or info.currsize > _FEW_ENTRIES):
                each.cache_clear()
    # A scene refers to itself through its panels, and Python cannot see how much its pictures weigh.
    gc.collect()
    # This one C library keeps what is freed unless it is asked, which comes to about 60 MB.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
