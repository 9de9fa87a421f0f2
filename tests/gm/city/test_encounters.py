"""What chance brings."""

from tests.gm.city.town import hub

LUCKY = {"chance/?": "1"}


def with_encounter(keys):
    return hub(f'[scenes.pie]\nencounter = {{ {keys} }}\ntext = "A pie."\nback = true\n')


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
