"""Where starting pips would do a child most good, in the story that is being played."""

from collections import defaultdict
from functools import lru_cache

from newsies_solo.gm.knacks.pips import pips_of
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.house.knacks import BOXING, boxing_bonus, knack_odds
from newsies_solo.rules.odds import check_odds
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.format.activities import Fight
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.checks import AVERAGE_TN, Check
from newsies_solo.scenario.format.knacks import KnackRoll, kept_as
from newsies_solo.scenario.format.scenario import Scenario

_A_POINT_OF_FISTICUFFS = 0.08
"""About what it adds to the odds of a blow."""
_SOME_OTHER_DAY = 0.01
"""What any knack is worth beside one roll in this story, so that spare pips are spread."""

_Task = tuple[int, Check | None]
"""A roll's ease, and the check that is the other way to try it."""


@lru_cache(maxsize=8)
def _calls_for(scenario: Scenario) -> tuple[dict[str, list[_Task]], int]:
    """The rolls of each knack, and how often it comes to fists."""
    tasks, brawls = defaultdict(list), 0
    for _, table, _, value, _ in scenario.every_spot():
        if isinstance(value, KnackRoll) and isinstance(table, Beat):
            tasks[value.use].append((value.ease, table.check))
        is_a_blow = isinstance(value, Check) and value.skill is Skill.FISTICUFFS
        brawls += is_a_blow or isinstance(value, Fight)
    return tasks, brawls


def _worth(scenario: Scenario, child: Person, knack: str, pips: int) -> float:
    """How many of its rolls the child could expect to pass, each by the better way."""
    tasks, brawls = _calls_for(scenario)
    worth = _SOME_OTHER_DAY * knack_odds(pips).passing
    for ease, check in tasks.get(knack, ()):
        by_skill = check and check_odds(check.target or AVERAGE_TN, child.hand(check.skill))
        worth += max(knack_odds(pips + ease).passing, by_skill.passing if by_skill else 0)
    if kept_as(knack) == BOXING:
        worth += _A_POINT_OF_FISTICUFFS * brawls * boxing_bonus(pips)
    return worth


def filled_up(
    scenario: Scenario, child: Person, shares: dict[str, int], room: dict[str, int], pips: int
) -> dict[str, int]:
    """`shares`, with as many more as make `pips`. Several go at once where one would not help."""
    shares = dict(shares)

    def gain_for_each(step: tuple[str, int]) -> float:
        knack, more = step
        now = pips_of(scenario, child, knack) + shares[knack]
        before, after = (_worth(scenario, child, knack, one) for one in (now, now + more))
        return round((after - before) / more, 9)

    while left := pips - sum(shares.values()):
        steps = [
            (knack, more)
            for knack in room
            for more in range(1, min(left, room[knack] - shares[knack]) + 1)
        ]
        knack, more = max(steps, key=gain_for_each)
        shares[knack] += more
    return shares
