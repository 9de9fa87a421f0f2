"""The house rules' rolls of one die, which a chit can re-roll once."""

from collections.abc import Callable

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


def roll_with_a_second_chance(
    play: Play,
    child: Person,
    purpose: str,
    modifiers: tuple[Modifier, ...],
    tn: int,
    passes: Callable[[int], bool],
    odds: Odds,
    key: str,
) -> Procedure[bool]:
    favor, shown = Favor.REROLL, tuple(one for one in modifiers if one.amount)
    for attempt in ("first", "again"):
        die = yield from rolling.roll_for(play, child, ONE_DIE, f"{key}/{attempt}", purpose)
        passed = passes(die.total)
        play.tell(DieRolled(Throw(play.subject(child), purpose, die, shown), tn, passed))
        if passed or attempt == "again" or child.chits < favor.price or not odds.passing:
            break
        options = (
            Option(rolling.KEEP, "Keep the chits"),
            Option(favor.value, "Re-roll", odds, chits=favor.price),
        )
        question = f"{capital(chits.holding(play, child))}. Spend one on this roll?"
        if (yield Prompt("favor", Topic.FAVOR, question, options, rolling.KEEP)) == rolling.KEEP:
            break
        chits.buy(play, child, favor, favor.price)
    return passed
