"""The facts of the trade in secrets."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.fact_rows import OfAFamily, OfAPerson, OfTheStory
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.mystery.case import unplayed_secrets
from newsies_solo.gm.secrets import threats
from newsies_solo.gm.secrets.own_secrets import confessed, narrated, said, secret_of


def _secrets_lacking(context: Context, who: Person) -> int:
    member = context.scenario.cast.get(who.id)
    if member is None or who.id in context.case.exposed:
        return 0
    return max(0, member.secrets_to_expose - len(unplayed_secrets(context, about=who.id)))


STORY = {
    "overheard": OfTheStory(
        lambda context: frozenset(context.case.overheard).difference(context.case.secrets)
    ),
    "secrets_spent": OfTheStory(lambda context: frozenset(context.case.secrets_played)),
    "secrets_bought": OfTheStory(lambda context: context.case.secrets_bought),
    "exposures": OfTheStory(lambda context: len(context.case.exposed)),
}
PERSON = {
    "secrets_held": OfAPerson(lambda context, who: len(unplayed_secrets(context, about=who.id))),
    "secrets_lacking": OfAPerson(_secrets_lacking),
    "blackmailed": OfAPerson(lambda context, who: context.case.blackmailed.count(who.id)),
    "exposed": OfAPerson(lambda context, who: who.id in context.case.exposed),
    "secret": OfAPerson(narrated),
    "secret_to_face": OfAPerson(
        lambda context, who: said(secret_of(context, who).clause, who, to_their_face=True)
    ),
    "secret_told": OfAPerson(
        lambda context, who: said(secret_of(context, who).clause, who, to_their_face=False)
    ),
    "secret_confessed": OfAPerson(confessed),
    "secret_about": OfAPerson(lambda context, who: secret_of(context, who).about),
    "secret_dread": OfAPerson(
        lambda context, who: said(secret_of(context, who).dread, who, to_their_face=True)
    ),
    "secret_out": OfAPerson(lambda _, who: who.secret_out),
    "secret_known_to": OfAPerson(
        lambda context, who: frozenset(context.case.holders.get(who.id, ()))
    ),
}
FAMILIES: dict[str, OfAFamily] = {
    "threat": lambda context, name: threats.state_of(context, name) or "",
}
