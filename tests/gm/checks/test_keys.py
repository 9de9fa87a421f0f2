"""The keys of a check, a bonus and a choice do what the reference says, with the pack split too."""

from datetime import timedelta

import pytest

from newsies_solo.gm.model.events import Rolled
from newsies_solo.gm.model.prompts import Topic
from newsies_solo.rules.names import Grade
from tests.gm.checks.test_checks import FRENCH, task, tried

PACK = "danny mary fred"
WITH_FRED = {"": True, 'part = "fred"': False, 'only = "mary"': False}


def after(opening, check, more=""):
    """The same task, in a scene that first does `opening`."""
    return task(check, more).replace("[scenes.start]\n", f"[scenes.start]\n{opening}\n")


def rollers(table):
    throws = [one for rolled in table.of(Rolled) for one in (rolled.throw, *rolled.helpers)]
    return sorted(throw.who.name for throw in throws)


def tried_as_suggested(table):
    table.answer("start.try")
    while table.prompt.topic is not Topic.STORY:
        table.answer("")
    return table


@pytest.mark.parametrize("keys", ["everyone = true", "helpers = 4"])
@pytest.mark.parametrize(
    ("split", "here"),
    [
        ("", ["Danny", "Fred", "Mary"]),
        ('part = "fred"', ["Danny", "Mary"]),
        ('part = "hero"', ["Fred", "Mary"]),
        ('only = "mary"', ["Mary"]),
    ],
)
def test_only_those_who_are_here_roll_or_help(play, keys, split, here):
    table = play(after(split, f'skill = "strength", {keys}'), PACK)
    assert rollers(tried_as_suggested(table)) == here


def test_no_more_help_than_is_allowed_and_from_the_ablest(play):
    table = play(task('skill = "athletics", who = "hero", helpers = 1'), PACK)
    assert rollers(tried_as_suggested(table)) == ["Danny", "Fred"]


@pytest.mark.parametrize(("split", "here"), WITH_FRED.items())
def test_who_must_be_here(play, split, here):
    option = play(after(split, 'skill = "athletics", who = "fred"'), PACK).option("start.try")
    assert option.why_not == ("" if here else "nobody here can")


def test_who_may_be_a_companion_or_any_who_fit(play):
    table = play(after('join = "porter"', 'skill = "athletics", who = "porter or can_read"'), PACK)
    readers = {f"who:{child.id}" for child in table.state.pack if child.can_read}
    assert set(table.answer("how:start.try").offered) == {"who:porter", "back"} | readers


@pytest.mark.parametrize(("split", "here"), WITH_FRED.items())
def test_tools_and_a_bonus_for_a_thing_count_only_if_its_owner_is_here(play, split, here):
    bonus = """{ name = "oil", by = 2, when = "'lockpicks' in items" }"""
    check = f'skill = "locks", who = "mary", tools = "lockpicks", modifiers = {bonus}'
    fred = {"items": ["lockpicks"], "quality": {"lockpicks": Grade.A}}
    (rolled,) = tried(play(after(split, check), PACK, changes={"fred": fred})).of(Rolled)
    names = [modifier.name for modifier in rolled.throw.modifiers]
    assert (rolled.tn, names) == ((10, ["oil", "grade A tools"]) if here else (14, []))


def test_in_a_contest_what_would_raise_a_target_comes_off_the_total(play):
    check = 'skill = "sweet_tongue", against = "porter", tools = "lockpicks"'
    table = tried(tried(play(task(check), dice={"rival": "5"})))
    losses = [sum(one.amount for one in rolled.throw.modifiers) for rolled in table.of(Rolled)]
    assert losses == [-4, -5]


def test_the_other_side_rolls_their_skill_and_the_target_is_a_minimum(play):
    check = 'skill = "athletics", against = "porter", their_skill = "observation", tn = 13'
    table = tried(play(task(check), dice={"rival": "2"}))
    assert (table.of(Rolled)[0].rival.trait, table.story) == ("Observation", ["failure Danny"])


def test_a_swimmer_who_need_not_roll_is_shown_as_certain(play):
    table = play(task('skill = "swimming", calm_water = true, against = "porter"'))
    assert table.option("start.try").odds.passing == 1
    assert tried(table).story == ["success Danny"]


