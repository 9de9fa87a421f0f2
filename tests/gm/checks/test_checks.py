"""Story checks. Danny's Athletics is 3wd, Mary's 2wd+1d and Fred's 4d."""

from fractions import Fraction
from itertools import product

import pytest

from newsies_solo.gm.model.events import Rolled
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.prompts import Refused, Topic
from tests.support import Table, make_scenario

BROKE = {"danny": {"chits": 0}}


def task(check, more=""):
    outcomes = ("success", "failure", "spectacular", "fumble", "tie")
    return f"""
        [cast.porter]
        name = "the porter"
        [scenes.start]
        [[scenes.start.choices]]
        id = "wait"
        label = "Wait"
        minutes = 7
        [[scenes.start.choices]]
        id = "try"
        label = "Try"
        check = {{ {check} }}
        {more}
    """ + "\n".join(f'{name} = {{ text = "{name} {{actor.name}}" }}' for name in outcomes)


def tried(table, *answers):
    """Tries, and keeps the chits."""
    table.attempt("start.try", *answers)
    while table.prompt.topic is Topic.FAVOR:
        table.answer("keep")
    return table


@pytest.mark.parametrize(
    ("tn", "faces", "result"),
    [
        (10, "334", "success"),
        (10, "333", "failure"),
        (12, "122", "failure"),
        (12, "112", "fumble"),
        (2, "111", "fumble"),
        (7, "554", "success"),
        (7, "555", "spectacular"),
        (30, "666", "spectacular"),
    ],
)
def test_each_result_has_its_beat(play, tn, faces, result):
    table = tried(play(task(f'skill = "athletics", tn = {tn}'), dice=[faces]))
    assert table.story == [f"{result} Danny"]


@pytest.mark.parametrize(("faces", "told"), [("666", "yes"), ("111", "no")])
def test_special_results_fall_back_on_the_plain_ones(play, faces, told):
    body = """[scenes.start]
        check = { skill = "athletics", secret = true }
        success = { text = "yes" }
        failure = { text = "no" }
        goto = "rest"
    """
    assert play(body, dice=[faces]).story == [told]


def test_the_menu_shows_the_best_odds_and_the_player_picks_who_tries(play):
    table = play(task('skill = "athletics", tn = 12'), "danny fred")
    wins = sum(sum(faces) >= 12 for faces in product(range(1, 7), repeat=4))
    option = table.option("start.try")
    assert (option.trial.who, option.odds.passing) == ("Fred", wins / 6**4)
    assert table.answer("how:start.try").offered == ["who:fred", "who:danny", "back"]
    assert table.answer("back").of(Rolled) == []
    assert tried(table, "who:danny").story == ["success Danny"]


def test_modifiers_are_asked_of_whoever_rolls(play):
    bonus = """{ name = "hammer", by = 3, when = "'hammer' in actor.carries" }"""
    table = play(task(f'skill = "academics", tn = 30, modifiers = {bonus}'), "danny fred")
    tried(table, "who:danny")
    tried(table, "who:fred")
    assert [rolled.throw.total for rolled in table.of(Rolled)] == [16, 8 + 3]


@pytest.mark.parametrize(
    ("ours", "theirs", "result", "chits"),
    [
        ("445", "444", "success", 7),
        ("444", "444", "tie", 6),
        ("443", "444", "failure", 5),
        ("112", "111", "success", 7),
        ("666", "665", "spectacular", 7),
    ],
)
def test_a_competition_is_won_by_the_higher_total(play, ours, theirs, result, chits):
    check = 'skill = "athletics", against = "porter", competition = true'
    table = tried(play(task(check), dice={"rival": theirs, "try/1": ours}))
    assert (table.story, table.person("danny").chits) == ([f"{result} Danny"], chits)


@pytest.mark.parametrize(
    ("helper", "result"), [("43", "success"), ("42", "failure"), ("11", "fumble")]
)
def test_a_helper_adds_half_rounded_up(play, helper, result):
    check = 'skill = "strength", tn = 16, helpers = 1'
    table = play(task(check), "danny mary", dice={"helper/0": helper})
    assert tried(table, "who:danny").story == [f"{result} Danny"]


