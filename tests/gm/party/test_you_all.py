"""What is said of the whole pack says so, in one row."""

import pytest

from newsies_solo.gm.model.events import ChitsChanged, MoneyChanged
from newsies_solo.gm.model.reasons import AfterAChoice, ChitReason, ForAWare, MoneyReason
from newsies_solo.scenario.language.grammar import Subject
from newsies_solo.wording import pages
from newsies_solo.wording.entries import Kind
from newsies_solo.wording.ledger import ROW
from newsies_solo.wording.narrator import narrate
from newsies_solo.world.look import usual_look
from tests.support import Table, make_scenario

PACK = (Subject("Danny", you=True), Subject("Mary"), Subject("Fred"))
LABEL = "Give him up to ten papers to spoil, and teach him properly, however long it may take"
RENT = '[scenes.start]\nlodge = true\ngoto = "rest"'


def told(event):
    return [(one.kind.is_folded, one.text) for one in narrate([event])]


def moved(*cents, reason=MoneyReason.RENT, everybody=True, people=PACK):
    return MoneyChanged(
        tuple(zip(people, cents, strict=False)), reason, usual_look().money, everybody
    )


def test_equal_shares_need_no_second_line():
    assert told(moved(-100, -100, -100)) == [(False, "Money, rent: you all −$3.00 ($1.00 each)")]
    chits = ChitsChanged(tuple((one, -1) for one in PACK[:2]), ChitReason.FUMBLE, True)
    assert told(chits) == [(False, "Chits, a fumble: you both −1 each")]


def test_who_paid_what_is_folded():
    assert told(moved(-10, -5, -5)) == [
        (False, "Money, rent: you all −20¢ together"),
        (True, "of which you −10¢, Mary −5¢, Fred −5¢"),
    ]


def test_some_of_the_pack_are_named_and_so_is_a_gift_within_it():
    assert told(moved(-5, -5, everybody=False)) == [(False, "Money, rent: you −5¢, Mary −5¢")]
    assert told(moved(-10, 5, 5)) == [(False, "Money, rent: you −10¢, Mary +5¢, Fred +5¢")]


@pytest.mark.parametrize("reason", [AfterAChoice(LABEL), ForAWare(LABEL), MoneyReason.CREDIT])
@pytest.mark.parametrize("cents", [(-12345,), (-12345, -1, -7), (-12345, 12340, 5)])
@pytest.mark.parametrize("everybody", [False, True])
def test_a_line_is_one_row_whatever_the_names_and_reasons(reason, cents, everybody):
    people = [Subject(letter * 40) for letter in "ABC"]
    (_, line), *_ = told(moved(*cents, reason=reason, everybody=everybody, people=people))
    assert len(line) <= ROW


def test_only_the_ledger_page_repeats_the_choice():
    body = f'[scenes.start]\nchoices = {{ id = "a", label = "{LABEL}", money = 7, goto = "rest" }}'
    table = Table(make_scenario(body), "danny mary").answer("start.a")
    shown = [one.text for one in narrate(table.latest) if one.kind is Kind.LEDGER]
    assert shown == ["Money in: you both +7¢ together"]
    page = [one.text for one in pages.ledger(table.game.view(), narrate(table.events))]
    assert "You both: $3.97 together" in page
    assert page[-2] == "of which you +4¢, Mary +3¢"
    assert page[-1].startswith("for the choice “Give him up to ten papers")


def test_rent_is_asked_and_told_of_you_all():
    table = Table(make_scenario(RENT), "danny mary")
    assert table.prompt.question == (
        "A week's rent is due for you both. You have $3.90 between you both."
    )
    assert table.answer("bed").lines(latest=True)[0].startswith("You are both down in the book")


def test_half_a_pack_is_not_you_all():
    table = Table(make_scenario(RENT), "danny mary fred", changes={"fred": {"apart": True}})
    assert table.answer("bed").lines(latest=True)[0].startswith("You and Mary are down")
