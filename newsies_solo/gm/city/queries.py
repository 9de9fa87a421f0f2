"""What is due in a life, and who is about."""

from datetime import date

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.model.person import Person
from newsies_solo.rules import year
from newsies_solo.rules.dice import ONE_DIE
from newsies_solo.rules.law import law_is_near
from newsies_solo.rules.weather import is_dark

NEVER = 9999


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


def law_in_sight(context: Context, key: str) -> bool:
    """The beat cop by day, or the Night Watch after dark (14.2)."""
    district = context.world.districts[context.place.district]
    presence = district.watch if is_dark(context.state.clock) else district.constables
    return law_is_near(presence, context.roll(ONE_DIE, f"law/{key}").total)


def days_since(context: Context, scene: str) -> int:
    last = context.progress.last_entered.get(scene)
    return (context.state.today - last).days if last else NEVER
