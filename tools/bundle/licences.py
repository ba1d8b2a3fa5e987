"""Gathers the licences of all that is in the bundle."""

import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path

# pygame-ce keeps its text among its documents, as LGPL.txt.
_LICENCE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
_LGPL_3 = re.compile(rb"LESSER GENERAL PUBLIC LICENSE\s+Version 3")
_ABOUT = """Each folder holds the licence of one part of this program, and its METADATA, which says
where to get its source. To use a changed pygame-ce or PyTMX, as their licences allow, name it in the
pyproject.toml of Squarehold's source, and run `python -m tools.bundle`.
"""


def write_licences(packages: Iterable[Distribution], folder: Path) -> None:
    """Exits if a package has no licence to copy."""
    for package in packages:
        own = folder / f"{package.name}-{package.version}"
        found = (file for file in package.files or () if _LICENCE.search(file.as_posix()))
        _copy([Path(str(file.locate())) for file in found if file.suffix not in (".py", ".pyc")], own)
        (own / "METADATA.txt").write_text(package.read_text("METADATA") or "", "utf-8")
    homes = (sysconfig.get_path("stdlib"), sys.base_prefix)
    texts = [text for home in homes for text in Path(home).glob("LICENSE*")]
    _copy(texts, folder / f"Python-{platform.python_version()}")
    (folder / "README.txt").write_text(_ABOUT, "utf-8")


def _copy(files: list[Path], folder: Path) -> None:
    if not files:
        sys.exit(f"{folder.name} has no licence text to put in the bundle")
    folder.mkdir(parents=True)
    texts = {file.read_bytes(): file.name for file in files}
    for number, (text, name) in enumerate(texts.items()):
        (folder / (f"{number}-{name}" if (folder / name).exists() else name)).write_bytes(text)
        # That licence is a list of additions to the GPL, and asks for both texts.
        if _LGPL_3.search(text):
            shutil.copy(Path(__file__).with_name("GPL-3.0.txt"), folder)
