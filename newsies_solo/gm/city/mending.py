"""Mending worn things and clothes (4.2.3)."""

from collections.abc import Iterator
from typing import NamedTuple

from newsies_solo.gm.checks import tasks
from newsies_solo.gm.checks.tasks import Stakes
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.city.promises import CityPromise, check_as_promised
from newsies_solo.gm.context import free_time
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day import clock
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.rules import skills
from newsies_solo.rules.names import Grade
from newsies_solo.rules.odds import Odds, check_odds
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.language.grammar import capital
from newsies_solo.world.ids import BICYCLE, SEWING_KIT

MENDING_TN = 12
_CLOTHES = "clothes"
_HOUR = 60


class _Worn(NamedTuple):
    """`item` is an item's id, or `_CLOTHES` for the kit."""

    owner: Person
    item: str
    grade: Grade

    @property
    def id(self) -> str:
        return f"{self.owner.id}:{self.item}"

    @property
    def skill(self) -> Skill:
        return Skill.MECHANICS if self.item == BICYCLE else Skill.CRAFTS


def mend(context: Context, _: Service) -> Procedure[Next]:
    """An hour's work on one thing, by whoever is best at it."""
    things = {worn.id: worn for worn in _worn_things(context)}
    if not things:
        context.note(CityIncident.NOTHING_TO_MEND)
        return OVER
    options = (*(_option(context, worn) for worn in things.values()), Option(BACK, "Nothing"))
    answer = yield Prompt(
        "mend",
        Topic.CITY,
        "Mend what? Success raises it a grade: E, the worst, to D, or D to C.",
        options,
        BACK,
    )
    if answer != BACK:
        yield from _work_on(context, things[answer])
    return OVER


def _worn_things(context: Context) -> Iterator[_Worn]:
    """Things can be mended as far as grade C, and clothes, with a sewing kit, as far as D."""
    sews = any(SEWING_KIT in child.items for child in context.children)
    for child in context.children:
        for item in child.items:
            if not child.quality_of(item).at_least(Grade.C):
                yield _Worn(child, item, child.quality_of(item))
        if sews and child.kit is Grade.E:
            yield _Worn(child, _CLOTHES, child.kit)


def _odds(child: Person, skill: Skill) -> Odds:
    return check_odds(MENDING_TN, child.hand(skill))


def _mender(context: Context, skill: Skill) -> Person:
    return max(context.able_children, key=lambda child: _odds(child, skill).passing)


def _option(context: Context, worn: _Worn) -> Option:
    mender, skill = _mender(context, worn.skill), worn.skill
    thing = "clothes" if worn.item == _CLOTHES else context.item_name(worn.item)
    return Option(
        worn.id,
        f"{capital(thing)}, grade {worn.grade} ({worn.owner.name})",
        _odds(mender, skill),
        Trial(context.called(mender), skill.label, MENDING_TN, modifiers=mender.modifiers(skill)),
        minutes=_HOUR,
        risk="" if worn.grade is Grade.E else "a bad miss makes it worse",
        why_not=free_time.no_time_for(context, _HOUR),
        promise=CityPromise.MENDING,
    )


def _work_on(context: Context, worn: _Worn) -> Procedure[None]:
    mender, key = _mender(context, worn.skill), context.next_key("mending")
    task = tasks.against_a_number(mender, worn.skill, MENDING_TN, key, Stakes.STORY)
    outcome = yield from check_as_promised(context, task, CityPromise.MENDING)
    if outcome.passed:
        incident, after = CityIncident.MENDED, worn.grade.worse(-1)
    else:
        incident = CityIncident.NOT_MENDED
        after = skills.quality_after_work(worn.skill, outcome, worn.grade)
    if worn.item == _CLOTHES:
        worn.owner.kit = after
    else:
        worn.owner.quality[worn.item] = after
    context.note(incident, mender, thing=after.value)
    yield from clock.pass_minutes(context, _HOUR)
