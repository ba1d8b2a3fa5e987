"""Synthesise the game's sounds as mono 16-bit WAV files. The noise is seeded, so a rerun repeats them."""

import argparse
import wave
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22050
LOUDNESS = 0.08  # RMS of a sound's loudest tenth of a second, as a share of full scale
# These two play all the time, so they sit 6 dB under the rest.
QUIET = {"click", "step"}

# A timbre is its partials: (multiple of the pitch, strength).
Timbre = Sequence[tuple[float, float]]
WOOD: Timbre = ((1, 1), (2.4, 0.35), (3.9, 0.12))
STEEL: Timbre = ((1, 1), (1.52, 0.6), (2.33, 0.45), (3.17, 0.25), (4.4, 0.1))
BELL: Timbre = ((1, 1), (2, 0.35), (3, 0.12), (4.2, 0.05))
HARP: Timbre = ((1, 1), (2, 0.5), (3, 0.25), (4, 0.12), (5, 0.05))


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def pitch(midi_note: int) -> float:
    return 440 * 2 ** ((midi_note - 69) / 12)


def faded(samples: Samples) -> Samples:
    """Starting and ending at silence, because a jump is heard as a click."""
    time = clock(len(samples) / RATE)
    ramp = np.minimum(time / 0.003, 1) * np.minimum(time[::-1] / 0.02, 1)
    envelope: Samples = np.sin(ramp * np.pi / 2) ** 2
    return samples * envelope


def strike(hertz: float, seconds: float, timbre: Timbre, bend: float = 1) -> Samples:
    """A struck note whose higher partials die first. Its pitch ends at `bend` times where it began."""
    time = clock(seconds)
    phase = 2 * np.pi * np.cumsum(hertz * bend ** (time / seconds)) / RATE
    note = np.zeros_like(time)
    for multiple, strength in timbre:
        note += strength * np.sin(multiple * phase) * np.exp(-5 * multiple**0.5 * time / seconds)
    return faded(note)


def noise(hertz: float, seconds: float) -> Samples:
    """Noise about an octave wide around a pitch, with a peak of 1."""
    white = np.random.default_rng(round(hertz)).standard_normal(len(clock(seconds)))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(white), 1 / RATE), 1) / hertz)
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-2 * octaves**2), len(white))
    return band / float(np.abs(band).max())


def puff(hertz: float, seconds: float) -> Samples:
    return faded(noise(hertz, seconds) * np.exp(-5 * clock(seconds) / seconds))


def whoosh(start_hertz: float, end_hertz: float, seconds: float) -> Samples:
    along = clock(seconds) / seconds
    air = noise(start_hertz, seconds) * (1 - along) + noise(end_hertz, seconds) * along
    return faded(air * np.sin(np.pi * along**0.7) ** 2)


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """The sum of parts, each given as (start in seconds, strength, samples)."""
    total = np.zeros(max(round(start * RATE) + len(samples) for start, _, samples in parts))
    for start, strength, samples in parts:
        first = round(start * RATE)
        total[first : first + len(samples)] += strength * samples
    return total


def tune(notes: Sequence[int], gap: float, ring: float, timbre: Timbre) -> Samples:
    return mix(*((index * gap, 1, strike(pitch(note), ring, timbre)) for index, note in enumerate(notes)))


def echoed(samples: Samples) -> Samples:
    return mix((0, 1, samples), (0.083, 0.22, samples), (0.191, 0.1, samples))


def dice() -> Samples:
    """Bounces that come sooner and softer as the dice settle."""
    bounces = ((0, 1100), (0.04, 1420), (0.13, 960), (0.18, 1310), (0.25, 1180), (0.3, 1500), (0.34, 1050))
    return mix(
        *(
            (start, 1 - 1.8 * start, strike(hertz, 0.05, WOOD) + 0.5 * puff(2 * hertz, 0.05))
            for start, hertz in bounces
        )
    )


