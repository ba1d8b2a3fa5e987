"""The bundled music, by measurement: nobody has listened to it."""

from functools import cache

import numpy as np
import pytest
import soundfile

from tools.make_sounds import pitch
from tools.music.__main__ import ECHO_SECONDS, FOLDER, LEVEL, perform
from tools.music.instruments import RATE
from tools.music.pieces import PIECES
from tools.music.score import Part, Piece, Section, chord_at

LOOPS = [name for name, piece in PIECES.items() if piece.loops]


@cache
def stereo(name):
    samples, rate = soundfile.read(FOLDER / f"{name}.ogg", dtype="float32")
    assert rate == RATE
    return samples


@pytest.fixture(scope="module", autouse=True)
def forget_the_samples():
    yield
    stereo.cache_clear()


def mono(name):
    return (stereo(name)[:, 0] + stereo(name)[:, 1]) / 2


def decibels(samples):
    return 20 * np.log10(np.sqrt(np.mean(samples**2, axis=-1)) / LEVEL)


def cents_off(samples, hertz):
    """How far the strongest frequency within a tone of `hertz` lies from it."""
    size = 1 << 17
    spectrum = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), size))
    low, high = (round(hertz * 2 ** (steps / 12) * size / RATE) for steps in (-1.5, 1.5))
    return 1200 * np.log2((low + spectrum[low:high].argmax()) * RATE / size / hertz)


def jolt(samples):
    """How far the first sample lies from where the last two were heading, in decibels of full scale."""
    return 20 * np.log10(np.abs(samples[0] - 2 * samples[-1] + samples[-2]).max())


def test_the_files_are_the_pieces_and_are_small():
    assert {file.name for file in FOLDER.iterdir()} == {f"{name}.ogg" for name in PIECES}
    assert sum(file.stat().st_size for file in FOLDER.iterdir()) < 3_500_000
    assert len(LOOPS) >= 4 and all(PIECES[name].seconds >= 60 for name in LOOPS)


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_is_as_loud_as_the_others_and_does_not_clip(name):
    samples, piece = stereo(name), PIECES[name]
    assert len(samples) == round((piece.seconds + (0 if piece.loops else ECHO_SECONDS)) * RATE)
    assert np.abs(samples).max() < 0.7
    assert decibels(samples.T) == pytest.approx([0, 0], abs=0.5)
    stretches = decibels(mono(name)[: int(piece.seconds) // 3 * 3 * RATE].reshape(-1, 3 * RATE))
    assert stretches.min() > -8 and stretches.max() < 4


@pytest.mark.parametrize("name", PIECES)
def test_the_long_notes_of_the_melodies_are_in_the_file_and_in_tune(name):
    piece, samples = PIECES[name], mono(name)
    notes = [note for part, _, notes in piece.parts() if part.is_melody for note in notes]
    long = [note for note in notes if note.length * piece.quaver > 0.7]
    errors = []
    for note in long[:: 1 + len(long) // 30]:
        first = round((note.start * piece.quaver + 0.1) * RATE)
        errors.append(cents_off(samples[first : first + RATE * 6 // 10], pitch(note.pitch)))
    assert len(errors) >= 5
    assert abs(np.median(errors)) < 2 and np.abs(errors).max() < 12


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_click_and_no_gap_at_its_seam(name):
    samples = mono(name)
    assert jolt(stereo(name)) < -50
    assert decibels(np.stack([samples[-RATE // 50 :], samples[: RATE // 50]])).min() > -14


def test_a_loop_cut_short_would_be_noticed():
    assert jolt(stereo("title")[:-100]) > -40


@pytest.mark.parametrize("name", sorted(PIECES.keys() - LOOPS))
def test_a_short_piece_starts_and_ends_in_silence(name):
    assert np.abs(stereo(name)[np.r_[:40, -2000:0]]).max() < 0.003


def test_the_stored_piece_is_what_the_tool_makes():
    made, stored = perform(PIECES["victory"]), stereo("victory")
    assert decibels((made - stored).ravel()) < -15


@pytest.mark.parametrize("name", PIECES)
def test_a_melody_is_in_its_chord_on_every_beat(name):
    piece = PIECES[name]
    clashes = [
        (note.instrument, note.start / piece.bar + 1)
        for part, chords, notes in piece.parts()
        for note in notes
        if part.is_melody
        and note.start % piece.bar in piece.beats
        and note.length > 1
        and note.pitch % 12 not in {string % 12 for string in chord_at(chords, note.start).strings}
    ]
    assert not clashes


@pytest.mark.parametrize(("melody", "cause"), [("C4:4 | D4:3", "not 4 quavers"), ("C4:4", "has 1 bars")])
def test_a_miscounted_score_is_refused(melody, cause):
    piece = Piece(120, 4, (0,), [Section("C | G", [Part("flute", melody)])])
    with pytest.raises(ValueError, match=cause):
        list(piece.parts())
