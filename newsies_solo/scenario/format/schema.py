"""The format as a JSON Schema, for editors."""

from inspect import getdoc
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import CoreRef, GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from newsies_solo.scenario.format.parts import NOT_FOR_AN_ADD_ON, Manifest
from newsies_solo.scenario.format.tables import Key, Table


class _AsWritten(GenerateJsonSchema):
    """TOML has no null, and one value will do for a list."""

    def function_plain_schema(
        self, schema: core_schema.PlainValidatorFunctionSchema
    ) -> JsonSchemaValue:
        table: type[Table] = schema["metadata"]["table"]
        name, pointer = self.get_cache_defs_ref_schema(CoreRef(table.__name__))
        if name not in self.definitions:
            self.definitions[name] = {}  # A beat holds beats.
            self.definitions[name] = self._table(table)
        return pointer

    def _table(self, table: type[Table]) -> JsonSchemaValue:
        required = [name for name, key in table.declared.items() if key.is_required]
        return {
            "type": "object",
            "title": table.__name__,
            "description": getdoc(table),
            "properties": {name: self._key(key) for name, key in table.declared.items()},
            "additionalProperties": False,
        } | ({"required": required} if required else {})

    def _key(self, key: Key) -> JsonSchemaValue:
        schema = self.generate_inner(key.adapter.core_schema) | {"description": key.description}
        return schema | {"names": key.names.value} if key.names else schema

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
    schema = TypeAdapter(Manifest).json_schema(schema_generator=_AsWritten)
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
