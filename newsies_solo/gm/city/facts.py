"""The facts of the city and of a life."""

from datetime import timedelta

from newsies_solo.gm.city import customs, encounters, membership, pursuits
from newsies_solo.gm.city.offers.timing import leads_due
from newsies_solo.gm.city.queries import (
    NEVER,
    birthdays_due,
    coming_of_age,
    days_since,
    festivity_due,
    law_in_sight,
    life_is_over,
)
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.fact_rows import OfAFamily, OfAPerson, OfTheStory, money, own_money
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.day.trade import news
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.person import Person
from newsies_solo.rules import year
from newsies_solo.rules.illness import Sickness
from newsies_solo.rules.lodge import is_open
from newsies_solo.rules.sheet import Attribute


def _law_this_hour(context: Context) -> bool:
    """Like the weather, this belongs to the time and the place, and can be waited out."""
    return law_in_sight(context, f"{context.state.clock:%Y-%m-%d/%H}/{context.place.district}")


def _is_housed(context: Context, who: Person) -> bool:
    """Unlike `has_bed`, this still holds on the day when the rent falls due."""
    today = context.state.today
    return who.board_on(today).has_bed or who.board_on(today - timedelta(1)).has_bed


def _days_to_serve(context: Context, who: Person) -> int:
    today = context.state.today
    return max(0, ((who.release_on or who.ward_until or today) - today).days)


def _days_left(context: Context, who: Person) -> int:
    if who.retired or who.sheet.age >= year.RETIREMENT:
        return 0
    return max(0, min(NEVER, (coming_of_age(who) - context.state.today).days))


def _days_since_an_adventure(context: Context) -> int:
    last = context.state.life.came_back_on
    return (context.state.today - last).days if last else NEVER


STORY = {
    "savings": money(lambda context: sum(child.saved for child in living(context))),
    "inflation": OfTheStory(lambda context: context.state.life.inflation),
    "contacts": OfTheStory(lambda context: context.state.life.contacts),
    "papers_sold": OfTheStory(lambda context: context.state.totals.papers_sold),
    "visiting": OfTheStory(lambda context: context.mode is Mode.FREE_TIME),
    "by_custom": OfTheStory(customs.are_kept),
    "in_routine": OfTheStory(
        lambda context: context.mode is Mode.LIFE and context.state.life.passage is not None
    ),
    "pursuit": OfTheStory(pursuits.chosen),
    "stirring": OfTheStory(encounters.is_stirring),
    "wandered_out": OfTheStory(encounters.is_wandered_out),
    "lodge_open": OfTheStory(lambda context: is_open(context.state.clock, context.state.sky)),
    "birthday_due": OfTheStory(lambda context: bool(birthdays_due(context))),
    "offer_due": OfTheStory(lambda context: bool(leads_due(context))),
    "since_adventure": OfTheStory(_days_since_an_adventure),
    "room_in_pack": OfTheStory(membership.has_room),
    "life_over": OfTheStory(life_is_over),
    "extra": OfTheStory(lambda context: news(context).amount > 0),
    "law_near": OfTheStory(_law_this_hour),
    "festivity": OfTheStory(lambda context: festivity_due(context) or ""),
    "next_festivity": OfTheStory(
        lambda context: year.next_festivity(context.state.today - timedelta(1))[1]
    ),
}
PERSON = {
    "saved": own_money(lambda who: who.saved),
    "drawable": own_money(lambda who: who.means - who.cents),
    "means": own_money(lambda who: who.means),
    "run_down": OfAPerson(lambda _, who: who.ailment.run_down),
    "ill": OfAPerson(lambda _, who: who.ailment.ill),
    "gravely_ill": OfAPerson(lambda _, who: who.ailment.stage is Sickness.GRAVE),
    "untreated": OfAPerson(lambda _, who: who.ailment.ill and who.ailment.care is None),
    "weak_chest": OfAPerson(lambda _, who: who.ailment.weak_chest),
    "illnesses": OfAPerson(lambda _, who: who.ailment.bouts),
    "convictions": OfAPerson(lambda _, who: who.convictions),
    "lessons": OfAPerson(lambda _, who: who.lessons),
    "education": OfAPerson(lambda _, who: len(who.sheet.pool(Attribute.EDUCATION))),
    "articles": OfAPerson(lambda _, who: who.articles_sold),
    "sponsored": OfAPerson(lambda _, who: who.sponsored),
    "turned_out": OfAPerson(lambda context, who: who.turned_out(context.state.today)),
    "housed": OfAPerson(_is_housed),
    "days_left": OfAPerson(_days_left),
    "retired": OfAPerson(lambda _, who: who.retired),
    "post": OfAPerson(lambda _, who: who.post),
    "guardian": OfAPerson(lambda _, who: who.guardian or ""),
    "days_to_serve": OfAPerson(_days_to_serve),
    "fostered": OfAPerson(lambda _, who: who.fostered),
    "seaman": OfAPerson(lambda _, who: who.seaman),
}
FAMILIES: dict[str, OfAFamily] = {
    "since": days_since,
}
