"""Trying again, and each skill's own rules (3.6, 3.8)."""

from typing import NamedTuple

from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Sheet, Skill, Trait

COMMON_LANGUAGE_TN = 12
IMPROVISED_TOOLS = 4
"""Added to a lock's target number. The book allows 3 to 5 (3.8.2)."""

_ONE_TRY = {Skill.DODGING, Skill.STEALTH, Skill.STREETWISE, Skill.LANGUAGES}
_ENDED_BY_A_FUMBLE = {Skill.LOCKS, Skill.SWEET_TONGUE}
_NOT_IN_A_RACE = {Skill.ATHLETICS, Skill.RUNNING, Skill.RIDING_BICYCLES, Skill.VEHICLES}
_NEVER_HELPED = {Skill.STEALTH, Skill.RUNNING, Skill.SHOOTING}


class Retry(NamedTuple):
    """The terms of the next try."""

    chits: int = 0
    tn_raise: int = 0


def retry_chits(failures: int) -> int:
    """The second try is free, and each later one costs a chit (3.6)."""
    return 1 if failures >= 2 else 0


def retry_terms(trait: Trait, failures: int) -> Retry:
    """Talk also gets harder (3.8.5)."""
    return Retry(
        chits=retry_chits(failures),
        tn_raise=failures if trait is Skill.SWEET_TONGUE else 0,
    )


def may_try_again(trait: Trait, *, fumbled: bool, racing: bool = False) -> bool:
    """Whether a failed task is open to another try. Racing is a competition or a chase (3.8)."""
    if trait in _ONE_TRY or (racing and trait in _NOT_IN_A_RACE):
        return False
    return not (fumbled and trait in _ENDED_BY_A_FUMBLE)


def may_be_helped(trait: Trait) -> bool:
    """3.4, 6.2.1"""
    return trait not in _NEVER_HELPED


def may_test_language(sheet: Sheet) -> bool:
    """Only someone good at Languages may turn out to know a foreign one (3.8.5)."""
    return sheet.rating(Skill.LANGUAGES) > 0


def language_test_chits(failed_before: bool) -> int:
    """The test is free once, and after that is repeated only for a chit (3.8.5)."""
    return 1 if failed_before else 0


def swims_without_a_roll(sheet: Sheet) -> bool:
    """In calm water, everybody does who is not bad at it (3.8.2)."""
    return sheet.rating(Skill.SWIMMING) >= 0


def ruins_tools(trait: Trait, outcome: Outcome) -> bool:
    """3.8.2"""
    return trait is Skill.LOCKS and outcome is Outcome.FUMBLE


def quality_after_work(trait: Trait, outcome: Outcome, quality: Grade) -> Grade:
    """A fumbled repair costs the thing a grade (3.8.4)."""
    botched = trait in (Skill.CRAFTS, Skill.MECHANICS) and outcome is Outcome.FUMBLE
    return quality.worse() if botched else quality
