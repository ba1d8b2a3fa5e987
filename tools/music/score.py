"""The notation that the pieces are written in.

Time is counted in quavers, and `|` ends a bar. `A4:3` is a note three quavers long, `A4` lasts one, and `-`
is a rest. A bar of harmony holds chords of equal length, such as `Dm` or `F C/E`. An accompaniment is one
bar of digits, which pick strings of the chord: 0 is its bass, then come its fifth, octave, tenth, twelfth
and double octave.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_LOWEST_BASS, _LOWEST_HELD = 40, 53


class Note(NamedTuple):
    instrument: str
    start: float
    length: float
    pitch: int
    strength: float


class Chord(NamedTuple):
    start: int
    length: int
    strings: tuple[int, ...]


class Part(NamedTuple):
    """A melody, an accompaniment or, with no `text`, the chords held."""

    instrument: str
    text: str = ""
    strength: float = 1
    octave: int = 0

    @property
    def is_melody(self) -> bool:
        return any(sign in _SEMITONES for sign in self.text)


class Section(NamedTuple):
    harmony: str
    parts: Sequence[Part]


@dataclass(frozen=True)
class Piece:
    """`beats` are the quavers of a bar that are stressed."""

    quavers_a_minute: int
    bar: int
    beats: tuple[int, ...]
    sections: Sequence[Section]
    loops: bool = True

    @property
    def quaver(self) -> float:
        return 60 / self.quavers_a_minute

    @property
    def seconds(self) -> float:
        return sum(len(section.harmony.split("|")) for section in self.sections) * self.bar * self.quaver

    def parts(self) -> Iterator[tuple[Part, list[Chord], list[Note]]]:
        """Each part of each section, with the chords under it. Raises ValueError for a miscounted bar."""
        start = 0
        for section in self.sections:
            chords = list(self._chords(section.harmony, start))
            for part in section.parts:
                yield part, chords, list(self._notes(part, chords))
            start = chords[-1].start + chords[-1].length

    def _chords(self, harmony: str, start: int) -> Iterator[Chord]:
        for bar in harmony.split("|"):
            for name in bar.split():
                length = self.bar // len(bar.split())
                yield Chord(start, length, _strings(name))
                start += length

    def _notes(self, part: Part, chords: list[Chord]) -> Iterator[Note]:
        start, end = chords[0].start, chords[-1].start + chords[-1].length
        if not part.text:
            # Keeping every note within one octave moves each voice by the least step.
            for chord in chords:
                for pitch in sorted({_from(_LOWEST_HELD, pitch) for pitch in chord.strings}):
                    yield Note(part.instrument, chord.start, chord.length, pitch, part.strength)
            return
        count = (end - start) // self.bar
        bars = part.text.split("|") if part.is_melody else [part.text] * count
        if len(bars) != count:
            raise ValueError(f"'{part.text}' has {len(bars)} bars, and its harmony has {count}")
        for bar in bars:
            tokens = [(name, int(size or 1)) for name, _, size in (t.partition(":") for t in bar.split())]
            if sum(length for _, length in tokens) != self.bar:
                raise ValueError(f"the bar '{bar.strip()}' is not {self.bar} quavers long")
            for name, length in tokens:
                if name != "-":
                    pitch = chord_at(chords, start).strings[int(name)] if name.isdigit() else _pitch(name)
                    stress = 1 if start % self.bar == 0 else 0.9 if start % self.bar in self.beats else 0.76
                    pitch += 12 * part.octave
                    yield Note(part.instrument, start, length, pitch, part.strength * stress)
                start += length


def chord_at(chords: Sequence[Chord], time: float) -> Chord:
    return next(chord for chord in reversed(chords) if chord.start <= time)


def _pitch(name: str) -> int:
    """As a MIDI note number."""
    return 12 * (int(name[1]) + 1) + _SEMITONES[name[0]]


def _from(lowest: int, pitch: int) -> int:
    return lowest + (pitch - lowest) % 12


def _strings(name: str) -> tuple[int, ...]:
    chord, _, bass = name.partition("/")
    root = _from(_LOWEST_BASS, _SEMITONES[chord[0]])
    third = 3 if chord.endswith("m") else 4
    lowest = _from(_LOWEST_BASS, _SEMITONES[bass]) if bass else root
    return lowest, root + 7, root + 12, root + 12 + third, root + 19, root + 24
