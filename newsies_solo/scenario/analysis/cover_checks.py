"""What `check` says of covers, contacts and posts that cannot work as they were meant to."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from newsies_solo.rules.house import HouseRule
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.cover import ContactSearch
from newsies_solo.scenario.format.scenario import Scenario
from newsies_solo.scenario.format.walk import Remark, Spot

_RULES = {HouseRule.COVER, HouseRule.CONTACTS, HouseRule.WAGES}
_Written = dict[str, list[Spot]]


def double_life_faults(
    scenario: Scenario, spots: Iterable[Spot], read: Collection[str]
) -> Iterator[Remark]:
    """`read` has every name that a condition or a placeholder asks about."""
    if scenario.house_rules.isdisjoint(_RULES):
        return
    written: _Written = defaultdict(list)
    for spot in spots:
        if isinstance(spot.table, Beat | ContactSearch):
            written[spot.key].append(spot)
    for section, key, message in (
        ("covers", "cover", "Nobody takes this cover."),
        ("contacts", "seek", "No beat seeks this contact."),
        ("posts", "hire", "Nobody is hired for this post."),
    ):
        used = {spot.value for spot in written[key]}
        yield from (
            ((section, one), message) for one in getattr(scenario, section) if one not in used
        )
    yield from _of_suspicion(scenario, written, read)
    if written["hire"] and HouseRule.WAGES in scenario.house_rules:
        if not (written["work_days"] or scenario.is_a_life):
            message = "No beat has `work_days`, so in an adventure this post never pays."
            yield written["hire"][0].path, message
        elif not written["mentor"] and any(name.endswith(".proficiency") for name in read):
            message = "The story asks about `proficiency`, but with no `mentor` nobody can rise."
            yield written["hire"][0].path, message


def _of_suspicion(scenario: Scenario, written: _Written, read: Collection[str]) -> Iterator[Remark]:
    tasks = written["expert_task"]
    if not scenario.covers:
        for spot in (*tasks, *written["suspicion"], *written["keep_cover"])[:1]:
            yield spot.path, f"`{spot.key}` is for a child under cover. Declare one in [covers]."
        return
    for spot in tasks:
        beat = spot.table
        if isinstance(beat, Beat) and beat.expert_task and beat.failure:
            by_default = "suspicion" not in beat.expert_task.keys
            if by_default and beat.failure.suspicion > 0:
                yield (
                    (*spot.path[:-1], "failure", "suspicion"),
                    "A failed task adds 1 to suspicion already, and the menu shows only that. "
                    "Put the whole amount in `expert_task.suspicion`.",
                )
    rises = tasks + [one for one in written["suspicion"] if getattr(one.table, one.key) > 0]
    asks = {"suspicion", "unmasked"} & {*read} or any(name.endswith(".cover") for name in read)
    if rises and not asks:
        yield (
            rises[0].path,
            "Suspicion can reach its limit, and nothing in the story asks about it. "
            'Add a deadline with when = "unmasked".',
        )
