"""Picking a choice rolls it. Danny's Athletics is 3wd, Mary's 2wd+1d and Fred's 4d."""

import pytest

from newsies_solo.gm.model.events import MoneyChanged, Rolled
from newsies_solo.gm.model.prompts import Refused, Topic
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.explorer import ExplorerBot
from newsies_solo.playtest.playthrough import play_through
from newsies_solo.rules.harm import HealthState, Injury
from tests.gm.checks.test_checks import BROKE, task
from tests.gm.fight.fights import fight
from tests.support import make_scenario

CLIMB = task('skill = "athletics", tn = 12')
FEAT = 'skill = "athletics", tn = 18, cool = true'


def test_picking_rolls_with_the_child_and_the_help_that_were_named(play):
    table = play(task('skill = "athletics", tn = 12, helpers = 1'), "danny fred")
    trial = table.option("start.try").trial
    (rolled,) = table.answer("start.try").of(Rolled)
    assert (rolled.throw.who.name, len(rolled.helpers)) == (trial.who, trial.helpers) == ("Fred", 1)


def test_asking_how_names_the_choice_and_changes_nothing(play):
    table = play(CLIMB, "danny fred")
    before, menu = table.game.digest(), table.prompt
    asked = table.answer("how:start.try").prompt
    assert (asked.id, asked.question) == ("approach:start.try", "Try. Who tries?")
    assert (table.game.digest(), table.answer("back").prompt) == (before, menu)


@pytest.mark.parametrize("keys", ["", ", helpers = 2", ", everyone = true", ", cool = true"])
def test_a_child_alone_has_no_other_ways(play, keys):
    table = play(task(f'skill = "athletics"{keys}'), ask_who=True)
    with pytest.raises(Refused):
        table.answer("how:start.try")
    assert table.answer("start.try").story == ["success Danny"]


def test_a_setting_brings_the_question_back(play):
    table = play(CLIMB, "danny fred", ask_who=True)
    assert table.answer("start.try").offered == ["who:fred", "who:danny", "back"]


def test_the_menu_says_that_the_pace_may_be_changed(play):
    option = play(task('skill = "athletics", hurry = true', "minutes = 9")).option("start.try")
    assert (option.note, option.has_ways) == ("can be rushed", True)


@pytest.mark.parametrize(
    ("keys", "favor", "tn"), [("", "something_cool", 12), (", heroic = true", "hero", 10)]
)
def test_the_best_favor_stands_under_its_choice(play, keys, favor, tn):
    table = play(task(FEAT + keys))
    (line,) = [option for option in table.prompt.options if option.under == "start.try"]
    assert (line.id, line.chits, line.trial.tn) == (f"{favor}:start.try", 1, tn)
    assert table.answer(line.id).of(Rolled)[0].tn == tn
    assert (table.story, table.person("danny").chits) == (["success Danny"], 5)


def test_a_favor_that_is_beaten_is_not_among_the_other_ways_either(play):
    table = play(task(f"{FEAT}, heroic = true")).answer("how:start.try")
    assert table.offered == ["who:danny", "hero", "back"]


@pytest.mark.parametrize(
    ("check", "changes"),
    [
        (FEAT, BROKE),
        ('skill = "athletics", tn = 12, cool = true', None),
        ('skill = "swimming", tn = 18, cool = true, calm_water = true', None),
    ],
)
def test_no_favor_stands_there_unless_it_can_be_paid_for_and_helps(play, check, changes):
    assert not any(one.under for one in play(task(check), changes=changes).prompt.options)


def test_a_stunt_has_its_favor_too(play):
    table = play(fight(keys=f'stunts = {{ id = "trick", label = "T", check = {{ {FEAT} }} }}'))
    assert table.answer("something_cool:start.trick").of(Rolled)[0].tn == 12


@pytest.mark.parametrize("answers", [["something_cool:danny"], ["something_cool", "who:danny"]])
def test_a_check_that_was_not_chosen_asks_only_about_its_favor(play, answers):
    table = play(f'[scenes.start]\ngoto = "rest"\ncheck = {{ {FEAT} }}')
    assert table.offered == ["who:danny", "something_cool:danny"]
    assert table.answer(*answers).of(Rolled)[0].tn == 12


def twins(play, body, **dannys):
    """Mary has Danny's dice."""
    sheet = play(body).person("danny").sheet
    return play(body, "danny mary", changes={"danny": dannys, "mary": {"sheet": sheet}})


def with_an_edge(by, keys="", more=""):
    edge = f"""modifiers = {{ name = "edge", by = {by}, when = "actor.name == 'Danny'" }}"""
    return task(f'skill = "athletics", tn = 9, {edge}{keys}', more)


@pytest.mark.parametrize(("edge", "asks"), [(0, False), (1, True), (4, False)])
def test_it_asks_if_one_nearly_as_good_could_mend_a_failure(play, edge, asks):
    table = twins(play, with_an_edge(edge, ", emergency = true"), chits=0)
    assert table.option("start.try").trial.who == ("you" if edge else "Mary")
    assert ("no chits to mend" in table.answer("start.try").prompt.question) is asks


@pytest.mark.parametrize("harm", ['accident = "fall", feet = 10', "minutes = 1"])
def test_it_asks_before_risking_one_who_is_hurt(play, harm):
    body = with_an_edge(6, more=f"also = {{ {harm} }}")
    table = twins(play, body, condition=HealthState(injury=Injury.HURT))
    assert ("You are Hurt" in table.answer("start.try").prompt.question) is ("accident" in harm)


def test_it_asks_before_paying_for_what_another_could_try_for_nothing(play):
    edge = """modifiers = { name = "edge", by = 1, when = "actor.name == 'Mary'" }"""
    body = task(f'skill = "languages", language = "french", {edge}')
    changes = {"mary": {"does_not_speak": ["french"]}}
    changes["danny"] = {"sheet": play(body, "mary").person("mary").sheet}
    prompt = play(body, "danny mary", changes=changes).answer("start.try").prompt
    assert prompt.topic is Topic.APPROACH
    assert prompt.question == "Try. It would cost Mary 1 chit. Who tries?"


@pytest.mark.parametrize("answers", [["something_cool:start.try"], ["how:start.try", ""]])
def test_the_ledger_names_the_choice_however_it_was_picked(play, answers):
    direct = play(task(FEAT, "cost = 5")).answer("start.try").of(MoneyChanged)
    assert play(task(FEAT, "cost = 5")).answer(*answers).of(MoneyChanged) == direct != []


@pytest.mark.parametrize("kind", [Bot, ExplorerBot])
def test_bots_sometimes_ask_how_and_buy_a_favor_first(kind):
    bot, answers = kind(make_scenario(task(FEAT, 'end = "done"'))), set()
    for seed in range(30):
        run = play_through(bot, "danny", seed, witness=lambda *step: answers.add(step[2]))
        assert (run.error, list(run.calibration.faults())) == ("", [])
    assert {"start.try", "how:start.try", "something_cool:start.try"} <= answers
