from random import Random

import pytest

from newsies_solo.scenario.language.typed_words import answer_meant, cents_in, number_in
from newsies_solo.world.look import usual_look

dollars = usual_look().money


@pytest.mark.parametrize(
    ("answer", "spellings"),
    [
        (
            "echo",
            ["ECHO", " An  echo. ", "the Echo!", "“echo”", "It’s an echo", "ｅｃｈｏ", "écho"],
        ),
        ("a shadow", ["shadow", "The shadow", "your shadow?"]),
        ("footsteps", ["foot steps", "Foot-steps"]),
        ("dead man's chest", ["Dead man’s chest", "dead mans chest", "dead man´s chest"]),
        ("7", ["seven", "Seven.", "it is 7"]),
        ("twenty-one guns", ["21 guns", "twenty one guns"]),
        ("417", ["4 1 7", "4-1-7", "four one seven", "four hundred and seventeen"]),
        ("salt and pepper", ["salt & pepper"]),
        ("someone", ["some one"]),
        ("A", ["a", "an A"]),
        ("?", ["?"]),
        ("こだま", ["こだま。"]),
    ],
)
def test_an_answer_is_known_however_it_is_typed(answer, spellings):
    assert [answer_meant(typed, ["other", answer]) for typed in spellings] == [answer] * len(
        spellings
    )


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("echo", "not an echo"),
        ("echo", "echoes"),
        ("A", "the"),
        ("?", "!"),
        ("5", "-5"),
        ("35", "3.5"),
        ("12", "1/2"),
        ("007", "7"),
        ("my name", "your name"),
        ("こだま", "こたま"),
    ],
)
def test_another_answer_is_not(answer, typed):
    assert answer_meant(typed, [answer]) is None


def test_the_closest_answer_wins():
    answers = ["the king", "king", "a king"]
    assert [answer_meant(one.upper(), answers) for one in answers] == answers


def test_numbers():
    typed = {"7.": 7, "+7": 7, "−3": -3, "minus three": -3, "1,200": 1200, "１２": 12, "4-1-7": 417}
    typed |= {"Forty-two": 42, "a dozen": 12, "two thousand and five": 2005, "1 000": 1000}
    typed |= dict.fromkeys(["", "-", "1.5", "1,5", "5-10", "ten ten", "lots", "9" * 5000, "2²"])
    assert {one: number_in(one) for one in typed} == typed


def test_sums_of_money():
    typed = {"25": 25, "25¢": 25, "25 cents": 25, "$2": 200, "1.5": 150, "a dollar": 100}
    typed |= {"$.05": 5, "two dollars and five cents": 205, "ten": 10}
    typed |= dict.fromkeys(["", "$", "and", "$1.505", "1,50", "many cents", "$1 -5c"])
    assert {one: cents_in(one, dollars) for one in typed} == typed


def test_a_sum_is_read_back_as_it_is_shown():
    luck = Random(1)
    for cents in (luck.randint(-(10**power), 10**power) for power in range(7) for _ in range(20)):
        assert cents_in(dollars(cents), dollars) == cents
