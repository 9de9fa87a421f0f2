"""The facts of ranks. They are the hero's, or the candidate's in a role or a check's `who`."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.fact_rows import OfAFamily
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.ranks.standing import bearer, days_to_wait, has_perk, standing_of, title_of
from newsies_solo.rules.house.ranks import Standing


def _who(context: Context) -> Person:
    return context.candidate or bearer(context)


def _standing(context: Context, name: str) -> Standing:
    who = _who(context)
    return standing_of(context.scenario, who, name) if who.is_player else Standing()


def _rank(context: Context, name: str) -> int:
    """One that was brought from another story may be higher than any here."""
    return min(_standing(context, name).rank, len(context.scenario.factions[name].ranks))


def _to_rise(context: Context, name: str) -> int:
    at_the_top = _rank(context, name) == len(context.scenario.factions[name].ranks)
    return 0 if at_the_top else _standing(context, name).tasks_to_rise


def _title(context: Context, name: str) -> str:
    return title_of(context.scenario, _who(context), name) if _rank(context, name) else ""


def _has_perk(context: Context, name: str) -> bool:
    return _who(context).is_player and has_perk(context.scenario, _who(context), name)


def _is_ready(context: Context, name: str) -> bool:
    return _has_perk(context, name) and not days_to_wait(context, _who(context), name)


FAMILIES: dict[str, OfAFamily] = {
    "rank": _rank,
    "title": _title,
    "tasks": lambda context, name: _standing(context, name).tasks,
    "to_rise": _to_rise,
    "safe": lambda context, name: _standing(context, name).safe,
    "perk": _has_perk,
    "ready": _is_ready,
}
