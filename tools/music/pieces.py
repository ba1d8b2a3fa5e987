"""The scores. All keep to the white keys, as the sound effects do, in one mode of them or another.

The title's opening, a rising fifth and a turn, comes back darkened in the last stand, in the major for
victory, and upside down for defeat.
"""

from tools.music.score import Part, Piece, Section


def _title() -> Piece:
    """D Dorian, broad. A flute has the theme, a viol answers, and a horn brings it back under a descant."""
    harmony = "Dm | C | F G | Am | Dm | F C | G Am | Dm"
    theme = """D4:2 A4:3 G4 A4:2 | C5:3 B4 G4:4 | A4:2 C5:2 D5:3 B4 | A4:6 -:2 |
               D4:2 A4:3 G4 A4:2 | C5:2 F5:2 E5:3 C5 | D5:2 B4:2 C5 A4 E4:2 | D4:6 -:2"""
    descant = """-:4 F5:4 | E5:6 D5 E5 | F5:2 A5:2 B5:2 G5:2 | E5:2 C5 D5 E5:4 |
                 F5:6 E5 F5 | A5:4 G5:4 | B5:2 G5:2 E5:2 C5:2 | D5:6 -:2"""
    answer = """A4:3 G4 F4:2 C4:2 | E4:3 F4 G4:4 | F4:3 E4 D4:2 A3:2 | C4:3 D4 E4:4 |
                F4:2 A4:2 C5:3 A4 | G4:3 F4 E4:2 C4:2 | D4:3 E4 D4:2 B3:2 | C4:2 B3:2 A3:4"""
    chimes = "-:8 | -:4 E5 G5 C6:2 | -:8 | -:4 C5 E5 A5:2 | -:8 | -:8 | -:4 G5:2 D5:2 | E5:8"
    rising, rocking = Part("harp", "0 1 2 3 0 2 3 4", 0.6), Part("harp", "0 1 3 4 5 4 3 2", 0.55)
    opening = Part("bell", "D5:2 A5:6 | -:2 G5:2 D5:4", 0.6)
    return Piece(
        152,
        8,
        (0, 4),
        [
            Section("Dm | G", [rocking, opening, Part("strings", strength=0.6)]),
            Section(harmony, [rising, Part("flute", theme)]),
            Section(
                "F | C | Dm | Am | F | C/E | G | Am",
                [rocking, Part("viol", answer), Part("bell", chimes, 0.55), Part("bass", "0:8", 0.6)],
            ),
            Section(
                harmony,
                [
                    rising,
                    Part("horn", theme),
                    Part("flute", descant, 0.6),
                    Part("strings"),
                    Part("bass", "0:4 0:4", 0.7),
                    Part("drum", "0:6 0:2", 0.4),
                ],
            ),
        ],
    )


def _camp() -> Piece:
    """G Mixolydian, a slow waltz by the fire. A lute sings it, and a flute joins in."""
    opening = "B4:3 C5 D5:2 | E5:4 G5:2 | D5:3 B4 G4:2 | A4:6 | B4:3 C5 D5:2 |"
    asks = opening + "E5:2 G5:2 E5:2 | C5:3 A4 F4:2 | A4:6"
    answers = opening + "G5:3 E5 B4:2 | C5:2 A4:2 F4:2 | G4:6"
    adorned = """B4:2 A4 B4 C5 D5 | E5:2 C5 E5 G5 E5 | D5:2 C5 B4 A4 G4 | A4:3 C5 A4 F4 |
                 G4 A4 B4 C5 D5:2 | E5 F5 G5:2 E5:2 | C5 D5 C5 A4 F4 G4 | A4:6"""
    middle = """E5:2 G5:3 E5 | E5:2 D5:2 C5:2 | B4:2 D5:3 B4 | A4:4 -:2 |
                E5:2 G5:3 B5 | G5:3 A5 G5:2 | E5:3 D5 C5:2 | A4:2 C5:2 A4:2"""
    below = "G4:4 F4:2 | E4:6 | G4:4 D4:2 | C4:2 F4:2 E4:2 | D4:6 | E4:4 G4:2 | F4:2 C4:4 | B3:6"
    open_end, closed_end = "G | C | G | F | G | C | F | Dm", "G | C | G | F | G | Em | F | G"
    waltz = [Part("harp", "0:2 2:2 2:2", 0.55), Part("harp", "-:2 3:2 3:2", 0.4)]
    flowing = Part("harp", "0 1 2 3 4 3", 0.5)
    return Piece(
        168,
        6,
        (0,),
        [
            Section(open_end, [*waltz, Part("lute", asks)]),
            Section(closed_end, [*waltz, Part("lute", answers), Part("viol", below, 0.4)]),
            Section(
                "Em | C | G | Dm | Em | C | Am | F",
                [flowing, Part("flute", middle, 0.7), Part("strings", strength=0.5)],
            ),
            Section(open_end, [*waltz, Part("lute", adorned, 0.9)]),
            Section(closed_end, [flowing, Part("flute", answers, 0.7), Part("viol", below, 0.45)]),
            Section("C | G | F | F", [flowing, Part("bell", "E5:4 G5:2 | D5:6 | C5:4 F5:2 | A4:6", 0.6)]),
        ],
    )


