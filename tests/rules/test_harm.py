from datetime import datetime, timedelta

import pytest

from newsies_solo.rules.checks import Outcome, bonus_of
from newsies_solo.rules.harm import (
    GRAVE_STAND_TN,
    GRAVE_WALK_TN,
    POISON_TN,
    Harm,
    HealthState,
    Injury,
    Lethality,
    Poison,
    harm_from,
    quality_after_damage,
)
from newsies_solo.rules.names import Grade
from newsies_solo.rules.sheet import Attribute, Skill

SWELL, HURT, GRAVE, DEAD = Injury
NOON = datetime(1900, 10, 30, 12)
HOUR, MINUTE = timedelta(hours=1), timedelta(minutes=1)


def poisoned(poison, outcome):
    return HealthState().after(harm_from(poison, outcome), NOON, sleep_hours=4)


@pytest.mark.parametrize(
    ("cause", "from_fumble_to_spectacular"),
    [
        (Lethality.TOY, "embarrassed toy_bruise none none"),
        (Lethality.NON_LETHAL, "step bruise none none"),
        (Lethality.LETHAL, "death step bruise none"),
        (Lethality.EXTREME, "death death step bruise"),
        (Poison.RED, "death grave step none"),
        (Poison.BLUE, "coma asleep drowsy none"),
        (Poison.GREEN, "death paralyzed clumsy none"),
        (Poison.WHITE, "puppet enslaved obedient none"),
    ],
)
def test_what_the_health_roll_leaves(cause, from_fumble_to_spectacular):
    assert [harm_from(cause, outcome) for outcome in Outcome] == from_fumble_to_spectacular.split()


def test_target_numbers():
    assert POISON_TN == {"red": 12, "blue": 13, "green": 14, "white": 11}
    assert (GRAVE_STAND_TN, GRAVE_WALK_TN) == (10, 12)


def test_two_kinds_of_weapon_are_deadly():
    assert [kind for kind in Lethality if kind.deadly] == ["lethal", "extreme"]


@pytest.mark.parametrize(
    ("harm", "from_swell_to_dead"),
    [
        (Harm.BRUISE, [SWELL, HURT, GRAVE, DEAD]),
        (Harm.STEP, [HURT, GRAVE, DEAD, DEAD]),
        (Harm.GRAVE, [GRAVE, GRAVE, DEAD, DEAD]),
        (Harm.DEATH, [DEAD, DEAD, DEAD, DEAD]),
    ],
)
def test_the_damage_scale(harm, from_swell_to_dead):
    assert [
        HealthState(injury=was).after(harm, NOON).injury for was in Injury
    ] == from_swell_to_dead


@pytest.mark.parametrize("harm", [Harm.STEP, Harm.GRAVE, Harm.DEATH])
def test_a_merciful_blow_takes_nobody_past_hurt_and_cures_nobody(harm):
    after = [HealthState(injury=was).after(harm, NOON, merciful=True).injury for was in Injury]
    assert after == [HURT, HURT, GRAVE, DEAD]


def test_toy_bruises_are_counted_apart_and_embarrassment_leaves_no_mark():
    condition = HealthState()
    for harm in (Harm.BRUISE, Harm.TOY_BRUISE, Harm.EMBARRASSED, Harm.BRUISE, Harm.NONE):
        condition = condition.after(harm, NOON)
    assert condition == HealthState(bruises=2, toy_bruises=1)


@pytest.mark.parametrize(
    ("condition", "penalty", "down", "helpless"),
    [
        (HealthState(), 0, False, False),
        (HealthState(bruises=4), -4, False, False),
        (HealthState(bruises=5), -5, True, False),
        (HealthState(bruises=3, toy_bruises=2), -5, True, False),
        (HealthState(injury=HURT), -5, True, False),
        (HealthState(injury=GRAVE, bruises=1), -6, True, True),
    ],
)
def test_harm_weighs_on_every_roll_even_health(condition, penalty, down, helpless):
    for trait in (Skill.SWEET_TONGUE, Attribute.HEALTH):
        assert bonus_of(condition.modifiers(trait)) == penalty
    assert (condition.down, condition.helpless) == (down, helpless)


def test_drowsiness_takes_the_place_of_pain():
    drowsy = HealthState(injury=HURT, bruises=2).after(Harm.DROWSY, NOON)
    assert bonus_of(drowsy.modifiers(Skill.RUNNING)) == -3
    assert bonus_of(drowsy.at(NOON + HOUR).modifiers(Skill.RUNNING)) == -7


def test_green_poison_spoils_only_agility():
    clumsy = HealthState(bruises=1).after(Harm.CLUMSY, NOON)
    traits = (Attribute.AGILITY, Skill.DODGING, Skill.FISTICUFFS, Skill.VEHICLES)
    assert [bonus_of(clumsy.modifiers(trait)) for trait in traits] == [-6, -6, -1, -1]


@pytest.mark.parametrize(
    ("poison", "outcome", "hours", "states"),
    [
        (Poison.BLUE, Outcome.SUCCESS, 1, set()),
        (Poison.BLUE, Outcome.FAILURE, 4, {"asleep", "helpless", "down"}),
        (Poison.GREEN, Outcome.SUCCESS, 1, set()),
        (Poison.GREEN, Outcome.FAILURE, 24, {"helpless", "down"}),
        (Poison.WHITE, Outcome.SUCCESS, 1, {"under_command"}),
        (Poison.WHITE, Outcome.FAILURE, 24, {"under_command"}),
        (Poison.WHITE, Outcome.FUMBLE, 24, {"helpless", "down"}),
    ],
)
def test_what_a_poison_does_and_how_long(poison, outcome, hours, states):
    victim = poisoned(poison, outcome)
    every_state = ("asleep", "helpless", "down", "under_command")
    assert {state for state in every_state if getattr(victim, state)} == states
    assert victim.at(NOON + hours * HOUR - MINUTE) == victim
    assert victim.at(NOON + hours * HOUR) == HealthState()


def test_a_coma_kills_after_a_day():
    victim = poisoned(Poison.BLUE, Outcome.FUMBLE)
    assert victim.at(NOON + 24 * HOUR - MINUTE).asleep
    assert victim.at(NOON + 24 * HOUR).injury is DEAD


def test_a_second_dose_does_not_put_off_death_from_a_coma():
    victim = poisoned(Poison.BLUE, Outcome.FUMBLE).after(Harm.COMA, NOON + 5 * HOUR)
    assert victim.at(NOON + 24 * HOUR).injury is DEAD


@pytest.mark.parametrize(("second_dose", "hours"), [(1, 4), (6, 6)])
def test_the_longer_of_two_sleeps_holds(second_dose, hours):
    sleeper = poisoned(Poison.BLUE, Outcome.FAILURE)
    again = sleeper.after(Harm.ASLEEP, NOON, sleep_hours=second_dose)
    assert again.poisoned == {Harm.ASLEEP: NOON + hours * HOUR}


def test_a_condition_survives_being_saved():
    victim = HealthState(injury=HURT, bruises=2).after(Harm.DROWSY, NOON)
    assert HealthState.model_validate_json(victim.model_dump_json()) == victim


def test_damaged_things_lose_quality():
    after = [quality_after_damage(Grade.B, injury) for injury in Injury]
    assert after == [Grade.B, Grade.C, Grade.D, None]
