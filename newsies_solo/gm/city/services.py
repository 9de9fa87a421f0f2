"""Hands a scene's city activity to the procedure that runs it."""

from newsies_solo.gm.city import (
    birthdays,
    festivities,
    oracle,
    routine,
    savings,
    shops,
    things,
    travel,
    welfare,
    work,
)
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.state import Move
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.format.models import Scene

_AT_ONE_GO = {
    Service.TRAVEL: travel.travel,
    Service.MENDING: things.mend,
    Service.SCHOOL: welfare.school,
    Service.HOSPITAL: welfare.hospital,
    Service.ARTICLE: work.write_article,
    Service.ORACLE: oracle.oracle,
    Service.FESTIVITY: festivities.keep_festivity,
}


def serve(context: Context, scene: Scene) -> Procedure[tuple[bool, Move | None]]:
    """One step of it. Returns whether it is over, and where the story goes."""
    over = True
    if scene.shop:
        over = yield from shops.shop_at(context, scene.shop)
    elif scene.work:
        over = yield from work.work(context, scene.work)
    elif scene.service is Service.ROUTINE:
        return (yield from routine.follow_routine(context))
    elif scene.service is Service.BIRTHDAYS:
        over = yield from birthdays.keep_a_birthday(context)
    elif scene.service is Service.LOCKER:
        over = yield from things.locker(context)
    elif scene.service in (Service.OFFICE, Service.BANK):
        over = yield from savings.counter(context, at_the_bank=scene.service is Service.BANK)
    elif scene.service:
        yield from _AT_ONE_GO[scene.service](context)
    return over, None
