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
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Procedure
from newsies_solo.gm.state import Move
from newsies_solo.scenario.city import Service
from newsies_solo.scenario.models import Scene

_AT_ONE_GO = {
    Service.TRAVEL: travel.travel,
    Service.MENDING: things.mend,
    Service.SCHOOL: welfare.school,
    Service.HOSPITAL: welfare.hospital,
    Service.ARTICLE: work.write_article,
    Service.ORACLE: oracle.oracle,
    Service.FESTIVITY: festivities.keep_festivity,
}


def serve(play: Play, scene: Scene) -> Procedure[tuple[bool, Move | None]]:
    """One step of it. Returns whether it is over, and where the story goes."""
    over = True
    if scene.shop:
        over = yield from shops.shop_at(play, scene.shop)
    elif scene.work:
        over = yield from work.work(play, scene.work)
    elif scene.service is Service.ROUTINE:
        return (yield from routine.follow_routine(play))
    elif scene.service is Service.BIRTHDAYS:
        over = yield from birthdays.keep_a_birthday(play)
    elif scene.service is Service.LOCKER:
        over = yield from things.locker(play)
    elif scene.service in (Service.OFFICE, Service.BANK):
        over = yield from savings.counter(play, at_the_bank=scene.service is Service.BANK)
    elif scene.service:
        yield from _AT_ONE_GO[scene.service](play)
    return over, None
