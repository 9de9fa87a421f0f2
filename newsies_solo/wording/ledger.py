"""The ledger's lines: cents and chits that have moved, and why."""

from newsies_solo.gm import events as ev
from newsies_solo.rules.money import dollars
from newsies_solo.wording import dice
from newsies_solo.wording.entries import Entry, Kind, Span, signed

_REASONS = {
    "story": "",
    "a_friends_rent": "toward a friend's rent",
    "bundle": "for papers",
    "credit": "for the bundle had on credit",
    "everything_else": "encounters, adventures and holidays",
    "the_lodges_loan": "the Lodge's loan",
    "a_talking_to": "a talking-to",
    "april_fools": "April Fools' Day",
    "july_fourth": "the Fourth of July",
    "new_year": "New Year",
    "mardi_gras": "Mardi Gras",
    "thanksgiving": "Thanksgiving",
    "christmas": "Christmas",
    "angel": "a change of heart",
    "homeless": "a week without a bed",
    "cold": "thin clothes in the cold",
    "hunger": "no full meal today",
}


def reason_in_words(name: str) -> str:
    return _REASONS.get(name, name.replace("_", " "))


def line(event: ev.ChitsChanged | ev.MoneyChanged) -> Entry:
    money = isinstance(event, ev.MoneyChanged)
    reason = reason_in_words(event.reason)
    spans = [Span(("Money" if money else "Chits") + (f", {reason}: " if reason else ": "))]
    for place, (who, amount) in enumerate(event.changes):
        words = "+" * (amount > 0) + dollars(amount) if money else signed(amount)
        spans += [Span(f"{', ' * bool(place)}{who.word()} "), dice.verdict(words, good=amount > 0)]
    return Entry(Kind.LEDGER, tuple(spans))
