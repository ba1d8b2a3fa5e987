"""Small packs, written in a moment."""

import io
import json
import zipfile

from PIL import Image

from game.cli import main

YETI = "creatures:\n  yeti: {like: goblin, hp: 31, name_ja: 雪男, name_de: Schneemensch}\n"
STRONG_GOBLIN = "creatures:\n  goblin: {like: goblin, hp: 77}\n"
SQUARE = '<svg viewBox="0 0 120 120"><rect x="10" y="10" width="100" height="100" fill="{}"/></svg>'
_UNIT = """<object id="{side}" type="unit" x="{x}" y="32" width="32" height="32"><properties>
<property name="creature" value="{creature}"/><property name="side" value="{side}"/></properties></object>"""


def field(creature="yeti", title="", tiles=""):
    """A map with that creature against a goblin."""
    units = [_UNIT.format(side=n, x=64 * n, creature=each) for n, each in ((1, creature), (2, "goblin"))]
    named = f'<properties><property name="title" value="{title}"/></properties>' if title else ""
    return f"""<map orientation="orthogonal" width="6" height="3" tilewidth="32" tileheight="32">
{named}{tiles}<objectgroup name="units">{"".join(units)}</objectgroup></map>"""


SNOW = {
    "maps/peak.tmx": field(title="The Peak"),
    "data/yeti.yaml": YETI,
    "figures/yeti.svg": SQUARE.format("red"),
}


def png(colour, size=(32, 32)):
    Image.new("RGBA", size, colour).save(file := io.BytesIO(), "png")
    return file.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def run(capsys, *arguments):
    return main([str(argument) for argument in arguments]), *capsys.readouterr()


def hit_points(capsys, *arguments):
    status, out, err = run(capsys, "inspect", *arguments, "--json")
    assert status == 0, err
    return [unit["hp"] for unit in json.loads(out)["units"]]


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