@pytest.mark.parametrize("split", WITH_FRED)
def test_one_of_the_cast_who_rolls_is_the_actor_until_a_choice_is_picked(play, split):
    body = f"""
        [cast.countess]
        name = "the Countess"
        pronouns = "she"
        [scenes.start]
        {split}
        check.skill = "sweet_tongue"
        check.by = "countess"
        check.tn = 30
        check.modifiers = {{ name = "her fan", by = 20, when = "actor.name == 'the Countess'" }}
        success = {{ text = "{{Actor charms}} him.", give = "harmonica" }}
        goto = "next"
        [scenes.next]
        text = "{{Actor bows}}."
        choices = {{ id = "on", label = "On", text = "{{Actor bows}}.", end = "done" }}
    """
    table = play(body, PACK).answer("next.on")
    assert table.story == ["The Countess charms him.", "The Countess bows.", "You bow."]
    assert "harmonica" in table.person("countess").items


@pytest.mark.parametrize(
    ("check", "pack"),
    [('skill = "athletics", tn = 30, by = "porter"', "danny"), (f"{FRENCH}, tn = 30", "mary")],
)
def test_never_means_never_for_any_kind_of_check(play, check, pack):
    table = tried(play(task(f'{check}, retry = "never"'), pack))
    assert table.option("start.try").why_not == "there is no second try"


@pytest.mark.parametrize("keys", ["secret = true", 'by = "porter"'])
def test_care_may_be_taken_over_any_check_that_allows_it(play, keys):
    table = play(task(f'skill = "athletics", care = true, {keys}', "minutes = 10"))
    table.attempt("start.try", "tempo:slow")
    assert (table.prompt.options[0].odds is None) is ("secret" in keys)
    assert (table.answer("").of(Rolled)[0].tn, table.time) == (5, "10:30")


@pytest.mark.parametrize(
    ("opening", "keys", "offered"),
    [
        ('join = "porter"', 'by = "porter"', True),
        ("", 'by = "porter"', False),
        ("", "secret = true", False),
    ],
)
def test_a_feat_is_made_easier_only_on_an_open_roll_of_the_packs_side(play, opening, keys, offered):
    table = play(after(opening, f'skill = "athletics", tn = 18, heroic = true, {keys}'))
    assert ("hero:start.try" in table.offered) is offered


def menu(opening, keys):
    return f"""
        [variables]
        key = false
        [cast.porter]
        name = "the porter"
        [scenes.start]
        {opening}
        choices = [
            {{ id = "try", label = "Try, {{hero.name}}", {keys} }},
            {{ id = "key", label = "Fetch the key", set = {{ key = true }} }},
        ]
    """


@pytest.mark.parametrize(
    ("opening", "cents", "payers"),
    [
        ("", 6 + 18, PACK),
        ('join = "porter"', 6 + 24, PACK),
        ('part = "fred"', 6 + 12, "danny mary"),
        ('only = "mary"', 6 + 6, "mary"),
    ],
)
def test_costs_count_and_fall_on_those_who_are_here(play, opening, cents, payers):
    purses = {name: {"cents": 100} for name in PACK.split()}
    table = play(menu(opening, "cost = 6, cost_each = 6"), PACK, changes=purses)
    assert table.option("start.try").cents == cents
    paid = {
        one.id: 100 - one.cents for one in table.answer("start.try").state.pack if one.cents < 100
    }
    assert (list(paid), sum(paid.values())) == (payers.split(), cents)


def test_an_absent_friends_money_opens_no_choice(play):
    purses = {"danny": {"cents": 4}, "fred": {"cents": 100}}
    table = play(menu('part = "fred"', "cost = 5"), "danny fred", changes=purses)
    assert table.option("start.try").why_not == "you are 1¢ short"


@pytest.mark.parametrize(("split", "hero"), [("", "Danny"), ('only = "mary"', "Mary")])
def test_a_choice_is_closed_then_open_with_its_risk_and_then_gone(play, split, hero):
    keys = 'once = true, needs = "key", closed = "{hero.name} has no key", risk = "a scolding"'
    table = play(menu(split, keys), PACK)
    assert table.option("start.try").why_not == f"{hero} has no key"
    option = table.answer("start.key").option("start.try")
    assert (option.label, option.risk, option.why_not) == (f"Try, {hero}", "a scolding", "")
    assert table.answer("start.try").option("start.try") is None


def test_a_choice_that_was_given_up_is_neither_used_nor_paid_for(play):
    body = menu("", 'once = true, cost = 5, check = { skill = "athletics" }')
    table = play(body, dice={"gloom/1": "3"}, changes={"danny": {"chits": 0, "cents": 5}})
    assert "start.try" in table.answer("start.try").offered
    assert table.person("danny").cents == 5


def test_no_pace_is_offered_that_would_outlast_free_time(play):
    table = play(task('skill = "athletics", care = true', "minutes = 30"))
    table.reloading, table.state.free_until = False, table.state.clock + timedelta(minutes=45)
    assert table.answer("how:start.try").offered == ["who:danny", "tempo:careful", "back"]
