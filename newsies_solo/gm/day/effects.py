"""Effects on papers and meals."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.whom import people, those_named_or_all_here
from newsies_solo.gm.model.incidents import DayIncident, StoryIncident
from newsies_solo.scenario.format.beats import Beat


def spend_papers(context: Context, beat: Beat, _: str) -> None:
    wanted = beat.spend_papers
    for bundle in context.state.bundles:
        used = min(wanted, bundle.left)
        bundle.left, wanted = bundle.left - used, wanted - used
    context.state.bundles = [bundle for bundle in context.state.bundles if bundle.left]


def meal(context: Context, beat: Beat, _: str) -> None:
    guests = those_named_or_all_here(context, beat) if beat.meal else []
    if hungry := [person for person in guests if person.fed_on != context.state.today]:
        for person in hungry:
            person.fed_on = context.state.today
        context.note(DayIncident.FED, hungry)


def sponsor(context: Context, beat: Beat, _: str) -> None:
    for person in people(context, beat.to):
        if beat.sponsor and not person.sponsored:
            person.sponsored = True
            context.note(StoryIncident.SPONSORED, person)


def drop_sponsor(context: Context, beat: Beat, _: str) -> None:
    dropped = [one for one in people(context, beat.to) if beat.drop_sponsor and one.sponsored]
    for person in dropped:
        person.sponsored = False
    if dropped:
        context.note(StoryIncident.UNSPONSORED, dropped)
