"""The parts of the format that reach into the life of the city."""

from pydantic import StrictInt

from newsies_solo.rules.names import Named
from newsies_solo.scenario.format.fields import Flag, Id, Prose, Ref, TimeOfDay, When
from newsies_solo.scenario.format.tables import Table, key, ref


class Service(Named):
    """Something that the game master runs, with menus of its own."""

    TRAVEL = "travel"
    OFFICE = "office"
    BANK = "bank"
    LOCKER = "locker"
    MENDING = "mending"
    SCHOOL = "school"
    HOSPITAL = "hospital"
    ARTICLE = "article"
    ORACLE = "oracle"
    ROUTINE = "routine"
    ANOTHER_SEASON = "another_season"
    BIRTHDAYS = "birthdays"
    FESTIVITY = "festivity"
    OFFERS = "offers"


class Work(Table):
    """The pack works at a trade, an hour at a time."""

    trade: Id = ref(Ref.TRADE, "odd_jobs, boots, busking, begging or stealing.", ...)
    hours: StrictInt = key(
        "At most this many hours. The player may stop after each.", 3, ge=1, le=12
    )


class FreeTime(Table):
    """The pack has the run of the city, and then this scene goes on."""

    until: TimeOfDay = key("When it must be back.", ...)


class Encounter(Table):
    """Marks a scene as one that chance can bring. It ends with `back`."""

    when: When | None = key("It can come only while this holds.")
    weight: StrictInt = key("How likely it is, beside others of weight 1.", 1, ge=1, le=100)
    once: Flag = key("It never comes again.", False)
    rest: StrictInt = key("Days before it can come again.", 365, ge=0, le=10_000)
    again: Prose | None = key("A shorter telling, in place of the scene's `text`, for a repeat.")
