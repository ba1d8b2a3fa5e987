"""SVG shapes in the game's flat, inked style. A square is 100 units on a side."""

import io
import math
from random import Random

import pygame

TILE = 128
INK = "#231a2e"
GOLD, BRASS, BONE = "#f2c14e", "#b9802f", "#f3e9d2"
WOOD, DARK_WOOD, PALE_WOOD = "#93603a", "#5e3b2b", "#c49a64"

Tones = tuple[str, str, str]  # shade, base, light
STONE: Tones = ("#7d7690", "#aaa3a8", "#d9d0bf")


def render(body: str, squares: int = 1) -> pygame.Surface:
    """A picture `squares` on a side, with the square (0, 0) to (100, 100) at its centre."""
    side, margin = 100 * squares, 50 * (squares - 1)
    text = (
        f'<svg viewBox="0 0 {side} {side}" stroke-linejoin="round" stroke-linecap="round">'
        f"{moved(body, margin, margin)}</svg>"
    )
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), (TILE * squares, TILE * squares))


def moved(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) rotate({turn:.0f}) scale({scale:.2f})">{body}</g>'


def box(x: float, y: float, w: float, h: float, colour: str, r: float = 0, alpha: float = 1) -> str:
    return f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{r}" fill="{colour}" opacity="{alpha}"/>'


def fill(d: str, colour: str, alpha: float = 1) -> str:
    return f'<path d="{d}" fill="{colour}" opacity="{alpha}"/>'


def line(d: str, colour: str = INK, width: float = 2.2, alpha: float = 1) -> str:
    return f'<path d="{d}" fill="none" stroke="{colour}" stroke-width="{width}" opacity="{alpha}"/>'


def solid(d: str, colour: str, *details: str, ink: str = INK) -> str:
    """A flat fill, its shades and highlights, then the outline."""
    return fill(d, colour) + "".join(details) + line(d, ink)


def rod(d: str, colour: str, width: float) -> str:
    return line(d, INK, width + 4) + line(d, colour, width)


def oval(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx} {y}a{rx} {ry} 0 1 0 {2 * rx} 0a{rx} {ry} 0 1 0 {-2 * rx} 0Z"


def shadow(x: float, y: float, rx: float, ry: float) -> str:
    return fill(oval(x, y, rx, ry), INK, 0.28)


def glow(colour: str, radius: float, alpha: float) -> str:
    stops = "".join(
        f'<stop offset="{at}%" stop-color="{colour}" stop-opacity="{alpha * part:.2f}"/>'
        for at, part in ((0, 1), (30, 0.62), (65, 0.18), (100, 0))
    )
    return (
        f'<defs><radialGradient id="g" cx="50%" cy="50%" r="50%">{stops}</radialGradient></defs>'
        f'<circle cx="50" cy="50" r="{radius}" fill="url(#g)"/>'
    )


def scallop(rng: Random, x: float, y: float, rx: float, ry: float, lobes: int) -> str:
    """A cloud-like outline, for foliage."""
    turns = [math.tau * (i + rng.uniform(-0.2, 0.2)) / lobes for i in range(lobes)]
    points = [f"{x + rx * math.cos(a):.1f} {y + ry * math.sin(a):.1f}" for a in turns]
    r = rx * 3.5 / lobes
    return f"M{points[-1]}" + "".join(f"A{r:.1f} {r:.1f} 0 0 1 {p}" for p in points) + "Z"


def puddle(rng: Random, x: float, y: float, rx: float, ry: float, bends: int = 9) -> str:
    """A smooth, uneven outline."""
    ring = [(math.tau * i / bends, rng.uniform(0.62, 1.1)) for i in range(bends)]
    points = [(x + rx * far * math.cos(a), y + ry * far * math.sin(a)) for a, far in ring]
    d = f"M{(points[-1][0] + points[0][0]) / 2:.1f} {(points[-1][1] + points[0][1]) / 2:.1f}"
    for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1], strict=True):
        d += f"Q{ax:.1f} {ay:.1f} {(ax + bx) / 2:.1f} {(ay + by) / 2:.1f}"
    return d + "Z"


def rock(rng: Random, x: float, y: float, scale: float, tones: Tones = STONE) -> str:
    """A faceted stone, about 30 units across at scale 1."""
    shade, base, light = tones
    a, b, c = (rng.randint(-3, 3) for _ in range(3))
    top = f"{-11 + a} -9 {2 + b} -14 14 {-6 + c}"
    outline = f"M-15 6L{top} 16 7 2 11Z"
    body = (
        shadow(2, 8, 18, 6)
        + fill(outline, base)
        + fill(f"M3 0L14 {-6 + c} 16 7 2 11Z", shade)
        + fill(f"M{top} 3 0-9-1Z", light)
        + line(outline, "#332b42", 2 / scale)
    )
    return moved(body, x, y, scale)
