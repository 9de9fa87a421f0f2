"""A routine's summary, with a plot of the pack's money."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date

from newsies_solo.gm.events import DaysPassed
from newsies_solo.rules.money import dollars
from newsies_solo.scenario.grammar import MONTHS, capital, counted
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry, signed

BARS = "▁▂▃▄▅▆▇█"
_WIDEST = 40


def plot(figures: Sequence[int]) -> str:
    """A bar for each day, or for every few, from the least of them to the most."""
    count = min(len(figures), _WIDEST)
    shown = [figures[place * (len(figures) - 1) // max(1, count - 1)] for place in range(count)]
    least, span = min(shown), max(shown) - min(shown) or 1
    return "".join(BARS[(figure - least) * (len(BARS) - 1) // span] for figure in shown)


def _day(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]}"


def summary(event: DaysPassed, reason: Callable[[str], str]) -> Iterator[Entry]:
    yield entry(Kind.HEADING, f"From {_day(event.began)} to {_day(event.ended)} {event.ended.year}")
    first, last = dollars(event.wealth[0]), dollars(event.wealth[-1])
    yield entry(Kind.LINE, f"{first} ", Span(plot(event.wealth), Tone.GOOD), f" {last}")
    for title, sign in (("in", 1), ("out", -1)):
        sums = sorted(((cents * sign, name) for name, cents in event.money), reverse=True)
        if words := [f"{dollars(cents)} {reason(name)}" for cents, name in sums if cents > 0]:
            yield entry(Kind.LEDGER, f"Money {title}: {'; '.join(words)}")
    notes = [f"{counted(event.lessons, 'day')} at school"] * bool(event.lessons)
    notes += [f"{counted(event.nights_rough, 'night')} without beds"] * bool(event.nights_rough)
    notes += [f"{signed(event.chits)} chit{'s' * (abs(event.chits) != 1)}"] * bool(event.chits)
    if notes:
        yield entry(Kind.LEDGER, capital("; ".join(notes)))
    if event.stopped_because:
        yield entry(Kind.ACTION, f"The routine stops, because {event.stopped_because}.")
