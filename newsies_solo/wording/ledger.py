"""The ledger's lines: cents and chits that have moved, and why."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from textwrap import shorten

from newsies_solo.gm.model import events as ev
from newsies_solo.gm.model.reasons import (
    AfterAChoice,
    AtAPlace,
    ChitCause,
    ChitReason,
    ForAWare,
    ForWork,
    MoneyCause,
    MoneyReason,
    UnderACircumstance,
)
from newsies_solo.rules.chits import Deed
from newsies_solo.rules.money import Currency
from newsies_solo.rules.year import Festivity
from newsies_solo.scenario.language.grammar import Subject, counted, together
from newsies_solo.wording import dice
from newsies_solo.wording.entries import Entry, Kind, Span, entry, signed

_Changes = Sequence[tuple[Subject, int]]

ROW = 74
"""What a line may take up and still be one row, indented, on a screen of 80 columns."""
_LONGEST_LABEL = ROW - 20
SAVINGS = {
    MoneyReason.SAVINGS_AT_THE_LODGE: ("put by at the Lodge", "drawn from the Lodge"),
    MoneyReason.SAVINGS_AT_THE_BANK: ("put in the bank", "drawn from the bank"),
}
_MONEY = {
    MoneyReason.BUNDLE: "for papers",
    MoneyReason.CREDIT: "for the bundle had on credit",
    MoneyReason.SALES: "sales",
    MoneyReason.WAGES: "wages",
    MoneyReason.ODD_JOBS: "odd jobs",
    MoneyReason.BOOTS: "blacking boots",
    MoneyReason.BUSKING: "busking",
    MoneyReason.BEGGING: "begging",
    MoneyReason.STEALING: "picking pockets",
    MoneyReason.WORK: "work",
    MoneyReason.AN_ARTICLE: "an article",
    MoneyReason.RENT: "rent",
    MoneyReason.A_FRIENDS_RENT: "toward a friend's rent",
    MoneyReason.THE_LODGES_LOAN: "the Lodge's loan",
    MoneyReason.SCHOOL: "school",
    MoneyReason.SPARE_HOURS: "spare hours",
    MoneyReason.LOCKER: "locker",
    MoneyReason.MEALS: "meals",
    MoneyReason.CLOTHES: "clothes",
    MoneyReason.FARES: "fares",
    MoneyReason.A_FINE: "a fine",
    MoneyReason.A_STROKE_OF_LUCK: "a stroke of luck",
    MoneyReason.ROBBED: "robbed",
    MoneyReason.RECOVERED: "recovered",
    MoneyReason.SPECIAL_EDITIONS: "special editions",
    MoneyReason.APRIL_FOOLS: "April Fools' Day",
    MoneyReason.CHRISTMAS_PRESENTS: "Christmas presents",
    MoneyReason.A_CHRISTMAS_STOCKING: "a Christmas stocking",
    MoneyReason.A_PARTING_GIFT: "left behind by a friend",
    MoneyReason.BROUGHT_ALONG: "brought along by a new friend",
    MoneyReason.A_SHARE_AT_SEVENTEEN: "taken along at seventeen",
    MoneyReason.TAKEN_ALONG: "taken along by a friend",
}
_CHITS = {
    ChitReason.FUMBLE: "a fumble",
    ChitReason.A_LOST_GAMBLE: "a lost gamble",
    ChitReason.TRYING_AGAIN: "trying again",
    ChitReason.SHARING: "sharing",
    ChitReason.REWARD: "the reward, each to whoever has fewest",
    ChitReason.ANGEL: "a change of heart",
    ChitReason.HUNGER: "going without a full meal",
    ChitReason.COLD: "thin clothes in the cold",
    ChitReason.HOMELESS: "seven nights without a bed",
    ChitReason.A_SEASON: "a season's narrow squeaks",
    ChitReason.A_TALKING_TO: "a talking-to",
    ChitReason.JOINING_THE_PACK: "joining the pack",
    ChitReason.BIRTHDAY: "birthday",
    ChitReason.LUCK_SWAPPED: "luck swapped",
    ChitReason.A_SECRET: "a secret",
    ChitReason.BLACKMAIL: "blackmail",
    ChitReason.AN_EXPOSURE: "an exposure",
    ChitReason.A_HARD_TASK: "a task against the grain",
    ChitReason.A_DEDUCTION: "a deduction",
    ChitReason.A_RANK_MADE_SAFE: "a rank made safe",
    ChitReason.A_RANK_BOUGHT: "a rank bought",
    ChitReason.A_STROKE_OF_LUCK: "a stroke of luck",
    Festivity.NEW_YEAR: "New Year",
    Festivity.MARDI_GRAS: "Mardi Gras",
    Festivity.APRIL_FOOLS: "April Fools' Day",
    Festivity.JULY_FOURTH: "the Fourth of July",
    Festivity.HALLOWEEN: "Halloween",
    Festivity.THANKSGIVING: "Thanksgiving",
    Festivity.CHRISTMAS: "Christmas",
}


def why_money_moved(reason: MoneyCause, change: int) -> str:
    """`change` is to the pocket."""
    match reason:
        case ForAWare(name):
            return f"for {name}"
        case AfterAChoice(label):
            return f"for the choice “{_within(label, _LONGEST_LABEL)}”"
        case ForWork(days, post):
            return f"wages for {counted(days, 'day')} as {post}"
        case AtAPlace(name) | UnderACircumstance(name):
            return name
        case MoneyReason() if reason in SAVINGS:
            put_by, drawn = SAVINGS[reason]
            return drawn if change > 0 else put_by
        case MoneyReason():
            return _MONEY[reason]


def why_chits_moved(reason: ChitCause) -> str:
    return reason.label.lower() if isinstance(reason, Deed) else _CHITS[reason]


def lines(event: ev.ChitsChanged | ev.MoneyChanged) -> Iterator[Entry]:
    """One row. What it has no room for, such as who paid what, follows it folded."""
    figure = partial(_signed_sum, event.currency) if isinstance(event, ev.MoneyChanged) else signed
    title, changes = _title(event), event.changes
    if isinstance(event, ev.MoneyChanged) and event.reason in SAVINGS:
        # Neither a gain nor a loss, so it has no sign and no color.
        sums = (f"{who.word()} {event.currency(abs(cents))}" for who, cents in changes)
        yield entry(Kind.LEDGER, f"{title}: {', '.join(sums)}")
        return
    each = _each(changes, figure)
    fits = _length(each) + len(f"{title}: ") <= ROW
    if len(changes) == 1 or (fits and not (event.everybody and _one_way(changes))):
        yield _row(title, each)
    else:
        yield _row(title, _in_all(event, figure))
        if not (event.everybody and _equal(changes)):
            yield entry(Kind.FOLDED_LEDGER, "of which ", *each)
    if isinstance(event.reason, AfterAChoice):
        yield entry(Kind.FOLDED_LEDGER, why_money_moved(event.reason, 0))


def _title(event: ev.ChitsChanged | ev.MoneyChanged) -> str:
    if isinstance(event, ev.ChitsChanged):
        return f"Chits, {why_chits_moved(event.reason)}"
    change = sum(cents for _, cents in event.changes)
    if isinstance(event.reason, AfterAChoice):
        # The choice stands just above. Only the ledger's page needs to be told which it was.
        return "Money in" if change > 0 else "Money out"
    return f"Money, {why_money_moved(event.reason, change)}"


def _row(title: str, sums: list[Span]) -> Entry:
    room = max(ROW - _length(sums) - len(": "), len("Money…"))
    return entry(Kind.LEDGER, f"{_within(title, room)}: ", *sums)


def _each(changes: _Changes, figure: Callable[[int], str]) -> list[Span]:
    """'you +32¢, Mary +31¢'."""
    spans = []
    for place, (who, amount) in enumerate(changes):
        comma = ", " if place else ""
        spans += [Span(f"{comma}{who.word()} "), dice.verdict(figure(amount), good=amount > 0)]
    return spans


def _in_all(event: ev.ChitsChanged | ev.MoneyChanged, figure: Callable[[int], str]) -> list[Span]:
    """'you all −$3.00 ($1.00 each)'. Chits are not pooled, so equal ones get no total."""
    changes = event.changes
    total, share = sum(amount for _, amount in changes), changes[0][1]
    if not total:
        return [Span("among you")]
    if not event.everybody:
        return [Span(f"{len(changes)} of you "), dice.verdict(figure(total), good=total > 0)]
    whom = Span(together([who for who, _ in changes], everybody=True).word() + " ")
    if not _equal(changes):
        how = " together"
    elif isinstance(event, ev.MoneyChanged):
        how = f" ({event.currency(abs(share))} each)"
    else:
        return [whom, dice.verdict(figure(share), good=share > 0), Span(" each")]
    return [whom, dice.verdict(figure(total), good=total > 0), Span(how)]


def _equal(changes: _Changes) -> bool:
    return len({amount for _, amount in changes}) == 1


def _one_way(changes: _Changes) -> bool:
    return len({amount > 0 for _, amount in changes}) == 1


def _length(spans: Sequence[Span]) -> int:
    return sum([len(span.text) for span in spans])


def _within(words: str, room: int) -> str:
    return words if len(words) <= room else shorten(words, room, placeholder="…")


def _signed_sum(money: Currency, cents: int) -> str:
    return f"+{money(cents)}" if cents > 0 else money(cents)
