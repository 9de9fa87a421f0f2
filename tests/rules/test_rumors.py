import pytest

from newsies_solo.rules.names import Grade
from newsies_solo.rules.rumors import Truth, rerolled_at_halloween, rolled_grade, truth_of


@pytest.mark.parametrize(
    ("grade", "half_from", "half_to"),
    [("A", 5, 8), ("B", 7, 11), ("C", 9, 13), ("D", 12, 15), ("E", 14, 17)],
)
def test_the_rumor_table(grade, half_from, half_to):
    assert [truth_of(Grade(grade), total) for total in range(3, 19)] == [
        *[Truth.FALSE] * (half_from - 3),
        *[Truth.HALF] * (half_to - half_from + 1),
        *[Truth.TRUE] * (18 - half_to),
    ]


@pytest.mark.parametrize(("tall_tales", "from_a_to_e"), [(False, "ABCDE"), (True, "AAABC")])
def test_tall_tales_roll_two_grades_higher(tall_tales, from_a_to_e):
    assert "".join(rolled_grade(grade, tall_tales=tall_tales) for grade in Grade) == from_a_to_e


def test_halloween_gives_false_d_and_e_rumors_another_roll():
    again = [(g, truth) for g in Grade for truth in Truth if rerolled_at_halloween(g, truth)]
    assert again == [("D", "false"), ("E", "false")]
