import pytest

from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.run.launch import NewGame
from newsies_solo.run.passage import PASSAGE, last_passage
from newsies_solo.run.tips import tip_on_keys
from newsies_solo.scenario.loading.library import load_scenario
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording.entries import Kind, entry
from newsies_solo.wording.lines import line, stock


@pytest.mark.parametrize(("front_end", "key"), [("app", "Press →"), ("plain", "Type how")])
def test_tips_come_one_at_a_time_and_name_the_right_keys(tmp_path, front_end, key):
    scenario, profile = load_scenario("hidden_prince"), Profile(tmp_path)
    run = NewGame(scenario, hero="mary", seed=100).start(RunStore(tmp_path), profile)
    bot, given = CarefulBot(scenario), []
    while run.prompt and run.decisions < 25:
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
