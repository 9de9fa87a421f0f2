import pytest

from newsies_solo.rules.names import Grade
from newsies_solo.rules.rumors import Truth
from newsies_solo.rules.sheet import Attribute, Skill
from newsies_solo.rules.weather import Season, Weather


@pytest.mark.parametrize(
    ("written", "member"),
    [
        ("Sweet Tongue", Skill.SWEET_TONGUE),
        (" sweet-tongue ", Skill.SWEET_TONGUE),
        ("Pick Pockets", Skill.PICKPOCKETS),
        ("Mechanichs", Skill.MECHANICS),
        ("Theatre", Skill.THEATER),
        ("Eyes & Ears", Attribute.EYES_AND_EARS),
        ("Eyes and Ears", Attribute.EYES_AND_EARS),
        ("Freezing", Weather.FROZEN),
        ("autumn", Season.FALL),
        ("Half truth", Truth.HALF),
        ("d", Grade.D),
    ],
)
def test_names_are_accepted_as_people_write_them(written, member):
    assert type(member)(written) is member


@pytest.mark.parametrize("written", ["juggling", "", "sweet", 3, None])
def test_an_unknown_name_is_refused(written):
    with pytest.raises(ValueError, match="not a valid Skill"):
        Skill(written)


def test_labels_are_the_books_and_read_back():
    assert (Attribute.EYES_AND_EARS.label, Skill.SWEET_TONGUE.label) == (
        "Eyes & Ears",
        "Sweet Tongue",
    )
    assert all(type(trait)(trait.label) is trait for trait in (*Attribute, *Skill))


@pytest.mark.parametrize(("steps", "from_a_to_e"), [(0, "ABCDE"), (1, "BCDEE"), (-2, "AAABC")])
def test_grades_move_and_the_ends_stay_put(steps, from_a_to_e):
    assert "".join(grade.worse(steps) for grade in Grade) == from_a_to_e


def test_a_is_the_best_grade():
    assert [grade for grade in Grade if grade.at_least(Grade.B)] == ["A", "B"]
