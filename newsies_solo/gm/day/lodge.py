"""The week's rent at the Newsboy Lodge, and its dinner (10.1)."""

from datetime import timedelta

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.incidents import DayIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import MoneyReason
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.party import purse
from newsies_solo.rules.lodge import DINNER_TIME, LOAN_BOARD, LOAN_DAYS, WEEK, Board
from newsies_solo.rules.money import dollars
from newsies_solo.rules.year import GROWN_UP
from newsies_solo.scenario.language.grammar import capital, listed

BOARDS = {
    Board.BED_AND_DINNER: "bed, breakfast and dinner",
    Board.BED: "bed and breakfast",
    Board.DINNER: "dinners",
    Board.FULL: "full board, with the nurse's care",
}
_RISKS = {
    Board.BED: "a chit for each day without a full meal",
    Board.DINNER: "bruises do not heal without a bed",
    Board.NONE: "no dinner, and bruises do not heal",
}
_LOAN, _EACH = "loan", "each"


def rent_due(context: Context) -> tuple[list[Person], list[Person]]:
    """Those who may board at the Lodge, and those too old for it, who need a room.

    If a room is let already, the older ones are moved into it, and owe nothing.
    """
    today = context.state.today
    due = [one for one in context.party if one.board_on(today) is Board.NONE]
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
        why_not = purse.short_of(Board.ROOM.price, context.party, with_savings=True)
        room = Option(Board.ROOM.value, "Rent a room", cents=Board.ROOM.price, why_not=why_not)
        whom = listed([context.called(person) for person in grown])
        question = f"The Lodge takes nobody over {GROWN_UP - 1}. A week's lodging for {whom}?"
        board(context, grown, Board((yield _prompt("room", question, [room]))))
    while due := rent_due(context)[0]:
        if len(due) == 1:
            yield from _ask_for_one(context, due[0])
            break
        answer = yield _prompt_for_all(context, due)
        if answer == _LOAN:
            lend(context, borrowers(due))
            continue
        if answer == _EACH:
            for person in due:
                yield from _ask_for_one(context, person)
        else:
            board(context, due, Board(answer))
        break
    if context.state.clock.time() >= DINNER_TIME:
        serve_dinner(context)


def borrowers(due: list[Person]) -> list[Person]:
    return [person for person in due if person.newcomer and person.cents < LOAN_BOARD.price]


def _options(context: Context, due: list[Person], boards: list[Board]) -> list[Option]:
    options = []
    if owing := borrowers(due):
        whom = listed([context.called(person) for person in owing])
        debt = f"{BOARDS[LOAN_BOARD]}, owing {dollars(LOAN_BOARD.price)}"
        note = f"{debt} each" if len(owing) > 1 else debt
        words = "Take the newcomer's loan"
        if len(context.party) > 1:
            words += f" for {whom}"
        options.append(Option(_LOAN, words, note=note))
    for kind in boards:
        price = kind.price * len(due)
        words = capital(BOARDS[kind])
        if len(due) > 1:
            words += " for each"
        why_not = purse.short_of(price, context.party, with_savings=True)
        risk = _RISKS.get(kind, "")
        options.append(Option(kind.value, words, cents=price, risk=risk, why_not=why_not))
    return options


def _prompt(name: str, question: str, options: list[Option]) -> Prompt:
    options.append(Option(Board.NONE.value, "Sleep rough", risk=_RISKS[Board.NONE]))
    default = next(option.id for option in options if not option.why_not)
    return Prompt(name, Topic.LODGE, question, tuple(options), default)


def _prompt_for_all(context: Context, due: list[Person]) -> Prompt:
    options = _options(context, due, [Board.BED_AND_DINNER, Board.BED])
    hurt = any(person.condition.injury for person in due)
    note = "full board brings the nurse" if hurt else ""
    options.append(Option(_EACH, "Settle it for each in turn…", note=note))
    return _prompt("rent", _demand(context, due), options)


def _demand(context: Context, due: list[Person]) -> str:
    """Savings will be drawn on, so they are counted."""
    whom = listed([context.called(person) for person in due])
    return (
        f"A week's rent is due for {whom}. You have {dollars(purse.wealth(context.party))} in all."
    )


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
    price = kind.price * (1 if kind is Board.ROOM else len(people))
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
    context.note(DayIncident.BORROWED, people, thing=dollars(LOAN_BOARD.price))


def _sign_in(context: Context, person: Person, kind: Board) -> None:
    person.board, person.paid_until = kind, context.state.today + timedelta(days=WEEK)
    person.newcomer = False


def serve_dinner(context: Context) -> None:
    today = context.state.today
    if diners := [p for p in context.party if p.board_on(today).has_dinner and p.fed_on != today]:
        for person in diners:
            person.fed_on = today
        context.note(DayIncident.DINED, diners)
