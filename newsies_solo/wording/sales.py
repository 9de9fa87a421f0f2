"""A spell of selling, told as one passage with its rolls and sums folded after it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from newsies_solo.gm.model import events as ev
from newsies_solo.gm.model.promises import Settled
from newsies_solo.gm.model.reasons import ChitReason, MoneyReason
from newsies_solo.rules.hawking import Manner
from newsies_solo.scenario.language.grammar import (
    Subject,
    clock_time,
    counted,
    hours_in_words,
    listed,
    you_all,
)
from newsies_solo.wording import dice, ledger
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry
from newsies_solo.wording.lines import Voice

_GOOD_HOUR, _POOR_HOUR = 15, 7
_FAIR_CENTS = 20
"""An hour that brings a seller this much is not poor, however few papers it took."""
_FAR_AHEAD = 1.5
"""A seller who sells so many times as much as the next is mentioned."""
_SUMS = (MoneyReason.SALES, MoneyReason.CREDIT, ChitReason.FUMBLE)


@dataclass
class SpellSold:
    """As much of a spell as one answer has played."""

    venture: ev.Ventured | None = None
    hours: list[ev.HourSold] = field(default_factory=list)
    sums: dict[MoneyReason | ChitReason, Counter[Subject]] = field(default_factory=dict)

    def takes(self, event: ev.Event) -> bool:
        """Adds the event, if it belongs here."""
        if isinstance(event, ev.HourSold):
            self.hours.append(event)
        elif isinstance(event, ev.MoneyChanged | ev.ChitsChanged) and event.reason in _SUMS:
            reason = _SUMS[_SUMS.index(event.reason)]
            self.sums.setdefault(reason, Counter()).update(dict(event.changes))
        else:
            return isinstance(event, Settled)
        return True


def gathered(events: Iterable[ev.Event]) -> list[ev.Event | SpellSold]:
    """The same events, with each unbroken run of selling as one."""
    told: list[ev.Event | SpellSold] = []
    for event in events:
        if told and isinstance(told[-1], SpellSold) and told[-1].takes(event):
            continue
        if isinstance(event, ev.Ventured):
            told.append(SpellSold(event))
        elif isinstance(event, ev.HourSold):
            told.append(SpellSold(hours=[event]))
        else:
            told.append(event)
    return told


def spell_sold(voice: Voice, spell: SpellSold) -> Iterator[Entry]:
    parts: list[str | Span] = [" ".join(filter(None, _sentences(voice, spell)))]
    if spell.hours:
        parts += [" ", Span(_takings(spell), Tone.STRONG), *_costs(spell)]
    yield entry(Kind.ACTION, *parts)
    yield from _rolls(spell)
    for reason, changes in spell.sums.items():
        each = tuple(changes.items())
        summed = (
            ev.MoneyChanged(each, reason, spell.hours[0].currency)
            if isinstance(reason, MoneyReason)
            else ev.ChitsChanged(each, reason)
        )
        yield from (row._replace(kind=Kind.FOLDED_LEDGER) for row in ledger.lines(summed))


def _sentences(voice: Voice, spell: SpellSold) -> list[str]:
    venture, hours = spell.venture, spell.hours
    cry = f'"{hours[0].headline}"' if hours and hours[0].headline else ""
    trade = _trade(hours) if hours else ""
    usual = [voice.line(trade), _best_seller(voice, hours)] if hours else []
    if venture is None:
        return [cry, *usual]
    name = f"{venture.manner}_{'came_off' if venture.got_away else 'went_wrong'}"
    ventured = voice.line(name, who=venture.who)
    if venture.manner is Manner.CORNER:
        return [ventured, cry, *usual[:1]]
    in_vain = venture.got_away and trade in ("sold_badly", "sold_wet")
    return [cry, voice.line("stretch_in_vain") if in_vain else ventured]


def _trade(hours: list[ev.HourSold]) -> str:
    """The name of the stock line for how it went."""
    sales = [sale.papers for hour in hours for sale in hour.sales]
    each, first = sum(sales) / len(sales), hours[0]
    if each >= _GOOD_HOUR or (not hours[-1].left and len(hours) == 1):
        return "sold_well"
    if each >= _POOR_HOUR or sum(hour.cents for hour in hours) / len(sales) >= _FAIR_CENTS:
        return "sold_fairly"
    return "sold_wet" if each and first.weather.wet and first.began.hour % 2 else "sold_badly"


def _best_seller(voice: Voice, hours: list[ev.HourSold]) -> str:
    sold: Counter[Subject] = Counter()
    for hour in hours:
        sold.update({sale.pitch.throw.who: sale.papers for sale in hour.sales})
    if len(sold) < 2:
        return ""
    (best, most), (_, next_most) = sold.most_common(2)
    if most < max(_GOOD_HOUR, next_most * _FAR_AHEAD):
        return ""
    return voice.line("sold_most", who=best, thing=str(most))


def _takings(spell: SpellSold) -> str:
    hours = spell.hours
    sold = sum(sale.papers for hour in hours for sale in hour.sales)
    cents, back = sum(hour.cents for hour in hours), sum(hour.given_back for hour in hours)
    span = hours_in_words(len(hours))
    left = f"{hours[-1].left or 'none'} left"
    if not sold:
        return f"Not one paper goes in {span}: {left}."
    sharers = {sale.pitch.throw.who for sale in hours[0].sales}
    sharers.update(spell.sums.get(MoneyReason.SALES, ()))
    you = you_all(len(sharers)).word() if len(sharers) > 1 else "you"
    money = hours[0].currency
    taken = f"{money(cents)}, after giving back {money(back)}" if back else money(cents)
    return f"In {span} {you} take {taken}: {sold} sold, {left}."


def _costs(spell: SpellSold) -> Iterator[str]:
    """What would otherwise be lost in the fold."""
    if repaid := spell.sums.get(MoneyReason.CREDIT):
        yield f" Of that, {spell.hours[0].currency(-repaid.total())} goes to pay for the bundle."
    if fumbles := spell.sums.get(ChitReason.FUMBLE):
        losses = [f"{who.word()} {counted(-lost, 'chit')}" for who, lost in fumbles.items()]
        yield f" Fumbling costs {listed(losses)}."


def _rolls(spell: SpellSold) -> Iterator[Entry]:
    if venture := spell.venture:
        result = "no trouble" if venture.got_away else "trouble"
        verdict = dice.verdict(result, good=venture.got_away)
        against = f" against {venture.needed}: "
        yield entry(Kind.FOLDED_DICE, "Luck ", dice.faces(venture.die), against, verdict)
    for hour in spell.hours:
        when = f"{clock_time(hour.began)}. " if len(spell.hours) > 1 else ""
        for sale in hour.sales:
            rolls = (*dice.rolled(sale.pitch), Span("; "), *dice.papers_sold(sale))
            yield entry(Kind.FOLDED_DICE, when, *rolls)
