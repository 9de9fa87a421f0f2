"""Money coming in and going out."""

from collections.abc import Iterable, Sequence

from newsies_solo.gm.events import MoneyChanged
from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.rules.money import chip_in, dollars, split_by_stake


def total(people: Iterable[Person]) -> int:
    return sum([person.cents for person in people])


def short_of(cents: int, payers: Sequence[Person]) -> str:
    """Why they cannot pay, or nothing if they can."""
    lacking = cents - total(payers)
    return f"you are {dollars(lacking)} short" if lacking > 0 else ""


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
