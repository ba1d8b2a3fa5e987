"""The command line when its output is closed, full or a terminal, or its folder is gone."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main

ROOT = Path(__file__).parents[2]
YARD = """<map orientation="orthogonal" width="6" height="4" tilewidth="32" tileheight="32">
<properties><property name="title" value="{0}"/></properties><objectgroup name="units">
<object id="1" name="{0}" type="unit" x="0" y="0" width="32" height="32"><properties>
<property name="creature" value="{1}"/><property name="side" value="1"/></properties></object>
<object id="2" type="unit" x="64" y="0" width="32" height="32"><properties>
<property name="creature" value="goblin"/><property name="side" value="2"/></properties></object>
</objectgroup></map>"""


def yard(path, name="Ren", creature="knight"):
    path.write_text(YARD.format(name, creature), "utf-8")
    return str(path)


@pytest.mark.parametrize(("creature", "status"), [("knight", 0), ("nobody", 1)])
def test_a_closed_pipe_changes_no_exit_status(tmp_path, creature, status):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "game", "check", yard(tmp_path / "a.tmx", creature=creature)]
    done = subprocess.run(command, cwd=ROOT, stdout=writing, stderr=subprocess.PIPE, text=True)
    os.close(writing)
    assert (done.returncode, len(done.stderr.splitlines())) == (status, status), done.stderr


@pytest.mark.parametrize("arguments", [["--version"], ["odds", "--dice", "2", "--power", "3", "--json"]])
@pytest.mark.parametrize("failing", ["write", "flush"])
def test_output_to_a_full_disk_is_one_message_and_exit_1(tmp_path, monkeypatch, capsys, arguments, failing):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    with (tmp_path / "out").open("w") as file, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", file)
        patch.setattr(file, failing, full)
        assert main(arguments) == 1
    assert capsys.readouterr().err == "standard output: cannot be written: the disk is full\n"


def test_commands_work_with_no_streams_at_all(tmp_path, monkeypatch):
    for name in ("stdout", "stderr", "__stderr__"):
        monkeypatch.setattr(sys, name, None)
    assert main(["simulate", yard(tmp_path / "a.tmx"), "--games", "1", "--ai", "random"]) == 0
    assert main(["check", yard(tmp_path / "b.tmx", creature="nobody")]) == 1


@pytest.mark.parametrize("command", [["inspect"], ["simulate", "--games", "1", "--ai", "random"]])
def test_control_characters_in_a_name_are_spelt_out(tmp_path, capsys, command):
    main([*command, yard(tmp_path / "a.tmx", "A&#10;B&#155;2J&#8238;")])
    text = "".join(capsys.readouterr())
    assert r"A\nB\x9b2J\u202e" in text and "A\nB" not in text and text.replace("\n", "").isprintable()


def test_a_problem_is_one_line_whatever_its_file_is_called(capsys):
    assert main(["check", "A\nB.tmx"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(r"A\nB.tmx: ")


def test_json_keeps_a_name_as_it_is(tmp_path, capsys):
    main(["inspect", yard(tmp_path / "a.tmx", "A&#10;B&#127;砦"), "--json"])
    assert json.loads(capsys.readouterr().out)["units"][0]["name"] == "A\nB\x7f砦"


def test_no_escape_sequence_reaches_the_terminal_whoever_prints_it(capsys):
    with pytest.raises(SystemExit):
        main(["list", "\x1b[2J"])
    assert r"unrecognized arguments: \x1b[2J" in capsys.readouterr().err


def test_check_fills_in_wildcards_that_the_shell_left(tmp_path, capsys):
    folder = tmp_path / "maps [old]"
    folder.mkdir()
    yard(folder / "a.tmx"), yard(folder / "b.tmx")
    assert main(["check", str(folder / "*.tmx")]) == 0 and capsys.readouterr().out.startswith("2 maps")
    assert main(["check", str(folder / "*.tmj")]) == 1 and "*.tmj" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a folder that a program is in")
def test_a_current_folder_that_is_gone_is_one_message(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    tmp_path.rmdir()
    assert main(["check", "a.tmx"]) == 1
    assert capsys.readouterr().err == "the current folder is gone\n"


@pytest.mark.parametrize("module", ["game.cli", "game.cli.listing"])
def test_ctrl_c_while_a_module_loads_is_quiet_even_if_it_becomes_another_error(module):
    program = f"""
import runpy, signal, sys
class Finder:
    def find_spec(name, *_):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise RuntimeError
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Finder)
runpy.run_module("game", run_name="__main__")
"""
    done = subprocess.run([sys.executable, "-c", program, "list"], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")
