"""Trying for extra clues, on a die or for points."""

from typing import NamedTuple

from newsies_solo.gm.case.facts import points_left, speciality_of, steady_children
from newsies_solo.gm.case.incidents import CaseIncident
from newsies_solo.gm.case.promises import CasePromise
from newsies_solo.gm.case.single_die import Attempt, roll_with_a_second_chance
from newsies_solo.gm.case.specialities import choose_specialities
from newsies_solo.gm.events import Judged
from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.gm.promises import Settled
from newsies_solo.gm.prompts import Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.rolling import KEEP
from newsies_solo.rules.checks import Modifier, Outcome
from newsies_solo.rules.house import HouseRule, clues
from newsies_solo.scenario.grammar import counted, listed
from newsies_solo.scenario.mystery import Search

_SPEND = "spend"


class _Bill(NamedTuple):
    """The first payer leads the search. With no `shares`, they cannot make up the price."""

    price: int
    payers: list[Person]
    shares: list[int] | None


def _is_rolled(play: Play) -> bool:
    return HouseRule.ROLLED_CLUES in play.scenario.house_rules


def _rating(play: Play, child: Person, search: Search) -> int:
    return clues.rating(child.sheet, search.skill, speciality_of(play, child))


def _modifiers(play: Play, child: Person, search: Search) -> tuple[Modifier, ...]:
    plain = clues.rating(child.sheet, search.skill)
    return (
        Modifier("rating", plain),
        Modifier("speciality", _rating(play, child, search) - plain),
        Modifier("difficulty", -search.difficulty),
    )


def _ablest(play: Play, search: Search) -> Person | None:
    able = steady_children(play, search.who)
    return max(able, key=lambda child: _rating(play, child, search), default=None)


def _bill(play: Play, search: Search) -> _Bill:
    skill = search.skill
    payers = sorted(
        steady_children(play, search.who),
        key=lambda one: (speciality_of(play, one) is not skill, -points_left(play, one, skill)),
    )
    expert = any(speciality_of(play, one) is skill for one in payers)
    price = clues.clue_price(search.points, speciality=expert)
    pools = [points_left(play, one, skill) for one in payers]
    return _Bill(price, payers, clues.combine(price, pools) if payers else None)


def with_terms(play: Play, option: Option, search: Search) -> Option:
    """A choice stays open whatever the terms, because it may hold a trail clue too."""
    if option.id in play.case.searches:
        return option
    if (child := _ablest(play, search)) is None:
        return option._replace(note="nobody here is fit to search for an extra clue")
    if not _is_rolled(play):
        return option._replace(note=_price(play, search))
    trait = f"Extra clue by {search.skill.label}"
    return option._replace(
        odds=clues.search_odds(_rating(play, child, search), search.difficulty),
        promise=CasePromise.SEARCH,
        trial=Trial(play.called(child), trait, modifiers=_modifiers(play, child, search)),
        note=f"one die, to make {clues.CLUE_TN}",
    )


def _price(play: Play, search: Search) -> str:
    price, payers, shares = _bill(play, search)
    words = f"an extra clue for {counted(price, 'point')} of {search.skill.label}"
    if price < search.points:
        words += " (1 off for a speciality)"
    if shares is None:
        held = sum(points_left(play, one, search.skill) for one in payers)
        words += f", and you have only {held}"
    return words


def make_search(play: Play, search: Search, path: str) -> Procedure[Outcome]:
    """A search that is made again comes out as it did before."""
    yield from choose_specialities(play)
    searches, child = play.case.searches, _ablest(play, search)
    play.state.actor = child.id if child else play.state.actor
    if path not in searches:
        if child is None:
            play.note(CaseIncident.NOBODY_TO_SEARCH)
            play.tell(Settled(CasePromise.SEARCH, False))
        elif _is_rolled(play):
            searches[path] = yield from _roll(play, child, search, path)
        elif (yield from _spend(play, search)):
            searches[path] = True
    outcome = Outcome.SUCCESS if searches.get(path) else Outcome.FAILURE
    play.tell(Judged(path, outcome))
    return outcome


def _roll(play: Play, child: Person, search: Search, path: str) -> Procedure[bool]:
    rated, difficulty = _rating(play, child, search), search.difficulty
    attempt = Attempt(
        f"{search.skill.label} search",
        _modifiers(play, child, search),
        clues.CLUE_TN,
        lambda die: clues.finds_extra_clues(die, rated, difficulty),
        clues.search_odds(rated, difficulty),
        "to find an extra clue",
        "the search finds nothing",
        CasePromise.SEARCH,
    )
    return (yield from roll_with_a_second_chance(play, child, attempt, f"story/{path}/search"))


def _spend(play: Play, search: Search) -> Procedure[bool]:
    skill, (price, payers, shares) = search.skill, _bill(play, search)
    cost = f"{counted(price, 'point')} of {skill.label}"
    if shares is None:
        play.note(CaseIncident.TOO_FEW_POINTS, thing=cost)
        return False
    paying = [(child, share) for child, share in zip(payers, shares, strict=True) if share]
    if paying:
        held = sum(points_left(play, child, skill) for child in payers)
        whose = listed([f"{share} from {play.called(child)}" for child, share in paying])
        options = (Option(_SPEND, f"Spend {cost}", note=whose), Option(KEEP, "Keep the points"))
        question = f"There is more to find here. You have {counted(held, 'point')} for this act."
        if (yield Prompt("points", Topic.CASE, question, options, _SPEND)) == KEEP:
            return False
        play.note(CaseIncident.POINTS_SPENT, [child for child, _ in paying], thing=cost)
    for child, share in paying:
        spent = play.case.points_spent.setdefault(child.id, {})
        spent[skill] = spent.get(skill, 0) + share
    play.state.actor = payers[0].id
    return True
