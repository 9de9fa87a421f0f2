"""Refuses a key or a fact that needs what a scenario's own world lacks."""

from newsies_solo.scenario.format.activities import Night
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.declarations import CastMember
from newsies_solo.scenario.format.parts import Manifest, Part
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.format.tables import Table
from newsies_solo.scenario.format.walk import Spot
from newsies_solo.scenario.format.world import OwnWorld
from newsies_solo.scenario.language.facts import Fact, FactSubject
from newsies_solo.scenario.problems import Fault
from newsies_solo.world.models import Daily, World

_CITY = None
"""What no other world can have: the life of New Paris, and its tables of backgrounds."""
_KEYS_THAT_NEED: dict[Daily | None, dict[type[Table], str]] = {
    Daily.SELLING: {
        Manifest: "headlines",
        Scene: "buy sell",
        Beat: "spend_papers sponsor drop_sponsor",
        OwnWorld: "papers",
    },
    Daily.RENT: {Scene: "lodge", CastMember: "newcomer", OwnWorld: "lodging"},
    Daily.HUNGER: {Beat: "meal"},
    _CITY: {
        Manifest: "campaign offer",
        Part: "circumstances pursuits",
        Scene: "shop work service free_time adventure",
        Beat: "savings crime jail foster sicken treat cure",
        CastMember: "born father mother",
    },
}
_NEED_OF_KEY = {
    key: (table, need)
    for need, tables in _KEYS_THAT_NEED.items()
    for table, keys in tables.items()
    for key in keys.split()
}
_NEED_OF_FACT: dict[str, Daily | None] = {
    **dict.fromkeys(("papers", "takings", "can_buy", "paper", "papers_sold"), Daily.SELLING),
    **dict.fromkeys(("has_bed", "anyone_homeless", "lodge_open", "housed"), Daily.RENT),
    **dict.fromkeys(("fed", "anyone_hungry"), Daily.HUNGER),
    **dict.fromkeys(("born", "father", "mother"), _CITY),
}
_OF_ANY_POST = ("post",)


def _lack(world: World, name: str, need: Daily | None) -> Fault | None:
    if not world.is_own or need in world.daily:
        return None
    if need is _CITY:
        why = "the city of New Paris, and this scenario has a [world] of its own. Take it out."
    else:
        why = f'{need}, which this world lacks. Add "{need}" to `daily` in [world], or take it out.'
    return Fault(f"`{name}` needs {why}", lacks="world")


def lack_for_key(world: World, spot: Spot) -> Fault | None:
    if spot.key == "beds" and isinstance(spot.table, Night) and spot.value == "lodge":
        return _lack(world, 'beds = "lodge"', Daily.RENT)
    if spot.key in _NEED_OF_KEY:
        table, need = _NEED_OF_KEY[spot.key]
        return _lack(world, spot.key, need) if isinstance(spot.table, table) else None
    return None


def lack_for_fact(world: World, fact: Fact) -> Fault | None:
    if fact.name in _NEED_OF_FACT:
        return _lack(world, fact.name, _NEED_OF_FACT[fact.name])
    if fact.subject is FactSubject.CITY and fact.name not in _OF_ANY_POST:
        return _lack(world, fact.name, _CITY)
    return None
