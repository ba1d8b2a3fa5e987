"""How figures move: the clips of each type of body, from assets/clips.yaml."""

from functools import cache
from typing import Literal, NamedTuple, get_args

from game.content.folders import ASSETS
from game.content.yaml.reader import read_yaml

ClipName = Literal[
    "idle", "walk", "melee", "shoot", "cast", "guard", "evade", "hit", "stumble", "fall", "prone", "cheer"
]
CLIPS: tuple[ClipName, ...] = get_args(ClipName)
LOOPS: tuple[ClipName, ...] = ("idle", "walk", "prone", "cheer")
# The body of a figure that has no parts, and the part that is the whole of any figure.
PLAIN, WHOLE = "plain", "figure"
# Each clip is drawn as this many frames, and one that does not loop has one more, for its end.
STEPS = 12


class Transform(NamedTuple):
    """How a part departs from the drawing, about its pivot. The head of clips.yaml gives the units."""

    turn: float = 0
    x: float = 0
    y: float = 0
    wide: float = 0
    tall: float = 0
    hide: float = 0


class Clip(NamedTuple):
    """`tracks` has the keys of each "PART.CHANNEL". `ms` is the length of a loop."""

    tracks: dict[str, list[float]]
    loops: bool
    ms: int

    def frame(self, phase: float) -> int:
        return int(phase * STEPS) % STEPS if self.loops else round(phase * STEPS)

    def moves(self, frame: int) -> dict[str, Transform]:
        found: dict[str, dict[str, float]] = {}
        for track, keys in self.tracks.items():
            part, channel = track.split(".")
            found.setdefault(part, {})[channel] = _between(keys, frame / STEPS, self.loops)
        return {part: Transform(**channels) for part, channels in found.items()}


@cache
def bodies() -> dict[str, dict[ClipName, Clip]]:
    """Every clip of every type of body."""
    found: dict[str, dict[ClipName, Clip]] = {}
    written = read_yaml(ASSETS / "clips.yaml", dict[str, dict[str, str | dict[str, list[float]]]])
    for body, entry in written.items():
        like, clips = found.get(str(entry.get("like")), {}), {}
        for name in CLIPS:
            own, base = entry.get(name, {}), like.get(name, Clip({}, name in LOOPS, 0))
            assert isinstance(own, dict)
            tracks = base.tracks | own
            ms = int(tracks.pop("ms", [base.ms])[0])
            clips[name] = Clip({track: keys for track, keys in tracks.items() if keys}, base.loops, ms)
        found[body] = clips
    return found


def parts_of(body: str) -> set[str]:
    """Those that any of its clips moves."""
    return {track.split(".")[0] for clip in bodies()[body].values() for track in clip.tracks} - {WHOLE}


def _between(keys: list[float], phase: float, loops: bool) -> float:
    """A smooth curve through evenly spaced keys, which never swings past one."""
    keys = [keys[-1], *keys, keys[0], keys[1 % len(keys)]] if loops else [keys[0], *keys, keys[-1], keys[-1]]
    spans = len(keys) - (3 if loops else 4)
    index, t = divmod(phase * spans, 1)
    before, start, end, after = keys[int(index) : int(index) + 4]
    rise = end - start
    leaving, arriving = (
        2 * step * rise / (step + rise) if step * rise > 0 else 0 for step in (start - before, after - end)
    )
    return start + rise * t * t * (3 - 2 * t) + t * (1 - t) * (leaving * (1 - t) - arriving * t)
