"""What goes into the bundle, and that its trial can fail. Building one is too slow for the tests."""

import sys
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tools.bundle.__main__ import collecting
from tools.bundle.licences import write_licences
from tools.bundle.trial import try_bundle

ROOT = Path(__file__).parent.parent


def test_every_dependency_has_a_licence_and_the_lgpl_is_whole(tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [each for each in map(Requirement, project["dependencies"]) if each.name != "fontpkg"]
    names = [each.name for each in wanted if not each.marker or each.marker.evaluate()]
    write_licences(map(distribution, names), tmp_path)

    def texts(name):
        return b" ".join(b" ".join(file.read_bytes().split()) for file in tmp_path.glob(f"{name}-*/*"))

    assert b"GNU LESSER GENERAL PUBLIC LICENSE Version 2.1" in texts("pygame?ce")
    assert b"GNU LESSER GENERAL PUBLIC LICENSE Version 3" in texts("PyTMX")
    assert b"GNU GENERAL PUBLIC LICENSE Version 3" in texts("PyTMX")
    assert b"PYTHON SOFTWARE FOUNDATION" in texts("Python")


def test_a_package_with_no_licence_stops_the_bundle(tmp_path):
    with pytest.raises(SystemExit, match=r"fontpkg-.* has no licence"):
        write_licences([distribution("fontpkg")], tmp_path)


def test_a_font_is_collected_with_its_data_and_pygame_is_left_to_its_hook():
    assert "--collect-data=fontpkg_cinzel" in collecting(distribution("fontpkg-cinzel"))
    assert list(collecting(distribution("pygame-ce"))) == []


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_a_program_that_draws_nothing_fails_the_trial(tmp_path):
    (program := tmp_path / "program").write_text("#!/bin/sh\n")
    program.chmod(0o755)
    with pytest.raises(SystemExit, match="only 0 frames"):
        try_bundle(program, tmp_path)
