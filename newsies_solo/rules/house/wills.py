"""Dispositions, secrets and battles of wills, after the Social Grapple of Traitors Gate."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import lcm, prod
from typing import NamedTuple

from newsies_solo.rules.names import Named
from newsies_solo.rules.odds import CERTAIN, Hand, Odds, chance, check_odds, contest_odds, mixed
from newsies_solo.rules.sheet import Attribute, Sheet, Skill

DEVOTED, STRANGER, MORTAL_ENEMY = 1, 5, 10
HOPELESS = 11
_BASE_TN = 5
_RESOLUTE_DICE = 4
_MANNERS = (
    "devoted", "fond", "friendly", "civil", "a stranger", "wary", "unfriendly", "hostile",
    "an enemy", "a mortal enemy",
)  # fmt: skip


class Tactic(Named):
    AWARENESS = "awareness"
    CUNNING = "cunning"

    @property
    def skill(self) -> Skill:
        return Skill.THEATER if self is Tactic.AWARENESS else Skill.STREETWISE


class SecretKind(Named):
    REAL_NAME = "real_name"
    HOME = "home"
    PARENTS = "parents"
    PARENTS_TRADE = "parents_trade"
    SIBLINGS = "siblings"
    POWERFUL_FRIEND = "powerful_friend"
    OWN_TRADE = "own_trade"
    WORKPLACE = "workplace"
    FEAR = "fear"
    GOAL = "goal"
    PHOBIA = "phobia"
    SOMETHING_TO_HIDE = "something_to_hide"

    @property
    def in_words(self) -> str:
        return "parents' trade" if self is SecretKind.PARENTS_TRADE else self.label.lower()


def swayed(disposition: int, steps: int) -> int:
    """Higher is worse."""
    return max(DEVOTED, min(MORTAL_ENEMY, disposition + steps))


def manner(disposition: int) -> str:
    return _MANNERS[disposition - 1]


def training(sheet: Sheet, skill: Skill, speciality: Skill | None = None) -> int:
    """-1 if bad at it, 0 if not bad, 1 if good, and 2 if good and it is the speciality."""
    rated = sheet.rating(skill)
    return rated + (rated > 0 and skill is speciality)


def resolve_training(sheet: Sheet) -> int:
    return int(len(sheet.pool(Attribute.HEALTH)) >= _RESOLUTE_DICE)


class Contest(NamedTuple):
    """The tactic, or resolve: each side's dice and training."""

    attacker: Hand
    attackers_training: int
    defender: Hand
    defenders_training: int

    def step(self, *, attacker_won: bool = False, defender_won: bool = False) -> int:
        """What is added to the difficulty. A tie adds nothing."""
        if attacker_won:
            return -self.attackers_training
        return self.defenders_training if defender_won else 0

    def steps(self) -> list[tuple[int, int]]:
        """Each result's step, and in how many ways it comes up."""
        won = contest_odds(self.attacker, self.defender).exactly_passing
        lost = contest_odds(self.defender, self.attacker).exactly_passing
        return self.steps_given(won, lost)

    def steps_given(self, won: Fraction, lost: Fraction) -> list[tuple[int, int]]:
        every = lcm(won.denominator, lost.denominator)
        wins, losses = int(won * every), int(lost * every)
        return [
            (self.step(attacker_won=True), wins),
            (self.step(defender_won=True), losses),
            (self.step(), every - wins - losses),
        ]


def final_tn(difficulty: int) -> int | None:
    """For Sweet Tongue. None if there is no roll: it is won at 0 or less, and lost from 11."""
    return _BASE_TN + difficulty if 0 < difficulty < HOPELESS else None


def final_odds(difficulty: int, tongue: Hand) -> Odds:
    if (tn := final_tn(difficulty)) is None:
        return CERTAIN if difficulty <= 0 else chance(Fraction(0))
    return check_odds(tn, tongue)


@lru_cache(maxsize=1 << 12)
def battle_odds(difficulty: int, tactic: Contest, resolve: Contest, tongue: Hand) -> Odds:
    """Before anything is rolled. `difficulty` is the disposition, with any secrets counted."""
    return odds_after(difficulty, [tactic.steps(), resolve.steps()], tongue)


def odds_after(difficulty: int, contests: Sequence[list[tuple[int, int]]], tongue: Hand) -> Odds:
    """Of winning the battle, given the steps of each contest that is still open."""
    cases = []
    for results in product(*contests):
        steps, ways = zip(*results, strict=True)
        cases.append((final_odds(difficulty + sum(steps), tongue), prod(ways)))
    return chance(mixed(cases).exactly_passing)
