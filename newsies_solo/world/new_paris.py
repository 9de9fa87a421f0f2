"""The world's data, read once."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from newsies_solo.rules.names import Grade
from newsies_solo.rules.selling import Paper
from newsies_solo.rules.trades import Post, Trade
from newsies_solo.world.models import (
    Character,
    District,
    Good,
    Hero,
    Pronouns,
    Shop,
    World,
    WorldData,
)

CREDIT_PAPER = "star"
"""The paper that trusts a penniless child with a bundle."""
CONSTABLE = "constable"
NURSE = "nurse"
HOME = "inner_expanses"
"""The district of the Lodge and of Newspaper Row."""
BICYCLE, TOKENS, SEWING_KIT = "bicycle", "tokens", "sewing_kit"
SHOES = ("shoes", "sport_shoes")
SEAMANS_POST, CHEAP_SCHOOL_BOOK = "deckhand", "cheap_school_book"
SCHOOL_BOOKS, SCHOOL_SUPPLIES = ("school_book", CHEAP_SCHOOL_BOOK), "school_supplies"
CHEAPEST_MEAL = "street_food"
PRESENTS = ("sweets", "toy", "harmonica", "marbles", "baseball_cap", "sweater")

_Model = TypeVar("_Model", bound=BaseModel)


class Beginnings(WorldData):
    """The tables for making a hero."""

    stuff: tuple[tuple[str, ...], ...]
    names: dict[Pronouns, tuple[str, ...]]


class Livelihoods(WorldData):
    """What can be earned and bought in the city."""

    trades: dict[str, Trade]
    posts: dict[str, Post]
    shops: dict[str, Shop]
    clothes: dict[Grade, int]
    meals: dict[str, Good]


def _toml(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "data" / f"{name}.toml").read_text("utf-8"))


@cache
def beginnings() -> Beginnings:
    return Beginnings.model_validate(_toml("beginnings"))


@cache
def livelihoods() -> Livelihoods:
    return Livelihoods.model_validate(_toml("livelihoods"))


def _read(name: str, model: type[_Model]) -> dict[str, _Model]:
    return {key: model.model_validate(table) for key, table in _toml(name).items()}


@cache
def new_paris() -> World:
    return World(
        districts=_read("districts", District),
        papers=_read("papers", Paper),
        goods=_read("goods", Good),
        cast=_read("cast", Character),
        heroes=_read("heroes", Hero),
        **dict(livelihoods()),
        **dict(beginnings()),
    )
