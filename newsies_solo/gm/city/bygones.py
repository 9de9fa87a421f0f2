"""What the notebook keeps of an adventure, once the pack has gone on to a life."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.life import Bygone
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.language.styled import unstyled


def people_known(context: Context) -> tuple[tuple[str, str], ...]:
    """Each name that the notebook has, and its note."""
    return tuple(
        (context.character(name).name, note)
        for name, member in context.scenario.cast.items()
        if (note := context.line(member.note)) or name in context.progress.companions
    )


def friends_known(context: Context) -> tuple[tuple[str, str], ...]:
    """A life's notebook begins with those who are of the pack, or have been."""
    if context.mode is not Mode.LIFE:
        return ()
    friends = [child for child in context.state.pack if child is not context.hero]
    return tuple((child.name, _what_became_of(child)) for child in friends)


def _what_became_of(child: Person) -> str:
    if child.dead:
        return f"Died at {child.sheet.age}."
    return f"Left the pack at {child.sheet.age}." if child.retired else "One of the pack."


def rumors_heard(context: Context) -> tuple[str, ...]:
    rumors = context.scenario.rumors
    return tuple(rumors[one].text for one in context.progress.heard if one in rumors)


def as_a_bygone(context: Context) -> Bygone:
    """The adventure that has just ended. It is kept as words, so that it outlasts its scenario."""
    scenario = context.scenario
    return Bygone(
        title=scenario.title,
        ending=scenario.ending(context.state.life.endings.get(scenario.id, "")).title,
        on=context.state.today,
        people={name: unstyled(note) for name, note in people_known(context) if note},
        rumors=list(rumors_heard(context)),
    )


def keep_it_in_mind(context: Context) -> None:
    if context.depth < len(context.state.stack):
        context.state.life.bygones.append(as_a_bygone(context))
