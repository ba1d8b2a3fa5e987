"""`pack` and `install`."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from game.content.packs import archive as limits
from game.content.packs.installing import install, remove
from game.content.skirmish import Marks, load_marks, save_marks
from game.problems import BadInput
from tests.packs.making import SNOW, YETI, field, hit_points, png, run, snapshot, write, zipped

ROW = '<layer name="ground" width="6" height="3"><data encoding="csv">' + "1," * 17 + "2</data></layer>"
WALL = """<tileset name="{0}" tilewidth="32" tileheight="32" tilecount="1" columns="1"><image source="{1}"/>
<tile id="0"><properties><property name="terrain" value="{0}"/></properties></tile></tileset>"""


def test_a_pack_gathers_what_lies_outside_and_plays_the_same_without_it(capsys, tmp_path):
    water = {"type": "tileset", "name": "w", "tilewidth": 32, "tileheight": 32, "tilecount": 1, "columns": 1}
    water |= {"image": "../art/two/t.png", "tiles": [{"id": 0, "type": "water"}]}
    sets = '<tileset firstgid="1" source="..\\..\\R&amp;D\\t.tsx"/><tileset firstgid="2" source="../w.tsj"/>'
    outside = {
        "R&D/t.tsx": WALL.format("rough", "../art/t.png"),
        "art/t.png": png("red"),
        "art/two/t.png": png("blue"),
    }
    author = write(tmp_path / "author", outside)
    pack = write(
        author / "snow", SNOW | {"maps/peak.tmx": field(tiles=sets + ROW), "w.tsj": json.dumps(water)}
    )
    status, _, err = run(capsys, "check", pack)
    assert status == 0 and "warning: uses files outside the folder" in err and "t.tsx" in err

    def seen(map):
        assert run(capsys, "render", map, "-o", tmp_path / "a.png")[0] == 0
        return run(capsys, "inspect", map, "--json")[1], (tmp_path / "a.png").read_bytes()

    before, files = seen(pack), snapshot(author)
    assert "3 gathered" in run(capsys, "pack", pack, "-o", tmp_path / "snow.zip")[1]
    assert snapshot(author) == files
    shutil.rmtree(author)
    assert run(capsys, "check", tmp_path / "snow.zip")[:2] == (0, "1 map, 1 pack, 0 errors\n")
    assert run(capsys, "install", tmp_path / "snow.zip")[0] == 0
    assert seen("snow") == before


def test_a_pack_that_would_not_install_is_not_written(capsys, tmp_path):
    pack = write(tmp_path / "snow", {"peak.tmx": field()})
    status, _, err = run(capsys, "pack", pack, "-o", tmp_path / "snow.zip")
    assert status == 1 and err.startswith(str(pack / "peak.tmx")) and not (tmp_path / "snow.zip").exists()


def link():
    entry = zipfile.ZipInfo("data/link")
    entry.external_attr = 0o120777 << 16
    return entry


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../out.txt": ""}, "outside the pack's folder"),
        ({"maps\\..\\..\\out.txt": ""}, "outside the pack's folder"),
        ({"/out.txt": ""}, "outside the pack's folder"),
        ({"C:/out.txt": ""}, "outside the pack's folder"),
        ({link(): "elsewhere"}, "is a link"),
        ({"maps/NUL.txt": ""}, "not a name that every system allows"),
        ({"MAPS/peak.tmx": ""}, "is there twice"),
        ({"maps": ""}, "cannot be unpacked"),
        ({f"{n}.txt": "" for n in range(20)}, "limit of 20 files"),
        ({"big.txt": "0" * 200_000}, "unpacks past the limit"),
        ({"data/yeti.yaml": YETI.replace("31", "lots")}, "snow.zip/data/yeti.yaml: line 2"),
        ({"pack.yaml": "titel: Snow"}, "did you mean 'title'?"),
    ],
)
def test_a_refused_update_changes_nothing(tmp_path, user_folder, monkeypatch, files, cause):
    monkeypatch.setattr(limits, "MAX_PACK_FILES", 20)
    monkeypatch.setattr(limits, "MAX_PACK_BYTES", 100_000)
    write(user_folder / "packs/snow", SNOW)
    before = snapshot(user_folder)
    with pytest.raises(BadInput) as refusal:
        install(zipped(tmp_path / "snow.zip", SNOW | files))
    assert cause in str(refusal.value).replace("\\", "/")
    assert snapshot(user_folder) == before and len(list((user_folder / "packs").iterdir())) == 1


def test_a_zip_that_is_cut_or_holds_nothing_of_ours_is_refused(tmp_path):
    whole = zipped(tmp_path / "a.zip", SNOW).read_bytes()
    with pytest.raises(BadInput, match="cut short"):
        install(write(tmp_path, {"a.zip": whole[:-30]}) / "a.zip")
    with pytest.raises(BadInput, match="is no pack"):
        install(zipped(tmp_path / "a.zip", {"holiday.png": png("red")}))


def test_an_update_that_fails_at_the_last_step_leaves_the_old_version(tmp_path, user_folder, monkeypatch):
    pack, rename = write(user_folder / "packs/snow", SNOW), Path.rename
    before = snapshot(pack)

    def refuse_the_new(path, target):
        if path.parent.name == "new":
            raise PermissionError(13, "in use")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", refuse_the_new)
    with pytest.raises(BadInput, match="cannot be installed"):
        install(zipped(tmp_path / "snow.zip", SNOW))
    assert snapshot(pack) == before


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
def test_a_zip_as_a_desktop_makes_it(capsys, tmp_path, encoding):
    """Of the folder itself, with a resource fork, and with names in an encoding that it does not state."""
    name = "ゆきやま".encode(encoding)
    files = {
        f"Snow\\maps\\{'x' * len(name)}.tmx": field(),
        "Snow/data/y.yaml": YETI,
        "__MACOSX/Snow/._y.yaml": "\0",
    }
    path = zipped(tmp_path / "Snow (1).zip", files)
    path.write_bytes(path.read_bytes().replace(b"x" * len(name), name))
    folder = install(path).folder
    assert folder.name == "Snow" and (folder / "maps/ゆきやま.tmx").is_file()


def test_an_update_replaces_its_own_pack_and_keeps_the_players_marks(capsys, tmp_path):
    named = SNOW | {"pack.yaml": "title: Snow"}
    folder = install(zipped(tmp_path / "snow-1.0.zip", named | {"old.txt": ""})).folder
    save_marks(folder / "maps/peak.tmx", Marks(squares={(0, 0): "wall"}))
    update = install(zipped(tmp_path / "snow-1.1.zip", named | {"data/yeti.yaml": YETI.replace("31", "32")}))
    assert (
        update.folder == folder and not (folder / "old.txt").exists() and hit_points(capsys, "peak")[0] == 32
    )
    assert load_marks(folder / "maps/peak.tmx").squares == {(0, 0): "wall"}
    assert "old.txt" in zipfile.ZipFile(update.replaced).namelist()
    other = install(zipped(tmp_path / "snow-1.0.zip", SNOW | {"pack.yaml": "title: Another Snow"}))
    remove(folder)
    assert json.loads(run(capsys, "list", "--json")[1])["packs"] == [other.folder.name] == ["snow-1.0-2"]
