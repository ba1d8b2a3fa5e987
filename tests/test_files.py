"""Writing files whole or not at all."""

import errno
from pathlib import Path

import pytest

from game.files import write_new_files
from game.problems import BadInput

FILES = {Path("a.tmx"): b"a", Path("tiles/b.png"): b"b", Path("tiles/units/c.png"): b"c"}


def held(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()])
@pytest.mark.parametrize("last", FILES)
@pytest.mark.parametrize("where", ["", "new/folder"])
def test_new_files_that_cannot_all_be_written_leave_nothing(tmp_path, monkeypatch, fault, last, where):
    (tmp_path / "tiles").mkdir()
    (tmp_path / "mine.txt").write_bytes(b"mine")
    before, replace = held(tmp_path), Path.replace

    def failing(partial, path):
        if path.name == last.name:
            raise fault
        replace(partial, path)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises((BadInput, KeyboardInterrupt)):
        write_new_files(tmp_path / where, FILES)
    assert held(tmp_path) == before


def test_a_second_try_finishes_a_killed_one_but_replaces_no_work(tmp_path):
    (tmp_path / "a.tmx").write_bytes(b"my work")
    with pytest.raises(BadInput, match=r"a\.tmx: this is already there"):
        write_new_files(tmp_path, FILES)
    assert held(tmp_path) == {Path("a.tmx"): b"my work"}
    (tmp_path / "a.tmx").write_bytes(b"a")
    write_new_files(tmp_path, FILES)
    assert held(tmp_path).items() >= FILES.items()
