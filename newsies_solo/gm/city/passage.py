"""Days that go by untold. What they come to is summed up before anything else is told."""

from collections.abc import Iterator
from contextlib import contextmanager

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.state import Passage
from newsies_solo.gm.events import (
    ChitsChanged,
    DaysPassed,
    Event,
    FavorBought,
    Happened,
    MoneyChanged,
)
from newsies_solo.gm.incidents import DayIncident, StoryIncident
from newsies_solo.gm.lodge import A_FRIENDS_RENT, RENT
from newsies_solo.gm.play import Play

_NEWS = frozenset(
    {
        StoryIncident.DIED,
        StoryIncident.TO_HOSPITAL,
        CityIncident.ADMITTED,
        CityIncident.DISCHARGED,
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
        StoryIncident.LEAD_PASSED,
        StoryIncident.LEAD_RETURNED,
    }
)
_BAD_NEWS = {
    StoryIncident.DIED: "there has been a death",
    CityIncident.TURNED_OUT: "the Lodge wants its money",
}


@contextmanager
def unseen(play: Play, passage: Passage) -> Iterator[None]:
    """What happens is added up instead of told, unless it is news. No roll waits for chits."""
    tell = play.tell
    if not passage.wealth:
        _open_a_page(play, passage)

    def sift(event: Event) -> None:
        if type(event) is MoneyChanged:
            reason = RENT if event.reason == A_FRIENDS_RENT else event.reason
            total = passage.money.get(reason, 0)
            passage.money[reason] = total + sum([cents for _, cents in event.changes])
        elif type(event) is ChitsChanged:
            _count_chits(play, passage, event)
        elif type(event) is FavorBought:
            tell(event)
        elif type(event) is Happened and event.incident in _NEWS:
            passage.stop = passage.stop or _BAD_NEWS.get(event.incident, "")
            tell(event)

    play.tell, play.unattended = sift, True
    try:
        yield
    finally:
        play.tell, play.unattended = tell, False


def _open_a_page(play: Play, passage: Passage) -> None:
    passage.began, passage.opening = play.state.today, wealth_of_the_pack(play)
    passage.wealth = [passage.opening]


def _count_chits(play: Play, passage: Passage, event: ChitsChanged) -> None:
    ids = {play.subject(child): child.id for child in play.state.pack}
    sums = passage.chits_by_reason.setdefault(event.reason, {})
    for who, change in event.changes:
        sums[ids[who]] = sums.get(ids[who], 0) + change
        passage.chits += change


def wealth_of_the_pack(play: Play) -> int:
    return sum(child.wealth for child in play.state.pack if not child.retired)


def sum_up(play: Play, passage: Passage, stopped_because: str = "") -> None:
    """Tells all that has gone untold so far, and turns to a blank page."""
    if not passage.wealth:
        _open_a_page(play, passage)
    if stopped_because or not passage.is_blank:
        _tell(play, passage, stopped_because)
    passage.wealth, passage.money, passage.chits_by_reason = [], {}, {}
    passage.chits = passage.lessons = passage.nights_rough = 0


def _tell(play: Play, passage: Passage, stopped_because: str) -> None:
    play.tell(
        DaysPassed(
            passage.began,
            play.state.today,
            (passage.opening, *passage.wealth[1:], wealth_of_the_pack(play)),
            tuple(sorted(passage.money.items(), key=lambda sum_: (-sum_[1], sum_[0]))),
            passage.chits,
            passage.lessons,
            passage.nights_rough,
            stopped_because,
        )
    )
    for reason, sums in sorted(passage.chits_by_reason.items()):
        changes = [(play.subject(one), sums[one.id]) for one in play.state.pack if sums.get(one.id)]
        if changes:
            play.tell(ChitsChanged(tuple(changes), reason))
