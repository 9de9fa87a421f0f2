"""Choices that blackmail or expose somebody: their terms on the menu, and paying them."""

from textwrap import shorten

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.prompts import Option
from newsies_solo.gm.model.reasons import ChitReason
from newsies_solo.gm.mystery import kept_secrets
from newsies_solo.gm.mystery.case import is_known, unplayed_secrets
from newsies_solo.gm.party import chits
from newsies_solo.gm.secrets import threats
from newsies_solo.gm.secrets.incidents import SecretIncident
from newsies_solo.gm.secrets.paying import payer, priced
from newsies_solo.rules.house.secrets import BLACKMAIL_PRICE, EXPOSURE_PRICE
from newsies_solo.scenario.format.beats import Choice
from newsies_solo.scenario.format.secrets import Blackmail
from newsies_solo.scenario.language.grammar import counted

USES_UP, RUINS = "uses up a secret", "is the ruin of"
_QUOTED = 44
"""How many letters of a secret say which it is."""


def with_terms(context: Context, option: Option, choice: Choice) -> Option:
    who = choice.target
    if who in context.case.exposed or context.character(who).gone:
        return option._replace(why_not="they are out of the story")
    if choice.blackmail:
        option, price = _as_blackmail(context, option, choice.blackmail), BLACKMAIL_PRICE
    else:
        option, price = _as_exposure(context, option, who), EXPOSURE_PRICE
    if (child := payer(context)) is not context.hero:
        option = option._replace(note=f"{option.note}; {child.name} pays")
    return priced(context, option, option.chits + price)


def _theirs(context: Context, who: str) -> str:
    if not is_known(context, who):
        return "theirs"
    return context.subject(context.character(who)).word("'s")


def _as_blackmail(context: Context, option: Option, spec: Blackmail) -> Option:
    secrets, theirs = context.scenario.secrets, _theirs(context, spec.against)
    if name := _secret_for(context, spec):
        opening = shorten(context.line(secrets[name].text), _QUOTED, placeholder="…")
        return option._replace(note=f"{USES_UP}: “{opening}”")
    if unplayed_secrets(context, about=spec.against):
        return option._replace(why_not=f"no secret of {theirs} that you hold will do for this")
    if any(secrets[name].about == spec.against for name in context.case.secrets):
        return option._replace(why_not=f"you have used every secret of {theirs} that you know")
    return option._replace(why_not=f"it takes a secret of {theirs}")


def _as_exposure(context: Context, option: Option, who: str) -> Option:
    held = len(unplayed_secrets(context, about=who))
    if held >= (needed := context.scenario.cast[who].secrets_to_expose):
        return option._replace(note=f"{RUINS} {context.scenario.cast[who].name}")
    takes = f"it takes {counted(needed, 'secret')} of {_theirs(context, who)}"
    return option._replace(why_not=f"{takes}, and you hold {held or 'none'}")


def _secret_for(context: Context, spec: Blackmail) -> str | None:
    """The oldest that will serve, keeping back any that some choice asks for by name."""
    held = unplayed_secrets(context, about=spec.against)
    serving = [name for name in held if name in spec.using or not spec.using]
    return min(serving, key=context.scenario.secrets_asked_for.__contains__, default=None)


def press(context: Context, choice: Choice) -> None:
    """Before the choice's own beat. The menu has seen to it that the terms can be met."""
    case, person = context.case, context.character(choice.target)
    named = person if is_known(context, person.id) else ()
    if choice.blackmail and (name := _secret_for(context, choice.blackmail)):
        chits.spend(context, payer(context), BLACKMAIL_PRICE, ChitReason.BLACKMAIL)
        case.secrets_played.append(name)
        case.blackmailed.append(person.id)
        words = context.line(context.scenario.secrets[name].text)
        context.note(SecretIncident.BLACKMAILED, named, thing=words)
    elif choice.expose:
        chits.spend(context, payer(context), EXPOSURE_PRICE, ChitReason.AN_EXPOSURE)
        case.secrets_played += unplayed_secrets(context, about=person.id)
        case.exposed.append(person.id)
        context.meet(person.id).retired = True
        if person.id in context.progress.companions:
            context.progress.companions.remove(person.id)
        context.note(SecretIncident.EXPOSED, named)
        threats.lift_those_of(context, person.id)
    kept_secrets.remember(context)
