from itertools import product

from newsies_solo.rules import law
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.law import Penalty
from newsies_solo.rules.names import Grade


def sentences(crime, first=(True, False)):
    cases = product(Outcome, range(1, 7), first)
    return [law.sentence_for(crime, plea, die, first_offense=one) for plea, die, one in cases]


def test_a_d_sentence_is_within_the_books_limits():
    most = {Penalty.FINE: 15, Penalty.JAIL: 15, Penalty.REFORMATION_WORK: 30}
    for penalty, days, cents in sentences(Grade.D):
        assert 1 <= days <= most.get(penalty, 91)
        assert cents <= 500
    assert {one.penalty for one in sentences(Grade.D)} == set(Penalty) - {Penalty.SAILOR_SCHOOL}


def test_a_c_sentence_is_within_the_books_limits():
    for penalty, days, cents in sentences(Grade.C):
        if penalty is Penalty.FINE:
            assert 500 <= cents <= 10_000
            assert days <= 30
        else:
            assert 91 <= days <= 4 * 365


def test_only_a_first_offender_gets_a_guardian():
    for crime in (Grade.D, Grade.C):
        assert Penalty.GUARDIAN not in {one.penalty for one in sentences(crime, [False])}


def test_parole_needs_a_fourth_served():
    assert [law.earliest_parole(days) for days in (40, 91)] == [10, 23]


def test_the_law_is_never_near_where_it_is_absent():
    assert [sum(law.law_is_near(n, die) for die in range(1, 7)) for n in (0, 4)] == [0, 4]
