"""Effects on a child's standing in the city."""

from newsies_solo.gm.city import justice
from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.whom import people
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.prompts import Procedure
from newsies_solo.gm.wages import posts
from newsies_solo.rules.law import Penalty
from newsies_solo.rules.names import Grade
from newsies_solo.scenario.format.beats import Beat


def hire(context: Context, beat: Beat, _: str) -> Procedure[None]:
    name = beat.hire or ""
    post = context.scenario.every_post.get(name)
    for person in people(context, beat.to):
        if posts.is_on(context):
            yield from posts.change_post(context, person, name if post else "")
            continue
        person.post = name if post else ""
        if post:
            terms = f"{post.name}, at {context.money(post.wage)} a day"
            context.note(CityIncident.HIRED, person, thing=terms)


def foster(context: Context, beat: Beat, _: str) -> None:
    for person in people(context, beat.to):
        if beat.foster and person.guardian and not person.fostered:
            person.fostered = True
            context.note(CityIncident.FOSTERED, person)


def crime(context: Context, beat: Beat, _: str) -> Procedure[None]:
    for culprit in people(context, beat.to):
        if beat.crime and culprit.is_player:
            yield from justice.judge(context, culprit, Grade(beat.crime))


def jail(context: Context, beat: Beat, _: str) -> None:
    for person in people(context, beat.to):
        if beat.jail and person.is_player and context.mode is Mode.LIFE:
            justice.send_away(context, person, Penalty.JAIL, beat.jail)
