"""Effects on who goes with the pack."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.whom import people
from newsies_solo.gm.party import theft
from newsies_solo.gm.party.lead import settle_lead
from newsies_solo.scenario.format.beats import Beat


def rename(context: Context, beat: Beat, _: str) -> None:
    for name, called in beat.rename.items():
        context.meet(name).name = called


def join(context: Context, beat: Beat, _: str) -> None:
    for name in beat.join:
        person = context.meet(name)
        person.apart = False
        if not person.is_player and name not in context.progress.companions:
            context.progress.companions.append(name)


def leave(context: Context, beat: Beat, _: str) -> None:
    for name in (*beat.leave, *beat.arrest):
        if name in context.progress.companions:
            context.progress.companions.remove(name)
    for name in beat.arrest:
        context.meet(name).arrested = True
        theft.recover(context, [name])


def split(context: Context, beat: Beat, _: str) -> None:
    if beat.regroup:
        for person in (*context.state.pack, *context.progress.cast.values()):
            person.apart = False
    staying = people(context, beat.part) if beat.part else []
    if beat.only:
        for going in people(context, beat.only):
            going.apart = False
            staying += [one for one in context.party if one is not going]
    # The story must go on with somebody.
    if any(child not in staying for child in context.able_children):
        for person in staying:
            person.apart = True


def pass_the_lead(context: Context, _beat: Beat, _: str) -> None:
    """A fight sees to its own."""
    if not context.state.fight:
        settle_lead(context)
