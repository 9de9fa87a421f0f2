"""The week's rent at the Newsboy Lodge, and its dinner (10.1)."""

from datetime import timedelta

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.creatures import humans
from newsies_solo.gm.context.times import times
from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.party import purse
from newsies_solo.rules.circumstances import changed
from newsies_solo.rules.lodge import (
    DINNER_TIME,
    LANDLADYS_DINNERS,
    LOAN_BOARD,
    LOAN_DAYS,
    WEEK,
    Board,
)
from newsies_solo.rules.year import GROWN_UP
from newsies_solo.scenario.language.grammar import capital, together

BOARDS = {
    Board.BED_AND_DINNER: "bed, breakfast and dinner",
    Board.BED: "bed and breakfast",
    Board.DINNER: "dinners, but no bed",
    Board.FULL: "bed, meals and the nurse's care",
}
_RISKS = {
    Board.BED: "each hungry day costs a chit of luck",
    Board.DINNER: "bruises do not heal without a bed",
    Board.NONE: "no dinner, and bruises do not heal",
}
_LOAN, _LOAN_AND_PAY, _EACH = "loan", "loan_and_pay", "each"
_ROOM_AND_DINNERS = "room_and_dinners"


def price_of(context: Context, kind: Board) -> int:
    return changed(kind.price, times(context).rent)


def price_of_dinners(context: Context, lodgers: int) -> int:
    return changed(LANDLADYS_DINNERS, times(context).rent) * lodgers


def rent_due(context: Context) -> tuple[list[Person], list[Person]]:
    """Those who may board at the Lodge, and those too old for it, who need a room.

    If a room is let already, the older ones are moved into it, and owe nothing.
    """
    today = context.state.today
    due = [one for one in humans(context) if one.board_on(today) is Board.NONE]
    grown = [one for one in due if too_old(one)]
    young = [one for one in due if not (too_old(one) or one.turned_out(today))]
    if let := next((one for one in context.party if one.board_on(today) is Board.ROOM), None):
        for one in grown:
            one.board, one.paid_until = Board.ROOM, let.paid_until
        return young, []
    return young, grown


def too_old(person: Person) -> bool:
    return person.is_player and person.sheet.age >= GROWN_UP


def come_home(context: Context, _: bool) -> Procedure[Next]:
    yield from collect_rent(context)
    return OVER


def collect_rent(context: Context) -> Procedure[None]:
    """Each pays their own rent, and the others make up what anybody lacks."""
    if grown := rent_due(context)[1]:
        yield from _ask_about_a_room(context, grown)
    while (due := rent_due(context)[0]) and _can_do_anything(context, due):
        if len(due) == 1:
            yield from _ask_for_one(context, due[0])
            break
        answer = yield _prompt_for_all(context, due)
        if answer == _LOAN:
            lend(context, borrowers(due))
            continue
        if answer == _LOAN_AND_PAY:
            lend(context, borrowers(due))
            board(context, rent_due(context)[0], LOAN_BOARD)
        elif answer == _EACH:
            for person in due:
                if _can_do_anything(context, [person]):
                    yield from _ask_for_one(context, person)
        else:
            board(context, due, Board(answer))
        break
    if context.state.clock.time() >= DINNER_TIME:
        serve_dinner(context)


def _ask_about_a_room(context: Context, grown: list[Person]) -> Procedure[None]:
    if _can_pay(context, grown, Board.ROOM, "a room"):
        price = price_of(context, Board.ROOM)
        options = [Option(Board.ROOM.value, "Rent a room", cents=price, note="meals are extra")]
        price += price_of_dinners(context, len(grown))
        if not _short_of(context, price):
            options.insert(0, Option(_ROOM_AND_DINNERS, "Rent a room, with dinners", cents=price))
        whom = _whom(context, grown)
        house = capital(context.world.lodging)
        question = f"{house} takes nobody over {GROWN_UP - 1}. A week's lodging for {whom}?"
        answer = yield _prompt("room", question, options)
        board(context, grown, Board.NONE if answer == Board.NONE.value else Board.ROOM)
        if answer == _ROOM_AND_DINNERS:
            pay_for_dinners(context, grown)


def pay_for_dinners(context: Context, lodgers: list[Person]) -> None:
    """For the week to come."""
    each = price_of_dinners(context, 1)
    purse.pay_their_own(context, lodgers, each, MoneyReason.MEALS, context.party)
    for lodger in lodgers:
        lodger.dinners_until = context.state.today + timedelta(WEEK)


def _can_do_anything(context: Context, due: list[Person]) -> bool:
    return bool(borrowers(due)) or _can_pay(context, due, Board.BED, "a bed")


def _can_pay(context: Context, due: list[Person], cheapest: Board, name: str) -> bool:
    """If not, there is nothing to ask, and they are told why."""
    if short := _short_of(context, price_of(context, cheapest)):
        thing = f"{name} is {context.money(price_of(context, cheapest))}, and {short}"
        context.note(DayIncident.NO_RENT, due, thing=thing)
    return not short


