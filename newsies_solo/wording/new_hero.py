"""A hero who has just been made, in a few lines."""

from collections.abc import Iterator, Sequence

from newsies_solo.rules.creation import starting_chits
from newsies_solo.rules.money import Currency
from newsies_solo.rules.sheet import Attribute
from newsies_solo.rules.year import UNKNOWN_BIRTHDAY
from newsies_solo.scenario.language.grammar import MONTHS, listed
from newsies_solo.wording.entries import Entry, Kind, Span, Tone, entry
from newsies_solo.world.models import Hero

_KEY = (
    "Each d is a die, and each wd a weak die, which counts a 6 as 5. Chits are luck, to spend on "
    "a bad roll. Grades run from A, the best, to E."
)


def introduction(hero: Hero, things: Sequence[str], money: Currency) -> Iterator[Entry]:
    """`things` are the names of the hero's items."""
    sheet, (month, day) = hero.sheet, hero.birthday or UNKNOWN_BIRTHDAY
    yield entry(Kind.HEADING, f"{hero.name}, {sheet.age} ({hero.pronouns})")
    reads = "Can read." if hero.can_read else "Cannot read."
    yield entry(Kind.LINE, f"Born on {day} {MONTHS[month - 1]}. {hero.background} {reads}")
    means = [
        f"{starting_chits(sheet.age)} chits",
        money(hero.cents) if hero.cents else "no money",
    ]
    rows = {
        "Dice": ", ".join(f"{one.label} {sheet.pool(one)}" for one in Attribute),
        "Good at": listed([skill.label for skill in sheet.good_at]),
        "Bad at": listed([skill.label for skill in sheet.bad_at]),
        "Has": listed([*means, f"grade {hero.clothes} clothes", *things]),
    }
    for label, words in rows.items():
        yield entry(Kind.LINE, Span(f"{label}: ", Tone.STRONG), words)
    yield entry(Kind.LINE, Span(_KEY, Tone.DIM))
