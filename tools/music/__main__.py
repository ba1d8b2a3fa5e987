"""Play the scores on synthesised instruments, and write them as Ogg Vorbis files."""

import argparse
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from tools.make_sounds import Samples, pitch
from tools.music.instruments import INSTRUMENTS, RATE, clock
from tools.music.pieces import PIECES
from tools.music.score import Piece, chord_at

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "music"
LEVEL = 0.07  # RMS of each channel of a piece, as a share of full scale
ECHO_SECONDS = 2.5
_LARGEST_STEP = 0.0025


@cache
def _note(instrument: str, midi_note: int, seconds: float) -> Samples:
    return INSTRUMENTS[instrument].play(pitch(midi_note), seconds)


def perform(piece: Piece) -> Samples:
    """In stereo. What rings on past the end of a loop is heard at its start, so that it has no seam."""
    rng = np.random.default_rng(0)
    count = round((piece.seconds + (0 if piece.loops else ECHO_SECONDS)) * RATE)
    dry = np.zeros((count, 2))
    for _, chords, notes in piece.parts():
        for note in notes:
            instrument, chord = INSTRUMENTS[note.instrument], chord_at(chords, note.start)
            length = chord.start + chord.length - note.start if instrument.rings else note.length
            samples = _note(note.instrument, note.pitch, length * piece.quaver)
            # No player is exactly on time, or plays two notes alike.
            first = round((note.start * piece.quaver + rng.uniform(0.004, 0.016)) * RATE)
            gain = instrument.gain * note.strength * rng.uniform(0.92, 1.08)
            angle = (instrument.pan + 1) * np.pi / 4
            places = (first + np.arange(len(samples))) % count
            dry[places] += np.outer(gain * samples, (np.cos(angle), np.sin(angle)))
    wet = np.stack([_in_a_hall(dry[:, side], rng) for side in (0, 1)], axis=1)
    gains: Samples = LEVEL / np.sqrt(np.mean(wet**2, axis=0))
    return wet * gains


def _in_a_hall(dry: Samples, rng: np.random.Generator) -> Samples:
    """With the echo of a stone room, which swallows high notes first. The echo wraps round the end."""
    time = clock(ECHO_SECONDS * 0.7)
    white, hertz = np.fft.rfft(rng.standard_normal(len(time))), np.fft.rfftfreq(len(time), 1 / RATE)
    echo = np.zeros_like(time)
    for low, high, ring in ((150, 900, 0.27), (900, 2800, 0.2), (2800, 7000, 0.1)):
        echo += np.fft.irfft(white * ((low <= hertz) & (hertz < high)), len(time)) * np.exp(-time / ring)
    echo *= np.clip((time - 0.02) / 0.03, 0, 1)
    # Kept well under the direct sound, since an echo as strong would cancel some held notes.
    echo *= 0.36 / np.sqrt(np.mean(np.abs(np.fft.rfft(echo)[(hertz > 150) & (hertz < 900)]) ** 2))
    echo[0] = 1
    return np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(echo, len(dry)), len(dry))


def _write(samples: Samples, path: Path) -> None:
    """Vorbis errs differently at a file's two ends, so the cut is moved by milliseconds until they meet."""
    for shift in range(0, RATE // 20, 50):
        shifted = np.roll(samples, shift, axis=0)
        with soundfile.SoundFile(path, "w", RATE, 2, compression_level=0.8) as file:
            # The encoder takes its working space from the stack, and a whole piece overflows that.
            for first in range(0, len(samples), RATE):
                file.write(shifted[first : first + RATE])
        stored = soundfile.read(path)[0]
        if np.abs(stored[0] - 2 * stored[-1] + stored[-2]).max() < _LARGEST_STEP:
            return
    raise ValueError(f"{path.name} clicks wherever it is cut")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PIECES, help="one piece (default: all)")
    parser.add_argument("-o", "--out", type=Path, default=FOLDER, help="folder (default: assets/music)")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for name in [args.only] if args.only else PIECES:
        samples, path = perform(PIECES[name]), args.out / f"{name}.ogg"
        _write(samples, path)
        print(f"{path.name}: {len(samples) / RATE:.0f} s, {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
