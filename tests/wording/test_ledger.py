"""Every reason has its words, and what a routine has saved under one is read back."""

from datetime import date

import pytest

from newsies_solo.gm.city.work import LEDGER_REASONS
from newsies_solo.gm.model.events import DaysPassed
from newsies_solo.gm.model.life import Passage
from newsies_solo.gm.model.reasons import AtAPlace, ChitReason, MoneyReason, StopReason
from newsies_solo.rules.chits import Deed
from newsies_solo.rules.year import Festivity
from newsies_solo.wording.days_passed import summary
from newsies_solo.wording.ledger import why_chits_moved, why_money_moved
from newsies_solo.world.look import usual_look
from newsies_solo.world.new_paris import new_paris

DAY = date(1900, 5, 1)


def test_every_reason_for_money_has_words():
    assert all(why_money_moved(reason, change) for reason in MoneyReason for change in (-1, 1))


def test_every_reason_for_chits_has_words():
    assert all(why_chits_moved(reason) for reason in (*ChitReason, *Deed, *Festivity))


@pytest.mark.parametrize("reason", [one for one in StopReason if one is not StopReason.NONE])
def test_every_reason_for_stopping_has_words(reason):
    *_, last = summary(DaysPassed(DAY, DAY, usual_look().money, (0,), (), 0, 0, 0, reason))
    assert last.text.startswith("The routine stops, because ")


def test_every_trade_goes_by_its_name_in_the_ledger():
    worded = {trade: why_money_moved(reason, 1) for trade, reason in LEDGER_REASONS.items()}
    assert worded == {name: trade.name for name, trade in new_paris().trades.items()}


def test_a_places_name_is_never_taken_for_a_reason():
    assert why_money_moved(AtAPlace("credit"), 1) == "credit"


def test_a_saved_routine_keeps_its_keys():
    saved = {
        "began": "1900-05-01",
        "until": "1900-05-08",
        "money": {"work": 30, "odd jobs": 20, "blacking boots": 10, "rent": -100},
        "chits_by_reason": {"hunger": {"mary": -1}, "begging": {"mary": -1}},
        "stop": "somebody has no bed",
    }
    passage = Passage.model_validate(saved)
    assert passage.model_dump(mode="json", exclude_defaults=True) == saved
    assert [type(reason) for reason in passage.chits_by_reason] == [ChitReason, Deed]
