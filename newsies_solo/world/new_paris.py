"""New Paris, read once. Code that has a scenario at hand asks for `scenario.world`."""

from functools import cache
from typing import TypeVar

from pydantic import BaseModel

from newsies_solo.rules.names import Grade
from newsies_solo.rules.selling import Paper
from newsies_solo.rules.trades import Post, Trade
from newsies_solo.rules.weather import Weather
from newsies_solo.world.look import shipped_table, usual_look
from newsies_solo.world.models import (
    Character,
    District,
    Good,
    Hero,
    OwnSecret,
    Pronouns,
    Shop,
    World,
    WorldData,
    outline_from,
)

_Model = TypeVar("_Model", bound=BaseModel)


class _Beginnings(WorldData):
    """The tables for making a hero."""

    stuff: tuple[tuple[str, ...], ...]
    names: dict[Pronouns, tuple[str, ...]]


class _Livelihoods(WorldData):
    """What can be earned and bought in the city."""

    trades: dict[str, Trade]
    posts: dict[str, Post]
    shops: dict[str, Shop]
    clothes: dict[Grade, int]
    meals: dict[str, Good]


def _read(name: str, model: type[_Model]) -> dict[str, _Model]:
    return {key: model.model_validate(table) for key, table in shipped_table(name).items()}


@cache
def new_paris() -> World:
    return World(
        look=usual_look(),
        **outline_from(shipped_table("new_paris")),
        districts=_read("districts", District),
        papers=_read("papers", Paper),
        goods=_read("goods", Good),
        cast=_read("cast", Character),
        heroes=_read("heroes", Hero),
        secrets=_read("secrets", OwnSecret),
        **dict(_Livelihoods.model_validate(shipped_table("livelihoods"))),
        **dict(_Beginnings.model_validate(shipped_table("beginnings"))),
        weather_by_month={
            (month, Weather(row["weather"])): tuple(row["lines"])
            for row in shipped_table("weather")["spells"]
            for month in row["months"]
        },
    )
