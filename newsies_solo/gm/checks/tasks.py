"""A roll that is about to be made, and how the dice that fall are judged (3.2 to 3.4)."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from newsies_solo.gm.context.battlefield import battlefield
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.events import Rolled, Throw
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import Prompt
from newsies_solo.rules.checks import (
    Goal,
    Modifier,
    Outcome,
    Rival,
    Target,
    bonus_of,
    contest_score,
)
from newsies_solo.rules.chits import fumble_loss
from newsies_solo.rules.dice import Roll
from newsies_solo.rules.sheet import Trait
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.language.grammar import Subject


class Stakes(Enum):
    """How much a roll matters, and so whether the game waits for chits after it."""

    SECRET = auto()
    ROUTINE = auto()
    STORY = auto()


class Task(NamedTuple):
    """A roll about to be made. Those of a rival or of helpers have been made already."""

    person: Person
    trait: Trait
    modifiers: tuple[Modifier, ...]
    goal: Goal
    key: str
    stakes: Stakes = Stakes.ROUTINE
    rival: Throw | None = None
    helpers: tuple[Throw, ...] = ()
    used_chits: bool = False
    enough: Outcome = Outcome.SUCCESS
    """A story check waits for chits after any result that is worse."""
    tie_will_do: bool = False
    at_stake: str = ""
    """A sentence for the offer of favors, if their odds might be taken for something else's."""
    beat: Beat | None = None
    """The story's own, which may name a near miss's price or a gamble's stakes."""
    path: str = ""
    restate: Callable[[Prompt, Rolled], Prompt] | None = None
    """Recasts each offer of favors, where the roll is only a part of what they are bought for."""

    def is_met_by(self, rolled: Rolled) -> bool:
        return rolled.outcome.passed or (rolled.tied and self.tie_will_do)

    @property
    def aim(self) -> Goal:
        """The goal that favors are bought for: one lower, where a tie will do."""
        goal = self.goal
        if self.tie_will_do and isinstance(goal, Rival) and goal.score is not None:
            return replace(goal, score=goal.score - 1)
        return goal


class Result(NamedTuple):
    """`told` says that the player has seen it; `forfeit` is what a fumble costs in chits."""

    rolled: Rolled
    told: bool = False
    forfeit: int = 0
    before_favors: Rolled | None = None
    gambled_away: bool = False
    near_miss: int | None = None

    @property
    def first(self) -> Rolled:
        """As the dice first fell, which is what the odds of the attempt spoke of."""
        return self.before_favors or self.rolled


def against_a_number(
    person: Person,
    trait: Trait,
    tn: int,
    key: str,
    stakes: Stakes = Stakes.ROUTINE,
    extra: Sequence[Modifier] = (),
) -> Task:
    """A basic check, with the person's harm counted and then `extra`."""
    modifiers = (*person.modifiers(trait), *extra)
    return Task(person, trait, modifiers, Target(tn, bonus_of(modifiers)), key, stakes)


def against(rival: Throw, bonus: int, minimum: int | None = None) -> Rival:
    return Rival(
        contest_score(rival.roll.tally, bonus_of(rival.modifiers), minimum), bonus, minimum
    )


def on_the_packs_side(context: Context, person: Person) -> bool:
    if person.is_player or person.id in context.progress.companions:
        return True
    escort = battlefield(context).escort if context.state.fight else None
    return escort is not None and escort.person is person


def judged(context: Context, task: Task, roll: Roll, times: int = 1) -> Rolled:
    goal, tally = task.goal, roll.tally
    if times != 1:
        tally = tally._replace(total=tally.total * times)
    if isinstance(goal, Rival):
        tn, tied, minimum = goal.minimum, goal.ties(tally), goal.minimum
    else:
        tn, tied, minimum = goal.tn, False, None
    return Rolled(
        Throw(_roller(context, task), task.trait.label, roll, task.modifiers, times),
        tn,
        goal.judge(tally),
        task.rival,
        task.helpers,
        tied,
        task.stakes is Stakes.SECRET,
        minimum,
        folded=not _is_a_story_roll(context, task),
    )


def _is_a_story_roll(context: Context, task: Task) -> bool:
    """The player's own. A fight's last chance is not: it is seen only if favors are offered."""
    own = task.stakes is Stakes.STORY and task.person.is_player
    return own and not is_a_last_chance(context, task)


def is_a_last_chance(context: Context, task: Task) -> bool:
    return bool(task.at_stake and context.state.fight)


def _roller(context: Context, task: Task) -> Subject:
    """Outside a fight, one of the cast who makes a story roll and is no companion is opposed."""
    who = context.subject(task.person)
    if task.stakes is Stakes.ROUTINE or context.state.fight:
        return who
    return who if on_the_packs_side(context, task.person) else who._replace(foe=True)


def forfeit_for(task: Task, rolled: Rolled, used_chits: bool) -> int:
    if rolled.outcome is not Outcome.FUMBLE:
        return 0
    good_at = task.person.is_player and task.person.sheet.rating(task.trait) > 0
    return fumble_loss(good_at=good_at, used_chits=used_chits)
