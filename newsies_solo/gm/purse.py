"""Money coming in and going out."""

from collections.abc import Iterable, Sequence

from newsies_solo.gm.events import MoneyChanged
from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.rules.money import chip_in, dollars, split_by_stake

PUT_BY, DRAWN = "put_by", "drawn_out"


def total(people: Iterable[Person]) -> int:
    return sum([person.cents for person in people])


def short_of(cents: int, payers: Sequence[Person], *, with_savings: bool = False) -> str:
    """Why they cannot pay, or nothing if they can."""
    lacking = cents - total(payers) - (sum([one.saved for one in payers]) if with_savings else 0)
    return f"you are {dollars(lacking)} short" if lacking > 0 else ""


def draw(play: Play, savers: Sequence[Person], cents: int, *, at_the_bank: bool) -> None:
    """Takes up to so much out of their savings in one place."""
    held = [one.at_bank if at_the_bank else one.at_lodge for one in savers]
    shares = list(zip(savers, chip_in(cents, held) or held, strict=True))
    for saver, share in shares:
        saver.at_bank -= share * at_the_bank
        saver.at_lodge -= share * (not at_the_bank)
    settle(play, shares, DRAWN)


def raise_from_savings(play: Play, payers: Sequence[Person], cents: int) -> bool:
    """Draws what their pockets lack. Returns whether they now have enough."""
    for at_the_bank in (False, True):
        if (lacking := cents - total(payers)) > 0:
            draw(play, payers, lacking, at_the_bank=at_the_bank)
    return total(payers) >= cents


def settle(play: Play, changes: Iterable[tuple[Person, int]], reason: str) -> None:
    made = [(person, cents) for person, cents in changes if cents]
    for person, cents in made:
        person.cents += cents
    if made:
        play.tell(MoneyChanged(tuple([(play.subject(p), cents) for p, cents in made]), reason))


def pay(play: Play, payers: Sequence[Person], cents: int, reason: str) -> list[int]:
    """They chip in, and lose all they have if that is not enough. Returns what each paid."""
    purses = [person.cents for person in payers]
    shares = chip_in(cents, purses) or purses
    settle(play, zip(payers, [-share for share in shares], strict=True), reason)
    return shares


def receive(play: Play, people: Sequence[Person], cents: int, reason: str) -> None:
    if people:
        settle(play, zip(people, split_by_stake(cents, [1] * len(people)), strict=True), reason)
