"""The examples that the book works through, by section."""

from newsies_solo.rules import creation
from newsies_solo.rules.checks import Outcome, Target, TeamTarget, Tempo, bonus_of, judge
from newsies_solo.rules.chits import SHARES
from newsies_solo.rules.combat import ranged_tn
from newsies_solo.rules.dice import Roll, parse_pool
from newsies_solo.rules.favors import GAMBLES, Favor, found_price
from newsies_solo.rules.harm import HealthState, Injury
from newsies_solo.rules.names import Grade
from newsies_solo.rules.rumors import Truth, truth_of
from newsies_solo.rules.sheet import Sheet, Skill
from newsies_solo.rules.skills import retry_terms
from newsies_solo.rules.weapons import Weapon
from newsies_solo.world.look import usual_look
from tests.legal_sheets import faults

dollars = usual_look().money

ALLAN = Sheet(
    age=12,
    pace=4,
    strength="3wd",
    health="2wd",
    agility="3wd",
    education="4wd",
    eyes_and_ears="3wd",
    charisma="4wd",
    good_at=["Academics", "Sweet Tongue", "Observation", "Streetwise", "Running", "Shooting"],
    bad_at=["Pickpockets", "Locks", "Vehicle", "Mechanics", "Craft", "Riding Bicicles"],
)


def tally(dice, *faces):
    return Roll(parse_pool(dice), faces).tally


def test_2_6_2_tom_starts_with_a_dollar_ninety():
    assert dollars(creation.starting_cents(12, 7)) == "$1.90"


def test_2_8_allan_krebs():
    assert faults(ALLAN) == []
    assert creation.attribute_points(12) == 19
    assert (creation.good_skill_count(12), creation.bad_skill_count(12)) == (6, 6)
    assert (creation.starting_chits(12), creation.chit_cap(12)) == (8, 16)
    assert creation.starting_clothes(8) is Grade.D
    assert creation.starting_cents(12, 8) == 200
    assert creation.can_read(ALLAN, die=1)


def test_3_2_1_allan_talks_with_four_normal_dice():
    assert str(ALLAN.pool(Skill.SWEET_TONGUE)) == "4d"


def test_3_2_2_rick_hits_the_can():
    pool = Sheet(eyes_and_ears="3wd", good_at=["shooting"]).pool(Skill.SHOOTING)
    roll = Roll(pool, (4, 6, 3))
    assert (str(pool), roll.total) == ("3d", 13)
    assert judge(roll.tally, 11) is Outcome.SUCCESS


def test_3_4_tim_and_pip_carry_the_eggs():
    leader = tally("2wd", 5, 3)
    goal = TeamTarget(10).helped(tally("2wd", 4, 3))
    assert leader.total + goal.bonus == 12
    assert goal.judge(leader) is Outcome.SUCCESS


def test_3_5_homework_in_a_hurry():
    assert (Tempo.BRISK.minutes(120), Tempo.BRISK.target(8)) == (80, 9)


def test_3_6_bobby_pays_for_his_third_go_at_the_lock():
    assert str(Sheet(agility="2wd", bad_at=["locks"]).pool(Skill.LOCKS)) == "2fd"
    assert [retry_terms(Skill.LOCKS, failures).chits for failures in (1, 2)] == [0, 1]


def test_3_9_daniel_rolls_all_sixes():
    assert judge(tally("3d", 6, 6, 6), 16) is Outcome.SPECTACULAR


def test_5_2_double_or_nothing_makes_a_home_run():
    gamble, eight = GAMBLES[Favor.DOUBLE_OR_NOTHING], tally("3wd", 1, 3, 4)
    assert gamble.multiplied(eight).total == 16
    assert gamble.outcome(Target(15), eight, die=4) is Outcome.SUCCESS


def test_5_2_finding_twenty_pounds_or_a_three_dollar_coat():
    assert found_price(cents=50, pounds=20) == 4
    assert found_price(cents=300, pounds=2) == 3


def test_5_4_most_chits_for_the_youngest_and_the_oldest():
    assert (creation.chit_cap(9), creation.chit_cap(14)) == (22, 12)


def test_5_5_sharing():
    assert (SHARES[3], SHARES[2]) == (2, 1)


def test_6_4_1_slingshot_at_thirty_yards():
    assert ranged_tn(Weapon.SLINGSHOT.stats, 30) == 12


def test_6_7_2_hurt_with_three_bruises():
    assert bonus_of(HealthState(injury=Injury.HURT, bruises=3).modifiers(Skill.RUNNING)) == -8


def test_7_3_no_police_within_hearing():
    assert truth_of(Grade.D, 11) is Truth.FALSE
