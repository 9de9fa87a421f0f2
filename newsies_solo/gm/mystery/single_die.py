"""The house rules' rolls of a die or two, which a chit can re-roll once."""

from collections.abc import Callable
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.own_dice import roll_for
from newsies_solo.gm.model.events import DieRolled, TableRolled, Throw
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.promises import Promise, Settled
from newsies_solo.gm.model.prompts import KEEP, Option, Procedure, Prompt, Topic, Trial
from newsies_solo.gm.mystery.promises import CasePromise
from newsies_solo.gm.party import chits
from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.dice import ONE_DIE, Pool
from newsies_solo.rules.favors import Favor
from newsies_solo.rules.odds import Odds
from newsies_solo.scenario.language.grammar import capital

_FAVOR = Favor.REROLL


class DieTrial(NamedTuple):
    """`aim` is what a success means and `stake` what a failure does, each in a few words."""

    purpose: str
    modifiers: tuple[Modifier, ...]
    tn: int
    passes: Callable[[int], bool]
    odds: Odds
    aim: str
    stake: str
    promise: Promise | None = None
    """What the menu promised of the first roll."""
    dice: Pool = ONE_DIE
    keeps_the_best: bool = False


def roll_with_a_second_chance(
    context: Context, child: Person, attempt: DieTrial, key: str
) -> Procedure[DieRolled]:
    """The roll that stands."""
    rolled = yield from _roll(context, child, attempt, f"{key}/first")
    if attempt.promise:
        context.tell(Settled(attempt.promise, rolled.passed))
    if rolled.passed or child.chits < _FAVOR.price or not attempt.odds.passing:
        return rolled
    if (yield _offer(context, child, attempt)) == KEEP:
        return rolled
    chits.buy(context, child, _FAVOR, _FAVOR.price)
    rolled = yield from _roll(context, child, attempt, f"{key}/again")
    context.tell(Settled(CasePromise.SECOND_CHANCE, rolled.passed))
    return rolled


def _roll(context: Context, child: Person, attempt: DieTrial, key: str) -> Procedure[DieRolled]:
    die = yield from roll_for(context, child, attempt.dice, key, attempt.purpose)
    if attempt.keeps_the_best and len(die.faces) > 1:
        best = max(die.faces)
        context.tell(TableRolled("The better of two dice", die, str(best), summed=False))
        die = die.only([die.faces.index(best)])
    passed = attempt.passes(die.total)
    shown = tuple(one for one in attempt.modifiers if one.amount)
    throw = Throw(context.subject(child), attempt.purpose, die, shown)
    context.tell(rolled := DieRolled(throw, attempt.tn, passed))
    return rolled


def _offer(context: Context, child: Person, attempt: DieTrial) -> Prompt:
    keep = Option(KEEP, "Keep the chits", note=attempt.stake)
    dice = "One die" if len(attempt.dice) == 1 else "Two dice"
    again = Option(
        _FAVOR.value,
        "Re-roll",
        attempt.odds,
        Trial("", f"{dice} for", attempt.tn, modifiers=attempt.modifiers),
        chits=_FAVOR.price,
        note=attempt.aim,
        promise=CasePromise.SECOND_CHANCE,
    )
    question = f"{capital(chits.holding(context, child))}. Spend one on this roll?"
    return Prompt("favor", Topic.FAVOR, question, (keep, again), KEEP)