def _short_of(context: Context, cents: int) -> str:
    return purse.short_of(context, cents, context.party, with_savings=True)


def _whom(context: Context, people: list[Person]) -> str:
    everybody = context.is_everybody(people, with_companions=True)
    return together([context.subject(one) for one in people], everybody=everybody).word()


def borrowers(due: list[Person]) -> list[Person]:
    return [person for person in due if person.newcomer and person.cents < LOAN_BOARD.price]


def _loans(context: Context, due: list[Person]) -> list[Option]:
    """If the rest can pay for the same, one answer settles everybody."""
    if not (owing := borrowers(due)):
        return []
    whom, each = _whom(context, owing), " each" if len(owing) > 1 else ""
    debt = f"owing {context.money(LOAN_BOARD.price)}{each}, due in a month"
    words = "Take the newcomer's loan" + (f" for {whom}" if len(context.party) > 1 else "")
    loan = Option(_LOAN, words, note=f"{BOARDS[LOAN_BOARD]}, {debt}")
    price = price_of(context, LOAN_BOARD) * (len(due) - len(owing))
    if not price or _short_of(context, price):
        return [loan]
    words = f"{capital(BOARDS[LOAN_BOARD])} for each, on credit for {whom}"
    both = Option(_LOAN_AND_PAY, words, cents=price, note=debt)
    return [both, loan._replace(label=f"{loan.label}, then see to the rest…")]


def _options(context: Context, due: list[Person], boards: list[Board]) -> list[Option]:
    options = _loans(context, due)
    for kind in boards:
        price = price_of(context, kind) * len(due)
        words = capital(BOARDS[kind])
        if len(due) > 1:
            words += " for each"
        risk, why_not = _RISKS.get(kind, ""), _short_of(context, price)
        options.append(Option(kind.value, words, cents=price, risk=risk, why_not=why_not))
    return options


def _prompt(name: str, question: str, options: list[Option]) -> Prompt:
    options.append(Option(Board.NONE.value, "Sleep rough", risk=_RISKS[Board.NONE]))
    default = next(option.id for option in options if not option.why_not)
    return Prompt(name, Topic.LODGE, question, tuple(options), default)


def _prompt_for_all(context: Context, due: list[Person]) -> Prompt:
    options = _options(context, due, [Board.BED_AND_DINNER, Board.BED])
    hurt = any(person.condition.injury for person in due)
    note = "the nurse can be had for whoever is hurt" if hurt else ""
    options.append(Option(_EACH, "Settle it for each in turn…", note=note))
    return _prompt("rent", _demand(context, due), options)


def _demand(context: Context, due: list[Person]) -> str:
    """Savings will be drawn on, so they are counted."""
    party = context.party
    means = purse.in_common(context, purse.wealth(party), party)
    savings = ", with savings" if any(one.saved for one in party) else ""
    return f"A week's rent is due for {_whom(context, due)}. You have {means}{savings}."


def _ask_for_one(context: Context, person: Person) -> Procedure[None]:
    question = _demand(context, [person])
    answer = yield _prompt(f"rent:{person.id}", question, _options(context, [person], list(BOARDS)))
    if answer == _LOAN:
        lend(context, [person])
    else:
        board(context, [person], Board(answer))


def board(context: Context, people: list[Person], kind: Board) -> None:
    if kind is Board.NONE:
        return
    context.note(DayIncident.BOARDED, people, thing=BOARDS.get(kind, "a rented room"))
    price = price_of(context, kind) * (1 if kind is Board.ROOM else len(people))
    for person in people:
        purse.raise_from_savings(context, [person], price // len(people))
    purse.raise_from_savings(context, context.party, price)
    own = [(person, -min(person.cents, price // len(people))) for person in people]
    purse.settle(context, own, MoneyReason.RENT)
    purse.pay(
        context, context.party, price + sum(cents for _, cents in own), MoneyReason.A_FRIENDS_RENT
    )
    for person in people:
        _sign_in(context, person, kind)


def lend(context: Context, people: list[Person]) -> None:
    for person in people:
        person.owes_lodge += LOAN_BOARD.price
        person.debt_due = context.state.today + timedelta(LOAN_DAYS)
        _sign_in(context, person, LOAN_BOARD)
    context.note(DayIncident.BORROWED, people, thing=context.money(LOAN_BOARD.price))


def _sign_in(context: Context, person: Person, kind: Board) -> None:
    person.board, person.paid_until = kind, context.state.today + timedelta(days=WEEK)
    person.newcomer = False


def serve_dinner(context: Context) -> None:
    today = context.state.today
    if diners := [p for p in humans(context) if p.has_dinner_on(today) and p.fed_on != today]:
        for person in diners:
            person.fed_on = today
        context.note(DayIncident.DINED, diners, daily=True)