def test_help_can_be_declined(play):
    table = play(task('skill = "strength", helpers = 1'), "danny mary")
    assert tried(table, "help", "who:danny").of(Rolled)[0].helpers == ()


def test_when_everyone_rolls_the_worst_counts_and_is_the_actor(play):
    table = play(task('skill = "athletics", everyone = true'), "danny mary", dice=["4", "2"])
    assert tried(table).story == ["failure Mary"]


def test_no_chits_are_asked_for_once_everyone_has_failed_anyway(play):
    table = play(task('skill = "athletics", everyone = true'), "danny mary", dice=["2", "2"])
    assert table.answer("start.try", "keep").prompt.topic is Topic.STORY


@pytest.mark.parametrize(("by", "actor"), [("", "Danny"), (', by = "porter"', "the porter")])
def test_a_secret_roll_shows_no_odds_and_asks_nothing(play, by, actor):
    check = f'skill = "athletics", secret = true{by}'
    table = play(task(check), dice=["2"], always_ask=True, own_dice=True)
    assert table.option("start.try").odds is None
    assert table.answer("start.try").story == [f"failure {actor}"]
    assert [rolled.secret for rolled in table.of(Rolled)] == [True]


FRENCH = 'skill = "languages", language = "french"'


def test_only_those_good_at_languages_may_take_the_test(play):
    assert "good at Languages" in play(task(FRENCH)).option("start.try").why_not


def test_a_language_is_tested_again_for_a_chit_and_then_known(play):
    table = tried(play(task(FRENCH), "mary", dice=["2223", "3"]))
    assert table.option("start.try").chits == 1
    tried(tried(table))
    assert table.story == ["failure Mary", "success Mary", "success Mary"]
    assert (len(table.of(Rolled)), table.person("mary").chits) == (2, 7)


def test_a_scene_takes_no_chit_for_a_second_test_without_asking(play):
    body = f'[scenes.start]\ngoto = "rest"\ncheck = {{ {FRENCH} }}\nfailure = {{ text = "no" }}'
    table = play(body, "mary", changes={"mary": {"does_not_speak": ["french"]}})
    assert (table.story, table.person("mary").chits) == (["no"], 8)


@pytest.mark.parametrize(
    ("tempo", "tn", "time"),
    [
        ("rushed", 20, "10:15"),
        ("brisk", 11, "10:20"),
        ("careful", 9, "10:40"),
        ("slow", 5, "11:30"),
    ],
)
def test_tempo_trades_time_for_the_target(play, tempo, tn, time):
    table = play(task('skill = "athletics", care = true, hurry = true', "minutes = 30"))
    tried(table, f"tempo:{tempo}", "who:danny")
    assert (table.of(Rolled)[0].tn, table.time) == (tn, time)


@pytest.mark.parametrize(("favor", "tn"), [("something_cool", 12), ("hero", 10)])
def test_a_chit_lowers_a_feats_target(play, favor, tn):
    table = play(task('skill = "athletics", tn = 18, cool = true, heroic = true'))
    table.attempt("start.try", favor, "back")
    assert table.person("danny").chits == 6
    tried(table, favor, "who:danny")
    assert (table.of(Rolled)[0].tn, table.person("danny").chits) == (tn, 5)


def test_the_second_try_is_free_and_later_ones_cost_a_chit(play):
    table = play(task('skill = "athletics", tn = 13'), changes={"danny": {"chits": 1}})
    assert [tried(table).person("danny").chits for _ in range(3)] == [1, 1, 0]
    assert table.option("start.try").why_not == "another try takes a chit"


def test_sweet_tongue_gets_harder(play):
    table = play(task('skill = "sweet_tongue", tn = 13'))
    assert [tried(table).of(Rolled)[-1].tn for _ in range(3)] == [13, 14, 15]


@pytest.mark.parametrize(
    ("check", "again"),
    [
        ('skill = "stealth", tn = 13', False),
        ('skill = "stealth", tn = 13, retry = "allowed"', True),
        ('skill = "athletics", tn = 13, retry = "never"', False),
        ('skill = "locks", tn = 13', True),
        ('skill = "locks", tn = 20', False),
        ('skill = "locks", tn = 20, retry = "fresh"', True),
    ],
)
def test_some_failures_are_final(play, check, again):
    assert ("start.try" in tried(play(task(check))).offered) is again


