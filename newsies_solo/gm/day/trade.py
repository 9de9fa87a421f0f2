"""Who may earn today, how trade stands, and how takings are quoted."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.dice import ONE_DIE
from newsies_solo.rules.money import Currency
from newsies_solo.rules.trades import news_of
from newsies_solo.rules.wealth import HARD_TIMES

_SMALL_CHANGE = 50


def earners(context: Context, people: list[Person]) -> list[Person]:
    """A ward's working hours are the guardian's, and the ill have none, except in an adventure."""
    if context.mode is not Mode.LIFE:
        return list(people)
    return [one for one in people if not (one.ward_until or one.ailment.ill)]


def sellers_here(context: Context) -> list[Person]:
    return earners(context, [one for one in context.party if one.able])


def news(context: Context) -> Modifier:
    today = context.state.today
    if context.news is None or context.news[0] != today:
        context.news = today, news_of(context.roll(ONE_DIE, f"news/{today}").total)
    return context.news[1]


def state_of_trade(context: Context) -> list[Modifier]:
    """What the day's news and the season's prices do to a sale. An adventure has its own news."""
    if context.mode is Mode.ADVENTURE:
        return []
    modifiers = []
    if (the_news := news(context)).amount:
        modifiers.append(the_news)
    if context.state.life.hard_times:
        modifiers.append(HARD_TIMES)
    return modifiers


def about(money: Currency, cents: float) -> str:
    """'about 65¢': to the nickel, unless it is only a few of those."""
    step = 5 if cents >= _SMALL_CHANGE else 1
    return f"about {money(round(cents / step) * step)}"
