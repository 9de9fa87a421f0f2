"""Makes a world of a scenario's `[world]` tables, which may be spread over its files."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from newsies_solo.rules.names import Grade
from newsies_solo.rules.selling import Paper
from newsies_solo.rules.sheet import pace_at
from newsies_solo.scenario.format.parts import Manifest, Part
from newsies_solo.scenario.format.tables import Table
from newsies_solo.scenario.format.world import OwnWorld, StockCharacter, WorldHero
from newsies_solo.scenario.problems import KeyPath, Problem
from newsies_solo.world.ids import ANYBODY, IN_EVERY_WORLD
from newsies_solo.world.look import look_from
from newsies_solo.world.models import Character, District, Hero, StartingKit, World, outline_from
from newsies_solo.world.new_paris import new_paris

_GATHERED = ("districts", "goods", "cast", "heroes", "papers", "outfits")


def world_of(
    folder: Path, manifest: Manifest, files: Mapping[str, Part]
) -> tuple[World, list[Problem]]:
    """With what is defined twice. Its names are yet to be checked."""
    tables = {name: part.world for name, part in files.items() if part.world}
    if not tables or manifest.extends:
        return new_paris(), []
    written: dict[str, Any] = {"name": manifest.title}
    homes: dict[KeyPath, str] = {}
    problems = []
    for file, table in tables.items():
        for path, value in _entries(table):
            if path in homes:
                message = f"'{path[-1]}' is a duplicate: it is already defined in {homes[path]}."
                problems.append(Problem(folder / file, message, ("world", *path)))
            homes.setdefault(path, file)
            (written.setdefault(path[0], {}) if path[1:] else written)[path[-1]] = value
    return _world(OwnWorld(**written)), problems


def _entries(table: OwnWorld) -> Iterator[tuple[tuple[str, ...], object]]:
    for key, value in table.written.items():
        if key in _GATHERED:
            yield from (((key, name), member) for name, member in value.items())
        else:
            yield (key,), value


def _as_toml(value: Any) -> Any:
    if isinstance(value, Table):
        return {key: _as_toml(member) for key, member in value.written.items()}
    return tuple(map(_as_toml, value)) if isinstance(value, tuple) else value


def _world(own: OwnWorld) -> World:
    written, bare = _as_toml(own), {"cents": 0, "items": (), "clothes": Grade.C}
    cast = {name: new_paris().cast[name].model_copy(update=bare) for name in IN_EVERY_WORLD}
    cast |= {name: _character(one, cast[ANYBODY]) for name, one in own.cast.items()}
    return World(
        look=look_from(written),
        **outline_from(written),
        districts={
            name: District(**{"station": False} | one.written)
            for name, one in own.districts.items()
        },
        papers={
            name: Paper(**one.written, reliability=Grade.C, quality=Grade.C)
            for name, one in own.papers.items()
        },
        goods={name: one.good() for name, one in own.goods.items()},
        cast=cast,
        heroes={
            name: _hero(one, cast.get(one.like, cast[ANYBODY])) for name, one in own.heroes.items()
        },
        outfits={
            name: StartingKit(one.age, one.money, one.items) for name, one in own.outfits.items()
        },
    )


def _character(table: StockCharacter, stock: Character) -> Character:
    own = {name: getattr(table, name) for name in table.keys & Character.model_fields.keys()}
    figures = {"age": table.age, "pace": pace_at(table.age)} if table.age else {}
    if table.sheet:
        figures |= {name: getattr(table.sheet, name) for name in table.sheet.model_fields_set}
    own["sheet"] = stock.sheet.model_copy(update=figures)
    own["cents"] = stock.cents if table.money is None else table.money
    return stock.model_copy(update=own | {"dossier": table.laid_over(stock.dossier)})


def _hero(table: WorldHero, stock: Character) -> Hero:
    return Hero(
        **dict(_character(table, stock)),
        full_name=table.full_name or table.name,
        about=table.about,
        can_read=table.can_read,
        friends=table.friends,
    )
