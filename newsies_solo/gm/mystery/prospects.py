"""The odds of a whole battle of wills, from the middle of one of its contests."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from newsies_solo.gm.checks.favor_offers import Purchase
from newsies_solo.gm.model.prompts import Option
from newsies_solo.gm.mystery.promises import CasePromise
from newsies_solo.rules import favors
from newsies_solo.rules.checks import Rival
from newsies_solo.rules.dice import Roll
from newsies_solo.rules.favors import EXTRA_DICE, GAMBLES
from newsies_solo.rules.house import wills
from newsies_solo.rules.house.wills import Contest
from newsies_solo.rules.odds import Hand, Odds, odds


class Prospect(NamedTuple):
    """A contest in which the other side has rolled, and all that is to come after it."""

    contest: Contest
    goal: Rival
    difficulty: int
    """Before this contest, with the other side's secret counted."""
    resolve: Contest | None
    """If it has yet to be held."""
    tongue: Hand
    has_a_secret: bool

    def after(self, steps: list[tuple[int, int]], secrets: int = 0) -> Odds:
        """`steps` is what this contest may add to the difficulty, and in how many ways."""
        stages = [steps, self.resolve.steps()] if self.resolve else [steps]
        return wills.odds_after(self.difficulty - secrets, stages, self.tongue)

    def kept(self, option: Option, step: int) -> Option:
        return self._restated(option, [(step, 1)])

    def bought(self, offer: Option, roll: Roll) -> Option:
        won = _favor_odds(offer, self.goal, roll).exactly_passing
        if self.goal.score is None:
            # The other side has fumbled, so a contest that is not won is tied.
            return self._restated(offer, self.contest.steps_given(won, Fraction(0)))
        to_tie = replace(self.goal, score=self.goal.score - 1)
        lost = 1 - _favor_odds(offer, to_tie, roll).exactly_passing
        return self._restated(offer, self.contest.steps_given(won, lost))

    def _restated(self, option: Option, steps: list[tuple[int, int]]) -> Option:
        return option._replace(
            odds=self.after(steps),
            with_a_secret=self.after(steps, secrets=1) if self.has_a_secret else None,
            promise=CasePromise.REST_OF_THE_BATTLE,
            note="",
        )


def _favor_odds(offer: Option, goal: Rival, roll: Roll) -> Odds:
    favor, places = Purchase.parse(offer.id)
    if favor in GAMBLES:
        return favors.gamble_odds(goal, roll.tally, favor)
    if favor in EXTRA_DICE:
        return favors.extra_die_odds(goal, roll, favor)
    kept = roll.only(place for place in range(len(roll.pool)) if place not in places)
    return odds(goal, roll.only(places).pool, kept.tally)
