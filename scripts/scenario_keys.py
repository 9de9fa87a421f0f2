"""Writes the manual's pages of keys, facts and the world's ids from their declarations."""

import runpy
from collections.abc import Iterator
from inspect import get_annotations
from pathlib import Path
from typing import Any

from newsies_solo.rules.rule_sets import RuleSet
from newsies_solo.scenario.format import (
    activities,
    beats,
    checks,
    circumstances,
    city,
    cover,
    declarations,
    fighters,
    inputs,
    knacks,
    mystery,
    nachtberg,
    offer,
    parts,
    pursuits,
    ranks,
    scenes,
    secrets,
    wages,
    world,
)
from newsies_solo.scenario.format.rule_sets import owner_of_fact, owner_of_key
from newsies_solo.scenario.format.schema import json_schema
from newsies_solo.scenario.format.tables import Table
from newsies_solo.scenario.language import facts
from newsies_solo.scenario.language.value_types import FIXED_DOMAINS, ValueKind, ValueType

DOCS = Path(__file__).parent.parent / "docs"
TABLES: dict[type[Table], str] = {
    parts.Manifest: "Only in `scenario.toml`.",
    parts.Part: "At the top of any file.",
    parts.Start: "",
    parts.AlmanacDay: "",
    world.OwnWorld: "See [Worlds](worlds.md).",
    world.WorldTheme: "",
    world.WorldMoney: "",
    world.FrontPage: "",
    world.WorldMap: "",
    world.MapTerrain: "",
    world.WorldDistrict: "",
    world.WorldPaper: "",
    world.StockCharacter: "",
    world.WorldHero: "Every key of a [stock character](#stockcharacter), and these.",
    world.WorldOutfit: "",
    offer.Offer: "See [Adventures in a life](in-a-life.md).",
    offer.Decline: "",
    beats.Beat: "",
    scenes.Scene: "Every key of a [beat](#beat) and of [luck](#luck), and these.",
    beats.Choice: "Every key of a [beat](#beat), and these.",
    beats.NearMiss: "Every key of a [beat](#beat), and these.",
    beats.LostGamble: "Every key of a [beat](#beat), and this.",
    inputs.Input: "",
    checks.Check: "",
    checks.Bonus: "",
    activities.Fight: "",
    fighters.Fighter: "",
    beats.Arrival: "Every key of a [beat](#beat), and these.",
    activities.Buying: "",
    activities.Selling: "",
    activities.Night: "",
    city.Work: "",
    city.FreeTime: "",
    pursuits.Pursuit: "See [Pursuits](city-format.md#pursuits).",
    declarations.After: "",
    city.Encounter: "",
    circumstances.Circumstance: "See [Circumstances](city-format.md#circumstances).",
    scenes.Luck: "",
    declarations.Act: "Every key of [luck](#luck), and these.",
    declarations.Deadline: "Every key of a [beat](#beat), and these.",
    declarations.Ending: "",
    declarations.CastMember: "",
    declarations.Item: "",
    declarations.Place: "",
    declarations.SheetLine: "",
    declarations.Rumor: "",
    mystery.Clue: "",
    mystery.Search: "",
    mystery.Question: "",
    mystery.Conclusion: "",
    mystery.Secret: "",
    mystery.Wills: "",
    mystery.RightTactic: "",
    mystery.WrongTactic: "",
    knacks.Knack: "",
    knacks.KnackRoll: "",
    knacks.Sharing: "",
    knacks.Teacher: "",
    knacks.Lesson: "",
    secrets.Informer: "",
    secrets.Blackmail: "",
    ranks.Faction: "",
    ranks.Perk: "",
    cover.Cover: "",
    cover.Suspicion: "",
    cover.ExpertTask: "",
    cover.Contact: "",
    cover.ContactSearch: "",
    wages.OwnPost: "",
    nachtberg.RatedRoll: "See [Writing for Nachtberg](nachtberg-format.md).",
    nachtberg.Terror: "",
    activities.Combat: "",
    nachtberg.OwnAttack: "",
}
_KINDS = {"string": "text", "integer": "number", "boolean": "true or false", "number": "number"}
_MOST_WORDS_LISTED = 10
_SCHEMA = json_schema()
_DEFINED: dict[str, Any] = _SCHEMA["$defs"] | {"Manifest": _SCHEMA, "Part": _SCHEMA}


