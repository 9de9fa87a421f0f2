"""The favors that are offered once a roll lies on the table, with their odds (5.2)."""

from collections import Counter
from collections.abc import Iterator
from operator import le
from typing import NamedTuple

from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.promises import RollPromise
from newsies_solo.gm.model.prompts import Option
from newsies_solo.rules import favors
from newsies_solo.rules.checks import Goal, Outcome
from newsies_solo.rules.dice import MAX_DICE, Roll
from newsies_solo.rules.favors import EXTRA_DICE, GAMBLES, Favor
from newsies_solo.rules.odds import Odds, chance
from newsies_solo.scenario.language.grammar import listed

_SEVERAL = {2: "two", 3: "three", 4: "four"}
_TRIUMPH = "to make it spectacular"
LONG_SHOT = 0.1
"""Odds below this are not worth stopping the game for."""


class Purchase(NamedTuple):
    """What an offer's id stands for. `places` are those of the dice to roll again."""

    favor: Favor
    places: tuple[int, ...] = ()

    @classmethod
    def parse(cls, option_id: str) -> "Purchase":
        favor, places = OptionId.parse(option_id)
        return cls(Favor(favor), tuple(map(int, places.split(","))) if places else ())

    @property
    def id(self) -> str:
        return str(OptionId(self.favor, ",".join(map(str, self.places))))


def promise_of(favor: Favor) -> RollPromise:
    if favor in GAMBLES:
        return RollPromise.GAMBLE
    return RollPromise.EXTRA_DIE if favor in EXTRA_DICE else RollPromise.REROLL


def favor_offers(
    goal: Goal, roll: Roll, held: int, *, may_reroll: bool, stakes: str = ""
) -> list[Option]:
    """Those that can be afforded, and could better the result. A gamble also risks `stakes`."""
    now = goal.judge(roll.tally)
    if now is Outcome.SPECTACULAR or not held or not roll.pool:
        return []
    offers = list(_rerolls(goal, roll, held)) if may_reroll else []
    for favor in EXTRA_DICE if len(roll.pool) < MAX_DICE else ():
        if held >= favor.price:
            offers.append(_offer(favor, favors.extra_die_odds(goal, roll, favor)))
    for favor, gamble in GAMBLES.items():
        if held >= favor.price + gamble.forfeit:
            forfeit = f"{gamble.forfeit} more chits"
            risk = f"a fumble, {forfeit}, and " + stakes if stakes else f"a fumble and {forfeit}"
            offers.append(_offer(favor, favors.gamble_odds(goal, roll.tally, favor), risk))
    return [
        offer._replace(odds=chance(offer.odds.spectacular), note=_TRIUMPH) if now.passed else offer
        for offer in offers
        if offer.odds and favors.improvement(offer.odds, now) > 0
    ]


def sifted(offers: list[Option], *, passed: bool) -> tuple[list[Option], list[Option]]:
    """Those worth showing, and those that another beats: no dearer, no riskier, and as likely."""
    if len(offers) < 2:
        return offers, []
    terms = {one.id: (one.chits, _risk(one, passed), -one.chance) for one in offers}
    best: list[Option] = []
    for offer in sorted(offers, key=lambda one: terms[one.id]):
        if not any(all(map(le, terms[other.id], terms[offer.id])) for other in best):
            best.append(offer)
    return [one for one in offers if one in best], [one for one in offers if one not in best]


def are_long_shots(offers: list[Option]) -> bool:
    return all(offer.chance < LONG_SHOT for offer in offers)


def _risk(offer: Option, passed: bool) -> int:
    """A gamble has its forfeit. A re-roll can undo a success, as an extra die cannot."""
    favor = Purchase.parse(offer.id).favor
    if favor in GAMBLES:
        return GAMBLES[favor].forfeit
    return 1 if passed and favor is Favor.REROLL else 0


def _offer(favor: Favor, odds: Odds, risk: str = "") -> Option:
    promise = promise_of(favor)
    return Option(favor.value, favor.label, odds, chits=favor.price, risk=risk, promise=promise)


def _rerolls(goal: Goal, roll: Roll, held: int) -> Iterator[Option]:
    for places, price, odds in favors.rerolls(goal, roll, min(held, favors.DEAREST_REROLL)):
        whole = len(places) == len(roll.pool) > 1
        alike = Counter(roll.faces[place] for place in places)
        faces = listed(
            [f"{_SEVERAL.get(n, n)} {face}s" if n > 1 else str(face) for face, n in alike.items()]
        )
        yield Option(
            Purchase(Favor.REROLL, places).id,
            "Re-roll all the dice" if whole else f"Re-roll the {faces}",
            odds,
            chits=price,
            promise=RollPromise.REROLL,
        )
