"""The game master's advice: what it recommends, and which differences are worth a line."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.prompts import Option
from newsies_solo.rules.dice import Die, Pool
from newsies_solo.rules.odds import check_odds, percent
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.format.checks import AVERAGE_TN
from newsies_solo.scenario.language.grammar import listed

NOTICEABLE = 0.05
"""The least difference in odds that is worth a line of a first menu."""
WEAK_DIE = "A weak die counts a 6 as 5."
ODDS = f"Odds are for an average task: a total of {AVERAGE_TN}."
DELEGATE = "delegate"
STAPLES = {
    Skill.SWEET_TONGUE: "it sells papers",
    Skill.OBSERVATION: "it spots clues and trouble",
    Skill.STEALTH: "it gets past grown-ups",
    Skill.RUNNING: "it gets away",
    Skill.STREETWISE: "it knows the city",
    Skill.THEATER: "it carries off a bluff",
    Skill.DODGING: "it avoids blows",
    Skill.ATHLETICS: "it climbs and jumps",
}
"""The skills that a newsie's life keeps calling for, and why."""
_MOST_SHOWN = 4
_HARD_TN = 15
_KINDS = {Die.FOOL: "fool ", Die.WEAK: "weak ", Die.NORMAL: "", Die.SWELL: "swell "}


class OddsChange(NamedTuple):
    """What other dice do to the odds of a task, by default an average one."""

    before: float
    after: float

    @classmethod
    def between(cls, now: Pool, then: Pool, tn: int = AVERAGE_TN) -> "OddsChange":
        return cls(*(check_odds(tn, (dice, 0)).passing for dice in (now, then)))

    @property
    def gain(self) -> float:
        return self.after - self.before

    def __str__(self) -> str:
        return f"{percent(self.before)} becomes {percent(self.after)}"


def at_a_hard_task(now: Pool, then: Pool) -> str:
    """For a note, where the dice are so good that an average task hides what they gain."""
    usual, hard = OddsChange.between(now, then), OddsChange.between(now, then, _HARD_TN)
    return (
        f"; at a total of {_HARD_TN}, {hard}"
        if abs(usual.gain) < NOTICEABLE <= abs(hard.gain)
        else ""
    )


def in_words(pool: Pool) -> str:
    """'2 weak dice and 1 die'."""
    counts = [(die, len(list(run))) for die, run in groupby(pool)]
    return listed([f"{n} {_KINDS[die]}{'die' if n == 1 else 'dice'}" for die, n in counts])


def weight_of(skill: Skill, change: OddsChange) -> float:
    """How much the change matters. Selling papers comes before anything else."""
    return abs(change.gain) * (2 if skill in STAPLES else 1) + (skill is Skill.SWEET_TONGUE)


def worth_showing(ranked: Iterable[tuple[str, OddsChange]]) -> list[str]:
    """The first, and the next few that are neither tiny nor the same as one before them."""
    shown: dict[OddsChange, str] = {}
    for name, change in ranked:
        if not shown or change.gain >= NOTICEABLE:
            shown.setdefault(change, name)
    return list(shown.values())[:_MOST_SHOWN]


def recommended(option: Option, why: str) -> Option:
    note = "; ".join(filter(None, (option.note, f"recommended: {why}")))
    return option._replace(note=note, tucked=False)


def tuck_all_but(options: Iterable[Option], shown: Collection[str]) -> list[Option]:
    return [option._replace(tucked=option.id not in shown) for option in options]


def delegation(context: Context, *, tucked: bool = False) -> Sequence[Option]:
    """The option that leaves friends' choices to the game, or takes them back. None if alone."""
    if sum(not (child.dead or child.retired) for child in context.state.pack) < 2:
        return ()
    if context.state.life.friends_left_to_the_game:
        return (Option(DELEGATE, "Choose for your friends again", note="the game does so now"),)
    words = "Let the game choose for your friends"
    return (Option(DELEGATE, words, note="from now on, until you take it back", tucked=tucked),)


def switch_delegation(context: Context) -> None:
    life = context.state.life
    life.friends_left_to_the_game = not life.friends_left_to_the_game
