"""The ledger's lines: cents and chits that have moved, and why."""

from newsies_solo.gm.model import events as ev
from newsies_solo.gm.party.purse import AT_THE_BANK, AT_THE_LODGE
from newsies_solo.rules.money import dollars
from newsies_solo.wording import dice
from newsies_solo.wording.entries import Entry, Kind, Span, signed

_REASONS = {
    "a_friends_rent": "toward a friend's rent",
    "bundle": "for papers",
    "credit": "for the bundle had on credit",
    "a_parting_gift": "left behind by a friend",
    "a_share_at_seventeen": "taken along at seventeen",
    "christmas_presents": "Christmas presents",
    "a_christmas_stocking": "a Christmas stocking",
    "fumble": "a fumble",
    "the_lodges_loan": "the Lodge's loan",
    "a_talking_to": "a talking-to",
    "april_fools": "April Fools' Day",
    "july_fourth": "the Fourth of July",
    "new_year": "New Year",
    "mardi_gras": "Mardi Gras",
    "thanksgiving": "Thanksgiving",
    "christmas": "Christmas",
    "angel": "a change of heart",
    "homeless": "seven nights without a bed",
    "cold": "thin clothes in the cold",
    "hunger": "going without a full meal",
}
SAVINGS = {
    AT_THE_LODGE: ("put by at the Lodge", "drawn from the Lodge"),
    AT_THE_BANK: ("put in the bank", "drawn from the bank"),
}


def reason_in_words(name: str, change: int) -> str:
    """`change` is to the pocket. A reason that is not an id is in words already."""
    if name in SAVINGS:
        put_by, drawn = SAVINGS[name]
        return drawn if change > 0 else put_by
    return _REASONS.get(name, name.replace("_", " ") if name.isidentifier() else name)


def line(event: ev.ChitsChanged | ev.MoneyChanged) -> Entry:
    money = isinstance(event, ev.MoneyChanged)
    reason = reason_in_words(event.reason, sum(amount for _, amount in event.changes))
    spans = [Span(f"{'Money' if money else 'Chits'}, {reason}: ")]
    for place, (who, amount) in enumerate(event.changes):
        words = signed(amount)
        if money:
            words = f"+{dollars(amount)}" if amount > 0 else dollars(amount)
        comma = ", " if place else ""
        spans += [Span(f"{comma}{who.word()} "), dice.verdict(words, good=amount > 0)]
    return Entry(Kind.LEDGER, tuple(spans))
