"""Every script in tools/ runs as `python -m tools.NAME`."""

import runpy
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent.parent / "tools"
# The other files are imported by the scripts and the tests, and are not run.
SCRIPTS = {path.stem for path in FOLDER.glob("*.py") if '"__main__"' in path.read_text(encoding="utf-8")}
SCRIPTS |= {path.parent.name for path in FOLDER.glob("*/__main__.py")}


@pytest.mark.filterwarnings("ignore:.*found in sys.modules:RuntimeWarning")
@pytest.mark.parametrize("name", sorted(SCRIPTS))
def test_help_prints_the_usage_and_does_no_work(name, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [name, "--help"])
    with pytest.raises(SystemExit) as exit:
        runpy.run_module(f"tools.{name}", run_name="__main__")
    assert exit.value.code == 0
    assert "usage: " in capsys.readouterr().out
