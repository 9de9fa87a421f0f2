"""The oracle, encounters and the city's rumors."""

from newsies_solo.rules.rumors import Truth
from tests.gm.city.town import hub

LUCKY = {"chance/?": "1"}


def with_encounter(keys):
    return hub(f'[scenes.pie]\nencounter = {{ {keys} }}\ntext = "A pie."\nback = true\n')


def test_the_oracle_answers_by_the_rumor_table_and_stands_by_it(live):
    life = live(dice={"police near": "344", "raining": "444", "tuesday": "333"})
    life.do("oracle", "Are the police near?", "D")
    assert "Are the police near? No." in life.lines()[-1]
    assert "Partly" in life.do("oracle", "Is it raining?", "D").lines()[-1]
    assert "Yes." in life.do("oracle", "Is it Tuesday?", "A").lines()[-1]
    assert "No." in life.do("oracle", "are the POLICE near").lines()[-1]
    assert (life.scene, life.time) == ("start", "10:00")


def test_a_papers_reliability_is_offered_as_the_grade_of_its_stories(live):
    life = live().do("oracle", "Is the Czar uneasy?")
    assert "the Lighthouse" in life.option("A").note
    assert "the Star" in life.option("C").note


def test_a_question_can_be_taken_back(live):
    life = live().do("oracle", "").do("oracle", "Well?", "back")
    assert (life.scene, life.state.life.answers) == ("start", {})


def test_an_encounter_needs_its_die_and_its_condition(live):
    body = with_encounter('when = "hour >= 11"')
    assert live(body=body, dice={"chance/?": "4"}).do("hour").do("wander").story == []
    life = live(body=body, dice={"chance/?": "3"})
    assert life.do("wander").story == []
    assert life.do("hour").do("wander").story == ["A pie."]


def test_there_is_one_encounter_an_hour(live):
    life = live(body=with_encounter("rest = 0"), dice=LUCKY).do("wander").do("wander")
    assert len(life.story) == 1
    assert len(life.do("hour").do("wander").story) == 2


def test_an_encounter_rests_or_never_returns(live):
    life = live(body=with_encounter("rest = 2"), dice=LUCKY).do("wander")
    assert len(life.days(1).do("wander").story) == 1
    assert len(life.days(1).do("wander").story) == 2
    once = live(body=with_encounter("rest = 0, once = true"), dice=LUCKY).do("wander")
    assert len(once.days(1).do("wander").story) == 1


def test_lots_are_shared_out_by_weight(live):
    cake = '[scenes.cake]\nencounter = { weight = 2, rest = 0 }\ntext = "A cake."\nback = true\n'
    body, met = with_encounter("rest = 0") + cake, []
    for lots in ("111111", "111112", "111113"):
        met += live(body=body, dice=LUCKY | {"/lots": lots}).do("wander").story
    assert sorted(met) == ["A cake.", "A cake.", "A pie."]


def test_the_citys_rumors_stay_settled_through_halloween(live):
    body = hub('[rumors.ghost]\ngrade = "E"\ntext = "A ghost."\n')
    life = live(body=body, at="1900-10-30 10:00:00", dice={"/first": "1", "halloween/*": "6"})
    assert life.days(1).state.progress["trial"].rumors == {"ghost": Truth.FALSE}


def test_an_encounter_that_comes_again_is_a_new_task(live):
    letter = """[scenes.letter]
encounter = { rest = 0 }
choices = [
    { id = "coax", label = "Coax", check = { skill = "sweet_tongue" }, back = true },
    { id = "go", label = "Go", back = true },
]
"""
    life = live(body=hub(letter), dice={"chance/*": "1", "coax/*": "1"}, chits=0)
    life.do("wander").answer("letter.coax").carry_on().days(1).do("wander")
    assert life.option("letter.coax").trial.tn == 10
