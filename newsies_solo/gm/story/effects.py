"""Effects on what the story remembers."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import GoalSet
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.scenario import limits
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.language.styled import unstyled
from newsies_solo.scenario.language.text import Text


def go_to_the_place(context: Context, beat: Beat, _: str) -> None:
    context.state.place = beat.place or context.state.place


def change_variables(context: Context, beat: Beat, _: str) -> None:
    variables = context.progress.variables
    variables.update(
        {
            name: unstyled(context.line(new)) if isinstance(new, Text) else new
            for name, new in beat.set.items()
        }
    )
    for name, amount in beat.add.items():
        value = variables.get(name, context.scenario.variables[name])
        if isinstance(value, int):
            variables[name] = max(-limits.NUMBER, min(limits.NUMBER, value + amount))


def set_the_goal(context: Context, beat: Beat, _: str) -> None:
    if unstyled(goal := context.line(beat.goal)) != context.state.goal:
        context.state.goal = unstyled(goal)
        context.tell(GoalSet(goal))


def hear(context: Context, beat: Beat, _: str) -> None:
    for rumor in beat.hear:
        if rumor not in context.progress.heard:
            context.progress.heard.append(rumor)
            context.note(StoryIncident.RUMOR_HEARD, thing=context.scenario.rumors[rumor].text)
