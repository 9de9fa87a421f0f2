"""Only a child can take a place in the pack."""

from collections.abc import Iterator

from newsies_solo.rules.year import RETIREMENT
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Remark, Spot


def recruit_faults(scenario: Scenario, spot: Spot) -> Iterator[Remark]:
    if spot.key != "recruit" or not isinstance(spot.table, Beat):
        return
    member = scenario.cast.get(spot.table.recruit or "")
    if member is None or member.like not in scenario.world.cast:
        return
    if (age := member.character(scenario.world).sheet.age) >= RETIREMENT:
        yield (
            spot.path,
            f"{spot.table.recruit!r} is {age}, and a recruit must be under {RETIREMENT}. "
            'Give them `like = "boy"`, or an `age` on their `sheet`.',
        )
