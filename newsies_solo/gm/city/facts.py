"""The facts of the city, for conditions and for the game master alike. They only read."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, timedelta
from typing import TYPE_CHECKING

from newsies_solo.gm.person import Person
from newsies_solo.rules import year
from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.clothes import warmth
from newsies_solo.rules.dice import ONE_DIE
from newsies_solo.rules.law import law_is_near
from newsies_solo.rules.lodge import is_open
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Attribute
from newsies_solo.rules.trades import news_of
from newsies_solo.rules.wealth import HARD_TIMES
from newsies_solo.rules.weather import is_dark
from newsies_solo.scenario.conditions import Value
from newsies_solo.scenario.models import MARK
from newsies_solo.world.new_paris import SHOES, new_paris

if TYPE_CHECKING:
    from newsies_solo.gm.play import Play

NEVER = 9999


def living(play: Play) -> list[Person]:
    """The pack, wherever they are, less the dead and the grown."""
    return [child for child in play.state.pack if not (child.dead or child.retired)]


def earners(play: Play, people: list[Person]) -> list[Person]:
    """A ward's working hours are the guardian's, except in an adventure."""
    return [one for one in people if not (one.ward_until and play.in_life)]


def sellers_here(play: Play) -> list[Person]:
    return earners(play, [one for one in play.party if one.able])


def is_shoes(item: str) -> bool:
    return item.partition(MARK)[0] in SHOES


def has_spare_shoes(child: Person) -> bool:
    """A pair that is no part of a kit, and not worn out."""
    return any(is_shoes(item) and child.quality_of(item) is not Grade.E for item in child.items)


def warmth_of(child: Person) -> Grade:
    return warmth(child.clothes, has_shoes=has_spare_shoes(child))


def life_is_over(play: Play) -> bool:
    return any(child.sheet.age >= year.RETIREMENT for child in living(play)[:1])


def birthdays_due(play: Play) -> list[Person]:
    today = play.state.today
    return [one for one in living(play) if one.next_birthday and one.next_birthday <= today]


def coming_of_age(child: Person) -> date:
    """The day on which the seventeenth birthday is kept."""
    if child.next_birthday is None:
        return date.max
    later = year.RETIREMENT - 1 - child.sheet.age
    return child.next_birthday.replace(year=child.next_birthday.year + later)


def festivity_due(play: Play) -> year.Festivity | None:
    if (celebrated := play.state.life.celebrated) is None:
        return None
    day, festivity = year.next_festivity(celebrated)
    return festivity if day <= play.state.today else None


def news(play: Play) -> Modifier:
    return news_of(play.roll(ONE_DIE, f"news/{play.state.today}").total)


def state_of_trade(play: Play) -> list[Modifier]:
    """What the day's news and the season's prices do to a sale. An adventure has its own news."""
    if not play.scenario.manifest.campaign:
        return []
    return [one for one in [news(play)] if one.amount] + [HARD_TIMES] * play.state.life.hard_times


def law_in_sight(play: Play, key: str) -> bool:
    """The beat cop by day, or the Night Watch after dark (14.2)."""
    district = new_paris().districts[play.place.district]
    presence = district.watch if is_dark(play.state.clock) else district.constables
    return law_is_near(presence, play.roll(ONE_DIE, f"law/{key}").total)


def _law_this_hour(play: Play) -> bool:
    """Like the weather, this belongs to the time and the place, and can be waited out."""
    return law_in_sight(play, f"{play.state.clock:%Y-%m-%d/%H}/{play.place.district}")


def days_since(play: Play, scene: str) -> int:
    last = play.progress.last_entered.get(scene)
    return (play.state.today - last).days if last else NEVER


def _is_housed(play: Play, who: Person) -> bool:
    """Unlike `has_bed`, this still holds on the day when the rent falls due."""
    today = play.state.today
    return who.board_on(today).has_bed or who.board_on(today - timedelta(1)).has_bed


def _days_to_serve(play: Play, who: Person) -> int:
    today = play.state.today
    return max(0, ((who.release_on or who.ward_until or today) - today).days)


STORY: dict[str, Callable[[Play], Value]] = {
    "month": lambda play: play.state.clock.month,
    "day_of_month": lambda play: play.state.clock.day,
    "calendar_year": lambda play: play.state.clock.year,
    "year": lambda play: (play.state.today - play.progress.began).days // 365 + 1,
    "savings": lambda play: sum(child.saved for child in living(play)),
    "inflation": lambda play: play.state.life.inflation,
    "contacts": lambda play: play.state.life.contacts,
    "papers_sold": lambda play: play.state.totals.papers_sold,
    "visiting": lambda play: play.state.free_until is not None,
    "in_routine": lambda play: play.in_life and play.state.life.passage is not None,
    "lodge_open": lambda play: is_open(play.state.clock, play.state.sky),
    "birthday_due": lambda play: bool(birthdays_due(play)),
    "life_over": life_is_over,
    "extra": lambda play: news(play).amount > 0,
    "law_near": _law_this_hour,
    "festivity": lambda play: festivity_due(play) or "",
    "next_festivity": lambda play: year.next_festivity(play.state.today - timedelta(1))[1],
}
PERSON: dict[str, Callable[[Play, Person], Value]] = {
    "saved": lambda _, who: who.saved,
    "convictions": lambda _, who: who.convictions,
    "lessons": lambda _, who: who.lessons,
    "education": lambda _, who: len(who.sheet.pool(Attribute.EDUCATION)),
    "articles": lambda _, who: who.articles_sold,
    "sponsored": lambda _, who: who.sponsored,
    "turned_out": lambda play, who: who.turned_out(play.state.today),
    "housed": _is_housed,
    "retired": lambda _, who: who.retired,
    "post": lambda _, who: who.post,
    "guardian": lambda _, who: who.guardian or "",
    "days_to_serve": _days_to_serve,
    "fostered": lambda _, who: who.fostered,
    "seaman": lambda _, who: who.seaman,
}
