"""Selling papers, in words."""

from collections.abc import Iterator

from newsies_solo.gm.model import events as ev
from newsies_solo.rules.money import dollars
from newsies_solo.scenario.language.grammar import clock_time
from newsies_solo.wording import dice
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry
from newsies_solo.wording.lines import line

_GOOD_HOUR, _POOR_HOUR = 15, 7


def hour_sold(event: ev.HourSold) -> Iterator[Entry]:
    sold = sum(sale.papers for sale in event.sales)
    each = sold / len(event.sales)
    name = "sold_well" if each >= _GOOD_HOUR or not event.left else "sold_fairly"
    if each < _POOR_HOUR and event.left:
        soggy = sold and event.weather.wet and event.began.hour % 2
        name = "sold_wet" if soggy else "sold_badly"
    cry = f'"{event.headline}" ' if event.headline else ""
    left = f"{event.left} left" if event.left else "sold out"
    taken = f"{sold} sold for {dollars(event.cents)}" if sold else "none sold"
    tally = f" From {clock_time(event.began)}: {taken}, {left}."
    # The hour picks the wording, so that a long day's selling does not repeat itself.
    words = line(name, event.began.toordinal() + event.began.hour)
    yield entry(Kind.ACTION, cry + words, Span(tally, Tone.STRONG))
    for sale in event.sales:
        yield entry(Kind.DICE, *dice.rolled(sale.pitch), "; ", *dice.papers_sold(sale))
