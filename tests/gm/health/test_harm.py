"""Accidents, blows and poison, and the favors against them. Danny has 6 chits and Health 3wd."""

import pytest

from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.prompts import Refused, Topic
from newsies_solo.rules.harm import Harm, Injury
from tests.gm.party.test_chits import choice


@pytest.mark.parametrize(
    ("answer", "injury", "bruises", "left"),
    [
        ("keep", Injury.DEAD, 0, 6),
        ("still_breathing:0", Injury.GRAVE, 0, 5),
        ("just_hurt:0", Injury.HURT, 0, 3),
        ("just_a_scratch:0", Injury.SWELL, 1, 2),
        ("cant_touch_me:0", Injury.SWELL, 0, 1),
    ],
)
def test_favors_against_a_fatal_accident(play, answer, injury, bruises, left):
    table = play(choice('accident = "carriage"'), "danny mary", dice=["1"]).answer("start.go")
    with pytest.raises(Refused):
        table.answer("")
    danny = table.answer(answer).person("danny")
    assert (danny.condition.injury, danny.condition.bruises, danny.chits) == (injury, bruises, left)
    assert danny.in_hospital is (injury is Injury.GRAVE)
    assert table.state.lead == ("mary" if injury >= Injury.GRAVE else "danny")


def test_missed_me_stops_a_blow_but_not_a_fall(play):
    table = play(choice('blow = "stick", by = "pip"'), dice={"health": "1"}).answer("start.go")
    assert table.offered == ["keep", "missed_me:0"]
    assert table.answer("missed_me:0").person("danny").condition.injury is Injury.SWELL
    table = play(choice('accident = "running_fall"'), dice=["1"]).answer("start.go")
    assert table.offered == ["keep", "just_a_scratch:0", "cant_touch_me:0"]


@pytest.mark.parametrize("always", [False, True])
def test_a_bruise_is_not_worth_stopping_for(play, always):
    table = play(choice('accident = "fall", feet = 15'), always_ask=always).answer("start.go")
    assert (table.prompt.topic is Topic.HARM) is always
    assert table.person("danny").condition.bruises == 1


@pytest.mark.parametrize(("dodge", "bruises"), [("443", 0), ("442", 1)])
def test_falling_debris_can_be_dodged(play, dodge, bruises):
    table = play(choice('accident = "debris"'), dice=[dodge]).answer("start.go")
    assert table.person("danny").condition.bruises == bruises


def test_the_richest_child_pays_for_a_companion_and_the_prompt_says_so(play):
    body = choice('join = "pip", to = "pip", poison = "blue"')
    table = play(body, "danny mary").answer("start.go")
    assert table.prompt.question.startswith("Mary has 8 chits.")
    note = table.option("missed_me:0").note
    assert note == "Mary pays, and the blue poison leaves Pip untouched, not asleep"
    table.answer("missed_me:0")
    assert (table.person("mary").chits, table.person("pip").condition.asleep) == (7, False)


def test_a_friend_may_pay_only_to_save_a_life(play):
    table = play(
        choice('accident = "carriage"'), "danny mary", dice=["1"], changes={"danny": {"chits": 0}}
    )
    assert table.answer("start.go").offered == ["keep", "still_breathing:0"]
    assert table.answer("still_breathing:0").person("mary").chits == 7


@pytest.mark.parametrize(
    ("poison", "health", "effect", "hours"),
    [
        ("blue", "554", Harm.DROWSY, 1),
        ("blue", "444", Harm.ASLEEP, 4),
        ("green", "554", Harm.CLUMSY, 1),
        ("green", "444", Harm.PARALYZED, 24),
        ("white", "444", Harm.OBEDIENT, 1),
        ("white", "333", Harm.ENSLAVED, 24),
        ("white", "111", Harm.PUPPET, 24),
    ],
)
def test_poisons_last_their_time(play, poison, health, effect, hours):
    table = play(choice(f'poison = "{poison}"'), "danny mary", dice=[health])
    poisoned = table.answer("start.go", "keep").person("danny").condition.poisoned
    assert list(poisoned) == [effect]
    assert (poisoned[effect] - table.state.clock).total_seconds() == hours * 3600


def test_a_child_in_a_coma_goes_to_hospital(play):
    body = choice('poison = "blue", deadly = true')
    table = play(body, "danny mary", dice=["1"]).answer("start.go", "keep")
    assert table.happened(StoryIncident.TO_HOSPITAL) == ["Danny"]


def test_disobeying_white_poison_costs_a_bruise(play):
    body = choice('poison = "white", also = { disobey = true }')
    table = play(body, "danny mary").answer("start.go", "keep")
    assert [child.condition.bruises for child in table.state.pack] == [1, 0]