def _kind(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        if name == "Sheet":
            return "[a sheet](world-ids.md#keys-of-a-sheet)"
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


def _subjects(model: type[Table]) -> Iterator[type[Table]]:
    """The classes that declare its keys, less those that have a section of their own."""
    for base in reversed(model.__bases__):
        if issubclass(base, Table) and base not in (Table, *TABLES):
            yield from _subjects(base)
    if get_annotations(model):
        yield model


def _whose(owner: RuleSet | None) -> str:
    return f" *{owner.label}.*" if owner else ""


def _key_table(model: type[Table], *subjects: type[Table]) -> Iterator[str]:
    yield from ("", "| Key | Holds | Meaning |", "|---|---|---|")
    properties = _DEFINED[{"Luck": "Act"}.get(model.__name__, model.__name__)]["properties"]
    for name in [name for subject in subjects for name in get_annotations(subject)]:
        field = model.declared[name]
        default = field.default
        note = " Required." if field.is_required else ""
        if isinstance(default, int | str) and default:
            note = f" Default: `{str(default).lower()}`."
        note += _whose(owner_of_key(model, name))
        yield f"| `{name}` | {_kind(properties[name])} | {field.description}{note} |"


def _section(model: type[Table]) -> Iterator[str]:
    yield from ("", f"## {model.__name__}", "", TABLES[model] or str(model.__doc__))
    if model is not beats.Beat:
        yield from _key_table(model, *_subjects(model))
        return
    for subject in _subjects(model):
        heading = "Further beats" if subject is model else str(subject.__doc__).rstrip(".")
        yield from ("", f"### {heading}", *_key_table(model, subject))


def keys_page() -> str:
    lines = [
        "# Every key of the scenario format",
        "",
        "[scenario-format.md](scenario-format.md) explains how they work together, and",
        "[world-ids.md](world-ids.md) lists the people, things and places that they can name.",
        "A key that is marked with a rule set, and all that it holds, is only for those `rules`.",
        "`python scripts/scenario_keys.py` writes this page.",
    ]
    for model in TABLES:
        lines += _section(model)
    return "\n".join(lines) + "\n"


def _holds(holds: ValueType) -> str:
    words = FIXED_DOMAINS.get(holds.domain)
    if words and len(words) <= _MOST_WORDS_LISTED:
        listed = ", ".join(f"`'{word}'`" for word in words if word)
        return f"a list of {listed}" if holds.kind is ValueKind.LIST else listed
    if holds.least is not None and holds.most is not None:
        return f"{holds.least} to {holds.most}"
    return f"{holds.kind.value} ({holds.domain})" if holds.domain else holds.kind.value


def facts_page() -> str:
    lines = [
        "# Every fact of the scenario format",
        "",
        "[Conditions](conditions.md) ask these, and placeholders show them.",
        "Capitals stand for an id: `PERSON.age` may be `actor.age` or `mary.age`.",
        "In a role, and in a check's `who`, a person's facts also stand bare.",
        "One that is marked with a rule set is only for those `rules`.",
        "`python scripts/scenario_keys.py` writes this page.",
    ]
    named = {
        **{f"`{name}`": fact for name, fact in (facts.STORY_FACTS | facts.FACT_FAMILIES).items()},
        **{f"`{{{name}}}`, as a placeholder only": fact for name, fact in facts.SHOWN_ONLY.items()},
        **{f"`PERSON.{name}`": fact for name, fact in facts.PERSON_FACTS.items()},
    }
    for subject in facts.FactSubject:
        lines += ["", f"## {subject}", "", "| Fact | Holds | Meaning |", "|---|---|---|"]
        for name, fact in named.items():
            if fact.subject is subject:
                meaning = fact.meaning + _whose(owner_of_fact(fact))
                lines.append(f"| {name} | {_holds(fact.holds)} | {meaning} |")
    return "\n".join(lines) + "\n"


PAGES = {
    "scenario-keys": keys_page,
    "scenario-facts": facts_page,
    "world-ids": runpy.run_path(str(Path(__file__).with_name("world_ids.py")))["world_page"],
}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (DOCS / f"{name}.md").write_text(page(), "utf-8")
