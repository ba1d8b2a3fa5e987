"""Instruments made of sine waves and noise. Each turns hertz and seconds into a note."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from tools.make_sounds import Samples

RATE = 44100
_HIGHEST_PARTIAL = 7000


class Instrument(NamedTuple):
    """`pan` runs from -1, left, to 1. A plucked string `rings` until the chord changes."""

    play: Callable[[float, float], Samples]
    gain: float
    pan: float
    rings: bool = False


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _shaped(samples: Samples, attack: float, release: float) -> Samples:
    time = np.arange(len(samples)) / RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    envelope: Samples = np.sin(ramp * np.pi / 2) ** 2
    return samples * envelope


def _noise(hertz: float, count: int, octaves: float) -> Samples:
    """A band of noise around a pitch, with an RMS of 1."""
    white = np.random.default_rng(round(hertz)).standard_normal(count)
    away = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / hertz) / octaves
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-(away**2)), count)
    return band / float(band.std())


def _plucked(hertz: float, seconds: float, *, place: float, slope: float, ring: float) -> Samples:
    """A string plucked at `place` along it. High strings and high partials die first."""
    time, note = clock(seconds + 0.25), np.zeros(len(clock(seconds + 0.25)))
    for n in range(1, min(16, int(_HIGHEST_PARTIAL / hertz)) + 1):
        strength = np.sin(np.pi * n * place) / np.sin(np.pi * place) / n**slope
        decay = (hertz / 220) ** 0.4 * (0.65 + 0.35 * n) / ring
        # A string swings in two planes: one is loud and brief, the other lingers a shade off its pitch.
        for share, speed, detune in ((0.65, 2.2, 1), (0.35, 0.8, 1.0004)):
            wave = np.sin(2 * np.pi * n * hertz * detune * time)
            note += share * strength * wave * np.exp(-speed * decay * time)
    finger = 0.03 * _noise(1200, len(time), 1) * np.exp(-time / 0.008)
    return _shaped(note + finger, 0.004, 0.25)


def _bell(hertz: float, seconds: float) -> Samples:
    time = clock(max(seconds, 0.9) + 0.6)
    note = np.zeros_like(time)
    for multiple, strength, ring in ((1, 1, 0.9), (2, 0.22, 0.5), (4, 0.1, 0.18), (5.4, 0.04, 0.07)):
        note += strength * np.sin(2 * np.pi * multiple * hertz * time) * np.exp(-time / ring)
    return _shaped(note, 0.003, 0.6)


def _held(
    hertz: float,
    seconds: float,
    *,
    partials: Sequence[float],
    attack: float,
    release: float,
    vibrato: float,
    breath: float,
    speed: float = 5,
) -> Samples:
    """A blown or bowed note. Its vibrato, in cents, comes in late, and it brightens as it swells."""
    time = clock(seconds + release * 0.7)
    cents = vibrato * np.clip((time - 0.25) / 0.5, 0, 1) * np.sin(2 * np.pi * speed * time)
    phase = 2 * np.pi * np.cumsum(hertz * 2 ** (cents / 1200)) / RATE
    swell = _shaped(0.82 + 0.18 * np.sin(np.pi * (time / time[-1]) ** 0.7), attack, release)
    note: Samples = breath * _noise(2 * hertz, len(time), 0.8) * swell * (1 + 2 * np.exp(-time / 0.06))
    for n, strength in enumerate(partials, 1):
        note += strength / (1 + (n * hertz / 2600) ** 3) * np.sin(n * phase) * swell ** (0.75 + 0.25 * n)
    return note


_BOWED = (1, 0.62, 0.42, 0.22, 0.24, 0.14, 0.1, 0.06, 0.05, 0.03)


def _strings(hertz: float, seconds: float) -> Samples:
    """Three players, never quite together."""
    bow = partial(_held, partials=_BOWED[:6], attack=0.45, release=0.5, vibrato=6, breath=0)
    players = ((-5, 0.45, 4.6), (0, 1, 5.1), (4, 0.4, 5.7))
    notes = [
        share * bow(hertz * 2 ** (cents / 1200), seconds, speed=speed) for cents, share, speed in players
    ]
    return notes[0] + notes[1] + notes[2]


def _drum(_hertz: float, _seconds: float, *, skin: float, ring: float, rattle: float) -> Samples:
    """Tuned to `skin`, whatever the chord."""
    time = clock(6 * ring)
    phase = 2 * np.pi * np.cumsum(skin * (1 + 0.5 * np.exp(-time / 0.02))) / RATE
    note = rattle * _noise(9 * skin, len(time), 1.2) * np.exp(-3 * time / ring)
    for multiple, strength in ((1, 1), (1.59, 0.45), (2.14, 0.3), (2.65, 0.15)):
        note += strength * np.sin(multiple * phase) * np.exp(-multiple * time / ring)
    return _shaped(note, 0.003, ring)


_FLUTE, _HORN = (1, 0.24, 0.13, 0.035, 0.02), (1, 0.7, 0.4, 0.2, 0.1, 0.05, 0.02)
INSTRUMENTS = {
    "harp": Instrument(partial(_plucked, place=0.3, slope=1.6, ring=1.5), 1.0, -0.35, rings=True),
    "lute": Instrument(partial(_plucked, place=0.17, slope=1.55, ring=0.9), 0.95, 0.3),
    "bass": Instrument(partial(_plucked, place=0.25, slope=1.9, ring=0.7), 0.7, 0),
    "bell": Instrument(_bell, 0.7, 0.45),
    "flute": Instrument(
        partial(_held, partials=_FLUTE, attack=0.06, release=0.12, vibrato=9, breath=0.014), 0.7, 0.15
    ),
    "horn": Instrument(
        partial(_held, partials=_HORN, attack=0.06, release=0.14, vibrato=3, breath=0.004), 0.6, -0.15
    ),
    "viol": Instrument(
        partial(_held, partials=_BOWED, attack=0.09, release=0.16, vibrato=10, breath=0.008), 0.6, -0.1
    ),
    "strings": Instrument(_strings, 0.11, 0.1),
    "drum": Instrument(partial(_drum, skin=82.4, ring=0.11, rattle=0.07), 1.0, 0),
    "tabor": Instrument(partial(_drum, skin=220, ring=0.04, rattle=0.35), 0.45, -0.5),
}
