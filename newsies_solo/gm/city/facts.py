"""The facts of the city, for conditions and for the game master alike. They only read."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, timedelta
from typing import TYPE_CHECKING

from newsies_solo.gm.model.person import Person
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
from newsies_solo.scenario.format.models import MARK
from newsies_solo.scenario.language.conditions import Value
from newsies_solo.world.new_paris import SHOES, new_paris

if TYPE_CHECKING:
    from newsies_solo.gm.context.context import Context

NEVER = 9999


def living(context: Context) -> list[Person]:
    """The pack, wherever they are, less the dead and the grown."""
    return [child for child in context.state.pack if not (child.dead or child.retired)]


def earners(context: Context, people: list[Person]) -> list[Person]:
    """A ward's working hours are the guardian's, except in an adventure."""
    return [one for one in people if not (one.ward_until and context.in_life)]


def sellers_here(context: Context) -> list[Person]:
    return earners(context, [one for one in context.party if one.able])


def is_shoes(item: str) -> bool:
    return item.partition(MARK)[0] in SHOES


def has_spare_shoes(child: Person) -> bool:
    """A pair that is no part of a kit, and not worn out."""
    return any(is_shoes(item) and child.quality_of(item) is not Grade.E for item in child.items)


def warmth_of(child: Person) -> Grade:
    return warmth(child.clothes, has_shoes=has_spare_shoes(child))


def life_is_over(context: Context) -> bool:
    return any(child.sheet.age >= year.RETIREMENT for child in living(context)[:1])


def birthdays_due(context: Context) -> list[Person]:
    today = context.state.today
    return [one for one in living(context) if one.next_birthday and one.next_birthday <= today]


def coming_of_age(child: Person) -> date:
    """The day on which the seventeenth birthday is kept."""
    if child.next_birthday is None:
        return date.max
    later = year.RETIREMENT - 1 - child.sheet.age
    return child.next_birthday.replace(year=child.next_birthday.year + later)


def festivity_due(context: Context) -> year.Festivity | None:
    if (celebrated := context.state.life.celebrated) is None:
        return None
    day, festivity = year.next_festivity(celebrated)
    return festivity if day <= context.state.today else None


def news(context: Context) -> Modifier:
    return news_of(context.roll(ONE_DIE, f"news/{context.state.today}").total)


def state_of_trade(context: Context) -> list[Modifier]:
    """What the day's news and the season's prices do to a sale. An adventure has its own news."""
    if not context.scenario.manifest.campaign:
        return []
    return [one for one in [news(context)] if one.amount] + [
        HARD_TIMES
    ] * context.state.life.hard_times


def law_in_sight(context: Context, key: str) -> bool:
    """The beat cop by day, or the Night Watch after dark (14.2)."""
    district = new_paris().districts[context.place.district]
    presence = district.watch if is_dark(context.state.clock) else district.constables
    return law_is_near(presence, context.roll(ONE_DIE, f"law/{key}").total)


def _law_this_hour(context: Context) -> bool:
    """Like the weather, this belongs to the time and the place, and can be waited out."""
    return law_in_sight(context, f"{context.state.clock:%Y-%m-%d/%H}/{context.place.district}")


def days_since(context: Context, scene: str) -> int:
    last = context.progress.last_entered.get(scene)
    return (context.state.today - last).days if last else NEVER


def _is_housed(context: Context, who: Person) -> bool:
    """Unlike `has_bed`, this still holds on the day when the rent falls due."""
    today = context.state.today
    return who.board_on(today).has_bed or who.board_on(today - timedelta(1)).has_bed


def _days_to_serve(context: Context, who: Person) -> int:
    today = context.state.today
    return max(0, ((who.release_on or who.ward_until or today) - today).days)


STORY: dict[str, Callable[[Context], Value]] = {
    "month": lambda context: context.state.clock.month,
    "day_of_month": lambda context: context.state.clock.day,
    "calendar_year": lambda context: context.state.clock.year,
    "year": lambda context: (context.state.today - context.progress.began).days // 365 + 1,
    "savings": lambda context: sum(child.saved for child in living(context)),
    "inflation": lambda context: context.state.life.inflation,
    "contacts": lambda context: context.state.life.contacts,
    "papers_sold": lambda context: context.state.totals.papers_sold,
    "visiting": lambda context: context.state.free_until is not None,
    "in_routine": lambda context: context.in_life and context.state.life.passage is not None,
    "lodge_open": lambda context: is_open(context.state.clock, context.state.sky),
    "birthday_due": lambda context: bool(birthdays_due(context)),
    "life_over": life_is_over,
    "extra": lambda context: news(context).amount > 0,
    "law_near": _law_this_hour,
    "festivity": lambda context: festivity_due(context) or "",
    "next_festivity": lambda context: year.next_festivity(context.state.today - timedelta(1))[1],
}
PERSON: dict[str, Callable[[Context, Person], Value]] = {
    "saved": lambda _, who: who.saved,
    "convictions": lambda _, who: who.convictions,
    "lessons": lambda _, who: who.lessons,
    "education": lambda _, who: len(who.sheet.pool(Attribute.EDUCATION)),
    "articles": lambda _, who: who.articles_sold,
    "sponsored": lambda _, who: who.sponsored,
    "turned_out": lambda context, who: who.turned_out(context.state.today),
    "housed": _is_housed,
    "retired": lambda _, who: who.retired,
    "post": lambda _, who: who.post,
    "guardian": lambda _, who: who.guardian or "",
    "days_to_serve": _days_to_serve,
    "fostered": lambda _, who: who.fostered,
    "seaman": lambda _, who: who.seaman,
}
