"""Chits earned, lost and spent (5.3 to 5.7)."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.queries import living
from newsies_solo.gm.model.events import ChitsChanged, FavorBought
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.reasons import ChitCause, ChitReason
from newsies_solo.rules import chits
from newsies_solo.rules.chits import Deed, Gloom
from newsies_solo.rules.creation import chit_cap, starting_chits
from newsies_solo.rules.dice import ONE_DIE
from newsies_solo.rules.favors import Favor
from newsies_solo.rules.house.clues import DEDUCTION_CHITS
from newsies_solo.scenario.language.grammar import counted


def change(context: Context, changes: Iterable[tuple[Person, int]], reason: ChitCause) -> None:
    made = []
    for child, amount in changes:
        before, child.chits = child.chits, chits.adjusted(child.chits, amount, child.chit_cap)
        if child.chits != before:
            made.append((child, child.chits - before))
    tell_of(context, made, reason)


def tell_of(context: Context, made: Sequence[tuple[Person, int]], reason: ChitCause) -> None:
    if made:
        sums = tuple([(context.subject(child), amount) for child, amount in made])
        context.tell(ChitsChanged(sums, reason, context.is_everybody([one for one, _ in made])))


def richest(context: Context) -> Person:
    return max(context.children, key=attrgetter("chits"), default=context.hero)


def payer_for(context: Context, person: Person) -> Person:
    """A child pays their own way. Whoever has most pays for somebody who has no chits to hold."""
    return person if person.is_player else richest(context)


def lacking(payer: Person, price: int) -> str:
    """Why they cannot pay, or nothing if they can."""
    return f"it takes {counted(price, 'chit')}" if payer.chits < price else ""


def holding(context: Context, payer: Person) -> str:
    """'Mary has 2 chits'."""
    has = context.subject(payer).verb("has")
    return f"{context.called(payer)} {has} {counted(payer.chits, 'chit')}"


def buy(
    context: Context, payer: Person, favor: Favor, price: int, whom: Person | None = None
) -> None:
    payer.chits -= price
    context.state.totals.chits_spent += price
    context.tell(FavorBought(context.subject(payer), favor, price, context.subject(whom or payer)))


def spend(context: Context, payer: Person, price: int, reason: ChitCause) -> None:
    context.state.totals.chits_spent += min(price, payer.chits)
    change(context, [(payer, -price)], reason)


def reckon_deed(context: Context, doers: Iterable[Person], deed: Deed, path: str) -> None:
    """Each deed of the story pays once, and one that chits brought about earns nothing."""
    worth = chits.WORTH[deed]
    if worth > 0:
        if context.by_luck or context.made_easy or f"{path}.chits" in context.progress.spent:
            return
        context.progress.spent.append(f"{path}.chits")
    changes = []
    for child in doers:
        if not child.is_player or deed in child.firsts:
            continue
        if deed in chits.FIRST_TIME_ONLY:
            child.firsts.append(deed.value)
        if deed is Deed.KINDNESS:
            die = context.roll(ONE_DIE, f"story/{path}/kindness/{child.id}")
            pays, whose = chits.kindness_pays(die.total), context.subject(child).word("'s")
            result = "a chit" if pays else "no chit"
            context.show_roll(f"{whose} kindness", die, result, secret=not pays)
            if not pays:
                continue
        changes.append((child, worth))
    change(context, changes, deed)


def suffer_hardship(
    context: Context, losses: Iterable[tuple[Person, int]], reason: ChitCause
) -> None:
    """Hunger, cold and homelessness, up to the season's cap (5.6)."""
    changes = []
    for child, loss in losses:
        lost = min(child.chits, chits.capped_hardship(loss, child.hardship))
        child.hardship += lost
        changes.append((child, -lost))
    change(context, changes, reason)


def use_a_seasons_luck(context: Context) -> None:
    losses = [
        (child, -chits.used_by_a_season(child.chits, starting_chits(child.sheet.age)))
        for child in living(context)
    ]
    change(context, losses, ChitReason.A_SEASON)


def reward_a_deduction(context: Context) -> None:
    change(context, [(context.hero, DEDUCTION_CHITS)], ChitReason.A_DEDUCTION)


def reward_the_ending(context: Context) -> None:
    ending = context.scenario.ending(context.state.life.endings[context.scenario.id])
    if not ending.reward:
        return
    roll = context.roll(ending.reward, "story/reward")
    context.show_roll("Reward", roll, counted(roll.total, "chit"))
    children = living(context)
    held, caps = [child.chits for child in children], [child.chit_cap for child in children]
    change(
        context, zip(children, chits.deal(roll.total, held, caps), strict=True), ChitReason.REWARD
    )


def gloom_of(context: Context, child: Person, path: str) -> Gloom:
    """The table for a child with no chits, who is about to lead a check (5.7)."""
    die = context.roll(ONE_DIE, context.next_key(f"{path}.gloom"))
    gloom = chits.gloom(die.total, angel_smiled_today=child.angel_on == context.state.today)
    context.show_roll("No chits", die, gloom.name.lower().replace("_", " "))
    if gloom is Gloom.ANGEL_SMILES:
        child.angel_on = context.state.today
        context.note(StoryIncident.ANGEL_SMILES, child)
        change(context, [(child, 1)], ChitReason.ANGEL)
    elif gloom is Gloom.SURE_TO_FAIL:
        context.note(StoryIncident.SURE_TO_FAIL, child)
    elif gloom is Gloom.GIVES_UP:
        context.note(StoryIncident.LOSES_HEART, child)
    return gloom


def deal_the_first(child: Person) -> None:
    child.chits, child.chit_cap = starting_chits(child.sheet.age), chit_cap(child.sheet.age)
