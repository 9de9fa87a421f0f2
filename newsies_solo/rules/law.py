"""Crimes and their punishment (chapter 14). The book gives the ranges; a plea picks within them."""

from typing import NamedTuple

from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.names import Grade, Named

WARNINGS_BEFORE_COURT = 2
"""E crimes that a beat cop lets off with a talking-to, and a chit for the stress (14.1)."""
SEASON_DAYS = 91
SAILOR_SCHOOL_DAYS = 3 * 365
"""13.2"""
GREATEST_PETTY_FINE = 500
CONVICTIONS_TO_BE_TURNED_OUT = 2
TURNED_OUT_DAYS = 28


class Penalty(Named):
    FINE = "fine"
    JAIL = "jail"
    REFORMATION_WORK = "reformation_work"
    REFORM_SCHOOL = "reform_school"
    GUARDIAN = "guardian"
    SAILOR_SCHOOL = "sailor_school"


class Guardian(Named):
    """14.3.2"""

    MASTER = "master"
    REGENSTEIN = "regenstein"
    BOROWITZ = "borowitz"


class Sentence(NamedTuple):
    """`days` are served; or, for a fine, only if it cannot be paid."""

    penalty: Penalty
    days: int
    cents: int = 0


def plea_tn(convictions: int) -> int:
    """Sweet Tongue, before the judge."""
    return 10 + 2 * convictions


def sentence_for(crime: Grade, plea: Outcome, die: int, *, first_offense: bool) -> Sentence:
    """For a D or a C crime (14.1, 14.3)."""
    petty = crime is not Grade.C
    if plea.passed:
        lightest = plea is Outcome.SPECTACULAR
        if petty:
            return Sentence(
                Penalty.FINE, 2 * die, 50 if lightest else min(GREATEST_PETTY_FINE, 100 * die)
            )
        return Sentence(Penalty.FINE, 5 * die, 500 if lightest else 500 * die)
    if first_offense and (not petty or plea is Outcome.FUMBLE):
        return Sentence(Penalty.GUARDIAN, SEASON_DAYS)
    if not petty:
        return Sentence(
            Penalty.REFORM_SCHOOL, SEASON_DAYS * (die if plea is Outcome.FAILURE else 2 * die)
        )
    if plea is Outcome.FUMBLE:
        return Sentence(Penalty.REFORM_SCHOOL, 10 * die)
    return (
        Sentence(Penalty.JAIL, 3 * die) if die < 5 else Sentence(Penalty.REFORMATION_WORK, 5 * die)
    )


def guardian_for(die: int) -> Guardian:
    """Most want a servant (14.3.2)."""
    return {5: Guardian.REGENSTEIN, 6: Guardian.BOROWITZ}.get(die, Guardian.MASTER)


def may_go_to_sea(crime: Grade, sentence: Sentence) -> bool:
    """Whether the sailor school may be taken in exchange: only for a minor sentence (13.2)."""
    return crime is not Grade.C and sentence.penalty not in (Penalty.FINE, Penalty.GUARDIAN)


def earliest_parole(days: int) -> int:
    """A fourth of a sentence to reform school must be served (14.1)."""
    return -(-days // 4)


def paroled(die: int) -> bool:
    """Rolled on the last day of each month (14.3.1)."""
    return die >= 5


def law_is_near(presence: int, die: int) -> bool:
    """Whether an officer sees it. `presence` is a district's, in sixths (14.2)."""
    return die <= presence
