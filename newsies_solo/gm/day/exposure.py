"""What a day of a life has taken out of each child."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.context.times import times
from newsies_solo.gm.day.shoes import warmth_of
from newsies_solo.gm.health import illness
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.rules.illness import DayLived
from newsies_solo.rules.names import Grade

_EVENING = 17


def note_the_hour(context: Context, worker: Person) -> None:
    if context.state.clock.hour >= _EVENING and context.mode is Mode.LIFE:
        worker.worked_late_on = context.state.today


def reckon_the_day(context: Context) -> Procedure[None]:
    """Just before midnight."""
    if context.mode is Mode.LIFE:
        for child in living(context):
            yield from illness.live_a_day(context, child, _day_of(context, child))


def _day_of(context: Context, child: Person) -> DayLived:
    """A hospital or a jail is at least warm, and serves dinner."""
    sky, today = context.state.sky, context.state.today
    if child.gone:
        return DayLived(sky, Grade.C)
    return DayLived(
        sky,
        warmth_of(child),
        fed=child.fed_on == today,
        housed=child.board_on(today).has_bed,
        worked_late=child.worked_late_on == today,
        harsh=times(context).harsh,
    )
