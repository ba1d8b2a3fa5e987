"""Writes data/schema.json from the models."""

import argparse
import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from game.content.data.entries import SECTIONS
from game.content.folders import DATA
from game.rules.data.definitions import Rulings

SCHEMA_FILE = DATA / "schema.json"


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def make_schema() -> dict[str, Any]:
    models: list[type[BaseModel]] = [*SECTIONS.values(), Rulings]
    _, top = models_json_schema([(model, "validation") for model in models], schema_generator=_WithoutTitles)
    definitions = top["$defs"]
    sections = {}
    for section, model in SECTIONS.items():
        entry = definitions[model.__name__]
        like = {
            "type": "string",
            "description": "The id of the entry to start from; it may be this one's own.",
        }
        entry["properties"] = {"like": like} | entry["properties"]
        if required := entry.pop("required", None):
            entry |= {"if": {"required": ["like"]}, "else": {"required": required}}
        sections[section] = {"type": "object", "additionalProperties": {"$ref": f"#/$defs/{model.__name__}"}}
    del definitions["Rulings"]["required"]
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": "Squarehold data",
        "description": "Entries by id, which add to or replace those of the game. See docs/modding.md.",
        "type": "object",
        "properties": sections | {"rulings": {"$ref": "#/$defs/Rulings"}},
        "additionalProperties": False,
        "$defs": definitions,
    }


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    SCHEMA_FILE.write_text(json.dumps(make_schema(), indent=1) + "\n", encoding="utf-8", newline="\n")
