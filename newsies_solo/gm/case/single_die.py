"""The house rules' rolls of one die, which a chit can re-roll once."""

from collections.abc import Callable
from typing import NamedTuple

from newsies_solo.gm import chits, rolling
from newsies_solo.gm.events import DieRolled, Throw
from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import Option, Procedure, Prompt, Topic
from newsies_solo.rules.checks import Modifier
from newsies_solo.rules.dice import ONE_DIE
from newsies_solo.rules.favors import Favor
from newsies_solo.rules.odds import Odds
from newsies_solo.scenario.grammar import capital


class Attempt(NamedTuple):
    """`stake` is what a failure means, in a few words."""

    purpose: str
    modifiers: tuple[Modifier, ...]
    tn: int
    passes: Callable[[int], bool]
    odds: Odds
    stake: str


def roll_with_a_second_chance(
    play: Play, child: Person, attempt: Attempt, key: str
) -> Procedure[bool]:
    favor, purpose = Favor.REROLL, attempt.purpose
    shown = tuple(one for one in attempt.modifiers if one.amount)
    for turn in ("first", "again"):
        die = yield from rolling.roll_for(play, child, ONE_DIE, f"{key}/{turn}", purpose)
        passed = attempt.passes(die.total)
        play.tell(DieRolled(Throw(play.subject(child), purpose, die, shown), attempt.tn, passed))
        if passed or turn == "again" or child.chits < favor.price or not attempt.odds.passing:
            break
        options = (
            Option(rolling.KEEP, "Keep the chits", note=attempt.stake),
            Option(favor.value, "Re-roll", attempt.odds, chits=favor.price),
        )
        question = f"{capital(chits.holding(play, child))}. Spend one on this roll?"
        if (yield Prompt("favor", Topic.FAVOR, question, options, rolling.KEEP)) == rolling.KEEP:
            break
        chits.buy(play, child, favor, favor.price)
    return passed