def compose() -> dict[str, Samples]:
    """Every sound by name. The tuned ones share C major and A minor, so they agree when they overlap."""
    thud = mix((0, 1, strike(210, 0.22, WOOD, bend=0.4)), (0, 0.8, puff(700, 0.12)))
    latch = mix((0, 1, strike(620, 0.08, STEEL)), (0, 0.6, puff(2200, 0.04)))
    return {
        "click": strike(pitch(79), 0.06, WOOD),
        "refuse": tune((60, 57), 0.1, 0.18, HARP),
        "step": mix((0, 0.6, strike(170, 0.09, WOOD, bend=0.7)), (0, 1, puff(600, 0.1))),
        "dice": dice(),
        "swing": whoosh(1500, 450, 0.24),
        "shoot": mix((0, 1, strike(290, 0.2, HARP, bend=0.8)), (0.02, 0.5, whoosh(2400, 1300, 0.22))),
        "spell": echoed(
            mix((0, 0.7, whoosh(600, 2400, 0.45)), (0.04, 0.5, tune((69, 76, 81, 83, 88), 0.045, 0.4, BELL)))
        ),
        "hit": mix((0, 1, thud), (0, 0.5, puff(1800, 0.06))),
        "guard": mix((0, 0.7, thud), (0, 0.7, strike(392, 0.3, STEEL))),
        "evade": mix((0, 1, whoosh(800, 2200, 0.2)), (0.03, 0.12, strike(600, 0.2, BELL, bend=1.8))),
        "clash": mix(
            (0, 0.8, strike(880, 0.4, STEEL)),
            (0, 0.8, puff(2800, 0.06)),
            (0.06, 1, strike(1047, 0.55, STEEL)),
        ),
        "heal": echoed(tune((72, 76, 79, 84), 0.09, 0.6, BELL)),
        "fall": mix((0, 0.6, strike(330, 0.4, HARP, bend=0.45)), (0.2, 1, thud), (0.34, 0.4, thud)),
        "speech": mix((0, 1, strike(pitch(72), 0.09, WOOD)), (0, 0.4, whoosh(1800, 2600, 0.09))),
        "door": mix((0, 0.6, latch), (0.08, 0.5, strike(150, 0.45, HARP, bend=1.5)), (0.4, 0.8, thud)),
        "chest": mix((0, 1, latch), (0.1, 0.5, strike(240, 0.25, HARP, bend=1.4))),
        "lever": mix(*((0.06 * n, 0.5, latch) for n in range(4)), (0.28, 1, thud)),
        "gift": tune((79, 84, 88), 0.07, 0.4, BELL),
        "alarm": tune((76, 81), 0.07, 0.25, STEEL),
        "arrival": tune((57, 64), 0.16, 0.45, HARP),
        "rumble": mix((0, 1, whoosh(260, 110, 0.7)), (0.05, 0.5, thud), (0.3, 0.3, thud)),
        "round": echoed(tune((55, 67), 0.01, 1.0, BELL)),
        "handover": echoed(tune((67, 72), 0.14, 0.55, BELL)),
        "victory": echoed(
            mix(
                (0, 1, tune((60, 64, 67, 72, 67), 0.13, 0.45, HARP)),
                (0.7, 0.7, tune((48, 64, 67, 72, 76), 0.02, 1.5, HARP)),
            )
        ),
        "defeat": echoed(
            mix((0, 1, tune((64, 62, 60), 0.28, 0.8, HARP)), (0.9, 0.7, tune((45, 52, 57), 0.04, 1.5, HARP)))
        ),
    }


def loudness(samples: Samples) -> float:
    window = RATE // 10
    return float(np.sqrt(np.convolve(samples**2, np.ones(window) / window).max()))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-o", "--out", type=Path, default=FOLDER, help="folder (default: assets/sounds)")
    folder = parser.parse_args(arguments).out
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in compose().items():
        gain = LOUDNESS / loudness(samples) * (0.5 if name in QUIET else 1)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(np.round(np.clip(samples * gain, -1, 1) * 32767).astype(np.int16).tobytes())


if __name__ == "__main__":
    main()
