"""The command line, against positions and odds whose answers were worked out independently."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.content.data.mod_files import list_mod
from game.content.folders import MAPS
from game.records import SUFFIX

CASES = Path(__file__).parent / "cases"
EXAMPLES = Path(__file__).parents[2] / "examples"


def run(capsys, *arguments):
    status = main([str(argument) for argument in arguments])
    out, err = capsys.readouterr()
    return status, out, err


def arena_with(folder, old, new):
    text = (MAPS / "arena.tmx").read_text("utf-8").replace('"tiles/', f'"{MAPS.as_posix()}/tiles/')
    assert old in text
    path = folder / "changed.tmx"
    path.write_text(text.replace(old, new, 1), "utf-8")
    return path


@pytest.mark.parametrize("path", sorted((CASES / "board").glob("*.tmx")), ids=lambda path: path.stem)
def test_inspect_gives_the_known_footprints_sight_and_reach(capsys, path):
    expected = json.loads(path.with_suffix(".json").read_text("utf-8"))
    status, out, _ = run(capsys, "inspect", path, "--json")
    found = json.loads(out)

    def tidy(units):
        keys = expected["units"][0]
        return {
            u["name"]: {k: sorted(u[k]) if k != "at" and isinstance(u[k], list) else u[k] for k in keys}
            for u in units
        }

    assert status == 0
    assert {key: found[key] for key in ("width", "height", "terrain")} == {
        k: v for k, v in expected.items() if k != "units"
    }
    assert tidy(found["units"]) == tidy(expected["units"])


def test_inspect_follows_reach_only_as_far_as_asked(capsys):
    units = json.loads(run(capsys, "inspect", "arena", "--json", "--steps", 2)[1])["units"]
    assert {steps for unit in units for _, _, steps in unit["reach"]} == {0, 1, 2}
    assert units[0]["name"] in run(capsys, "inspect", "arena")[1]


@pytest.mark.parametrize("case", json.loads((CASES / "odds.json").read_text("utf-8")))
def test_odds_gives_the_known_fractions(capsys, case):
    flags = [part for name, value in case["options"].items() for part in (f"--{name}", value)]
    status, out, _ = run(capsys, "odds", *flags, "--json")
    assert (status, json.loads(out)) == (0, case["expected"])


def test_odds_prints_a_table_for_people(capsys):
    assert run(capsys, "odds", "--dice", 1, "--power", 5)[1].splitlines()[0].endswith("3.00 on average")


@pytest.mark.parametrize(
    "arguments",
    [
        "odds --power 3",
        "odds --dice 0 --power 3",
        "odds --dice 2 --power 3 --react guard",
        "play arena --ai clever",
        "fly",
    ],
)
def test_bad_usage_exits_2(arguments):
    with pytest.raises(SystemExit) as stop:
        main(arguments.split())
    assert stop.value.code == 2


def test_list_names_the_bundled_content_and_a_mods(capsys):
    plain = json.loads(run(capsys, "list", "--json")[1])
    assert "arena" in plain["maps"] and {"soldier", "ogre", "dragon", "colossus"} <= set(plain["creatures"])
    for arguments in (("list", "--json", "--data", EXAMPLES), ("--data", EXAMPLES, "list", "--json")):
        modded = json.loads(run(capsys, *arguments)[1])
        assert all(set(plain[kind]) < set(modded[kind]) for kind in ("creatures", "weapons", "arts"))


@pytest.mark.parametrize("command", ["play", "inspect", "simulate", "check", "render"])
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("</map>", "", ["changed.tmx", "line"]),
        ('value="knight"', 'value="nkight"', ["changed.tmx", "nkight", "did you mean 'knight'"]),
        ('value="knight"', 'value="knight"/><property name="size" value="8"', ["cannot stand here"]),
    ],
    ids=["broken", "unknown creature", "cannot stand"],
)
def test_a_bad_map_gives_a_clear_message_and_exit_1(capsys, monkeypatch, tmp_path, command, old, new, words):
    monkeypatch.setattr("game.ui.app.App.run", lambda app: pytest.fail("the window opened"))
    output = ["-o", tmp_path / "out.png"] * (command == "render")
    status, _, err = run(capsys, command, arena_with(tmp_path, old, new), *output)
    assert status == 1 and all(word in err for word in words), err
    assert not (tmp_path / "out.png").exists()


def test_a_missing_map_suggests_a_bundled_one(capsys):
    status, out, err = run(capsys, "play", "arina")
    assert (status, out, len(err.splitlines())) == (1, "", 1) and "did you mean 'arena'" in err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gives_one_message_and_exit_1():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    bare = {name: value for name, value in os.environ.items() if name not in unset}
    done = subprocess.run(
        [sys.executable, "-m", "game", "play", "arena"], env=bare, capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1), done.stderr
    assert "cannot open a window" in done.stderr


def test_render_draws_the_units_and_tiles_only_does_not(capsys, tmp_path):
    path = CASES / "board" / "00.tmx"
    width = json.loads(path.with_suffix(".json").read_text("utf-8"))["width"]
    assert run(capsys, "render", path, "-o", tmp_path / "a.png")[0] == 0
    assert run(capsys, "render", path, "-o", tmp_path / "b.png", "--tiles-only")[0] == 0
    whole, tiles = (pygame.image.load(tmp_path / name) for name in ("a.png", "b.png"))
    blue = [
        pygame.mask.from_threshold(picture, "#3f86e0", (2, 2, 2, 255)).count() for picture in (whole, tiles)
    ]
    assert (whole.width, tiles.width) == (64 * width, 16 * width) and blue[0] > 100 and blue[1] == 0


def test_check_reports_the_faults_of_a_mod_and_of_a_map_together(capsys, tmp_path):
    arena_with(tmp_path, 'value="knight"', 'value="wyvern"')
    (tmp_path / "mod.yaml").write_text("creatures:\n  wyvern: {like: dragon, hpp: 3}\n", "utf-8")
    status, _, err = run(capsys, "check", tmp_path)
    assert status == 1 and "mod.yaml: line 2" in err and "changed.tmx" in err
    (tmp_path / "mod.yaml").write_text("creatures:\n  wyvern: {like: harpy}\n", "utf-8")
    status, out, err = run(capsys, "check", tmp_path)
    assert (status, out) == (0, "1 map, 1 mod, 0 errors, 1 warning\n") and "files outside the folder" in err


def test_new_map_copies_a_kit_that_plays_and_replaces_nothing(capsys, tmp_path):
    folder = tmp_path / "my maps"
    assert run(capsys, "new-map", folder)[0] == 0
    assert run(capsys, "check", folder) == (0, "1 map, 0 errors\n", "")
    assert not any(b"../tiles" in file.read_bytes() for file in folder.iterdir() if file.is_file())
    (folder / "starter.tmx").write_text("my work", "utf-8")
    status, _, err = run(capsys, "new-map", folder)
    assert (status, (folder / "starter.tmx").read_text("utf-8")) == (1, "my work") and "already there" in err


def test_a_recorded_game_verifies_and_a_cut_one_is_refused(capsys, tmp_path):
    run(capsys, "simulate", "arena", "--games", 1, "--ai", "easy", "--jobs", 1, "--record", tmp_path)
    (record,) = tmp_path.glob(f"*{SUFFIX}")
    assert run(capsys, "replay", record, "--verify")[0] == 0
    record.write_bytes(record.read_bytes()[:500])
    status, _, err = run(capsys, "replay", record, "--verify")
    assert status == 1 and record.name in err


def test_the_ratings_of_the_bundled_maps_are_taken_for_no_mod():
    assert [path.name for path in list_mod(MAPS).data] == ["cast.yaml"]


def test_check_finds_damage_inside_an_image_that_is_not_a_png(capsys, tmp_path):
    pygame.image.save(pygame.Surface((16, 16)), tmp_path / "sheet.bmp")
    (tmp_path / "map.tmx").write_text(
        '<map orientation="orthogonal" width="6" height="6" tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="sheet.bmp"/></tileset>'
        f'<layer name="a" width="6" height="6"><data encoding="csv">{"1," * 35}1</data></layer></map>',
        "utf-8",
    )
    assert run(capsys, "check", tmp_path / "map.tmx")[0] == 0
    image = bytearray((tmp_path / "sheet.bmp").read_bytes())
    image[28] = 7  # bits a pixel
    (tmp_path / "sheet.bmp").write_bytes(image)
    status, _, err = run(capsys, "check", tmp_path / "map.tmx")
    assert status == 1 and "sheet.bmp" in err
