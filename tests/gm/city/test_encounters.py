"""What chance brings."""

from itertools import pairwise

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


def test_a_repeat_is_told_shorter_and_remembers_the_last_time(live):
    pie = """[scenes.pie]
encounter = { rest = 0, again = "More. [if last.pie == 'eat'] You ate one. [else] You did not." }
text = "A pie."
choices = [{ id = "eat", label = "Eat", back = true }, { id = "no", label = "No", back = true }]
"""
    life = live(body=hub(pie), dice=LUCKY)
    for answer in ("pie.eat", "pie.no", "pie.eat"):
        life.do("hour").do("wander", answer)
    assert life.story == ["A pie.", "More. You ate one.", "More. You did not."]


def a_crowd(count, keys="once = true"):
    scene = '[scenes.e{0}]\nencounter = {{ {1} }}\ntext = "E{0}."\nback = true\n'
    return "".join(scene.format(number, keys) for number in range(count))


def test_wandering_leaves_new_ones_for_later_but_not_the_next_part_of_a_story(live):
    sequel = '[scenes.two]\nencounter = { when = "wandered_out", weight = 6, once = true }\n'
    body = hub(a_crowd(20) + sequel + 'text = "Two."\nback = true\n')
    life = live(body=body, dice={"chance/?": "1", "chance/??": "1"})
    for _ in range(16):
        life.do("hour").do("wander")
    assert (len(life.story), life.story[-1]) == (13, "Two.")


def test_a_routine_rests_between_encounters_and_repeats_at_most_one_in_three(live):
    old = '[scenes.old]\nencounter = { rest = 0, weight = 40 }\ntext = "Old."\nback = true\n'
    body = hub(a_crowd(9) + old)
    life = live(body=body, dice={"/kind": "1", "*/routine": "6"}, cents=5000)
    life.do("routine", "mornings", "rest", "afternoons", "rest", "pauses", "false", "season")
    life.do("routine", "season")
    assert len(life.story) == 9  # From 1 May to 1 September, a fortnight apart.
    repeats = [place for place, told in enumerate(life.story) if told in life.story[:place]]
    assert repeats
    assert all(later - earlier >= 3 for earlier, later in pairwise(repeats))


def test_a_choice_has_no_last_time_on_the_first_visit(live):
    pie = """[scenes.pie]
encounter.rest = 0
[[scenes.pie.choices]]
id = "eat"
label = "Eat"
text = "[if last.pie == 'eat'] Again. [else] New."
back = true
"""
    life = live(body=hub(pie), dice=LUCKY)
    for _ in range(2):
        life.do("hour").do("wander", "pie.eat")
    assert life.story == ["New.", "Again."]
