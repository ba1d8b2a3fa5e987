"""The palette, and each side's colours and shape."""

import math
from typing import NamedTuple

INK = "#231a2e"
NIGHT = "#110e19"
PANEL = "#2a2440"
PANEL_FOOT = "#181422"
RAISED = "#3b3458"
RAISED_FOOT = "#2b2544"
# Where a map has nothing drawn; light enough for the grid to show.
BARE = "#413b57"
LINE = "#4d4668"
BORDER = "#8a7148"
TEXT = "#f3e9d2"
MUTED = "#aaa2bd"
FAINT = "#7d7596"
WHITE = "#f4f8fb"
GOLD = "#f2c14e"
BRASS = "#d2b277"
HP = "#7fd67a"
MP = "#6cc4f0"
RESERVE = "#b9a3f5"
DANGER = "#ff8f9a"
PRESENT = "#ff9f2e"
OCCUPIED = "#ff3b30"
BLOCKED = "#ffd9d2"

MARGIN = 14


def _ring(corners: int, turn: float = -90, inner: float | None = None, radius: float = 1) -> str:
    angles = (math.radians(turn + 360 * n / corners) for n in range(corners))
    radii = [radius, inner or radius] * corners
    return (
        "M"
        + "L".join(
            f"{r * math.cos(a):.2f} {r * math.sin(a):.2f}" for a, r in zip(angles, radii, strict=False)
        )
        + "Z"
    )


class SideStyle(NamedTuple):
    """`outline` is an SVG path round (0, 0), about 1 in radius."""

    base: str
    shade: str
    light: str
    outline: str


SIDE_STYLES = (
    SideStyle("#3f86e0", "#2a56a8", "#8cc2ff", "M-.92 0a.92 .92 0 1 0 1.84 0a.92 .92 0 1 0-1.84 0Z"),
    SideStyle("#d8405f", "#92284a", "#ff8f9a", _ring(4, radius=1.12)),
    SideStyle("#d99a1e", "#96620f", "#ffd976", "M0-1.15L1.12 .82H-1.12Z"),
    SideStyle("#2fa872", "#1b6e4f", "#8be8b8", "M-.82-.82H.82V.82H-.82Z"),
    SideStyle("#9a5fd6", "#62379c", "#d3aeff", _ring(6, 0)),
    SideStyle("#e2702c", "#9c431b", "#ffb583", _ring(10, inner=0.68, radius=1.15)),
    SideStyle("#27a9b8", "#186c82", "#92ecf2", "M-1.12-.82H1.12L0 1.15Z"),
    SideStyle("#8c8f9c", "#55586a", "#dfe2ea", "M-.5-1H.5V-.5H1V.5H.5V1H-.5V.5H-1V-.5H-.5Z"),
)


def side_style(side: int) -> SideStyle:
    return SIDE_STYLES[(side - 1) % len(SIDE_STYLES)]