def _battle() -> Piece:
    """A Aeolian, a march in six-eight. It is heard longest, so it thins out in the middle to rest the ear."""
    first, second = "Am | Am | G | Em | F | G | Am | Em", "Am | Am | C | G | Dm | F | Em | Am"
    call = """A4:2 E4 A4:2 B4 | C5:3 E5:3 | D5:2 B4 G4:2 A4 | B4:5 - |
              A4:2 F4 A4:2 C5 | D5:2 C5 B4:2 G4 | A4:2 B4 C5:2 D5 | E5:5 -"""
    reply = """A4:2 E4 A4:2 B4 | C5:3 E5:3 | G5:2 E5 C5:2 E5 | D5:5 - |
               F5:2 E5 D5:2 A4 | C5:2 B4 A4:2 C5 | B4:3 G4:2 B4 | A4:5 -"""
    over_call = "E5:6 | E5:3 A5:3 | G5:6 | G5:2 F5 E5:3 | F5:6 | G5:3 D5:3 | E5:3 A5:3 | G5:2 A5 B5:3"
    over_reply = "C6:6 | A5:6 | C6:3 G5:3 | B5:2 A5 G5:3 | A5:6 | A5:3 F5:3 | G5:3 E5:3 | E5:5 -"
    song = "A5:3 F5:3 | G5:5 E5 | D5:3 G5:2 F5 | E5:5 - | A5:3 C6:3 | G5:4 F5 E5 | F5:3 A5:2 F5 | E5:5 -"
    song_on = """A5:3 F5:3 | G5:5 E5 | D5:2 E5 G5:2 B5 | C6:3 A5:2 - |
                 F5:2 G5 A5:3 | A5:2 G5 F5:3 | G5:3 D5:3 | B4:5 -"""
    under_song = "C4:6 | E4:3 G4:3 | G4:3 D4:3 | E4:2 D4 C4:3 | D4:3 F4:3 | C4:2 E4 F4:3 | D4:6 | D4:3 G4:3"
    near = "D5:2 A4 D5:2 E5 | F5:6 | -:6 | -:6 | F5:2 C5 F5:2 G5 | A5:6 | -:6 | -:6"
    far = "-:6 | -:6 | A3:2 E3 A3:2 B3 | C4:6 | -:6 | -:6 | E4:2 B3 E4:2 F4 | G4:3 B4:3"
    gallop, flowing = Part("lute", "2 1 2 3 1 2", 0.5), Part("harp", "0 1 2 3 4 3", 0.55)
    march = [gallop, Part("bass", "0:3 0:2 1", 0.75), Part("drum", "0:3 0:3", 0.5)]
    full = [*march, Part("tabor", "-:2 0 0 - 0", 0.5), Part("strings", strength=0.8)]
    return Piece(
        216,
        6,
        (0, 3),
        [
            Section("Am | Am | F | G", [*march, Part("strings", strength=0.6)]),
            Section(first, [*march, Part("horn", call, 0.9, -1)]),
            Section(second, [*full, Part("viol", reply, 0.85)]),
            Section(
                "F | C | G | Am | F | C | Dm | Em",
                [flowing, Part("flute", song, 0.75), Part("bass", "0:6", 0.7), Part("drum", "0:6", 0.4)],
            ),
            Section(
                "F | C | G | Am | Dm | F | G | G",
                [flowing, Part("flute", song_on, 0.75), Part("viol", under_song, 0.55), *march[1:]],
            ),
            Section(
                "Dm | Dm | Am | Am | F | F | Em | Em",
                [Part("harp", "0:2 1 3:3", 0.6), Part("bell", near, 0.75), Part("horn", far, 0.65)],
            ),
            Section(first, [*march[1:], flowing, Part("lute", call), Part("tabor", "-:3 0:3", 0.4)]),
            Section(second, [*march, Part("horn", reply, 0.9, -1), Part("bell", over_reply, 0.5)]),
            Section(first, [*full, Part("horn", call, 0.85), Part("flute", over_call, 0.5)]),
            Section(second, [*full, Part("horn", reply, 0.85), Part("flute", over_reply, 0.5)]),
        ],
    )


