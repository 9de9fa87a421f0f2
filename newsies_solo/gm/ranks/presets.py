"""What `--set` does to a standing. Unlike anything in a story, it can lower one."""

from collections.abc import Iterable
from dataclasses import replace

from newsies_solo.gm.model.person import Person
from newsies_solo.gm.ranks.standing import record, standing_of
from newsies_solo.rules.house.ranks import Standing, tasks_for
from newsies_solo.scenario.format.scenario import Scenario


def set_tasks(scenario: Scenario, children: Iterable[Person], name: str, tasks: int) -> None:
    for child in children:
        standing = Standing().after(tasks, len(scenario.factions[name].ranks))
        was_safe = standing_of(scenario, child, name).safe
        record(scenario, child, name, standing.made_safe() if was_safe else standing)


def set_rank(scenario: Scenario, children: Iterable[Person], name: str, rank: int) -> None:
    set_tasks(scenario, children, name, tasks_for(rank))


def set_safe(scenario: Scenario, children: Iterable[Person], name: str, safe: bool) -> None:
    """With no rank to make safe, it gives the first."""
    for child in children:
        had = standing_of(scenario, child, name)
        standing = had.raised_to(1).made_safe() if safe else replace(had, safe_rank=0)
        record(scenario, child, name, standing)
