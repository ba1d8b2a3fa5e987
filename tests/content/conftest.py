import textwrap

import pytest

from game.content.data.library import check_data, load_library
from game.problems import BadInput


class Mod:
    """A mod folder to write files into."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, content, name="mod.yaml"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        return path

    def load(self, content=None):
        if content is not None:
            self.write(content)
        return load_library([self.folder])

    def errors(self, content=None):
        with pytest.raises(BadInput) as refusal:
            self.load(content)
        return [f"{problem.place}: {problem.cause}" for problem in refusal.value.problems]

    def error(self, content=None):
        (only,) = self.errors(content)
        return only

    def warnings(self, content=None):
        self.load(content)
        problems = check_data([self.folder])
        assert all(problem.warning for problem in problems)
        return [f"{problem.place}: {problem.cause}" for problem in problems]


@pytest.fixture
def mod(tmp_path):
    return Mod(tmp_path / "mod")


@pytest.fixture
def later_mod(tmp_path):
    return Mod(tmp_path / "later")