def _skirmish() -> Piece:
    """D Dorian, a wary dance with five crotchets to the bar. Some maps have it in place of the march."""
    first, second = "Dm | G | Dm | C | Dm | G | F | Am", "Dm | G | Dm | C | F | G | Am | Dm"
    opening = "D5:3 A4:3 F4:2 A4:2 | B4:6 G4:2 B4 C5 | D5:3 F5:3 D5 C5 A4:2 | G4:8 -:2 |"
    asks = opening + "D5:3 A4:3 F4:2 A4:2 | B4:3 D5:3 G5:2 F5 E5 | F5:3 C5:3 A4:2 C5:2 | E5:8 -:2"
    answers = opening + "A4:3 C5:3 F5:2 E5 F5 | G5:3 D5:3 B4:2 D5:2 | E5:3 C5:3 A4:2 B4 C5 | D5:8 -:2"
    below = "F4:6 D4:4 | D4:10 | F4:6 A4:2 F4:2 | E4:8 -:2 | F4:6 A4:4 | B4:6 G4:4 | C4:6 E4:4 | F4:8 -:2"
    middle = """C4:6 F4:2 G4 A4 | B4:6 G4:4 | G4:3 E4:3 B3:2 E4:2 | C4:8 -:2 |
                C4:6 F4:2 G4 A4 | B4:6 D5:4 | C5:3 G4:3 E4:2 G4:2 | A4:8 -:2"""
    echo = "-:10 | -:10 | -:10 | -:3 A5:3 E5:2 C5:2 | -:10 | -:10 | -:10 | -:3 E5:3 A5:2 C6:2"
    picking, flowing = Part("lute", "2 1 2 3 2 1 4 3 2 1", 0.5), Part("harp", "0 1 2 3 4 5 4 3 2 1", 0.55)
    step = [Part("bass", "0:3 0:3 0:2 1:2", 0.7), Part("tabor", "-:3 0:3 - 0 - 0", 0.4)]
    drum = Part("drum", "0:6 0:4", 0.5)
    return Piece(
        216,
        10,
        (0, 3, 6, 8),
        [
            Section("Dm | G", [picking, *step, drum]),
            Section(first, [picking, *step, Part("flute", asks, 0.75)]),
            Section(second, [picking, *step, drum, Part("flute", answers, 0.75), Part("viol", below, 0.45)]),
            Section(
                "F | G | Em | Am | F | G | C | Am",
                [flowing, Part("horn", middle, 0.85), Part("bell", echo, 0.55), Part("strings", "", 0.7)],
            ),
            Section("F | G | F | Am", [flowing, step[0], Part("bell", "A5:10 | B5:10 | C6:10 | E5:10", 0.6)]),
            Section(
                second,
                [
                    flowing,
                    *step,
                    drum,
                    Part("viol", answers, 0.85),
                    Part("horn", below, 0.5),
                    Part("strings"),
                ],
            ),
        ],
    )


