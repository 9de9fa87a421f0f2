import pytest

from newsies_solo.rules import skills
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Attribute, Sheet, Skill

TRAITS = (*Skill, *Attribute)
ONE_TRY = {"dodging", "stealth", "streetwise", "languages"}


def test_the_second_try_is_free_and_each_later_one_costs_a_chit():
    terms = [skills.retry_terms(Skill.ATHLETICS, failures) for failures in range(4)]
    assert terms == [(0, 0), (0, 0), (1, 0), (1, 0)]


def test_talk_gets_harder_by_one_each_time():
    terms = [skills.retry_terms(Skill.SWEET_TONGUE, failures) for failures in range(4)]
    assert terms == [(0, 0), (0, 1), (1, 2), (1, 3)]


@pytest.mark.parametrize(
    ("fumbled", "racing", "closed"),
    [
        (False, False, ONE_TRY),
        (True, False, ONE_TRY | {"locks", "sweet_tongue"}),
        (False, True, ONE_TRY | {"athletics", "running", "riding_bicycles", "vehicles"}),
    ],
)
def test_what_cannot_be_tried_again(fumbled, racing, closed):
    open_still = {t for t in TRAITS if skills.may_try_again(t, fumbled=fumbled, racing=racing)}
    assert set(TRAITS) - open_still == closed


def test_what_cannot_be_helped():
    assert {t for t in TRAITS if not skills.may_be_helped(t)} == {"stealth", "running", "shooting"}


def test_only_the_gifted_test_for_a_language_and_a_second_test_costs_a_chit():
    sheets = (Sheet(good_at=["languages"]), Sheet(), Sheet(bad_at=["languages"]))
    assert [skills.may_test_language(sheet) for sheet in sheets] == [True, False, False]
    assert [skills.language_test_chits(failed) for failed in (False, True)] == [0, 1]
    assert skills.COMMON_LANGUAGE_TN == 12


def test_only_bad_swimmers_roll_in_calm_water():
    sheets = (Sheet(good_at=["swimming"]), Sheet(), Sheet(bad_at=["swimming"]))
    assert [skills.swims_without_a_roll(sheet) for sheet in sheets] == [True, True, False]


def test_lock_tools():
    ruined = [(t, outcome) for t in TRAITS for outcome in Outcome if skills.ruins_tools(t, outcome)]
    assert ruined == [(Skill.LOCKS, Outcome.FUMBLE)]
    assert 3 <= skills.IMPROVISED_TOOLS <= 5


def test_only_a_fumbled_repair_costs_a_grade():
    changed = {
        (trait, outcome): after
        for trait in TRAITS
        for outcome in Outcome
        if (after := skills.quality_after_work(trait, outcome, Grade.B)) is not Grade.B
    }
    assert changed == {("crafts", Outcome.FUMBLE): "C", ("mechanics", Outcome.FUMBLE): "C"}
