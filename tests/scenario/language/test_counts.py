import pytest

from newsies_solo.scenario.language.counts import in_words
from newsies_solo.wording.narrator import narrate
from tests.scenario.analysis.warned import findings
from tests.support import Table, make_scenario


def story(text, apples=0):
    return f"[variables]\napples = {apples}\n[scenes.start]\ntext = '{text}'\ngoto = 'rest'\n"


@pytest.mark.parametrize(
    ("apples", "told"),
    [
        (0, "0 apples are here. No crab apples, no."),
        (1, "1 apple is here. One crab apple, one."),
        (21, "21 apples are here. Twenty-one crab apples, twenty-one."),
    ],
)
def test_a_count_picks_its_words(apples, told):
    text = (
        "{apples apple|apples} {apples:is|are} here. "
        "{Apples:words crab apple|crab apples}, {apples:words}."
    )
    assert told in [one.text for one in narrate(Table(make_scenario(story(text, apples))).events)]


def test_cents_can_be_shown_as_a_sum():
    scenario = make_scenario(story("{apples:money}, {pack_size:money}", 123_450))
    assert "$1,234.50, 1¢" in [one.text for one in narrate(Table(scenario).events)]


def test_any_fact_that_is_a_number_can_be_counted():
    scenario = make_scenario(story("{hero.chits:words chit|chits}, {pack_size child|children}"))
    table = Table(scenario, changes={"danny": {"chits": 2}})
    assert "two chits, 1 child" in [one.text for one in narrate(table.events)]


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (-13, "minus thirteen"),
        (40, "forty"),
        (206, "two hundred and six"),
        (1_001, "one thousand and one"),
        (21_300, "twenty-one thousand three hundred"),
        (1_000_000, "one million"),
    ],
)
def test_numbers_in_words(number, words):
    assert in_words(number) == words


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("{apples apples}", "for one and for many"),
        ("{apples:words apple}", "not a placeholder"),
        ("{aples apple|apples}", "'apples'"),
        ("{wet is|are}", "Only a number or a person"),
    ],
)
def test_a_count_that_cannot_be_worded_is_an_error(text, advice):
    (error,) = findings(story(text)).errors
    assert advice in error.message
