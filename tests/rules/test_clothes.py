import pytest

from newsies_solo.rules.clothes import Garment, worn_grade, worth_stealing
from newsies_solo.rules.names import Grade

SHOES, COAT = Garment.SHOES, Garment.COAT


def test_sound_shoes_begin_at_c_and_a_jacket_at_d():
    assert [worth_stealing(kit) for kit in Grade] == [*[[SHOES, COAT]] * 3, [COAT], []]


@pytest.mark.parametrize(
    ("missing", "from_a_to_e"),
    [([], "ABCDE"), ([SHOES], "DDDDE"), ([COAT], "BCDEE"), ([SHOES, COAT], "EEEEE")],
)
def test_what_a_robbery_leaves(missing, from_a_to_e):
    assert "".join(worn_grade(kit, missing) for kit in Grade) == from_a_to_e