def test_a_fumble_ruins_the_tools_and_makeshifts_are_harder(play):
    check = 'skill = "locks", tools = "lockpicks", retry = "fresh"'
    table = play(task(check), dice=["1"], changes={"danny": {"items": ["lockpicks"]}})
    assert table.option("start.try").trial.tn == 10
    assert tried(table).option("start.try").trial.tn == 14


def test_calm_water_needs_no_roll(play):
    table = tried(play(task('skill = "swimming", tn = 30, calm_water = true')))
    assert (table.story, table.of(Rolled)) == (["success Danny"], [])


@pytest.mark.parametrize(
    ("die", "story", "chits", "time"),
    [
        ("1", ["failure Danny"], 0, "10:00"),
        ("2", ["success Danny"], 1, "10:00"),
        ("3", [], 0, "10:05"),
        ("4", ["success Danny"], 0, "10:00"),
    ],
)
def test_a_child_with_no_chits_rolls_on_the_table_first(play, die, story, chits, time):
    table = tried(play(task('skill = "athletics", tn = 12'), dice=[die], changes=BROKE))
    assert (table.story, table.person("danny").chits, table.time) == (story, chits, time)


def test_the_angel_smiles_once_a_day(play):
    check = 'skill = "theater", tn = 30, retry = "fresh"'
    table = tried(tried(play(task(check), dice={"gloom/?": "2"}, changes=BROKE)))
    assert table.happened(StoryIncident.ANGEL_SMILES) == ["Danny"]


def test_a_check_that_was_not_chosen_brings_no_gloom(play):
    body = '[scenes.start]\ngoto = "rest"\ncheck = { skill = "athletics" }'
    assert list(play(body, changes=BROKE).dice.rolled) == [("story/start/1", (1, 1, 1))]


def test_a_detour_never_rolls_again(play):
    def first_roll(seed, *detour):
        table = play(task('skill = "athletics"'), seed=seed).answer(*detour)
        return tried(table).of(Rolled)[0].throw.roll

    rolls = [first_roll(seed) for seed in range(4)]
    assert rolls == [first_roll(seed, "start.wait", "chits", "back") for seed in range(4)]
    assert len(set(rolls)) > 1


def test_the_player_may_roll_their_own_dice(play):
    table = play(task('skill = "athletics", against = "porter"'), own_dice=True)
    assert table.answer("start.try").prompt.question == "Roll 3wd for your Athletics."
    for wrong in ("12", "127", "abc"):
        with pytest.raises(Refused):
            table.answer(wrong)
    table.answer("6 5 4", "start.try", "")
    assert [one.throw.roll.faces for one in table.of(Rolled)] == [(6, 5, 4), (4, 4, 4)]


@pytest.mark.parametrize(
    ("check", "pack", "sizes"),
    [
        ('skill = "strength", tn = 8, modifiers = { name = "luck", by = 1 }', "mary", [2]),
        ('skill = "strength", tn = 9, helpers = 1, who = "hero"', "mary billy", [2, 2]),
        ('skill = "strength", tn = 6, everyone = true', "mary billy", [2, 2]),
    ],
)
def test_the_odds_shown_are_the_share_of_all_rolls_that_pass(check, pack, sizes):
    scenario, passes = make_scenario(task(check)), 0
    every = list(product(*[product("123456", repeat=size) for size in sizes]))
    for rolls in every:
        table = Table(scenario, pack, dice=["".join(faces) for faces in rolls], saved=False)
        shown = table.option("start.try").odds
        table.answer("start.try")
        passes += all(rolled.outcome.passed for rolled in table.of(Rolled))
    assert shown.success + shown.spectacular == Fraction(passes, len(every))


def test_a_failure_that_left_the_scene_cannot_strand_a_pack_that_comes_back(play):
    body = """[scenes]
        start.choices = { id = "sneak", label = "S", check = { skill = "stealth" }, goto = "out" }
        out.goto = "start"
    """
    table = play(body, dice={"sneak/*": "2"}).answer("start.sneak", "keep")
    assert "start.sneak" in table.offered
