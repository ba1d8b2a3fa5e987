"""Figures in parts, and the clips that move them."""

import numpy as np
import pygame
import pytest

from game.content.data.clips import CLIPS, LOOPS, PLAIN, STEPS, Clip, Transform, bodies, parts_of
from game.content.data.figures import find_figures
from game.content.folders import ASSETS
from game.problems import BadInput
from game.ui.kit.figures import Figure, picture
from game.ui.kit.posing import clip_of, posed, rig_of
from tools import contact_sheet

FIGURES = sorted((ASSETS / "figures").glob("*.svg"))
KNIGHT = (ASSETS / "figures" / "knight.svg").read_text("utf-8")
WIDTH = 72
each_figure = pytest.mark.parametrize("file", FIGURES, ids=lambda file: file.stem)


def canvas(file, moves, only=()):
    drawn, feet = posed(Figure(file, 1), WIDTH, moves, only)
    whole = pygame.Surface((3 * WIDTH, 3 * WIDTH), pygame.SRCALPHA)
    whole.blit(drawn, (3 * WIDTH // 2, 2 * WIDTH) - feet)
    return whole


def mask(file, moves, only=()):
    return pygame.mask.from_surface(canvas(file, moves, only))


def poses(file):
    """Each pose once: every frame of a blow, where most goes wrong, and the key frames of the rest."""
    found = {}
    for name in CLIPS:
        for number in range(1, STEPS) if name == "melee" else (3, 6, 9, 12):
            moves = clip_of(Figure(file, 1), name).moves(number % STEPS if name in LOOPS else number)
            found.setdefault(repr(moves), (f"{name} {number}", moves))
    return found.values()


def loose(file):
    def large_pieces(moves):
        return len(mask(file, moves).connected_components(WIDTH // 2))

    at_rest = large_pieces({})
    return [label for label, moves in poses(file) if large_pieces(moves) > at_rest]


def across_the_face(file):
    """The frames in which a weapon that is drawn in front of the head covers a twentieth more of it."""
    order = [piece.parts[0] for piece in rig_of(file).pieces]
    if "weapon" not in order[order.index("head") :]:
        return []

    def covered(moves):
        head = mask(file, moves, ["head"])
        return head.overlap_area(mask(file, moves, ["weapon"]), (0, 0)) / head.count()

    at_rest = covered({})
    return [label for label, moves in poses(file) if covered(moves) > at_rest + 0.05]


def knight_with(folder, old, new):
    assert old in KNIGHT
    (folder / "figures").mkdir()
    (folder / "figures" / "knight.svg").write_text(KNIGHT.replace(old, new), "utf-8")
    return folder / "figures" / "knight.svg"


@each_figure
def test_a_figure_put_together_from_its_parts_is_the_figure_as_drawn(file):
    assert rig_of(file).body != PLAIN
    still, together = picture(Figure(file, 1), WIDTH), canvas(file, {})
    _, _, across, down = rig_of(file).box
    together = together.subsurface((WIDTH, 2 * WIDTH - round(WIDTH * down / across)), still.size)
    one, other = (pygame.surfarray.array3d(flat(each)) for each in (still, together))
    assert np.abs(one.astype(int) - other).mean() < 1


def flat(picture):
    ground = pygame.Surface(picture.size, 0, 32)
    ground.blit(picture, (0, 0))
    return ground


@each_figure
def test_no_limb_comes_loose_and_no_blade_crosses_a_face(file):
    assert not loose(file)
    assert not across_the_face(file)


def test_a_wrong_pivot_is_noticed(tmp_path_factory):
    hand = 'id="weapon" data-pivot="32 78"'
    assert loose(knight_with(tmp_path_factory.mktemp("mod"), hand, 'id="weapon" data-pivot="0 120"'))
    assert across_the_face(knight_with(tmp_path_factory.mktemp("mod"), '"swordsman"', '"fighter"'))


@pytest.mark.parametrize("body", bodies())
def test_every_clip_of_a_body_moves_and_a_blow_ends_where_it_began(body):
    for name, clip in bodies()[body].items():
        assert clip.moves(0) != clip.moves(3) or name == "prone"
        assert clip.ms > 0 or name not in ("idle", "prone", "cheer")
        if name not in (*LOOPS, "fall"):
            assert clip.moves(0) == clip.moves(STEPS), name


def test_the_manual_names_every_body_and_part():
    manual = (ASSETS.parent / "docs" / "figures.md").read_text("utf-8")
    assert not [name for body in bodies() for name in (body, *parts_of(body)) if f"`{name}`" not in manual]


def test_a_track_passes_through_its_keys_and_never_beyond_them():
    blow, loop = Clip({"arm.turn": [0, -40, 90, 90, 0]}, False, 0), Clip({"arm.turn": [0, 10]}, True, 1)
    turns = [blow.moves(number)["arm"].turn for number in range(STEPS + 1)]
    assert turns[::3] == [0, -40, 90, 90, 0]
    assert (min(turns), max(turns)) == pytest.approx((-40, 90))
    assert [loop.moves(number)["arm"].turn for number in (0, 3, 6, 9)] == [0, 5, 10, 5]


@pytest.mark.parametrize("suffix", [".png", ".svg"])
def test_a_picture_without_parts_moves_as_a_whole_about_its_feet(tmp_path, suffix):
    file = tmp_path / f"post{suffix}"
    svg = '<svg viewBox="0 0 120 120"><rect x="50" y="10" width="20" height="100" fill="#ffffff"/></svg>'
    if suffix == ".png":
        pygame.image.save(contact_sheet.render(svg, 120), file)
    else:
        file.write_text(svg, "utf-8")
    standing = mask(file, {}).get_bounding_rects()[0]
    lying = mask(file, {"figure": Transform(turn=-90)}).get_bounding_rects()[0]
    assert lying.midright == pytest.approx(standing.midbottom, abs=2)
    assert lying.width == pytest.approx(standing.height, abs=2)
    assert mask(file, clip_of(Figure(file, 1), "melee").moves(6)).centroid()[0] > standing.centerx + 3


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (' data-body="swordsman"', "", "data-body: a figure with parts needs one of plain, fighter"),
        ('"swordsman"', '"robot"', "not 'robot'"),
        ('"32 78"', '"32"', "<g id=\"weapon\">: data-pivot needs X Y, not '32'"),
        ('"32 78"', '"nan 1e99"', "data-pivot needs X Y"),
        ('id="weapon"', 'id="sword"', "<g id=\"sword\">: no clip of 'swordsman' moves this part; they move"),
        ('id="weapon"', 'id="head"', "a part needs an id of its own"),
        ('id="cape"', 'id="cape" data-on="haed"', "there is no part 'haed'; did you mean 'head'?"),
        ('id="body"', 'id="body" data-on="head"', "in a ring: back-arm, body"),
        ('id="body" data-pivot="61 90"', 'data-on="head cape"', "only paths of M, L, Q, C and Z"),
        ("</svg>", "<g>" * 40 + "</g>" * 40 + "</svg>", "nested 32 deep at most"),
    ],
)
def test_a_faulty_rig_is_refused_with_its_place_and_cause(tmp_path, old, new, message):
    file = knight_with(tmp_path, old, new)
    with pytest.raises(BadInput) as refused:
        find_figures([tmp_path])
    assert str(refused.value).startswith(str(file))
    assert message in str(refused.value)


def test_the_contact_sheet_draws_the_clips_of_a_bundled_figure_and_of_a_file(tmp_path):
    toadstool = ASSETS.parent / "examples" / "mire_folk" / "figures" / "toadstool.svg"
    contact_sheet.main(["wolf", str(toadstool), "--clips", str(tmp_path / "a.png"), "--only", "fall"])
    sheet = pygame.image.load(tmp_path / "a.png")
    assert sheet.width == (STEPS + 1) * sheet.height / 2
    assert len(pygame.mask.from_threshold(sheet, "#3f86e0", (1, 1, 1)).get_bounding_rects()) >= 2 * STEPS
