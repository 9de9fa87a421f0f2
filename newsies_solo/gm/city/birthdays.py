"""A year older (8.1)."""

from newsies_solo.gm.city import growing
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.membership import see_off
from newsies_solo.gm.city.queries import birthdays_due, coming_of_age
from newsies_solo.gm.city.school import lessons_needed
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import roll_for
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.reasons import ChitReason, MoneyReason
from newsies_solo.gm.model.results import Next
from newsies_solo.gm.party import chits, purse
from newsies_solo.rules import year
from newsies_solo.rules.dice import ONE_DIE
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.language.grammar import counted


def keep_a_birthday(context: Context, _: Service) -> Procedure[Next]:
    """Keeps one that is due, and is over when none is."""
    if due := birthdays_due(context):
        yield from _birthday(context, due[0])
    return Next(over=not birthdays_due(context))


def _birthday(context: Context, child: Person) -> Procedure[None]:
    child.sheet = year.a_year_older(child.sheet)
    age, kept = child.sheet.age, child.next_birthday
    child.next_birthday = (
        kept.replace(year=kept.year + 1) if kept and age < year.RETIREMENT else None
    )
    context.note(CityIncident.BIRTHDAY, child, thing=str(age))
    if age >= year.RETIREMENT:
        if child is not living(context)[0]:
            see_off(context, child, CityIncident.RETIRED, MoneyReason.A_SHARE_AT_SEVENTEEN)
        return
    if age == year.RETIREMENT - 1 and coming_of_age(child) < coming_of_age(living(context)[0]):
        context.note(CityIncident.WILL_RETIRE, child)
    key = f"birthday/{child.id}/{age}"
    die = yield from roll_for(context, child, ONE_DIE, key, "birthday")
    context.show_roll("Birthday", die, counted(die.total, "chit"))
    chits.change(context, [(child, die.total)], ChitReason.BIRTHDAY)
    schooled = child.lessons >= lessons_needed(child)
    if schooled and not child.can_read:
        child.can_read = True
        context.note(CityIncident.LEARNED_TO_READ, child)
    yield from growing.attribute_point(context, child, schooled)
    yield from growing.skill_points(context, child, year.skill_points(child.adventures_won))
    child.lessons = child.adventures_won = 0
    _outgrow(context, child, key)
    if age == year.GROWN_UP:
        child.paid_until = None
        purse.draw(context, [child], child.at_lodge, at_the_bank=False)
        if not child.guardian:
            context.note(CityIncident.TOO_OLD_FOR_THE_LODGE, child)


def _outgrow(context: Context, child: Person, key: str) -> None:
    before, child.kit = child.kit, child.kit.worse()
    if child.kit is not before:
        context.note(CityIncident.OUTGROWN, child, thing=child.kit.value)
    goods = context.goods
    worn = [
        item
        for item in dict.fromkeys(child.items)
        if item in goods
        and goods[item].cents
        and child.quality_of(item) is not Grade.E
        and year.wears_out(context.roll(ONE_DIE, f"{key}/{item}").total)
    ]
    for item in worn:
        child.quality[item] = child.quality_of(item).worse()
    if worn:
        context.note(CityIncident.WORN, child, thing=counted(len(worn), "thing"))
