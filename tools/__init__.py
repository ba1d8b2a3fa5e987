"""Tools for development. Each runs as `python -m tools.NAME`."""

import os

# pygame's greeting would spoil a tool's JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
