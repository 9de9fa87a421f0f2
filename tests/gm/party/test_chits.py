"""Favors, deeds and sharing. Danny has 6 chits and Health 3wd; Mary has 8."""

import pytest

from newsies_solo.gm.model.events import Rolled
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.prompts import Refused, Topic
from newsies_solo.rules.harm import Harm, Injury


def choice(keys):
    return f"""
        [cast.pip]
        name = "Pip"
        like = "boy"
        [scenes.start]
        choices = {{ id = "go", label = "Go", {keys} }}
    """


CLIMB = choice('check = { skill = "athletics", tn = 12 }, success = { text = "up" }')


@pytest.mark.parametrize(
    ("answer", "then", "odds", "passed", "left"),
    [
        ("", "6", None, False, 6),
        ("reroll:0", "3", 4 / 6, True, 5),
        ("extra_weak_die", "2", 5 / 6, True, 4),
        ("extra_swell_die", "1", 1, True, 3),
        ("double_or_nothing", "4", 1 / 2, True, 5),
        ("double_or_nothing", "3", 1 / 2, False, 3),
    ],
)
def test_favors_mend_a_failed_roll(play, answer, then, odds, passed, left):
    table = play(CLIMB, dice=["154", then]).answer("start.go")
    assert table.of(Rolled)[0].throw.total == 10
    assert not answer or table.option(answer).odds.passing == odds
    table.answer(answer)
    assert (table.story == ["up"], table.person("danny").chits) == (passed, left)


@pytest.mark.parametrize(("die", "left"), [("2", 5), ("5", 1)])
def test_triple_or_nothing_needs_the_stake_in_hand(play, die, left):
    assert "triple_or_nothing" not in play(CLIMB, dice=["122"]).answer("start.go").offered
    table = play(CLIMB, "mary", dice=["122", die]).answer("start.go", "triple_or_nothing")
    assert (table.story == ["up"], table.person("mary").chits) == (die == "2", left)


def test_one_reroll_comes_before_the_extra_dice(play):
    table = play(CLIMB, dice=["154", "1", "1"]).answer("start.go", "reroll:0")
    assert not any(option.startswith("reroll") for option in table.offered)
    assert "extra_weak_die" in table.answer("extra_weak_die").offered


def test_a_fumble_costs_a_chit_for_skill_and_another_for_favors(play):
    body = choice('check = { skill = "stealth", tn = 12, retry = "fresh" }')
    assert play(body, dice=["1"]).answer("start.go", "keep").person("danny").chits == 5
    table = play(body, dice=["1", "1"]).answer("start.go", "reroll:0,1,2")
    assert table.person("danny").chits == 6 - 3 - 2


@pytest.mark.parametrize(
    ("faces", "chits", "always", "waits"),
    [("4", 6, False, False), ("4", 6, True, True), ("3", 6, False, True), ("6", 6, True, False)],
)
def test_the_game_waits_after_a_failure_unless_told_otherwise(play, faces, chits, always, waits):
    body = choice('check = { skill = "athletics" }')
    table = play(body, dice=[faces], changes={"danny": {"chits": chits}}, always_ask=always)
    assert (table.answer("start.go").prompt.topic is Topic.FAVOR) is waits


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


@pytest.mark.parametrize(
    ("deed", "die", "once", "twice"),
    [
        ("kindness", "5", 7, 7),
        ("kindness", "4", 6, 6),
        ("honesty", "4", 8, 8),
        ("saving_a_life", "4", 9, 9),
        ("stealing", "4", 3, 3),
        ("begging", "4", 5, 5),
        ("cowardice", "4", 4, 2),
    ],
)
def test_a_deed_pays_once(play, deed, die, once, twice):
    table = play(choice(f'chits = "{deed}"'), dice=[die])
    assert [table.answer("start.go").person("danny").chits for _ in range(2)] == [once, twice]


def test_nobody_holds_more_than_twice_their_starting_chits(play):
    table = play(choice('chits = "saving_a_life"'), changes={"danny": {"chits": 11}})
    assert table.answer("start.go").person("danny").chits == 12


def test_a_reward_goes_to_whoever_has_fewest(play):
    body = '[scenes.start]\nend = "rich"\n[endings.rich]\ntitle = "R"\nwon = true\nreward = "1d"'
    assert [child.chits for child in play(body, "danny mary").state.pack] == [9, 9]


LUCKY = """
    act = "one"
    [acts.one]
    title = "One"
    start = "start"
    clue = "Look up."
    [scenes.start]
    clue = "Look down."
    nice = { text = "A stranger helps.", chits = "helped_by_a_stranger" }
    helpful = { text = "A cab stops.", goto = "rest" }
    found = "lockpicks"
    choices = { id = "go", label = "Go", goto = "rest" }
"""


def test_a_clue_is_paid_for_once_and_the_act_has_one_in_reserve(play):
    table = play(LUCKY).answer("chits", "clue", "chits", "clue")
    assert (table.lines()[-1], table.person("danny").chits) == ("Look down.", 5)
    table.answer("start.go", "chits", "clue")
    assert (table.lines()[-1], table.person("danny").chits) == ("Look up.", 4)


def test_lucky_events_are_used_once_and_earn_nothing(play):
    table = play(LUCKY).answer("chits", "something_nice", "chits")
    assert table.person("danny").chits == 5
    assert "something_nice" not in table.offered
    assert (table.answer("something_helpful").scene, table.person("danny").chits) == ("rest", 2)


def test_a_found_thing_costs_a_chit_a_dollar(play):
    danny = play(LUCKY).answer("chits", "found_it:lockpicks").person("danny")
    assert ("lockpicks" in danny.items, danny.chits) == (True, 3)


def test_luck_costs_nothing_where_it_has_nothing_to_give(play):
    assert play(CLIMB).answer("chits").offered == ["back"]


@pytest.mark.parametrize(("given", "held"), [(3, [8, 5]), (2, [7, 6])])
def test_sharing_spills_a_chit(play, given, held):
    table = play(CLIMB, "danny mary").answer("chits", "share", f"share:danny:{given}")
    assert [child.chits for child in table.state.pack] == held
