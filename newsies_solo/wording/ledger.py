"""The ledger's lines: cents and chits that have moved, and why."""

from collections.abc import Callable, Iterable

from newsies_solo.gm.model import events as ev
from newsies_solo.gm.model.reasons import (
    AfterAChoice,
    AtAPlace,
    ChitCause,
    ChitReason,
    ForAWare,
    MoneyCause,
    MoneyReason,
)
from newsies_solo.rules.chits import Deed
from newsies_solo.rules.money import dollars
from newsies_solo.rules.year import Festivity
from newsies_solo.scenario.language.grammar import Subject
from newsies_solo.wording import dice
from newsies_solo.wording.entries import Entry, Kind, Span, signed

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
    MoneyReason.A_SHARE_AT_SEVENTEEN: "taken along at seventeen",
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
    ChitReason.A_TALKING_TO: "a talking-to",
    ChitReason.BIRTHDAY: "birthday",
    ChitReason.LUCK_SWAPPED: "luck swapped",
    ChitReason.A_DEDUCTION: "a deduction",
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
            return f"after “{label}”"
        case AtAPlace(name):
            return name
        case MoneyReason() if reason in SAVINGS:
            put_by, drawn = SAVINGS[reason]
            return drawn if change > 0 else put_by
        case MoneyReason():
            return _MONEY[reason]


def why_chits_moved(reason: ChitCause) -> str:
    return reason.label.lower() if isinstance(reason, Deed) else _CHITS[reason]


def line(event: ev.ChitsChanged | ev.MoneyChanged) -> Entry:
    if isinstance(event, ev.MoneyChanged):
        change = sum(cents for _, cents in event.changes)
        return _line(
            f"Money, {why_money_moved(event.reason, change)}", event.changes, _signed_cents
        )
    return _line(f"Chits, {why_chits_moved(event.reason)}", event.changes, signed)


def _signed_cents(cents: int) -> str:
    return f"+{dollars(cents)}" if cents > 0 else dollars(cents)


def _line(
    title: str, changes: Iterable[tuple[Subject, int]], figure: Callable[[int], str]
) -> Entry:
    spans = [Span(f"{title}: ")]
    for place, (who, amount) in enumerate(changes):
        comma = ", " if place else ""
        spans += [Span(f"{comma}{who.word()} "), dice.verdict(figure(amount), good=amount > 0)]
    return Entry(Kind.LEDGER, tuple(spans))
