"""A routine's summary, with a plot of the pack's money."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from newsies_solo.gm.model.events import DaysPassed
from newsies_solo.gm.model.reasons import MoneyCause, StopReason, UnderACircumstance
from newsies_solo.rules.money import Currency
from newsies_solo.scenario.language.grammar import MONTHS, Subject, capital, counted
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry, signed
from newsies_solo.wording.ledger import ROW, SAVINGS, why_money_moved

_Sum = tuple[MoneyCause, int]

BARS = "▁▂▃▄▅▆▇█"
_WIDEST = 40
_STOPS = {
    StopReason.DEATH: "there has been a death",
    StopReason.DEBT: "the Lodge wants its money",
    StopReason.RUN_DOWN: "somebody is run down",
    StopReason.NO_BED: "somebody has no bed",
}


def plot(figures: Sequence[int]) -> str:
    """A bar for each day, or for every few, from the least of them to the most."""
    count = min(len(figures), _WIDEST)
    shown = [figures[place * (len(figures) - 1) // max(1, count - 1)] for place in range(count)]
    least, span = min(shown), max(shown) - min(shown) or 1
    return "".join(BARS[(figure - least) * (len(BARS) - 1) // span] for figure in shown)


def _day(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]}"


def _span(began: date, ended: date) -> str:
    last = f"{_day(ended)} {ended.year}"
    if began == ended:
        return f"On {last}"
    first = _day(began) if began.year == ended.year else f"{_day(began)} {began.year}"
    return f"From {first} to {last}"


def _rows(title: str, sums: Sequence[str]) -> list[str]:
    rows: list[str] = []
    for one in sums:
        if rows and len(f"{rows[-1]}; {one}") <= ROW:
            rows[-1] += f"; {one}"
        else:
            rows.append(f"{title}: {one}")
    return rows


def _own(money: Currency, who: Subject, had: int, has: int) -> str:
    return f"{who.word()} {_standing(money, had, has)}"


def _standing(money: Currency, had: int, has: int) -> str:
    change = f" ({'+' if has > had else '−'}{money(abs(has - had))})" if has != had else ""
    return f"{money(has)}{change}"


def _account(title: str, sums: list[_Sum], money: Currency) -> Iterator[Entry]:
    """Several circumstances' weekly money is one figure, with the items folded under it."""

    def worded(some: Iterable[_Sum]) -> list[str]:
        return [f"{money(abs(cents))} {why_money_moved(why, cents)}" for why, cents in some]

    weekly = [one for one in sums if isinstance(one[0], UnderACircumstance)]
    folded = weekly if len(weekly) > 1 else []
    shown = worded(one for one in sums if one not in folded)
    if folded:
        shown.append(f"{money(abs(sum(cents for _, cents in folded)))} weekly sundries")
    yield from (entry(Kind.LEDGER, row) for row in _rows(title, shown))
    yield from (entry(Kind.FOLDED_LEDGER, row) for row in _rows("Sundries", worded(folded)))


def summary(event: DaysPassed) -> Iterator[Entry]:
    """The chits follow it, a line for each reason."""
    return _in_brief(event) if event.in_brief else _in_full(event)


def _in_brief(event: DaysPassed) -> Iterator[Entry]:
    """One line, with the accounts folded under it."""
    money, days = event.currency, (event.ended - event.began).days
    purses = "; ".join(_own(money, *purse) for purse in event.purses)
    standing = purses or _standing(money, event.wealth[0], event.wealth[-1])
    when = f"After {counted(days, 'day')}" if days else "After the day's work"
    yield entry(Kind.LEDGER, f"{when}: {standing}")
    if event.lessons:
        yield entry(Kind.FOLDED_LEDGER, f"{counted(event.lessons, 'day')} at school")
    yield from (Entry(Kind.FOLDED_LEDGER, row.spans) for row in _accounts(event))


def _in_full(event: DaysPassed) -> Iterator[Entry]:
    """Its dates head these lines in the ledger too."""
    yield entry(Kind.DAY, Span(f"{_span(event.began, event.ended)}.", Tone.STRONG))
    money = event.currency
    first, last = money(event.wealth[0]), money(event.wealth[-1])
    bars = Span(plot(event.wealth), Tone.GOOD)
    yield entry(Kind.LINE, f"All told: {first} ", bars, f" {last}")
    if event.purses:
        yield entry(Kind.LINE, capital("; ".join(_own(money, *purse) for purse in event.purses)))
    notes = []
    if event.lessons:
        notes.append(f"{counted(event.lessons, 'day')} at school")
    if event.nights_rough:
        notes.append(f"{counted(event.nights_rough, 'night')} when somebody had no bed")
    if event.chits:
        notes.append(f"{signed(event.chits)} {'chit' if abs(event.chits) == 1 else 'chits'}")
    if notes:
        yield entry(Kind.LINE, capital("; ".join(notes)))
    yield from _accounts(event)
    if event.stopped_because:
        yield entry(Kind.ACTION, f"The routine stops, because {_STOPS[event.stopped_because]}.")


def _accounts(event: DaysPassed) -> Iterator[Entry]:
    lines: dict[str, list[_Sum]] = {"Money in": [], "Money out": [], "Savings": []}
    for reason, cents in sorted(event.money, key=lambda sum_: -abs(sum_[1])):
        if cents:
            title = "Savings" if reason in SAVINGS else "Money in" if cents > 0 else "Money out"
            lines[title].append((reason, cents))
    for title, sums in lines.items():
        yield from _account(title, sums, event.currency)
