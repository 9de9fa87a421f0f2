"""Writes docs/scenario-keys.md from the descriptions in the format's own models."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from newsies_solo.scenario.format import activities, beats, city, models, mystery
from newsies_solo.scenario.format.schema import json_schema

PAGE = Path(__file__).parent.parent / "docs" / "scenario-keys.md"
TABLES: dict[type[BaseModel], str] = {
    models.Manifest: "Only in `scenario.toml`.",
    models.Part: "At the top of any file.",
    models.Start: "",
    beats.Beat: "",
    models.Scene: "Every key of a [beat](#beat) and of [luck](#luck), and these.",
    beats.Choice: "Every key of a [beat](#beat), and these.",
    beats.Check: "",
    beats.Bonus: "",
    activities.Fight: "",
    beats.Fighter: "",
    beats.Arrival: "Every key of a [beat](#beat), and these.",
    activities.Buying: "",
    activities.Selling: "",
    activities.Night: "",
    city.Work: "",
    city.FreeTime: "",
    city.Encounter: "",
    models.Luck: "",
    models.Act: "Every key of [luck](#luck), and these.",
    models.Deadline: "Every key of a [beat](#beat), and these.",
    models.Ending: "",
    models.CastMember: "",
    models.Item: "",
    models.Place: "",
    models.Rumor: "",
    mystery.Clue: "",
    mystery.Search: "",
    mystery.Question: "",
    mystery.Conclusion: "",
    mystery.Secret: "",
    mystery.Wills: "",
}
_KINDS = {"string": "text", "integer": "number", "boolean": "true or false", "number": "number"}
_SCHEMA = json_schema()
_DEFINED: dict[str, Any] = _SCHEMA["$defs"] | {"Manifest": _SCHEMA, "Part": _SCHEMA}


def _kind(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        if name == "Sheet":
            return "table"
        return _kind(_DEFINED[name]) if "enum" in _DEFINED[name] else f"[{name}](#{name.lower()})"
    if "anyOf" in schema:
        return " or ".join(dict.fromkeys(map(_kind, schema["anyOf"])))
    if "enum" in schema or "const" in schema:
        return ", ".join(f"`{word}`" for word in schema.get("enum", [schema.get("const")]))
    kind = schema["type"]
    if kind == "object":
        return f"names, each with {_kind(schema['additionalProperties'])}"
    if kind == "array":
        return "a list"
    return " or ".join(_KINDS[one] for one in ([kind] if isinstance(kind, str) else kind))


def _rows(model: type[BaseModel]) -> Iterator[str]:
    properties = _DEFINED[{"Luck": "Act"}.get(model.__name__, model.__name__)]["properties"]
    for name in model.__annotations__:
        field = model.model_fields[name]
        default = field.default
        note = " Required." if field.is_required() else ""
        if isinstance(default, int | str) and default:
            note = f" Default: `{str(default).lower()}`."
        yield f"| `{name}` | {_kind(properties[name])} | {field.description}{note} |"


def page() -> str:
    lines = [
        "# Every key of the scenario format",
        "",
        "[scenario-format.md](scenario-format.md) explains how they work together.",
        "`python scripts/scenario_keys.py` writes this page.",
    ]
    for model, note in TABLES.items():
        lines += ["", f"## {model.__name__}", "", note or str(model.__doc__), ""]
        lines += ["| Key | Holds | Meaning |", "|---|---|---|", *_rows(model)]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
