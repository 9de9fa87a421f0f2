"""What a day has cost a newsie, reckoned at its midnight (5.6)."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day import exposure
from newsies_solo.gm.day.clock import DAY
from newsies_solo.gm.day.shoes import warmth_of
from newsies_solo.gm.health import care
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.model.reasons import ChitReason
from newsies_solo.gm.party import chits
from newsies_solo.rules import chits as chit_rules
from newsies_solo.rules import weather
from newsies_solo.world.models import Daily

_PART_OF_THE_DAY = {ChitReason.HUNGER: Daily.HUNGER, ChitReason.COLD: Daily.COLD}


def reckon_the_day(context: Context) -> Procedure[None]:
    state = context.state
    yield from care.tend_the_injured(context, at_the_lodge=False)
    children = [child for child in state.pack if not child.gone]
    hardships = {
        ChitReason.HUNGER: [
            (child, chit_rules.hunger_loss(state.sky))
            for child in children
            if child.fed_on != state.today
        ],
        ChitReason.COLD: [
            (child, chit_rules.cold_loss(state.sky, warmth_of(child))) for child in children
        ],
    }
    for reason, losses in hardships.items():
        if _PART_OF_THE_DAY[reason] in context.world.daily:
            chits.suffer_hardship(context, losses, reason)
    yield from exposure.reckon_the_day(context)
    if weather.season_of(state.today + DAY) is not weather.season_of(state.today):
        for child in state.pack:
            child.hardship = 0
