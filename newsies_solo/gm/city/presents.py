"""The tenth of each child's money that goes on presents at Christmas (8.2.4)."""

from newsies_solo.gm.city import customs
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.party import chits, purse
from newsies_solo.rules.chits import Deed
from newsies_solo.rules.year import presents_cost

_EACH_OTHER, _LITTLE_ONES = "each_other", "little_ones"


def _prompt(context: Context, children: list[Person], total: int) -> Prompt:
    options = (
        Option(_EACH_OTHER, "For each other", note="it stays in the pack"),
        Option(_LITTLE_ONES, "For the Row's little ones", cents=total, note="may earn a chit each"),
    )
    tenth = purse.in_common(context, total, children)
    question = f"A tenth of your money, savings included, goes on presents: {tenth}. For whom?"
    return Prompt("presents", Topic.CITY, question, options, _EACH_OTHER)


def give_presents(context: Context, children: list[Person], key: str) -> Procedure[None]:
    tenths = [(child, presents_cost(child.means)) for child in children]
    total = sum(cents for _, cents in tenths)
    if not total:
        return
    answer = _LITTLE_ONES
    if len(children) > 1:
        answer = yield from customs.ask(context, _prompt(context, children, total))
    for child, cents in tenths:
        purse.raise_from_savings(context, [child], cents)
    if answer == _EACH_OTHER:
        context.note(CityIncident.GAVE_TO_EACH_OTHER, children, thing=context.money(total))
        for child, cents in tenths:
            friends = [one for one in children if one is not child]
            purse.give(context, child, friends, cents, MoneyReason.A_CHRISTMAS_STOCKING)
    else:
        context.note(CityIncident.GAVE_TO_THE_LITTLE_ONES, children, thing=context.money(total))
        purse.settle(
            context, [(child, -cents) for child, cents in tenths], MoneyReason.CHRISTMAS_PRESENTS
        )
        chits.reckon_deed(context, children, Deed.KINDNESS, f"{key}/presents")
