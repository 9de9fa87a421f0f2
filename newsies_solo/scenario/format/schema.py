"""The format as a JSON Schema, for editors."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from newsies_solo.scenario.format.parts import NOT_FOR_AN_ADD_ON, Manifest


class _AsWritten(GenerateJsonSchema):
    """TOML has no null, and one value will do for a list."""

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        listed = super().tuple_schema(schema)
        return {"anyOf": [listed["items"], listed]} if "items" in listed else listed

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema() -> dict[str, Any]:
    """One schema serves every file, so the keys of scenario.toml are allowed but not required."""
    schema = Manifest.model_json_schema(schema_generator=_AsWritten)
    del schema["required"]
    schema["dependentRequired"] = {"format": ["title"]}
    schema["if"] = {"required": ["extends"]}
    schema["then"] = {"properties": dict.fromkeys(sorted(NOT_FOR_AN_ADD_ON), False)}
    schema["else"] = {"dependentRequired": {"format": ["start"]}}
    return {
        "$schema": _AsWritten.schema_dialect,
        **schema,
        "title": "newsies-solo scenario",
        "description": "Any TOML file in a scenario's folder.",
    }
