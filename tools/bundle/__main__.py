"""Makes dist/squarehold, a folder that runs without Python; tries it; and packs it as an archive.

The checkout is installed in a new environment, so pyproject.toml alone says what goes in.
It needs Python with pip, and builds for the system that it runs on.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import venv
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from game.version import __version__
from tools.bundle.licences import write_licences
from tools.bundle.trial import try_bundle

ROOT = Path(__file__).resolve().parents[2]
NAME = "squarehold"
# The font packages ask for fontpkg and never import it. Hooks would bring in the others.
_UNUSED = ("fontpkg", "tkinter", "readline", "setuptools")
# Every Linux has these, and its graphics drivers may need newer ones than the builder has.
_LEFT_TO_THE_SYSTEM = shutil.ignore_patterns("libstdc++.so*", "libgcc_s.so*")
_ENTRY = """
import multiprocessing, sys
from game.__main__ import main
multiprocessing.freeze_support()
sys.exit(main())
"""
_DRAW_ICON = """
from game.ui.kit import shapes
open("icon.png", "wb").write(shapes.png_bytes(shapes.icon("app", 512)))
"""


def collecting(package: Distribution) -> Iterator[str]:
    """PyInstaller's options for all of a package, since it cannot see data files or imports by name."""
    if package.entry_points.select(group="pyinstaller40"):
        # The package tells PyInstaller itself what it needs.
        return
    code = (file for file in package.files or () if file.suffix in (".py", ".so", ".pyd"))
    for module in sorted({file.parts[0].partition(".")[0] for file in code} - {""}):
        yield from (f"--{how}={module}" for how in ("hidden-import", "collect-submodules", "collect-data"))


def build(work: Path, folder: Path) -> Path:
    """Returns the program."""
    home = work / "venv"
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": str(home), "platbase": str(home)})
    python = Path(paths["scripts"]) / ("python.exe" if os.name == "nt" else "python")
    install = [sys.executable, "-m", "pip", "--python", str(python), "install", "--quiet", "--no-compile"]
    subprocess.run([*install, str(ROOT)], check=True)
    packages = [each for each in distributions(path=[paths["purelib"]]) if each.name not in _UNUSED]
    subprocess.run([*install, f"{ROOT}[bundle]"], check=True)

    subprocess.run([python, "-c", _DRAW_ICON], cwd=work, check=True)
    (work / f"{NAME}.py").write_text(_ENTRY, "utf-8")
    options = ["--windowed", "--icon=icon.png", "--log-level=WARN"]
    options += [f"--exclude-module={module}" for module in _UNUSED]
    options += [option for package in packages for option in collecting(package)]
    subprocess.run([python, "-m", "PyInstaller", *options, f"{NAME}.py"], cwd=work, check=True)

    shutil.rmtree(folder, ignore_errors=True)
    folder.parent.mkdir(exist_ok=True)
    if sys.platform == "darwin":
        shutil.copytree(work / "dist" / f"{NAME}.app", folder / f"{NAME}.app", symlinks=True)
        program = folder / f"{NAME}.app" / "Contents" / "MacOS" / NAME
    else:
        shutil.copytree(work / "dist" / NAME, folder, symlinks=True, ignore=_LEFT_TO_THE_SYSTEM)
        program = folder / (NAME + python.suffix)
    # A program on Linux holds no icon, so a launcher needs the file.
    shutil.copy(work / "icon.png", folder)
    write_licences(packages, folder / "licences")
    return program


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    folder = ROOT / "dist" / NAME
    with tempfile.TemporaryDirectory() as work:
        program = build(Path(work), folder)
    try_bundle(program, ROOT / "examples")
    name = f"{NAME}-{__version__}-{platform.system()}-{platform.machine()}".lower()
    # A zip file would lose links and the right to run.
    kind = "zip" if os.name == "nt" else "gztar"
    print(shutil.make_archive(str(folder.with_name(name)), kind, folder.parent, NAME))


if __name__ == "__main__":
    main()
