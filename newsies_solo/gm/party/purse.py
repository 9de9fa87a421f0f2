"""Money coming in and going out."""

from collections.abc import Iterable, Sequence

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import MoneyChanged
from newsies_solo.gm.model.mode import Mode
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.reasons import AfterAChoice, AtAPlace, MoneyCause, MoneyReason
from newsies_solo.rules.money import chip_in, split_by_stake
from newsies_solo.scenario.language.grammar import between_you


def occasion(context: Context) -> MoneyCause:
    """The ledger's reason for money that the story moves."""
    if context.by_luck:
        return MoneyReason.A_STROKE_OF_LUCK
    if context.last_choice:
        return AfterAChoice(context.last_choice)
    return AtAPlace(context.place.name)


def total(people: Iterable[Person]) -> int:
    return sum([person.cents for person in people])


def wealth(people: Iterable[Person]) -> int:
    """With such savings as can be drawn."""
    return sum([person.means for person in people])


def to_be_drawn(saver: Person, *, at_the_bank: bool) -> int:
    if at_the_bank:
        return 0 if saver.bank_is_shut else saver.at_bank
    return saver.at_lodge


def in_common(context: Context, cents: int, owners: Sequence[Person]) -> str:
    """'$4.50 between you all'."""
    return context.money(cents) + between_you(len(owners))


def short_of(
    context: Context, cents: int, payers: Sequence[Person], *, with_savings: bool = False
) -> str:
    """Why they cannot pay, or nothing if they can."""
    lacking = cents - (wealth(payers) if with_savings else total(payers))
    if lacking <= 0:
        return ""
    short = f"you are {context.money(lacking)} short{between_you(len(payers))}"
    if sum(payer.wealth for payer in payers) < cents:
        return short
    return f"{short}, and {'the bank is shut' if with_savings else 'savings are out of reach'}"


def savings_are_in_reach(context: Context) -> bool:
    """In a life and its episodes. A longer adventure is played on what is carried."""
    if context.mode is Mode.ADVENTURE:
        return context.scenario.is_an_episode
    return context.mode is Mode.LIFE


def to_spend(context: Context, payers: Sequence[Person]) -> int:
    return wealth(payers) if savings_are_in_reach(context) else total(payers)


def cannot_spend(context: Context, cents: int, payers: Sequence[Person]) -> str:
    """Why not, or nothing if they can."""
    return short_of(context, cents, payers, with_savings=savings_are_in_reach(context))


def spend(context: Context, payers: Sequence[Person], cents: int, reason: MoneyCause) -> None:
    """From their pockets, and then from savings that are in reach."""
    if savings_are_in_reach(context):
        raise_from_savings(context, payers, cents)
    pay(context, payers, cents, reason)


def draw(context: Context, savers: Sequence[Person], cents: int, *, at_the_bank: bool) -> None:
    """Takes up to so much out of their savings in one place."""
    held = [to_be_drawn(one, at_the_bank=at_the_bank) for one in savers]
    shares = list(zip(savers, chip_in(cents, held) or held, strict=True))
    transfer(context, shares, at_the_bank=at_the_bank)


def transfer(context: Context, changes: Sequence[tuple[Person, int]], *, at_the_bank: bool) -> None:
    """So much into each pocket from savings or, if it is negative, the other way."""
    for saver, cents in changes:
        if at_the_bank:
            saver.at_bank -= cents
        else:
            saver.at_lodge -= cents
    reason = MoneyReason.SAVINGS_AT_THE_BANK if at_the_bank else MoneyReason.SAVINGS_AT_THE_LODGE
    settle(context, changes, reason)


def raise_from_savings(context: Context, payers: Sequence[Person], cents: int) -> None:
    """Draws what their pockets lack."""
    for at_the_bank in (False, True):
        if (lacking := cents - total(payers)) > 0:
            draw(context, payers, lacking, at_the_bank=at_the_bank)


def settle(context: Context, changes: Iterable[tuple[Person, int]], reason: MoneyCause) -> None:
    made = [(person, cents) for person, cents in changes if cents]
    for person, cents in made:
        person.cents += cents
    if not made:
        return
    if context.untold and isinstance(reason, MoneyReason):
        context.untold.count(reason, sum([cents for _, cents in made]))
    else:
        sums = tuple([(context.subject(person), cents) for person, cents in made])
        everybody = context.is_everybody([one for one, _ in made])
        context.tell(MoneyChanged(sums, reason, context.money, everybody))


def pay(context: Context, payers: Sequence[Person], cents: int, reason: MoneyCause) -> list[int]:
    """They chip in, and lose all they have if that is not enough. Returns what each paid."""
    purses = [person.cents for person in payers]
    shares = chip_in(cents, purses) or purses
    settle(context, zip(payers, [-share for share in shares], strict=True), reason)
    return shares


def pay_with_savings(
    context: Context, payers: Sequence[Person], cents: int, reason: MoneyCause
) -> None:
    raise_from_savings(context, payers, cents)
    pay(context, payers, cents, reason)


def pay_their_own(
    context: Context,
    people: Sequence[Person],
    each: int,
    reason: MoneyCause,
    friends: Sequence[Person],
) -> None:
    """From pocket and then savings. Their friends make up only what they have not got."""
    for person in people:
        raise_from_savings(context, [person], each)
    own = [(person, -min(person.cents, each)) for person in people]
    settle(context, own, reason)
    if lacking := each * len(people) + sum(cents for _, cents in own):
        pay_with_savings(context, friends, lacking, reason)


def change_savings(context: Context, saver: Person, cents: int, reason: MoneyCause) -> None:
    """By way of the pocket, so that the ledger adds up. A loss stops at what was put by."""
    if cents > 0:
        settle(context, [(saver, cents)], reason)
        transfer(
            context, [(saver, -cents)], at_the_bank=saver.has_account and not saver.bank_is_shut
        )
        return
    lost = min(-cents, saver.saved)
    from_the_bank = (
        max(0, lost - saver.at_lodge) if saver.bank_is_shut else min(lost, saver.at_bank)
    )
    transfer(context, [(saver, from_the_bank)], at_the_bank=True)
    transfer(context, [(saver, lost - from_the_bank)], at_the_bank=False)
    settle(context, [(saver, -lost)], reason)


def give(
    context: Context, giver: Person, friends: Sequence[Person], cents: int, reason: MoneyCause
) -> None:
    shares = split_by_stake(cents, [1] * len(friends))
    settle(context, [(giver, -cents), *zip(friends, shares, strict=True)], reason)


def receive(context: Context, people: Sequence[Person], cents: int, reason: MoneyCause) -> None:
    if people:
        settle(context, zip(people, split_by_stake(cents, [1] * len(people)), strict=True), reason)
