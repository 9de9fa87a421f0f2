"""The Lodge's office and the Altberg Bank (10.1, 13.6.3). Neither pays interest."""

from collections.abc import Iterator

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day import lodge
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.party import purse
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.wealth import FIRST_BANK_DEPOSIT
from newsies_solo.scenario.format.city import Service

POCKET_MONEY = 200
_DEPOSIT, _ALL_IN, _DEBT, _RENT = "deposit", "deposit_all", "debt", "rent"
_KEEPING = {_DEPOSIT: POCKET_MONEY, _ALL_IN: 0}
"""What each kind of deposit leaves in a pocket."""
_SUMS = (100, 500, 2000)


def _may_deposit(context: Context, child: Person, cents: int, *, at_the_bank: bool) -> bool:
    if at_the_bank:
        return not child.bank_is_shut and (child.has_account or cents >= FIRST_BANK_DEPOSIT)
    return child.board_on(context.state.today).is_resident


def _spare(context: Context, keeping: int, *, at_the_bank: bool) -> list[tuple[Person, int]]:
    spare = [(child, child.cents - keeping) for child in context.children if child.cents > keeping]
    return [one for one in spare if _may_deposit(context, *one, at_the_bank=at_the_bank)]


def put_by(context: Context, keeping: int, *, at_the_bank: bool) -> None:
    spare = _spare(context, keeping, at_the_bank=at_the_bank)
    for child, _ in spare:
        if at_the_bank:
            child.has_account = True
    purse.transfer(context, [(child, -cents) for child, cents in spare], at_the_bank=at_the_bank)


def pay_debts(context: Context, debtors: list[Person]) -> bool:
    """Returns whether the pack could."""
    owed = sum(child.owes_lodge for child in debtors)
    if purse.short_of(context, owed, context.children, with_savings=True):
        return False
    reason = MoneyReason.THE_LODGES_LOAN
    for child in debtors:
        purse.pay_their_own(context, [child], child.owes_lodge, reason, context.children)
        child.owes_lodge, child.debt_due = 0, None
    context.note(CityIncident.DEBT_PAID, debtors)
    return True


def _deposit(context: Context, name: str, words: str, *, at_the_bank: bool) -> Option:
    keeping = _KEEPING[name]
    spare = sum(cents for _, cents in _spare(context, keeping, at_the_bank=at_the_bank))
    if spare:
        why_not = ""
    elif all(child.cents <= keeping for child in context.children):
        why_not = "nothing to spare"
    elif at_the_bank:
        why_not = f"a first deposit is {context.money(FIRST_BANK_DEPOSIT)}"
    else:
        why_not = "only for those with a bed here"
    return Option(name, words, note=context.money(spare), why_not=why_not)


def _withdrawals(held: int) -> dict[str, int]:
    """Some round sums, and the whole, by their options' ids."""
    sums = [*(cents for cents in _SUMS if cents < held), held]
    return {f"draw:{cents}": cents for cents in sums if cents}


def _lodge_business(context: Context) -> Iterator[Option]:
    children, today = context.children, context.state.today
    if owed := sum(child.owes_lodge for child in children):
        why_not = purse.short_of(context, owed, children, with_savings=True)
        yield Option(_DEBT, "Pay off the loan", cents=owed, why_not=why_not)
    unlodged = [one for one in children if one.board_on(today) is Board.NONE]
    if any(lodge.too_old(one) or not one.turned_out(today) for one in unlodged):
        yield Option(_RENT, "Pay a week's rent…")


def counter(context: Context, service: Service) -> Procedure[Next]:
    """Does one piece of business at the bank or the office, and asks again until they leave."""
    at_the_bank, children = service is Service.BANK, context.children
    if at_the_bank and any(child.bank_is_shut for child in children):
        context.note(CityIncident.BANK_SHUT)
        return OVER
    held = sum(child.at_bank if at_the_bank else child.at_lodge for child in children)
    withdrawals = _withdrawals(held)
    all_but = f"Put by all but {context.money(POCKET_MONEY)} each"
    options = [
        Option(BACK, "Leave"),
        _deposit(context, _DEPOSIT, all_but, at_the_bank=at_the_bank),
        _deposit(context, _ALL_IN, "Put by every cent", at_the_bank=at_the_bank),
        *(Option(name, f"Draw out {context.money(cents)}") for name, cents in withdrawals.items()),
    ]
    if not at_the_bank:
        options += _lodge_business(context)
    carried = purse.in_common(context, purse.total(children), children)
    question = (
        f"You carry {carried}, and have {context.money(held)} "
        "put by here, where it earns nothing and cannot be stolen."
    )
    name = "bank" if at_the_bank else "office"
    answer = yield Prompt(name, Topic.CITY, question, tuple(options), BACK)
    if answer in _KEEPING:
        put_by(context, _KEEPING[answer], at_the_bank=at_the_bank)
    elif answer in withdrawals:
        purse.draw(context, children, withdrawals[answer], at_the_bank=at_the_bank)
    elif answer == _DEBT:
        pay_debts(context, [child for child in children if child.owes_lodge])
    elif answer == _RENT:
        yield from lodge.collect_rent(context)
    return Next(over=answer == BACK)
