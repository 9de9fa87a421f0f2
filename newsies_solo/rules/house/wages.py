"""What a post pays by the week, and how one rises in it."""

from fractions import Fraction

from newsies_solo.rules.checks import Modifier, bonus_of
from newsies_solo.rules.dice import FACES
from newsies_solo.rules.names import Named
from newsies_solo.rules.sheet import Sheet
from newsies_solo.rules.trades import Post

WORKING_WEEK = 6


class Proficiency(Named):
    LEARNER = "learner"
    EXPERT = "expert"
    MASTER = "master"

    @property
    def with_article(self) -> str:
        return f"{'an' if self is Proficiency.EXPERT else 'a'} {self}"


_STEPS = {Proficiency.LEARNER: -1, Proficiency.EXPERT: 0, Proficiency.MASTER: 4}
_NEXT = {Proficiency.LEARNER: Proficiency.EXPERT, Proficiency.EXPERT: Proficiency.MASTER}


def pay_modifiers(post: Post, level: Proficiency, sheet: Sheet) -> tuple[Modifier, ...]:
    rating = sheet.rating(post.skill)
    skill = Modifier(f"{'bad' if rating < 0 else 'good'} at {post.skill.label}", rating)
    return tuple(one for one in (Modifier(level.value, _STEPS[level]), skill) if one.amount)


def pay_for(post: Post, steps: int, days: int = WORKING_WEEK) -> int:
    """`steps` is the die with its modifiers. Part of a week earns its share, rounded down."""
    return (post.base + post.step * max(0, steps)) * days // WORKING_WEEK


def weekly_pay(post: Post, level: Proficiency, sheet: Sheet) -> list[int]:
    """For each face of the die, from 1 up."""
    bonus = bonus_of(pay_modifiers(post, level, sheet))
    return [pay_for(post, die + bonus) for die in FACES]


def usual_daily_pay(base: int, step: int) -> int:
    """An expert's, on average."""
    return round((base + step * Fraction(sum(FACES), 6)) / WORKING_WEEK)


def days_to_rise(post: Post, level: Proficiency, served: int) -> int | None:
    """How many more must be worked. None for a master."""
    needed = {Proficiency.LEARNER: post.expert_after, Proficiency.EXPERT: post.master_after}
    return max(0, needed[level] - served) if level in needed else None


def promotion(post: Post, level: Proficiency, served: int, *, taught: bool) -> Proficiency | None:
    """It takes both the time and a teacher."""
    return _NEXT[level] if taught and days_to_rise(post, level, served) == 0 else None
