import pytest
from pydantic import ValidationError

from newsies_solo.rules.sheet import Attribute, Sheet, Skill, attribute_of, pace_at


@pytest.mark.parametrize(
    ("attribute", "skills"),
    [
        ("strength", "fisticuffs throwing"),
        ("health", ""),
        ("agility", "athletics running riding_bicycles pickpockets locks dodging stealth swimming"),
        ("eyes_and_ears", "observation shooting"),
        ("education", "vehicles healing crafts mechanics academics"),
        ("charisma", "theater languages sweet_tongue streetwise"),
    ],
)
def test_the_detailed_skill_list(attribute, skills):
    assert {skill for skill in Skill if attribute_of(skill) == attribute} == set(skills.split())


def test_there_are_twenty_one_skills_and_six_attributes():
    assert (len(Skill), len(Attribute)) == (21, 6)


def test_pace_from_eight_to_sixteen():
    assert [pace_at(age) for age in range(8, 17)] == [2, 3, 3, 3, 4, 4, 4, 5, 5]


@pytest.mark.parametrize(
    ("trait", "dice"),
    [
        (Attribute.AGILITY, "2wd+1d"),
        (Skill.SWIMMING, "2wd+1d"),
        (Skill.RUNNING, "2d+1sd"),
        (Skill.LOCKS, "2fd+1wd"),
        (Skill.STEALTH, "2d+1sd"),
    ],
    ids=["attribute", "not bad", "good", "bad", "both good and bad"],
)
def test_a_skill_moves_every_die_of_its_attribute(trait, dice):
    sheet = Sheet(agility="2 wd, 1 d", good_at=["running", "stealth"], bad_at=["locks", "stealth"])
    assert str(sheet.pool(trait)) == dice


def test_a_machine_has_no_dice_for_an_attribute_it_lacks():
    assert Sheet(strength="6d").pool(Skill.SWEET_TONGUE) == ()


def test_what_flies_is_good_at_flying():
    assert str(Sheet(agility="4d", flies=True).flying) == "4sd"


@pytest.mark.parametrize(
    "wrong", [{"agility": "lots"}, {"good_at": ["juggling"]}, {"pace": 0}, {"luck": "3d"}]
)
def test_a_bad_sheet_is_refused(wrong):
    with pytest.raises(ValidationError, match=next(iter(wrong))):
        Sheet(**wrong)
