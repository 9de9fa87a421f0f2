"""The Lodge's office and the Altberg Bank (10.1, 13.6.3). Neither pays interest."""

from newsies_solo.gm.city.incidents import CityIncident
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.day import lodge
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.results import Next
from newsies_solo.gm.party import purse
from newsies_solo.rules.lodge import Board
from newsies_solo.rules.money import dollars
from newsies_solo.rules.wealth import FIRST_BANK_DEPOSIT
from newsies_solo.scenario.format.city import Service

POCKET_MONEY = 200
_DEPOSIT, _ALL_IN, _DEBT, _RENT = "deposit", "deposit_all", "debt", "rent"
_SUMS = (100, 500, 2000)


def _may_deposit(context: Context, child: Person, cents: int, *, at_the_bank: bool) -> bool:
    if at_the_bank:
        return child.has_account or cents >= FIRST_BANK_DEPOSIT
    return child.board_on(context.state.today).is_resident


def _spare(context: Context, keeping: int, *, at_the_bank: bool) -> list[tuple[Person, int]]:
    spare = [(child, child.cents - keeping) for child in context.children if child.cents > keeping]
    return [one for one in spare if _may_deposit(context, *one, at_the_bank=at_the_bank)]


def put_by(context: Context, keeping: int, *, at_the_bank: bool) -> None:
    spare = _spare(context, keeping, at_the_bank=at_the_bank)
    for child, _ in spare:
        child.has_account |= at_the_bank
    purse.transfer(context, [(child, -cents) for child, cents in spare], at_the_bank=at_the_bank)


def pay_debts(context: Context, debtors: list[Person]) -> bool:
    """Returns whether the pack could."""
    owed = sum(child.owes_lodge for child in debtors)
    if purse.short_of(owed, context.children, with_savings=True):
        return False
    purse.pay_with_savings(context, context.children, owed, MoneyReason.THE_LODGES_LOAN)
    for child in debtors:
        child.owes_lodge, child.debt_due = 0, None
    context.note(CityIncident.DEBT_PAID, debtors)
    return True


def _held(child: Person, at_the_bank: bool) -> int:
    return child.at_bank if at_the_bank else child.at_lodge


def _options(context: Context, *, at_the_bank: bool) -> list[Option]:
    rule = f"a first deposit is {dollars(FIRST_BANK_DEPOSIT)}" if at_the_bank else "residents only"
    options = []
    for name, keeping, words in (
        (_DEPOSIT, POCKET_MONEY, f"Put by all but {dollars(POCKET_MONEY)} each"),
        (_ALL_IN, 0, "Put by every cent"),
    ):
        spare = sum(cents for _, cents in _spare(context, keeping, at_the_bank=at_the_bank))
        why_not = (
            ""
            if spare
            else rule
            if any(c.cents > keeping for c in context.children)
            else "nothing to spare"
        )
        options.append(Option(name, words, note=dollars(spare), why_not=why_not))
    held = sum(_held(child, at_the_bank) for child in context.children)
    sums = [cents for cents in _SUMS if cents < held] + [held] * bool(held)
    return options + [Option(f"draw:{cents}", f"Draw out {dollars(cents)}") for cents in sums]


def counter(context: Context, service: Service) -> Procedure[Next]:
    """One piece of business."""
    at_the_bank = service is Service.BANK
    children, today = context.children, context.state.today
    options = [Option(BACK, "Leave"), *_options(context, at_the_bank=at_the_bank)]
    debtors = [] if at_the_bank else [child for child in children if child.owes_lodge]
    if owed := sum(child.owes_lodge for child in debtors):
        why_not = purse.short_of(owed, children, with_savings=True)
        options.append(Option(_DEBT, "Pay off the loan", cents=owed, why_not=why_not))
    unlodged = [one for one in children if one.board_on(today) is Board.NONE]
    if not at_the_bank and any(lodge.too_old(one) or not one.turned_out(today) for one in unlodged):
        options.append(Option(_RENT, "Pay for a week's board…"))
    held = sum(_held(child, at_the_bank) for child in children)
    question = f"You have {dollars(purse.total(children))} with you, and {dollars(held)} here."
    answer = yield Prompt(
        "bank" if at_the_bank else "office", Topic.CITY, question, tuple(options), BACK
    )
    if answer in (_DEPOSIT, _ALL_IN):
        put_by(context, POCKET_MONEY * (answer == _DEPOSIT), at_the_bank=at_the_bank)
    elif answer == _DEBT:
        pay_debts(context, debtors)
    elif answer == _RENT:
        yield from lodge.collect_rent(context)
    elif answer != BACK:
        purse.draw(context, children, int(answer.partition(":")[2]), at_the_bank=at_the_bank)
    return Next(over=answer == BACK)
