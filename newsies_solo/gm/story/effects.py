"""Effects on what the story remembers."""

from newsies_solo.gm.context import sums
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.variables import (
    in_plain_sight,
    is_shown_as_money,
    on_the_sheet,
    slot,
    value_of,
)
from newsies_solo.gm.context.whom import people
from newsies_solo.gm.model.events import GoalSet
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.qualified import bare
from newsies_solo.scenario.format.sums import NewValue
from newsies_solo.scenario.language.conditions import Expression
from newsies_solo.scenario.language.styled import unstyled
from newsies_solo.scenario.language.text import Text


def go_to_the_place(context: Context, beat: Beat, _: str) -> None:
    context.state.place = beat.place or context.state.place


def change_variables(context: Context, beat: Beat, path: str) -> Procedure[None]:
    """The keys of one table all read the variables as they were, so their order is no matter."""
    before = in_plain_sight(context)
    for key, table in (("set", beat.set), ("add", beat.add)):
        if not table:
            continue
        changed: dict[str, bool | int | str] = {}
        for name, given in table.items():
            is_personal = name in context.scenario.person_variables
            for whose in people(context, beat.to) if is_personal else [None]:
                new = yield from _value(context, given, name, whose, f"{path}.{key}")
                if key == "add":
                    new = sums.within_limits(int(value_of(context, name, whose)) + int(new))
                changed[slot(name, whose)] = new
        context.progress.variables.update(changed)
    for name, reading in in_plain_sight(context).items():
        if reading != before.get(name):
            label, words = on_the_sheet(context, name, None) or reading
            context.note(StoryIncident.READING_CHANGED, thing=f"{label}: {words.rstrip('.')}")


def _value(
    context: Context, given: NewValue, name: str, whose: Person | None, path: str
) -> Procedure[bool | int | str]:
    if isinstance(given, Text):
        with context.considering(whose):
            return unstyled(context.line(given))
    if not isinstance(given, Expression):
        return given
    # Dice for a variable that the player cannot see would give it away.
    shown = on_the_sheet(context, name, whose) if given.dice else None
    purpose = shown[0] if shown else bare(name).replace("_", " ")
    key = f"{path}.{slot(name, whose)}"
    in_cents = bool(shown) and is_shown_as_money(context, name)
    occasion = sums.Occasion(key, purpose, whose, secret=not shown, in_cents=in_cents)
    return (yield from sums.worked_out(context, given, occasion))


def set_the_goal(context: Context, beat: Beat, _: str) -> None:
    if unstyled(goal := context.line(beat.goal)) != context.state.goal:
        context.state.goal = unstyled(goal)
        context.tell(GoalSet(goal))


def hear(context: Context, beat: Beat, _: str) -> None:
    for rumor in beat.hear:
        if rumor not in context.progress.heard:
            context.progress.heard.append(rumor)
            context.note(StoryIncident.RUMOR_HEARD, thing=context.scenario.rumors[rumor].text)