def _last_stand() -> Piece:
    """E Phrygian, in uneven beats of three, three and two, over a heartbeat and a tolling bell."""
    harmony = "Em | F | Em | Dm | Em | C | Dm | Em"
    theme = """E4:3 B4:3 A4 B4 | C5:6 A4:2 | B4:3 G4:3 E4:2 | F4:6 -:2 |
               E4:3 B4:3 C5 D5 | E5:6 C5:2 | D5:3 A4:3 F4:2 | E4:6 -:2"""
    climb = """A3:3 C4:3 E4:2 | D4:6 B3:2 | C4:3 E4:3 G4:2 | F4:6 D4:2 |
               E4:3 G4:3 B4:2 | C5:3 A4:3 F4:2 | A4:3 F4:3 D4:2 | F4:7 -"""
    descant = "E5:8 | F5:3 A5:3 F5:2 | G5:7 - | A5:3 F5:3 D5:2 | G5:8 | G5:3 E5:3 G5:2 | F5:8 | E5:6 -:2"
    heart, toll = Part("drum", "0 0:7", 0.65), Part("bell", "5:8", 0.5)
    pulse = [Part("lute", "2 1 1 2 1 1 3 1", 0.5), Part("bass", "0:3 0:3 0:2", 0.7)]
    drums = [Part("drum", "0:3 0:3 0:2", 0.6), Part("tabor", "-:2 0 -:2 0 - 0", 0.5)]
    return Piece(
        192,
        8,
        (0, 3, 6),
        [
            Section("Em | Em", [*pulse, heart, toll]),
            Section(harmony, [*pulse, heart, Part("viol", theme, 0.9)]),
            Section(
                "Am | G/B | C | Dm | Em | F | Dm | F",
                [*pulse, drums[0], Part("horn", climb, 0.9), Part("strings", strength=0.8)],
            ),
            Section(
                harmony,
                [*pulse, *drums, Part("horn", theme, 0.9), Part("flute", descant, 0.5), Part("strings")],
            ),
            Section(
                "Am | F | Dm | F",
                [
                    Part("harp", "0 1 2 3 4 3 2 1", 0.6),
                    Part("flute", "C5:3 A4:3 E5:2 | C5:8 | D5:3 A4:3 D5:2 | A4:3 F4:5", 0.65),
                    heart,
                    toll,
                ],
            ),
        ],
    )


def _victory() -> Piece:
    call = "C4:2 G4:3 F4 G4:2 | A4:2 C5:2 D5:3 B4 | E5:3 C5 D5:2 G4:2"
    above = "-:4 E5:4 | F5:2 A5:2 B5:2 G5:2 | A5:4 B5:4"
    band = [Part("strings"), Part("bass", "0:4 0:4", 0.7), Part("drum", "0:3 0 0:4", 0.5)]
    last = [Part("horn", "C5:8"), Part("flute", "C6:8", 0.5), Part("bell", "C5 E5 G5 C6:5", 0.6)]
    return Piece(
        216,
        8,
        (0, 4),
        [
            Section(
                "C | F G | Am G",
                [*band, Part("horn", call), Part("flute", above, 0.5), Part("harp", "0 2 3 4 0 2 3 4", 0.6)],
            ),
            Section("C", [*last, band[0], Part("harp", "0 1 2 3 4 5:3", 0.6), Part("bass", "0:8", 0.7)]),
        ],
        loops=False,
    )


def _defeat() -> Piece:
    lament = Part("viol", "E5:2 A4:3 B4 C5:2 | D5:2 A4:2 B4:3 G4")
    last = [Part("viol", "A4:6 -:2", 0.8), Part("harp", "0 1 2 3:5", 0.55), Part("bell", "-:4 A4:4", 0.5)]
    return Piece(
        132,
        8,
        (0, 4),
        [
            Section("Am F | Dm Em", [lament, Part("harp", "0 1 3:2 0 1 3:2", 0.6), Part("strings", "", 0.7)]),
            Section("Am", last),
        ],
        loops=False,
    )


PIECES = {
    "title": _title(),
    "camp": _camp(),
    "battle": _battle(),
    "skirmish": _skirmish(),
    "last_stand": _last_stand(),
    "victory": _victory(),
    "defeat": _defeat(),
}
