"""The JSON Schema for editors, made from the models that validate a spec. config/book.schema.json is a copy."""

import json
from itertools import product
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from hitoribook.book.spec import limits
from hitoribook.book.spec.settings import AMERICAN_NAMES, BookSettings


class _ForEditors(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """The models' None means "not stated", and is no default to offer."""
        return self.generate_inner(schema["schema"])

    def list_schema(self, schema: core_schema.ListSchema) -> JsonSchemaValue:
        """A list of plain values may be written as its one entry."""
        listed = super().list_schema(schema)
        if "Lender" in listed["items"].get("$ref", ""):
            listed["items"] = {"anyOf": [{"type": "string"}, listed["items"]]}
        return listed if "$ref" in listed["items"] else {"anyOf": [listed, listed["items"]]}


def schema_text() -> str:
    schema = BookSettings.model_json_schema(schema_generator=_ForEditors)
    schema["properties"]["chapters"]["anyOf"][0] |= {"minItems": 1, "maxItems": limits.MOST_CHAPTERS}
    enough = [*map(list, product(("difficulty", "stars", "featuring"), ("count", "months"))), ["source"]]
    schema["$defs"]["LenderSettings"]["required"] = ["spec"]
    schema["$defs"]["ChapterSettings"]["anyOf"] = [{"required": keys} for keys in enough]
    for american, british in AMERICAN_NAMES.items():
        schema["$defs"]["CoverSettings"]["properties"][american] = {
            "$ref": f"#/$defs/CoverSettings/properties/{british}"
        }
    schema["anyOf"] = [{"required": keys} for keys in (["title", "chapters"], ["title", "puzzles_from"], ["extends"])]
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": "hitoribook spec"}
    return json.dumps(schema, indent=2) + "\n"
