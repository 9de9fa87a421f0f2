"""What a life reckons up each night: sentences, the hospital, debts, luck and prices."""

from newsies_solo.gm.circumstances.reckoning import reckon_the_week
from newsies_solo.gm.city import carrying, hospital, justice, savings, school
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.health import care
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.party import chits
from newsies_solo.rules import wealth, year
from newsies_solo.rules.dice import TWO_DICE
from newsies_solo.rules.harm import Injury
from newsies_solo.rules.lodge import Board


def begin_life(context: Context) -> None:
    if context.mode is not Mode.LIFE:
        return
    state = context.state
    state.life.celebrated = state.today
    for child in state.pack:
        child.next_birthday = year.next_birthday(
            child.birthday or year.UNKNOWN_BIRTHDAY, state.today
        )


def reckon_the_life(context: Context) -> Procedure[None]:
    """Just after midnight."""
    if context.mode is not Mode.LIFE:
        justice.add_a_day_of_leave(context)
        return
    state, today = context.state, context.state.today
    state.thefts.clear()
    hospital.admit(
        context, [one for one in context.children if one.condition.injury is Injury.GRAVE]
    )
    for child in living(context):
        if child.arrested:
            justice.release_if_due(context, child)
        elif child.in_hospital:
            yield from care.nurse_in_hospital(context, child)
        elif child.debt_due and child.debt_due <= today:
            _collect_the_debt(context, child)
        justice.keep_the_ward(context, child)
        carrying.stow_the_overflow(context, child)
        if year.begins_a_season(today):
            school.wear_out_the_school_book(context, child)
    if year.begins_a_season(today):
        chits.use_a_seasons_luck(context)
        _prices_drift(context)
    reckon_the_week(context)


def _collect_the_debt(context: Context, child: Person) -> None:
    # It may have fallen due during an adventure or a sentence, with the bed still paid for.
    is_news = child.debt_due == context.state.today or child.paid_until is not None
    in_a_room = child.board is Board.ROOM
    if not savings.pay_debts(context, [child]) and is_news and not in_a_room:
        child.paid_until = None
        context.note(CityIncident.TURNED_OUT, child)


def _prices_drift(context: Context) -> None:
    life = context.state.life
    dice = context.roll(TWO_DICE, f"inflation/{context.state.today}")
    before, life.inflation = life.inflation, wealth.inflation_after(life.inflation, dice.total)
    life.hard_times = life.inflation > before
    if life.inflation != before:
        change = CityIncident.PRICES_ROSE if life.inflation > before else CityIncident.PRICES_FELL
        context.note(change, thing=f"{abs(life.inflation - before)}%")
