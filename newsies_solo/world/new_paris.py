"""The world's data, read once."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from newsies_solo.rules.selling import Paper
from newsies_solo.world.models import Character, District, Good, Hero

CREDIT_PAPER = "star"
"""The paper that trusts a penniless child with a bundle."""
CONSTABLE = "constable"
NURSE = "nurse"

_Model = TypeVar("_Model", bound=BaseModel)


@dataclass(frozen=True)
class World:
    districts: dict[str, District]
    papers: dict[str, Paper]
    goods: dict[str, Good]
    cast: dict[str, Character]
    heroes: dict[str, Hero]


def _read(name: str, model: type[_Model]) -> dict[str, _Model]:
    text = (Path(__file__).parent / "data" / f"{name}.toml").read_text("utf-8")
    return {key: model.model_validate(table) for key, table in tomllib.loads(text).items()}


@cache
def new_paris() -> World:
    return World(
        districts=_read("districts", District),
        papers=_read("papers", Paper),
        goods=_read("goods", Good),
        cast=_read("cast", Character),
        heroes=_read("heroes", Hero),
    )
