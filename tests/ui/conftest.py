import pytest

from tools.driver import Driver

YARD = """<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="32" tileheight="32">
<objectgroup name="things">{objects}</objectgroup></map>"""
THING = """<object id="{id}" type="{kind}" x="{x}" y="{y}" width="32" height="32"><properties>{properties}
</properties></object>"""


@pytest.fixture
def driver():
    return Driver((640, 360))


@pytest.fixture
def yard(tmp_path):
    """Writes a small map. A unit is (creature, side, x, y), and a wall is (x, y)."""

    def write(units, walls=(), size=(9, 6), folder=tmp_path):
        things = [("unit", x, y, {"creature": creature, "side": side}) for creature, side, x, y in units]
        things += [("", x, y, {"terrain": "wall"}) for x, y in walls]
        objects = "".join(
            THING.format(
                id=number,
                kind=kind,
                x=32 * x,
                y=32 * y,
                properties="".join(
                    f'<property name="{name}" value="{value}"/>' for name, value in values.items()
                ),
            )
            for number, (kind, x, y, values) in enumerate(things, 1)
        )
        folder.mkdir(exist_ok=True)
        (folder / "yard.tmx").write_text(YARD.format(width=size[0], height=size[1], objects=objects), "utf-8")
        return folder / "yard.tmx"

    return write
