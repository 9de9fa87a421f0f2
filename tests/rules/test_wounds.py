from datetime import datetime, timedelta
from itertools import combinations, product

import pytest

from newsies_solo.rules.checks import Outcome
from newsies_solo.rules.favors import Favor
from newsies_solo.rules.harm import Harm, HealthState, Injury, Lethality, Poison, harm_from
from newsies_solo.rules.wounds import Wound

SWELL, HURT, GRAVE, DEAD = Injury
NOON = datetime(1900, 10, 30, 12)
STAB = Wound(Lethality.LETHAL, Harm.STEP)
BULLET = Wound(Lethality.EXTREME, Harm.DEATH)


@pytest.mark.parametrize(
    ("favor", "after"),
    [
        (None, HealthState(injury=DEAD, bruises=1)),
        (Favor.STILL_BREATHING, HealthState(injury=GRAVE, bruises=1)),
        (Favor.JUST_HURT, HealthState(injury=HURT, bruises=1)),
        (Favor.JUST_A_SCRATCH, HealthState(bruises=2)),
        (Favor.CANT_TOUCH_ME, HealthState(bruises=1)),
    ],
)
def test_what_each_favor_makes_of_a_fatal_shot(favor, after):
    assert BULLET.applied(HealthState(bruises=1), NOON, favor) == after


def test_a_missed_dart_poisons_nobody():
    dart = Wound(Poison.BLUE, Harm.ASLEEP, sleep_hours=3)
    assert dart.applied(HealthState(), NOON).poisoned == {Harm.ASLEEP: NOON + timedelta(hours=3)}
    assert dart.applied(HealthState(), NOON, Favor.MISSED_ME) == HealthState()


@pytest.mark.parametrize(
    ("wound", "injury", "offered"),
    [
        (Wound(Lethality.NON_LETHAL, Harm.NONE), SWELL, ""),
        (Wound(Lethality.NON_LETHAL, Harm.STEP, merciful=True), HURT, ""),
        (Wound(Lethality.NON_LETHAL, Harm.BRUISE), SWELL, "missed_me"),
        (Wound(Lethality.NON_LETHAL, Harm.STEP), GRAVE, "missed_me"),
        (Wound(Lethality.TOY, Harm.EMBARRASSED), SWELL, "missed_me"),
        (Wound(Poison.BLUE, Harm.COMA), SWELL, "missed_me"),
        (Wound(Poison.WHITE, Harm.OBEDIENT), SWELL, "missed_me"),
        (Wound(Lethality.NON_LETHAL, Harm.BRUISE, attack=False), SWELL, "cant_touch_me"),
        (Wound(Lethality.LETHAL, Harm.BRUISE), HURT, "cant_touch_me"),
        (STAB, SWELL, "just_a_scratch cant_touch_me"),
        (Wound(Poison.GREEN, Harm.PARALYZED), HURT, "just_a_scratch cant_touch_me"),
        (Wound(Poison.RED, Harm.GRAVE), SWELL, "just_hurt just_a_scratch cant_touch_me"),
        (BULLET, SWELL, "still_breathing just_hurt just_a_scratch cant_touch_me"),
        (STAB, HURT, "just_hurt"),
        (BULLET, HURT, "still_breathing just_hurt"),
        (STAB, GRAVE, "still_breathing just_hurt"),
    ],
)
def test_which_favors_are_offered(wound, injury, offered):
    assert wound.favors(HealthState(injury=injury), NOON) == offered.split()


def test_every_offer_helps_and_none_leaves_anyone_better_than_before_the_blow():
    def severity(condition):
        return condition.injury, len(condition.poisoned), condition.bruises, condition.toy_bruises

    cases = product((*Lethality, *Poison), Outcome, (True, False), (SWELL, HURT, GRAVE))
    for cause, outcome, attack, injury in cases:
        wound, before = Wound(cause, harm_from(cause, outcome), attack), HealthState(injury=injury)
        if wound.harm is Harm.EMBARRASSED:
            continue  # It costs a turn, which a condition does not record.
        # Still breathing also means hospital, so a dearer favor may leave the same condition.
        offers = [f for f in wound.favors(before, NOON) if f is not Favor.STILL_BREATHING]
        results = [severity(wound.applied(before, NOON, favor)) for favor in (None, *offers)]
        assert all(dearer < cheaper for cheaper, dearer in combinations(results, 2))
        assert min(results) >= severity(before)


def test_serious_means_worse_than_a_bruise():
    slight = {harm for harm in Harm if not Wound(Lethality.LETHAL, harm).serious}
    assert slight == {"none", "embarrassed", "toy_bruise", "bruise"}
