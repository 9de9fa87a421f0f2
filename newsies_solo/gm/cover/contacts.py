"""Finding a contact, and striking a bargain with them."""

from newsies_solo.gm.checks.figures import figures
from newsies_solo.gm.city import routine
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import roll_for
from newsies_solo.gm.context.queries import steady_children
from newsies_solo.gm.cover.covers import change_suspicion, danger, under_cover
from newsies_solo.gm.cover.incidents import CoverIncident
from newsies_solo.gm.cover.promises import CoverPromise
from newsies_solo.gm.day import clock
from newsies_solo.gm.model.events import Judged
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Procedure, Trial
from newsies_solo.gm.model.results import Verdict
from newsies_solo.gm.model.state import RollFigures
from newsies_solo.gm.mystery.single_die import DieTrial, roll_with_a_second_chance
from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.dice import ONE_DIE, TWO_DICE
from newsies_solo.rules.house import cover as rules
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.cover import Contact, ContactSearch
from newsies_solo.scenario.language.grammar import counted

_HOUR = 60


def terms(contact: Contact) -> str:
    return f"{contact.swaps}, for {contact.favor}"


def _spokesman(context: Context, approach: ContactSearch) -> Person | None:
    able = steady_children(context, approach.who)
    return max(able, key=lambda child: rules.patter(child.sheet).amount, default=None)


def _unit(context: Context) -> str:
    return "day" if context.mode is Mode.LIFE else "hour"


def _is_square(context: Context, name: str) -> bool:
    """One who has been paid for the last time needs no persuading."""
    life = context.progress.double_life
    return name in life.contacts and name not in life.owed


def _suspicion(context: Context, contact: Contact) -> int:
    return contact.suspicion if under_cover(context) else 0


def _at_stake(context: Context, contact: Contact) -> str:
    return danger(context, _suspicion(context, contact)) or f"word gets to {contact.heard_by}"


def with_odds(context: Context, option: Option, approach: ContactSearch) -> Option:
    name, contact = approach.seek, context.scenario.contacts[approach.seek]
    if (child := _spokesman(context, approach)) is None:
        return option._replace(note="nobody here is fit to go asking, so it will fail")
    if _is_square(context, name):
        return option._replace(note=f"{terms(contact)}, with no roll", risk="")
    is_known, patter = name in context.progress.double_life.contacts, rules.patter(child.sheet)
    search = "you still owe the last favor" if is_known else f"1 to 6 {_unit(context)}s"
    return option._replace(
        odds=rules.reaction_odds(patter.amount),
        promise=CoverPromise.REACTION,
        trial=Trial(context.called(child), "Reaction", rules.REACTION_TN, modifiers=(patter,)),
        note=f"{search}; wants {contact.favor}",
        risk="; ".join(filter(None, (_at_stake(context, contact), option.risk))),
    )


def seek(context: Context, _: Beat, approach: ContactSearch, path: str) -> Procedure[Verdict]:
    name, contact = approach.seek, context.scenario.contacts[approach.seek]
    passed, found = False, RollFigures()
    if (child := _spokesman(context, approach)) is None:
        context.note(CoverIncident.NOBODY_TO_SEEK, thing=contact.name)
    else:
        if not (passed := _is_square(context, name)):
            key = context.next_key(path)
            if name not in context.progress.double_life.contacts:
                yield from _search(context, child, contact, f"{key}/search")
            trial = _trial(context, child, contact)
            die = yield from roll_with_a_second_chance(context, child, trial, key)
            passed, found = die.passed, figures(die.throw.roll, die.throw.total, die.tn)
        context.state.actor = child.id
        (_strike_the_bargain if passed else _be_overheard)(context, name, contact)
    outcome = Outcome.SUCCESS if passed else Outcome.FAILURE
    context.tell(Judged(path, outcome))
    return Verdict(outcome, figures=found)


def _search(context: Context, child: Person, contact: Contact, key: str) -> Procedure[None]:
    die = yield from roll_for(context, child, ONE_DIE, key, f"search for {contact.name}")
    spent = counted(die.total, _unit(context))
    if context.mode is Mode.LIFE:
        yield from routine.live_through(context, die.total)
    else:
        yield from clock.pass_minutes(context, die.total * _HOUR)
    context.show_roll(f"The search for {contact.name}", die, spent)
    context.note(CoverIncident.CONTACT_FOUND, child, thing=f"{spent} to find {contact.name}")


def _trial(context: Context, child: Person, contact: Contact) -> DieTrial:
    patter = rules.patter(child.sheet)
    return DieTrial(
        "reaction roll",
        (patter,),
        rules.REACTION_TN,
        lambda total: rules.will_deal(total, patter.amount),
        rules.reaction_odds(patter.amount),
        "to strike the bargain",
        _at_stake(context, contact),
        CoverPromise.REACTION,
        TWO_DICE,
    )


def _strike_the_bargain(context: Context, name: str, contact: Contact) -> None:
    life, bargain = context.progress.double_life, f"{contact.name} will swap {terms(contact)}"
    if name in life.contacts:
        context.note(CoverIncident.CONTACT_DEALT_AGAIN, thing=bargain)
    else:
        life.contacts.append(name)
        context.note(CoverIncident.CONTACT_MADE, thing=bargain)
    if name not in life.owed:
        life.owed.append(name)


def _be_overheard(context: Context, name: str, contact: Contact) -> None:
    if name not in (overheard := context.progress.double_life.overheard):
        overheard.append(name)
    context.note(CoverIncident.OVERHEARD, thing=contact.heard_by)
    change_suspicion(context, _suspicion(context, contact))


def repay(context: Context, beat: Beat, _: str) -> None:
    owed = context.progress.double_life.owed
    for name in beat.repay:
        if name in owed:
            owed.remove(name)
            context.note(CoverIncident.FAVOR_REPAID, thing=context.scenario.contacts[name].name)
