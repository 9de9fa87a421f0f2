"""What a life reckons up each night: sentences, the hospital, debts and prices."""

from newsies_solo.gm import care
from newsies_solo.gm.city import justice, savings, things, welfare
from newsies_solo.gm.city.facts import living
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Procedure
from newsies_solo.rules import wealth, year
from newsies_solo.rules.dice import TWO_DICE
from newsies_solo.rules.harm import Injury
from newsies_solo.rules.lodge import Board


def begin_life(play: Play) -> None:
    state = play.state
    state.life.celebrated = state.today
    for child in state.pack:
        child.next_birthday = year.next_birthday(child.birthday or (7, 4), state.today)


def reckon_the_life(play: Play) -> Procedure[None]:
    """Just after midnight."""
    state, today = play.state, play.state.today
    state.thefts.clear()
    welfare.admit(play, [one for one in play.children if one.condition.injury is Injury.GRAVE])
    for child in living(play):
        if child.arrested:
            justice.release_if_due(play, child)
        elif child.in_hospital:
            yield from care.nurse_in_hospital(play, child)
        elif child.debt_due and child.debt_due <= today:
            _collect_the_debt(play, child)
        justice.keep_the_ward(play, child)
        things.stow_the_overflow(play, child)
        if year.begins_a_season(today):
            things.wear_out_the_school_book(play, child)
    if year.begins_a_season(today):
        _prices_drift(play)


def _collect_the_debt(play: Play, child: Person) -> None:
    # It may have fallen due during an adventure or a sentence, with the bed still paid for.
    is_news = child.debt_due == play.state.today or child.paid_until is not None
    in_a_room = child.board is Board.ROOM
    if not savings.pay_debts(play, [child]) and is_news and not in_a_room:
        child.paid_until = None
        play.note(CityIncident.TURNED_OUT, child)


def _prices_drift(play: Play) -> None:
    life = play.state.life
    dice = play.roll(TWO_DICE, f"inflation/{play.state.today}")
    before, life.inflation = life.inflation, wealth.inflation_after(life.inflation, dice.total)
    life.hard_times = life.inflation > before
    if life.inflation != before:
        change = CityIncident.PRICES_ROSE if life.inflation > before else CityIncident.PRICES_FELL
        play.note(change, thing=f"{abs(life.inflation - before)}%")
