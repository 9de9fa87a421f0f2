"""Each child's own secret, and the shapes in which it can be quoted."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.rules.house import HouseRule
from newsies_solo.rules.house.secrets import own_secret
from newsies_solo.scenario.language.grammar import Subject
from newsies_solo.world.models import OwnSecret

_NONE = OwnSecret(about="", clause="", dread="")
_FIRST_PERSON = {"who": "I", "whose": "my", "they": "I", "them": "me", "their": "my"}


def id_of(context: Context, who: Person) -> str:
    """Empty for one of the cast."""
    if who.own_secret or not (who.born and who.father and who.mother):
        return who.own_secret
    if who.id in context.world.heroes:
        return who.id
    return own_secret(who.born, who.father, who.mother, who.convictions)


def settle(context: Context) -> None:
    """Once a story has asked for it, it is theirs for good, whatever they do afterward."""
    if HouseRule.BLACKMAIL in context.scenario.house_rules:
        for child in context.state.pack:
            child.own_secret = id_of(context, child)


def secret_of(context: Context, who: Person) -> OwnSecret:
    return context.world.secrets.get(id_of(context, who), _NONE)


def worded(template: str, subject: Subject) -> str:
    forms = {form: subject.word(form) for form in ("they", "them", "their")}
    return template.format(who=subject.word(), whose=subject.word("'s"), **forms)


def narrated(context: Context, who: Person) -> str:
    return worded(secret_of(context, who).clause, context.subject(who))


def said(template: str, who: Person, *, to_their_face: bool) -> str:
    return worded(template, Subject(who.name, who.pronouns, you=to_their_face))


def confessed(context: Context, who: Person) -> str:
    return secret_of(context, who).clause.format(**_FIRST_PERSON)
