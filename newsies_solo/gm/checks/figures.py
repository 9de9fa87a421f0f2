"""The figures of a story roll, which the scenario can read as `roll.margin` and so on."""

from dataclasses import replace

from newsies_solo.gm.model.events import Rolled, Throw
from newsies_solo.gm.model.results import Verdict
from newsies_solo.gm.model.state import RollFigures
from newsies_solo.rules.checks import bonus_of, contest_score, helper_share
from newsies_solo.rules.dice import Roll


def figures(roll: Roll, total: int, target: int) -> RollFigures:
    return RollFigures(total, target, max(roll.faces, default=0), total - target)


def figures_of(rolled: Rolled) -> RollFigures:
    throw = rolled.throw
    if rolled.rival is None:
        shares = (helper_share(one.roll.tally, bonus_of(one.modifiers)) for one in rolled.helpers)
        return figures(throw.roll, throw.total + sum(shares), rolled.tn or 0)
    own, theirs = (_score(one, rolled.minimum) for one in (throw, rolled.rival))
    # A rival who is out of the contest leaves only its minimum to be reached.
    target = max(theirs or 0, rolled.minimum or 0)
    return figures(throw.roll, throw.total if own is None else own, target)


def _score(throw: Throw, minimum: int | None) -> int | None:
    tally = throw.roll.tally._replace(total=throw.roll.total * throw.times)
    return contest_score(tally, bonus_of(throw.modifiers), minimum)


def as_it_came_out(verdict: Verdict) -> RollFigures:
    """All sixes, all ones, a near miss and a lost gamble overrule the total, and so the margin."""
    by_the_total = verdict.figures.margin
    margin = max(by_the_total, 0) if verdict.outcome.passed else min(by_the_total, -1)
    margin = 0 if verdict.tied else margin
    return verdict.figures if margin == by_the_total else replace(verdict.figures, margin=margin)
