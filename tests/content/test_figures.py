import io

import pygame
import pytest

from game.content.data.figures import find_figures
from game.content.data.library import load_library
from game.content.folders import ASSETS
from game.problems import BadInput

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120" data-portrait="30,18,66"/>'


def png(width=8, height=8):
    file = io.BytesIO()
    pygame.image.save(pygame.Surface((width, height)), file, "png")
    return file.getvalue()


def test_every_bundled_creature_has_a_figure_that_would_pass_in_a_mod():
    figures = find_figures([ASSETS])
    assert figures == find_figures()
    assert {"stand_in", *load_library().creatures} <= set(figures)


def test_mods_add_and_replace_figures_by_lower_case_name(mod, later_mod):
    imp = mod.write(SVG, "unzipped/Figures/Imp.SVG")
    mod.write(SVG, "figures/ogre.svg")
    mod.write("junk", "figures/._imp.svg")
    ogre = later_mod.write(png(), "figures/ogre.png")
    figures = find_figures([mod.folder, later_mod.write("")])
    assert (figures["imp"], figures["ogre"]) == (imp, ogre)


def test_a_creature_like_another_keeps_a_figure_of_its_own(mod):
    mod.write(SVG, "figures/troll.svg")
    creatures = mod.load("creatures: {troll: {like: ogre}, elder: {like: troll}}").creatures
    assert (creatures["troll"].figure, creatures["elder"].figure) == (None, "troll")


def test_a_japanese_file_name_from_macos_matches_its_id(mod):
    mod.write(SVG, "figures/か\u3099ま.svg")
    assert "がま" in find_figures([mod.folder])


FAULTS = {
    "not well-formed SVG": ("a.svg", "<svg>\n<g></svg>"),
    "saved as UTF-8": ("a.svg", png()),
    "does not start with <svg>": ("a.svg", "<html/>"),
    "needs a viewBox": ("a.svg", "<svg/>"),
    "not '0 0 0 120'": ("a.svg", SVG.replace("0 0 120", "0 0 0")),
    "not '0 0 nan 120'": ("a.svg", SVG.replace("0 0 120", "0 0 nan")),
    "not '0 0 9000 120'": ("a.svg", SVG.replace("0 0 120", "0 0 9000")),
    "needs X Y SIDE.*not '30,18'": ("a.svg", SVG.replace(",66", "")),
    "needs X Y SIDE.*not '30,18,1'": ("a.svg", SVG.replace(",66", ",1")),
    "limit of 4 MB": ("a.svg", SVG + " " * 2**22),
    "not a PNG": ("a.png", SVG),
    "damaged or cut short": ("a.png", png()[:-5]),
    "5000 by 320": ("a.png", png(5000, 320)),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_faulty_figure_is_refused_and_is_not_also_missing(mod, message):
    name, content = FAULTS[message]
    path = mod.write(content, f"figures/{name}")
    with pytest.raises(BadInput, match=message) as refusal:
        find_figures([mod.folder])
    assert [problem.file for problem in refusal.value.problems] == [path]
    assert len(mod.errors("creatures: {imp: {like: goblin, figure: a}}")) == 1


def test_two_figures_of_one_name_in_a_mod_are_refused(mod):
    mod.write(SVG, "figures/imp.svg")
    mod.write(png(), "figures/imp.png")
    assert "already has a figure of that name" in mod.error()


def test_a_picture_that_will_not_be_shown_gets_a_warning(mod):
    mod.write(SVG, "figures/trol.svg")
    mod.write("", "figures/troll.jpg")
    assert mod.warnings("creatures: {troll: {like: ogre}}") == [
        ": not loaded: a figure is an SVG or a PNG",
        ": no creature has this figure; did you mean 'troll'?",
    ]
