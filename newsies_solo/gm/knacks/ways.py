"""A knack on a menu: its line beside the skill's, and who tries it."""

from newsies_solo.gm.checks import approach
from newsies_solo.gm.checks.attempt import Attempt
from newsies_solo.gm.knacks.plans import KnackAttempt, KnackPlan
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.scenario.language.grammar import capital

BY_KNACK, BY_SKILL = "by_knack", "by_skill"
"""The verbs of the line that stands under the better way."""
_WORTH_A_LINE = 0.75
"""The lesser way is shown only if its odds are at least this share of the better's."""


def alone(knack: KnackAttempt, option: Option) -> Option:
    """The line of a choice that is tried with the knack."""
    if why_not := knack.why_not():
        return Option(option.id, option.label, why_not=why_not)
    return knack.with_plan(option._replace(has_ways=_has_ways(knack)), knack.plans[0])


def side_by_side(
    knack: KnackAttempt, skill: Attempt, option: Option, by_skill: list[Option]
) -> list[Option]:
    """The better way has the choice's own line. `by_skill` is what the check alone would show."""
    path, (plain, *with_a_favor) = option.id, by_skill
    if not knack.plans:
        return by_skill
    by_knack, one_way = alone(knack, option), knack.beat.is_secret or plain.why_not
    if not knack.beats(skill):
        if one_way or not _is_close(knack, skill):
            return by_skill
        return [*by_skill, _under(by_knack, BY_KNACK, "…or by knack")]
    if one_way:
        return [by_knack]
    favors = [
        one._replace(label=f"…or by skill, {one.label.removeprefix('…')}", under=path)
        for one in with_a_favor
        if one.chance > by_knack.chance
    ]
    lesser = [_under(plain, BY_SKILL, "…or by skill")] if _is_close(knack, skill) else []
    return [by_knack, *lesser, *favors]


def _is_close(knack: KnackAttempt, skill: Attempt) -> bool:
    worse, better = sorted((knack.plans[0].odds.passing, skill.best().odds.passing))
    return worse >= _WORTH_A_LINE * better


def _under(option: Option, verb: str, label: str) -> Option:
    """Its price, time and risk are those of the line above."""
    name = str(OptionId(verb, option.id))
    option = option._replace(minutes=0, risk="", toll="", standing="", teaches="", forfeit="")
    return option._replace(id=name, label=label, under=option.id)


def _has_ways(knack: KnackAttempt) -> bool:
    return len(knack.plans) > 1 and not knack.beat.is_secret


def settle_who(knack: KnackAttempt, *, asked: bool) -> Procedure[KnackPlan | None]:
    """None if the player thinks better of it."""
    context = knack.context
    if not (_has_ways(knack) and (asked or context.state.options.ask_who)):
        return knack.plans[0]
    plans = {str(OptionId(approach.WHO, plan.person.id)): plan for plan in knack.plans}
    options = []
    for name, plan in plans.items():
        option = knack.with_plan(Option(name, capital(context.called(plan.person))), plan)
        options.append(option._replace(trial=option.trial and option.trial._replace(who="")))
    options.append(Option(BACK, "Think again"))
    name = approach.prompt_id(knack.path)
    return plans.get((yield Prompt(name, Topic.APPROACH, "Who tries?", (*options,), options[0].id)))
