"""A mod's figures, as a drawing program shows them and in their side's colours."""

from pathlib import Path

import pygame
import pytest

from game.content.data.figures import check_picture
from game.problems import BadInput
from game.ui.kit import theme
from game.ui.kit.figures import Figure, picture
from game.ui.kit.posing import posed
from tests.packs.making import png, write

CASES = Path(__file__).parent / "figures"
RED = (255, 0, 0, 255)


@pytest.mark.parametrize("rigged", [False, True])
@pytest.mark.parametrize(("name", "side"), [("clip-path", 20), ("use", 100), ("linked-gradient", 100)])
def test_an_svg_keeps_its_clip_paths_copies_and_linked_gradients(tmp_path, name, side, rigged):
    text = (CASES / f"{name}.svg").read_text("utf-8")
    if rigged:
        text = text.replace("viewBox", 'data-body="plain" viewBox')
    drawn, _ = posed(Figure(write(tmp_path, {"a.svg": text}) / "a.svg", 1), 120, {})
    box = drawn.get_bounding_rect(128)
    assert box.size == (side, side)
    left, right = (drawn.get_at((x, box.centery)) for x in (box.left + 1, box.right - 2))
    if name == "linked-gradient":
        assert left.r == right.r == 255 and left.g < 40 and right.g > 220
    else:
        assert left == right == RED


def test_an_svg_draws_text_and_a_picture_beside_it_but_none_from_elsewhere(tmp_path):
    images = '<image href="near.png" width="40" height="40"/>'
    images += '<image href="../far.png" x="80" width="40" height="40"/>'
    text = '<text y="110" font-size="40" font-family="Arial">M</text>'
    svg = f'<svg viewBox="0 0 120 120" width="3cm">{images}{text}</svg>'
    file = (
        write(tmp_path, {"figures/a.svg": svg, "figures/near.png": png("red"), "far.png": png("red")})
        / "figures/a.svg"
    )
    drawn = picture(Figure(file, 1), 120)
    assert drawn.get_at((20, 20)) == RED and drawn.get_at((100, 20)).a == 0
    assert drawn.subsurface(0, 60, 120, 60).get_bounding_rect().height > 20
    assert ["far.png" in each.cause for each in check_picture(file)] == [True]


@pytest.mark.parametrize("side", [1, 2, 3])
def test_a_png_is_outlined_in_its_sides_colour_and_takes_it_where_an_svg_would(tmp_path, side):
    write(tmp_path, {"grey.png": png("grey"), "blue.png": png(theme.side_style(1).base)})
    grey, blue = (picture(Figure(tmp_path / name, side), 120) for name in ("grey.png", "blue.png"))
    colour = pygame.Color(theme.side_style(side).base)
    assert grey.size == (120, 120) and grey.get_at((1, 60)) == blue.get_at((60, 60)) == colour
    assert grey.get_at((60, 60))[:3] == (128, 128, 128)


@pytest.mark.parametrize(
    "body",
    [
        "<g>" * 400 + "</g>" * 400,
        '<g id="a"><use href="#a"/></g>',
        "".join(f'<mask id="m{n + 1}" style="mask:url(#m{n})"/>' for n in range(400)),
        "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 10 + "</g>" for n in range(9)),
    ],
    ids=["groups", "ring", "masks", "copies"],
)
def test_an_svg_that_would_crash_or_stall_the_renderer_is_refused(tmp_path, body):
    with pytest.raises(BadInput, match="past the limit of 48 levels"):
        check_picture(write(tmp_path, {"a.svg": f'<svg viewBox="0 0 9 9">{body}</svg>'}) / "a.svg")
