"""Trying for extra clues, on a die or for points."""

from typing import NamedTuple

from newsies_solo.gm.checks.figures import figures
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import steady_children
from newsies_solo.gm.model.events import DieRolled, Judged
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.prompts import KEEP, Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.model.results import Verdict
from newsies_solo.gm.model.state import RollFigures
from newsies_solo.gm.mystery.case import points_left, speciality_of
from newsies_solo.gm.mystery.incidents import CaseIncident
from newsies_solo.gm.mystery.promises import CasePromise
from newsies_solo.gm.mystery.single_die import DieTrial, roll_with_a_second_chance
from newsies_solo.gm.mystery.specialities import choose_specialities
from newsies_solo.rules.checks import Modifier, Outcome
from newsies_solo.rules.house import HouseRule, clues
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.mystery import Search
from newsies_solo.scenario.language.grammar import between_you, counted, listed

_SPEND = "spend"


class _Bill(NamedTuple):
    """The first payer leads the search. With no `shares`, they cannot make up the price."""

    price: int
    payers: list[Person]
    shares: list[int] | None


def _is_rolled(context: Context) -> bool:
    return HouseRule.ROLLED_CLUES in context.scenario.house_rules


def _rating(context: Context, child: Person, search: Search) -> int:
    return clues.rating(child.sheet, search.skill, speciality_of(context, child))


def _modifiers(context: Context, child: Person, search: Search) -> tuple[Modifier, ...]:
    plain = clues.rating(child.sheet, search.skill)
    return (
        Modifier("rating", plain),
        Modifier("speciality", _rating(context, child, search) - plain),
        Modifier("difficulty", -search.difficulty),
    )


def _ablest(context: Context, search: Search) -> Person | None:
    able = steady_children(context, search.who)
    return max(able, key=lambda child: _rating(context, child, search), default=None)


def _bill(context: Context, search: Search) -> _Bill:
    skill = search.skill
    payers = sorted(
        steady_children(context, search.who),
        key=lambda one: (
            speciality_of(context, one) is not skill,
            -points_left(context, one, skill),
        ),
    )
    expert = any(speciality_of(context, one) is skill for one in payers)
    price = clues.clue_price(search.points, speciality=expert)
    pools = [points_left(context, one, skill) for one in payers]
    return _Bill(price, payers, clues.combine(price, pools) if payers else None)


def with_terms(context: Context, option: Option, search: Search) -> Option:
    """A choice stays open whatever the terms, because it may hold a trail clue too."""
    if option.id in context.case.searches:
        return option
    if (child := _ablest(context, search)) is None:
        return option._replace(note="nobody here is fit to search for an extra clue")
    if not _is_rolled(context):
        return option._replace(note=_price(context, search))
    trait = f"Extra clue by {search.skill.label}"
    return option._replace(
        odds=clues.search_odds(_rating(context, child, search), search.difficulty),
        promise=CasePromise.SEARCH,
        trial=Trial(context.called(child), trait, modifiers=_modifiers(context, child, search)),
        note=f"one die, to make {clues.CLUE_TN}",
    )


def _price(context: Context, search: Search) -> str:
    price, payers, shares = _bill(context, search)
    words = f"an extra clue for {counted(price, 'point')} of {search.skill.label}"
    if price < search.points:
        words += " (1 off for a speciality)"
    if shares is None:
        held = sum(points_left(context, one, search.skill) for one in payers)
        words += f", and you have only {held}"
    return words


def make_search(context: Context, _: Beat, search: Search, path: str) -> Procedure[Verdict]:
    """A search that is made again comes out as it did before."""
    yield from choose_specialities(context)
    searches, child = context.case.searches, _ablest(context, search)
    if child:
        context.state.actor = child.id
    found = RollFigures()
    if path not in searches:
        if child is None:
            context.note(CaseIncident.NOBODY_TO_SEARCH)
            context.tell(Settled(CasePromise.SEARCH, False))
        elif _is_rolled(context):
            die = yield from _roll(context, child, search, path)
            searches[path], found = die.passed, figures(die.throw.roll, die.throw.total, die.tn)
        elif (yield from _spend(context, search)):
            searches[path] = True
    outcome = Outcome.SUCCESS if searches.get(path) else Outcome.FAILURE
    context.tell(Judged(path, outcome))
    return Verdict(outcome, figures=found)


def _roll(context: Context, child: Person, search: Search, path: str) -> Procedure[DieRolled]:
    rated, difficulty = _rating(context, child, search), search.difficulty
    attempt = DieTrial(
        f"{search.skill.label} search",
        _modifiers(context, child, search),
        clues.CLUE_TN,
        lambda die: clues.finds_extra_clues(die, rated, difficulty),
        clues.search_odds(rated, difficulty),
        "to find an extra clue",
        "the search finds nothing",
        CasePromise.SEARCH,
    )
    return (yield from roll_with_a_second_chance(context, child, attempt, f"story/{path}/search"))


def _spend(context: Context, search: Search) -> Procedure[bool]:
    skill, (price, payers, shares) = search.skill, _bill(context, search)
    cost = f"{counted(price, 'point')} of {skill.label}"
    if shares is None:
        context.note(CaseIncident.TOO_FEW_POINTS, thing=cost)
        return False
    paying = [(child, share) for child, share in zip(payers, shares, strict=True) if share]
    if paying:
        held = sum(points_left(context, child, skill) for child in payers)
        whose = listed([f"{share} from {context.called(child)}" for child, share in paying])
        options = (Option(_SPEND, f"Spend {cost}", note=whose), Option(KEEP, "Keep the points"))
        question = (
            "There is more to find here, if you spend points of the skill. They come back with "
            f"each act, and you have {counted(held, 'point')}{between_you(len(payers))}."
        )
        if (yield Prompt("points", Topic.CASE, question, options, _SPEND)) == KEEP:
            return False
        context.note(CaseIncident.POINTS_SPENT, [child for child, _ in paying], thing=cost)
    for child, share in paying:
        spent = context.case.points_spent.setdefault(child.id, {})
        spent[skill] = spent.get(skill, 0) + share
    context.state.actor = payers[0].id
    return True
