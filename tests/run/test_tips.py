import pytest

from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.run.launch import NewGame
from newsies_solo.run.passage import PASSAGE, last_passage
from newsies_solo.run.tips import tip_on_keys, tips_for
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording.entries import Kind, entry
from newsies_solo.wording.lines import line, stock
from newsies_solo.wording.options import details
from tests.support import Table, make_scenario


@pytest.mark.parametrize(("front_end", "key"), [("app", "Press →"), ("plain", "Type how")])
def test_tips_come_one_at_a_time_and_name_the_right_keys(tmp_path, front_end, key):
    scenario, profile = SHIPPED.scenario("hidden_prince"), Profile(tmp_path)
    run = NewGame(scenario, hero="mary", seed=100).start(RunStore(tmp_path), profile)
    bot, given = CarefulBot(scenario), []
    while run.prompt and run.decisions < 40:
        told = run.answer(bot.answer(run.game, run.prompt))
        told += tip_on_keys(told, run.prompt, profile, front_end)
        tips = [one.text for one in told if one.kind is Kind.TIP]
        assert len(tips) <= 1
        given += tips
    run.close()
    assert len(set(given)) == len(given) > 3
    assert any(key in tip for tip in given)


def test_tips_are_short():
    assert max(len(line(name, 0)) for name in stock() if name.startswith("tip_")) <= 140


def test_folded_dice_do_not_push_their_sentence_out_of_the_passage_that_is_kept():
    turn = [entry(Kind.TURN, "A blow."), *[entry(Kind.FOLDED_DICE, "3")] * PASSAGE]
    assert last_passage(turn) == turn


def test_a_long_shot_that_only_the_hero_may_try_is_explained():
    body = """
        [[scenes.start.choices]]
        id = "plead"
        label = "Plead"
        check = { skill = "sweet_tongue", tn = 10, who = "hero" }
    """
    prompt = Table(make_scenario(body), "fred mary").prompt
    assert "yours alone" in tips_for([], prompt, ["story"])[0].text
    assert "this one is yours alone" in [span.text for span in details(prompt.options[0])]
