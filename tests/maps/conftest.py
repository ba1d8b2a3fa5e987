import pytest

from game.content.data.library import load_library


@pytest.fixture(scope="session")
def library():
    return load_library()
