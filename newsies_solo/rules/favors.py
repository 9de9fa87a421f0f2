"""The sixteen favors that chits buy, and what they do to a roll (5.2)."""

from functools import cached_property, lru_cache
from itertools import chain, product
from math import ceil
from typing import NamedTuple

from newsies_solo.rules.checks import Goal, Outcome
from newsies_solo.rules.dice import FACES, Die, Pool, Roll, Tally
from newsies_solo.rules.names import Named
from newsies_solo.rules.odds import Odds, odds


class Favor(Named):
    SOMETHING_NICE = "something_nice"
    CLUE = "clue"
    MISSED_ME = "missed_me"
    REROLL = "reroll"
    STILL_BREATHING = "still_breathing"
    DOUBLE_OR_NOTHING = "double_or_nothing"
    SOMETHING_COOL = "something_cool"
    FOUND_IT = "found_it"
    HERO = "hero"
    EXTRA_WEAK_DIE = "extra_weak_die"
    JUST_HURT = "just_hurt"
    SOMETHING_HELPFUL = "something_helpful"
    EXTRA_SWELL_DIE = "extra_swell_die"
    TRIPLE_OR_NOTHING = "triple_or_nothing"
    JUST_A_SCRATCH = "just_a_scratch"
    CANT_TOUCH_ME = "cant_touch_me"

    @cached_property
    def label(self) -> str:
        return _TABLE[self][0]

    @cached_property
    def price(self) -> int:
        """For a re-roll and for a found thing, the least that it can cost."""
        return _TABLE[self][1]


_TABLE = {
    Favor.SOMETHING_NICE: ("Something nice happens", 1),
    Favor.CLUE: ("Give me a clue", 1),
    Favor.MISSED_ME: ("Ha! Missed me", 1),
    Favor.REROLL: ("Re-roll", 1),
    Favor.STILL_BREATHING: ("Still breathing", 1),
    Favor.DOUBLE_OR_NOTHING: ("Double or nothing", 1),
    Favor.SOMETHING_COOL: ("Let me try something cool", 1),
    Favor.FOUND_IT: ("Found it!", 1),
    Favor.HERO: ("I'm a hero", 1),
    Favor.EXTRA_WEAK_DIE: ("An extra weak die", 2),
    Favor.JUST_HURT: ("Just hurt", 3),
    Favor.SOMETHING_HELPFUL: ("Something helpful happens", 3),
    Favor.EXTRA_SWELL_DIE: ("An extra swell die", 3),
    Favor.TRIPLE_OR_NOTHING: ("Triple or nothing", 3),
    Favor.JUST_A_SCRATCH: ("Just a scratch", 4),
    Favor.CANT_TOUCH_ME: ("Can't touch me", 5),
}

LOWERED_TN = {Favor.SOMETHING_COOL: 12, Favor.HERO: 10}
EXTRA_DICE = {Favor.EXTRA_WEAK_DIE: Die.WEAK, Favor.EXTRA_SWELL_DIE: Die.SWELL}
REROLL_ALL_PRICE = 3
DEAREST_REROLL = REROLL_ALL_PRICE + 1
"""Of those that are offered."""


@lru_cache(maxsize=256)
def found_price(cents: int, pounds: float) -> int:
    """A chit for each started dollar or started five pounds, whichever is more."""
    return max(1, ceil(cents / 100), ceil(pounds / 5))


def reroll_price(count: int, pool_size: int) -> int:
    """A chit a die, or three for the whole pool."""
    return min(count, REROLL_ALL_PRICE) if count == pool_size else count


class Reroll(NamedTuple):
    places: tuple[int, ...]
    price: int
    odds: Odds


@lru_cache(maxsize=1 << 14)
def rerolls(goal: Goal, roll: Roll, at_most: int = DEAREST_REROLL) -> tuple[Reroll, ...]:
    """The best dice to roll again at each price, leaving out what a cheaper choice matches."""
    size, readings = len(roll.pool), roll.readings
    # Of two dice of a kind the lower is the one to roll again, so only the lowest few are tried.
    kinds: dict[Die, list[int]] = {}
    for place in sorted(range(size), key=lambda place: (readings[place], roll.faces[place])):
        kinds.setdefault(roll.pool[place], []).append(place)
    most = min(size - 1, at_most)
    lowest = ([places[:n] for n in range(min(most, len(places)) + 1)] for places in kinds.values())
    choices = sorted(
        chosen
        for parts in product(*lowest)
        if 0 < len(chosen := tuple(sorted(chain(*parts)))) <= most
    )
    offers = [
        Reroll(
            places,
            price,
            odds(
                goal,
                roll.only(places).pool,
                roll.only(place for place in range(size) if place not in places).tally,
            ),
        )
        for places in (*choices, tuple(range(size)))
        if (price := reroll_price(len(places), size)) <= at_most
    ]
    worthwhile: list[Reroll] = []
    now = goal.judge(roll.tally)
    for offer in sorted(offers, key=lambda o: (o.price, -improvement(o.odds, now))):
        to_beat = improvement(worthwhile[-1].odds, now) if worthwhile else 0
        if improvement(offer.odds, now) > to_beat:
            worthwhile.append(offer)
    return tuple(worthwhile)


def improvement(after: Odds, now: Outcome) -> float:
    """The chance that a favor is bought for: of passing, or for one who has, of a triumph."""
    return after.ways[Outcome.SPECTACULAR] / after.every if now.passed else after.passing


def extra_die_odds(goal: Goal, roll: Roll, favor: Favor) -> Odds:
    return odds(goal, Pool((EXTRA_DICE[favor],)), roll.tally)


class Gamble(NamedTuple):
    """Double or triple or nothing. The forfeit is lost on top of the price."""

    times: int
    forfeit: int

    def wins(self, die: int) -> bool:
        return die % 2 == 0

    def multiplied(self, tally: Tally) -> Tally:
        """The dice are multiplied; the goal adds modifiers afterwards."""
        return tally._replace(total=tally.total * self.times)

    def outcome(self, goal: Goal, tally: Tally, die: int) -> Outcome:
        return goal.judge(self.multiplied(tally)) if self.wins(die) else Outcome.FUMBLE


GAMBLES = {Favor.DOUBLE_OR_NOTHING: Gamble(2, 2), Favor.TRIPLE_OR_NOTHING: Gamble(3, 4)}


@lru_cache(maxsize=1 << 12)
def gamble_odds(goal: Goal, tally: Tally, favor: Favor) -> Odds:
    outcomes = [GAMBLES[favor].outcome(goal, tally, die) for die in FACES]
    return Odds.from_ways([outcomes.count(outcome) for outcome in Outcome])
