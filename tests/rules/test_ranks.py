from itertools import product

import pytest

from newsies_solo.rules.house.ranks import Standing, tasks_for


@pytest.mark.parametrize(
    ("tasks", "rank"), [(0, 0), (1, 1), (2, 1), (5, 2), (6, 3), (54, 9), (55, 10), (99, 10)]
)
def test_rank_n_takes_n_more_tasks(tasks, rank):
    assert Standing().after(tasks).rank == rank


def test_a_rank_falls_only_when_its_own_tasks_are_gone():
    third = Standing().after(6)
    assert [third.after(-lost).rank for lost in range(8)] == [3, 3, 3, 2, 2, 1, 0, 0]
    assert third.after(-9) == Standing()


def test_a_safe_rank_keeps_its_tasks_and_a_higher_one_does_not():
    fourth = Standing().after(6).made_safe().after(4)
    assert (fourth.rank, fourth.safe) == (4, False)
    assert fourth.after(-50) == Standing(rank=3, tasks=6, safe_rank=3)


def test_only_a_safe_rank_below_the_top_buys_the_next():
    second = Standing().after(3)
    assert not second.can_buy_the_next()
    assert not second.made_safe().can_buy_the_next(top=2)
    assert second.made_safe().can_buy_the_next()
    assert not Standing().can_be_made_safe


def test_a_rank_that_is_given_lowers_nobody():
    assert Standing().raised_to(3) == Standing(3, 6)
    assert Standing(3, 4).raised_to(2) == Standing(3, 4)


def test_the_distances_shown_are_those_of_counting_task_by_task():
    for changes in product((-3, -1, 2, 5, None), repeat=4):
        now = Standing()
        for change in changes:
            now = now.after(change) if change else now.made_safe()
        rises = next(n for n in range(1, 12) if now.after(n).rank > now.rank)
        falls = next((n for n in range(1, 22) if now.after(-n).rank < now.rank), 0)
        assert (now.tasks_to_rise, now.tasks_to_fall) == (rises, falls)
        assert now.tasks < tasks_for(now.rank + 1)
