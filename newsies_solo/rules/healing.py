"""Getting better, or worse (6.9)."""

from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.harm import HealthState, Injury

HEALING_TN = {Injury.HURT: 11, Injury.GRAVE: 14}
MEDICINE = {"rare_medication": 6, "medication": 3}
"""What a dose adds to the day's Healing roll. The book sells medicine, but gives no effect."""
BRUISES_ON_RECOVERY = 5
FULL_NIGHT_HOURS = 6


def steps_when_tended(outcome: Outcome, die: int) -> int:
    """Steps up the damage scale, or -1 for one down. The die counts only after a failure."""
    if outcome is Outcome.FAILURE:
        return -1 if die == 1 else int(die >= 5)
    return {Outcome.FUMBLE: -1, Outcome.SUCCESS: 1, Outcome.SPECTACULAR: 2}[outcome]


def steps_when_untended(die: int) -> int:
    return -1 if die <= 2 else int(die == 6)


def healed(condition: HealthState, steps: int) -> HealthState:
    """Whoever only just gets back to Swell is left with five bruises."""
    reached = condition.injury - steps
    if reached == Injury.SWELL and steps > 0:
        return condition.but(
            injury=Injury.SWELL, bruises=max(condition.bruises, BRUISES_ON_RECOVERY)
        )
    return condition.but(injury=Injury(max(Injury.SWELL, min(Injury.DEAD, reached))))


def after_the_fight(condition: HealthState) -> HealthState:
    return condition.but(toy_bruises=0) if condition.toy_bruises else condition


def after_a_full_night(condition: HealthState) -> HealthState:
    return condition.but(bruises=0, toy_bruises=0)
