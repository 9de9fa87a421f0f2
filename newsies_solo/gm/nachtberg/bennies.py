"""Bennies: earning them, and spending one on a die."""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import KEEP, Option, Prompt, Topic
from newsies_solo.gm.nachtberg.incidents import ReckoningIncident
from newsies_solo.gm.nachtberg.promises import NachtbergPromise
from newsies_solo.rules.nachtberg.dossier import BENNIES
from newsies_solo.rules.odds import Odds
from newsies_solo.scenario.language.grammar import capital

REROLL = "reroll"


def in_words(count: int) -> str:
    return "1 benny" if count == 1 else f"{count or 'no'} bennies"


def earn(context: Context, person: Person, count: int = 1) -> None:
    person.bennies += count
    context.note(ReckoningIncident.BENNIES_EARNED, person, thing=in_words(count))


def reward_a_deduction(context: Context) -> None:
    earn(context, context.hero)


def forfeit(context: Context, person: Person, count: int) -> None:
    """What the story takes is a price too, and counts as spent."""
    if lost := min(count, person.bennies):
        person.bennies -= lost
        context.state.totals.chits_spent += lost
        context.note(ReckoningIncident.BENNIES_LOST, person, thing=in_words(lost))


def spend(context: Context, person: Person, count: int = 1) -> None:
    person.bennies -= count
    context.state.totals.chits_spent += count
    context.note(ReckoningIncident.BENNIES_SPENT, person, thing=in_words(count))


def offer(
    context: Context,
    person: Person,
    odds: Odds | None,
    *,
    aim: str = "",
    stake: str = "",
    others: tuple[Option, ...] = (),
    about: str = "",
) -> Prompt:
    """`odds` are a re-roll's, if there can be one. `aim` and `stake` say what hangs on it."""
    options, question = [Option(KEEP, "Let it stand", note=stake), *others], "A near thing."
    if odds:
        again = Option(REROLL, "Spend a benny on a new roll", odds, chance_of=aim)
        options.append(again._replace(promise=NachtbergPromise.BENNY))
        question = f"{capital(context.subject(person).doing('has'))} {in_words(person.bennies)}."
    return Prompt("benny", Topic.FAVOR, f"{question} What now?", tuple(options), KEEP, about=about)


def deal_the_first(person: Person) -> None:
    person.investigator, person.bennies = True, BENNIES
