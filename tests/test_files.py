"""Writing files whole or not at all."""

import errno
import sys
import time
from pathlib import Path

import pytest

from game.files import delete_file, write_atomically, write_new_files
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


def test_a_file_that_a_scanner_holds_for_a_moment_is_replaced_and_deleted(tmp_path, monkeypatch):
    def held_twice(change):
        refusals = [PermissionError(errno.EACCES, "in use")] * 2

        def attempt(*args, **options):
            if refusals:
                raise refusals.pop()
            change(*args, **options)

        return attempt

    monkeypatch.setattr(Path, "replace", held_twice(Path.replace))
    write_atomically(tmp_path / "a", b"new")
    assert held(tmp_path) == {Path("a"): b"new"}
    monkeypatch.setattr(Path, "unlink", held_twice(Path.unlink))
    delete_file(tmp_path / "a")
    assert held(tmp_path) == {}


@pytest.mark.skipif(sys.platform != "win32", reason="other systems replace a file that is open")
def test_a_file_that_stays_open_elsewhere_is_not_called_read_only(tmp_path, monkeypatch):
    path = tmp_path / "a"
    path.write_bytes(b"old")
    with path.open("rb") as scanner:
        monkeypatch.setattr(time, "sleep", lambda _: None)
        with pytest.raises(BadInput, match="another program has it open"):
            write_atomically(path, b"new")
        assert held(tmp_path) == {Path("a"): b"old"}
        monkeypatch.setattr(time, "sleep", lambda _: scanner.close())
        write_atomically(path, b"new")
    assert path.read_bytes() == b"new"
