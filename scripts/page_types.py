"""Prints what goes through the door as a JSON Schema, from which the page's types are made."""

import json
from dataclasses import dataclass

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from newsies_solo.web.door.door import Reply
from newsies_solo.web.door.requests import Request


@dataclass
class Exchange:
    request: Request
    reply: Reply


class AsItIsSent(GenerateJsonSchema):
    """A reply has every field, and a request may leave out those with defaults."""

    def dataclass_schema(self, schema):
        made = super().dataclass_schema(schema)
        if "ask" not in made["properties"]:
            made["required"] = list(made["properties"])
        return made | {"additionalProperties": False}

    def field_title_should_be_set(self, schema):
        return False


if __name__ == "__main__":
    print(json.dumps(TypeAdapter(Exchange).json_schema(schema_generator=AsItIsSent)))
