import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from tools.make_schema import SCHEMA_FILE, make_schema

ROOT = Path(__file__).parents[2]
SCHEMA = json.loads(SCHEMA_FILE.read_text(encoding="utf-8"))
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)


def test_the_schema_file_is_current():
    assert make_schema() == SCHEMA, "run python -m tools.make_schema"
    VALIDATOR.check_schema(SCHEMA)


FILES = sorted([*ROOT.glob("data/*.yaml"), *ROOT.glob("examples/*/*.yaml")])


@pytest.mark.parametrize(
    "path",
    [path for path in FILES if not path.name.endswith((".campaign.yaml", "pack.yaml"))],
    ids=lambda path: path.name,
)
def test_the_bundled_files_and_the_example_fit_the_schema(path):
    VALIDATOR.validate(yaml.safe_load(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "text",
    [
        "monsters: {}",
        "creatures: {imp: {hp: 5}}",
        "creatures: {imp: {like: goblin, hp: 0}}",
        "creatures: {imp: {like: goblin, ratings: {mele: 3}}}",
        "rulings: {draw: 1}",
    ],
)
def test_the_schema_refuses_what_the_game_refuses(text):
    assert not VALIDATOR.is_valid(yaml.safe_load(text))
