"""Days that go by untold. What they come to is summed up before anything else is told."""

from collections.abc import Iterator
from contextlib import contextmanager

from newsies_solo.gm.circumstances.incidents import CircumstanceIncident
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.health.incidents import IllnessIncident
from newsies_solo.gm.model.events import (
    ChitsChanged,
    DaysPassed,
    Event,
    FavorBought,
    Happened,
    MoneyChanged,
    Narrated,
)
from newsies_solo.gm.model.incidents import DayIncident, StoryIncident
from newsies_solo.gm.model.life import Passage
from newsies_solo.gm.model.reasons import AtAPlace, MoneyReason, StopReason, UnderACircumstance
from newsies_solo.gm.party import chits
from newsies_solo.gm.wages.incidents import WageIncident

_WORTH_A_PAGE = 21
"""Days."""
_NEWS = frozenset(
    {
        StoryIncident.DIED,
        StoryIncident.TO_HOSPITAL,
        CityIncident.ADMITTED,
        StoryIncident.DISCHARGED,
        CityIncident.RELEASED,
        CityIncident.PAROLED,
        CityIncident.TURNED_OUT,
        CityIncident.DEBT_PAID,
        DayIncident.BORROWED,
        CityIncident.PRICES_ROSE,
        CityIncident.PRICES_FELL,
        CityIncident.STOWED,
        CityIncident.FELL_APART,
        CityIncident.PLACEMENT_ENDED,
        CityIncident.CERTIFIED,
        CityIncident.RECRUITED,
        *CircumstanceIncident,
        *IllnessIncident,
        WageIncident.WANTS_A_TEACHER,
        WageIncident.PROMOTED_AT_WORK,
        StoryIncident.RUMOR_HEARD,
        StoryIncident.LEAD_PASSED,
        StoryIncident.LEAD_RETURNED,
    }
)
_BAD_NEWS = {
    StoryIncident.DIED: StopReason.DEATH,
    CityIncident.TURNED_OUT: StopReason.DEBT,
    IllnessIncident.RUN_DOWN: StopReason.RUN_DOWN,
}


@contextmanager
def unseen(context: Context, passage: Passage) -> Iterator[None]:
    """What happens is added up instead of told, unless it is news. No roll waits for chits."""
    tell, outer = context.tell, context.untold
    if not passage.wealth:
        _open_a_page(context, passage)

    def sift(event: Event) -> None:
        match event:
            case MoneyChanged(changes, UnderACircumstance(name)):
                sums = passage.money_by_circumstance
                sums[name] = sums.get(name, 0) + sum(cents for _, cents in changes)
            case MoneyChanged(changes, AtAPlace()) if context.newsworthy:
                passage.count(MoneyReason.SPARE_HOURS, sum(cents for _, cents in changes))
            case ChitsChanged():
                _count_chits(context, passage, event)
            case MoneyChanged() | FavorBought():
                tell(event)
            case Happened() | Narrated() if context.newsworthy:
                tell(event)
            case Happened(incident) if incident in _NEWS:
                passage.stop = passage.stop or _BAD_NEWS.get(incident, StopReason.NONE)
                tell(event)

    context.tell, context.unattended, context.untold = sift, True, passage
    try:
        yield
    finally:
        context.tell, context.unattended, context.untold = tell, False, outer


def _open_a_page(context: Context, passage: Passage) -> None:
    passage.began, passage.opening = context.state.today, wealth_of_the_pack(context)
    passage.wealth = [passage.opening]
    passage.openings = {child.id: child.wealth for child in living(context)}


def _count_chits(context: Context, passage: Passage, event: ChitsChanged) -> None:
    ids = {context.subject(child): child.id for child in context.state.pack}
    sums = passage.chits_by_reason.setdefault(event.reason, {})
    for who, change in event.changes:
        sums[ids[who]] = sums.get(ids[who], 0) + change
        passage.chits += change


def wealth_of_the_pack(context: Context) -> int:
    return sum(child.wealth for child in context.state.pack if not child.retired)


def sum_up(
    context: Context,
    passage: Passage,
    stopped_because: StopReason = StopReason.NONE,
    *,
    broken_into: bool = False,
) -> None:
    """Tells all that has gone untold so far, and turns to a blank page."""
    if not passage.wealth:
        _open_a_page(context, passage)
    if stopped_because or not passage.is_blank:
        is_short = (context.state.today - passage.began).days < _WORTH_A_PAGE
        in_brief = broken_into and is_short and not passage.nights_rough
        _tell(context, passage, stopped_because, in_brief=in_brief)
    passage.wealth, passage.money, passage.chits_by_reason = [], {}, {}
    passage.money_by_circumstance = {}
    passage.chits = passage.lessons = passage.nights_rough = 0


def _tell(
    context: Context, passage: Passage, stopped_because: StopReason, *, in_brief: bool
) -> None:
    money = sorted(passage.money.items(), key=lambda sum_: (-sum_[1], sum_[0]))
    named = [(UnderACircumstance(n), c) for n, c in sorted(passage.money_by_circumstance.items())]
    purses = [
        (context.subject(child), passage.openings[child.id], child.wealth)
        for child in living(context)
        if child.id in passage.openings
    ]
    context.tell(
        DaysPassed(
            passage.began,
            context.state.today,
            context.money,
            (passage.opening, *passage.wealth[1:], wealth_of_the_pack(context)),
            (*money, *named),
            passage.chits,
            passage.lessons,
            passage.nights_rough,
            stopped_because,
            tuple(purses) if len(purses) > 1 else (),
            in_brief,
        )
    )
    for reason, sums in sorted(passage.chits_by_reason.items()):
        changes = [(one, sums[one.id]) for one in context.state.pack if sums.get(one.id)]
        chits.tell_of(context, changes, reason)
