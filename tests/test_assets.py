import re
import wave
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest
from PIL import Image

from tools import contact_sheet, make_sounds, readme_clip
from tools.contact_sheet import ASSETS, PANEL, TEAM_SLOT, render

FIGURES = sorted((ASSETS / "figures").glob("*.svg"))
ICONS = sorted((ASSETS / "icons").glob("*.svg"))
SOUNDS = sorted((ASSETS / "sounds").glob("*.wav"))

# What pygame's renderer draws. It skips much else without a word, so anything new is tried there first.
ELEMENTS = {"svg", "g", "path", "circle", "ellipse", "rect", "line", "polygon", "polyline"}
ATTRIBUTES = {
    *("viewBox", "data-portrait", "data-body", "data-pivot", "data-on"),
    *("id", "transform", "d", "points", "width", "height"),
    *("x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry"),
    *("fill", "fill-opacity", "fill-rule", "stroke", "stroke-opacity", "stroke-width"),
    *("stroke-linejoin", "stroke-linecap", "stroke-dasharray"),
}


def each(files):
    return pytest.mark.parametrize("file", files, ids=lambda file: f"{file.parent.name}/{file.stem}")


def text(file):
    return file.read_text(encoding="utf-8")


def numbers(file, attribute):
    return [float(number) for number in ElementTree.parse(file).getroot().attrib[attribute].split()]


def solid(picture):
    return pygame.surfarray.array_alpha(picture) > 127


def unsupported(svg):
    found = set()
    for element in ElementTree.fromstring(svg).iter():
        found |= {element.tag.rpartition("}")[2]} - ELEMENTS
        found |= set(element.attrib) - ATTRIBUTES
        paints = (element.get("fill", "none"), element.get("stroke", "none"))
        found |= {paint for paint in paints if not re.fullmatch("none|#[0-9a-f]{6}", paint)}
    return found


def samples(file):
    with wave.open(str(file)) as sound:
        assert (sound.getnchannels(), sound.getsampwidth(), sound.getframerate()) == (1, 2, 22050)
        return np.frombuffer(sound.readframes(sound.getnframes()), np.int16) / 32768


def test_the_stand_in_figure_and_the_window_icon_exist():
    assert ASSETS / "figures" / "stand_in.svg" in FIGURES
    assert ASSETS / "icons" / "app.svg" in ICONS


@each(FIGURES + ICONS)
def test_a_picture_uses_nothing_that_the_renderer_ignores(file):
    assert not unsupported(text(file))


def test_what_the_renderer_ignores_is_noticed():
    svg = '<svg><use/><path clip-path="url(#a)" fill="#11223344" stroke="currentColor"/></svg>'
    assert unsupported(svg) == {"use", "clip-path", "#11223344", "currentColor"}


@each(FIGURES)
def test_a_figure_stands_on_the_ground_line_and_is_not_cut_off(file):
    _, _, width, height = numbers(file, "viewBox")
    drawn = solid(render(text(file), round(2 * max(width, height))))
    assert not any(edge.any() for edge in (drawn[0], drawn[-1], drawn[:, 0], drawn[:, -1]))
    feet = np.flatnonzero(drawn.any(axis=0))[-1] / drawn.shape[1]
    assert feet == pytest.approx(11 / 12, abs=0.035)


@each(FIGURES)
def test_a_figure_wears_its_team_colour_on_something_large(file):
    picture = render(text(file), 240)
    pixels = pygame.surfarray.array3d(picture)[solid(picture)]
    worn = sum((pixels == pygame.Color(colour)[:3]).all(axis=1).mean() for colour in TEAM_SLOT)
    assert worn > 0.06


@each(FIGURES)
def test_a_portrait_lies_inside_the_view_box_and_is_mostly_figure(file):
    left, top, width, height = numbers(file, "viewBox")
    x, y, side = numbers(file, "data-portrait")
    assert left == top == 0
    assert 0 <= x < x + side <= width
    assert 0 <= y < y + side <= height
    assert solid(contact_sheet.portrait(text(file))).mean() > 0.5


@each(ICONS)
def test_a_small_icon_stands_out_from_the_panel(file):
    assert numbers(file, "viewBox") == [0, 0, 48, 48]
    panel = pygame.Surface((28, 28))
    panel.fill(PANEL)
    panel.blit(render(text(file), 28))
    assert (pygame.surfarray.array3d(panel).max(axis=2) > 128).mean() > 0.08


@each(SOUNDS)
def test_a_sound_neither_clips_nor_clicks(file):
    sound = samples(file)
    assert np.abs(sound).max() < 0.9
    assert np.abs(sound[[0, 1, -2, -1]]).max() < 0.005


@each(SOUNDS)
def test_a_sound_is_as_loud_as_the_others(file):
    expected = 0.04 if file.stem in {"click", "step"} else 0.08
    assert make_sounds.loudness(samples(file)) == pytest.approx(expected, rel=0.05)


def test_the_sounds_take_under_a_megabyte():
    assert 0 < sum(file.stat().st_size for file in SOUNDS) < 1_000_000


def test_the_stored_sounds_are_what_the_script_makes(tmp_path):
    make_sounds.main(["-o", str(tmp_path)])
    assert sorted(file.name for file in tmp_path.iterdir()) == [file.name for file in SOUNDS]
    for file in SOUNDS:
        # Another processor may round a sample the other way.
        np.testing.assert_allclose(samples(tmp_path / file.name), samples(file), atol=1e-4)


def test_the_contact_sheet_shows_a_figure_in_two_sides_colours(tmp_path):
    contact_sheet.main(["knight", "-o", str(tmp_path / "sheet.png")])
    sheet = pygame.image.load(tmp_path / "sheet.png")
    for colour in (TEAM_SLOT[0], contact_sheet.SECOND_SIDE[0]):
        assert pygame.mask.from_threshold(sheet, colour, (1, 1, 1)).count() > 100


def test_the_contact_sheet_names_a_picture_that_is_missing(tmp_path, capsys):
    with pytest.raises(SystemExit):
        contact_sheet.main(["--icons", "teapot", "-o", str(tmp_path / "sheet.png")])
    assert "has no teapot.svg" in capsys.readouterr().err


def test_the_readme_opens_with_a_picture_that_moves_and_is_small():
    readme = (ASSETS.parent / "README.md").read_text("utf-8")
    assert ASSETS.parent / re.search(r"!\[.*\]\((.*)\)", readme)[1] == readme_clip.OUT
    assert readme_clip.OUT.stat().st_size < readme_clip.MOST_BYTES
    with Image.open(readme_clip.OUT) as picture:
        assert picture.n_frames > 50
