"""What the campaign's forge, stair, abbey and market need: stone steps, a smith's gear and spiders' work."""

from random import Random

from tools.tileset.pen import BONE, BRASS, GOLD, INK, box, fill, glow, line, moved, oval, rock, shadow, solid
from tools.tileset.sheet import Sheet, variants

IRON = "#3d3a52", "#5d5a78", "#8e8cab"
COAL = "#231a2e", "#38304a", "#5a5070"
SILK = "#e9edf5"


def steps(rng: Random) -> str:
    """Shading alone, so that they take the colour of any floor."""
    out = ""
    for y in 0, 33.3, 66.6:
        out += box(0, y, 100, 3, BONE, alpha=0.3) + box(0, y + 22, 100, 11.4, INK, alpha=0.3)
        out += line(f"M{rng.randint(10, 90)} {y + 22}v11", INK, 1.2, 0.3)
    return out


def anvil(_: Random) -> str:
    shade, base, light = IRON
    body = "M6 30H88V44Q66 46 66 58L78 74H30L42 58Q40 48 30 47Q12 44 6 30Z"
    top = fill("M8 31H87V37H12Z", light) + fill("M58 46H76Q66 50 66 58L77 73H62Z", shade)
    return shadow(55, 86, 38, 9) + solid("M26 72H82V88H26Z", "#6b4a35") + solid(body, base, top)


def coal(rng: Random) -> str:
    lumps = (50, 40), (38, 54), (62, 54), (26, 70), (74, 70), (50, 70)
    shovel = line("M84 10L70 52", INK, 8) + line("M84 10L70 52", BRASS, 4)
    return shadow(52, 78, 42, 13) + shovel + "".join(rock(rng, x, y, 1, COAL) for x, y in lumps)


def ember(_: Random) -> str:
    bowl = solid("M40 70H60L68 88H32Z", IRON[1]) + solid("M20 52H80Q76 74 50 74Q24 74 20 52Z", BRASS)
    heart = solid("M32 52L36 32L50 22L66 32L69 52Z", "#e8642c", fill("M42 50L44 37L52 32L60 40V50Z", GOLD))
    return shadow(52, 88, 28, 7) + glow(GOLD, 50, 0.8) + heart + bowl


def cobweb(rng: Random) -> str:
    spokes = "".join(moved(line("M0 0H47", SILK, 1.2, 0.7), 0, 0, 1, turn) for turn in range(0, 360, 45))
    rings = "".join(
        moved(line(f"M{r} 0Q{r * 0.8} {r * 0.33} {r * 0.71} {r * 0.71}", SILK, 1.2, 0.7), 0, 0, 1, turn)
        for turn in range(0, 360, 45)
        for r in (14, 27, 40)
    )
    return moved(spokes + rings, 50, 50, 1, rng.randrange(45))


def cocoon(rng: Random) -> str:
    boots = solid("M34 78H48V92H28Z", "#6b4a35") + solid("M52 78H66L72 92H52Z", "#6b4a35")
    threads = "".join(line(f"M29 {y}L71 {y + rng.choice((-7, 7))}", "#9aa3bd", 1.6) for y in range(44, 72, 7))
    face = solid(oval(50, 28, 13, 7), "#f0c39a") + fill(oval(45, 28, 2, 2.6) + oval(55, 28, 2, 2.6), INK)
    return cobweb(rng) + shadow(52, 90, 28, 7) + boots + solid(oval(50, 46, 24, 39), SILK, threads) + face


def story() -> Sheet:
    tiles = variants("steps", None, 3, steps) + variants("anvil", "wall", 1, anvil)
    tiles += variants("coal", "rough", 2, coal) + variants("ember", "wall", 1, ember)
    return Sheet(
        "story", tiles + variants("cobweb", "rough", 3, cobweb) + variants("cocoon", None, 2, cocoon), 6
    )
