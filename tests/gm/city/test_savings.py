"""Savings and debts."""

from datetime import date

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.rules.lodge import Board
from tests.gm.city.town import hub

TOMORROW = date(1900, 5, 2)


def test_only_residents_deposit_at_the_lodge(live):
    life = live().do("office")
    assert life.why_not("deposit_all") == "only for those with a bed here"
    life.answer("rent", "bed", "deposit_all")
    assert (life.hero.cents, life.hero.at_lodge) == (0, 160)
    life.answer("draw:100")
    assert (life.hero.cents, life.hero.at_lodge) == (100, 60)


def test_the_banks_first_deposit_is_five_dollars(live):
    assert live(cents=499).do("bank").why_not("deposit_all")
    life = live(cents=500).do("bank", "deposit_all", "draw:100", "deposit_all")
    assert (life.hero.cents, life.hero.at_bank) == (0, 500)


def test_savings_pay_the_rent_and_the_shops(live):
    life = live(cents=0, at_bank=500).do("food")
    assert "street_food" in life.offered
    life.answer("back").do("rent", "bed_and_dinner")
    assert life.wealth == 400


def test_a_newcomers_loan_is_due_in_a_month(live):
    life = live(cents=0, newcomer=True).do("rent", "loan")
    assert (life.hero.owes_lodge, life.hero.debt_due) == (100, date(1900, 5, 31))


def test_a_debt_is_collected_from_savings_on_its_day(live):
    life = live(cents=0, at_lodge=150, owes_lodge=100, debt_due=TOMORROW).days(1)
    assert (life.hero.owes_lodge, life.wealth) == (0, 50)


def test_a_debtor_is_turned_out_until_it_is_paid(live):
    body = hub(windfall="money = 200")
    life = live(body=body, cents=50, at_bank=20, owes_lodge=100, debt_due=TOMORROW)
    life.do("rent", "bed").days(2)
    assert life.happened(CityIncident.TURNED_OUT) == ["Mary"]
    assert (life.hero.board_on(life.state.today), life.hero.at_bank) == (Board.NONE, 20)
    assert "rent" not in life.do("windfall").do("office").offered
    assert "rent" in life.answer("debt").offered


def test_a_debt_that_fell_due_earlier_still_costs_the_bed(live):
    bed = {"board": Board.BED, "paid_until": date(1900, 5, 8)}
    life = live(cents=0, owes_lodge=100, debt_due=date(1900, 4, 30), **bed).days(2)
    assert life.happened(CityIncident.TURNED_OUT) == ["Mary"]
