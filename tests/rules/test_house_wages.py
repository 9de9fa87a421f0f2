import pytest

from newsies_solo.rules.house import wages
from newsies_solo.rules.house.wages import Proficiency
from newsies_solo.rules.sheet import Sheet
from newsies_solo.rules.trades import Post
from newsies_solo.world.new_paris import new_paris

PAGE = Post(
    name="a page", wage=0, base=100, step=10, skill="theater", expert_after=2, master_after=5
)


@pytest.mark.parametrize(
    ("level", "skills", "pay"),
    [
        ("expert", {}, [110, 120, 130, 140, 150, 160]),
        ("learner", {}, [100, 110, 120, 130, 140, 150]),
        ("learner", {"bad_at": ["theater"]}, [100, 100, 110, 120, 130, 140]),
        ("master", {"good_at": ["theater"]}, [160, 170, 180, 190, 200, 210]),
    ],
)
def test_a_week_pays_the_base_and_a_die_of_steps(level, skills, pay):
    assert wages.weekly_pay(PAGE, Proficiency(level), Sheet(age=12, **skills)) == pay


def test_part_of_a_week_earns_its_share():
    assert [wages.pay_for(PAGE, 3, days) for days in (1, 3, 6)] == [21, 65, 130]


@pytest.mark.parametrize(
    ("level", "served", "taught", "new"),
    [
        ("learner", 2, True, "expert"),
        ("learner", 1, True, None),
        ("learner", 9, False, None),
        ("expert", 4, True, None),
        ("expert", 5, True, "master"),
        ("master", 99, True, None),
    ],
)
def test_promotion_takes_time_and_a_teacher(level, served, taught, new):
    assert wages.promotion(PAGE, Proficiency(level), served, taught=taught) == new


def test_the_worlds_posts_pay_an_expert_the_same_under_either_rule():
    for post in new_paris().posts.values():
        assert wages.usual_daily_pay(post.base, post.step) == post.wage
