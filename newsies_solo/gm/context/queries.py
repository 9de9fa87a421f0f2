"""Who is there, and who can act."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.scenario.language.conditions import Condition


def living(context: Context) -> list[Person]:
    """The pack, wherever they are, less the dead and the grown."""
    return [child for child in context.state.pack if not (child.dead or child.retired)]


def steady_children(context: Context, who: Condition | None = None) -> list[Person]:
    """Those who are able, have not lost their courage, and fit the condition."""
    steady = context.able_children
    if frightened := context.frame.frightened:
        steady = [child for child in steady if child.id not in frightened]
    return [child for child in steady if context.facts.fits(who, child)] if who else steady


def friends_here(context: Context) -> list[Person]:
    """The able children, but for the one who leads."""
    return [child for child in context.able_children if child.id != context.state.lead]


def is_here(context: Context, who: Person) -> bool:
    with_the_pack = who.is_player or who.id in context.progress.companions
    return with_the_pack and not (who.apart or who.gone)
