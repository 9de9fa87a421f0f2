"""How the careful and greedy bots choose, and what they buy."""

import json

import pytest

from newsies_solo.gm.game import Game
from newsies_solo.gm.model.events import FavorBought
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.playtest.greedy import GreedyBot
from newsies_solo.playtest.playthrough import play_through
from newsies_solo.playtest.simulation import Simulation
from newsies_solo.playtest.spending import Habit
from newsies_solo.playtest.stakes import MATTERS, StoryStakes
from tests.samples import cli
from tests.support import make_scenario, write_scenario

LOSING = '[endings.lost]\ntitle = "Lost"\nwon = false\n'


def roll(scene, name, tn, rest, how=""):
    check = f'{{ skill = "athletics", tn = {tn}, who = "hero"{how} }}'
    return f'[[scenes.{scene}.choices]]\nid = "{name}"\nlabel = "Try"\ncheck = {check}\n{rest}\n'


DECIDES = 'success.end = "done"\nfailure.end = "lost"'
TRIFLE_THEN_CRISIS = (
    roll("start", "trifle", 14, 'goto = "crisis"') + roll("crisis", "leap", 14, DECIDES) + LOSING
)


def answers(bot, seeds=20, hero="danny", alone=True):
    """Each with the path of the check that it was about, over all the runs."""
    given = []

    def witness(game, prompt, answer, events):
        if prompt:
            given.append((prompt.about, answer, any(type(one) is FavorBought for one in events)))

    for seed in range(seeds):
        assert play_through(bot, hero, seed, alone=alone, witness=witness).error == ""
    return given


def picks(bot, **how):
    return {answer for _, answer, _ in answers(bot, **how)}


@pytest.mark.parametrize(
    ("habit", "mended"),
    [("save", {"crisis.leap"}), ("spend", {"start.trifle", "crisis.leap"}), ("never", set())],
)
def test_each_habit_mends_its_own_rolls(habit, mended):
    bot = CarefulBot(make_scenario(TRIFLE_THEN_CRISIS), habit=Habit(habit))
    assert {about for about, _, bought in answers(bot) if bought} == mended


def test_a_saver_spends_freely_when_nothing_is_left_to_save_for():
    bot = CarefulBot(make_scenario(roll("start", "trifle", 14, 'end = "done"')))
    assert any(bought for _, _, bought in answers(bot))


def test_a_roll_matters_by_where_it_leads_and_what_it_leaves():
    body = "[variables]\nproof = false\nsmudge = false\n"
    body += roll("start", "proof", 10, 'success.set = { proof = true }\ngoto = "court"')
    body += roll("start", "smudge", 10, 'failure.set = { smudge = true }\ngoto = "court"')
    body += roll("start", "fatal", 10, 'success.goto = "court"\nfailure.end = "lost"')
    body += roll("start", "again", 10, 'success.goto = "court"', ', retry = "fresh"')
    body += '[scenes.court]\ntext = "[if smudge] Tut. [end]"\nend = "lost"\n'
    body += 'branches = [{ when = "proof", end = "done" }]\n' + LOSING
    stakes = StoryStakes(make_scenario(body), living_on=False)
    at_stake = {
        name: stakes.of("start", f"start.{name}").at_stake
        for name in ("proof", "smudge", "fatal", "again")
    }
    assert at_stake["fatal"] > at_stake["proof"] >= MATTERS > at_stake["smudge"]
    assert at_stake["again"] < at_stake["fatal"] / 2


@pytest.mark.parametrize("habit", Habit)
def test_every_habit_pays_a_near_miss_on_a_roll_that_matters(habit):
    price = '\nnear_miss = [{ label = "Wait", within = 5, minutes = 30 }]'
    scenario = make_scenario(roll("start", "leap", 14, DECIDES + price) + LOSING)
    assert "near_miss:0" in picks(CarefulBot(scenario, habit=habit))


def test_only_the_greedy_bot_pays_dearly_for_a_trifle():
    price = 'end = "done"\nnear_miss = [{ label = "Fall", within = 5, rob = "shoes" }]'
    scenario = make_scenario(roll("start", "trifle", 14, price))
    assert "near_miss:0" in picks(GreedyBot(scenario)) - picks(CarefulBot(scenario))


@pytest.mark.parametrize("chosen", [True, False])
@pytest.mark.parametrize("habit", Habit)
def test_a_favor_is_bought_before_a_hopeless_roll(habit, chosen):
    body = roll("start", "leap", 25, DECIDES, ", heroic = true")
    if not chosen:
        body = "[scenes.start]\n" + body[body.index("check") :]
    first, *_ = answers(CarefulBot(make_scenario(body + LOSING), habit=habit), seeds=1)
    assert first[2] == (habit is not Habit.NEVER)


@pytest.mark.parametrize(("habit", "chits"), [("save", 6), ("spend", 0)])
def test_friends_share_before_a_big_roll(habit, chits):
    scenario = make_scenario(roll("start", "leap", 14, DECIDES) + LOSING)
    game = Game.start(scenario, ["danny", "mary", "fred"], seed=1)
    bot = CarefulBot(scenario, habit=Habit(habit))
    for child, held in zip(game.state.pack, (0, 8, 8), strict=True):
        child.chits = held
    while (answer := bot.answer(game, game.prompt)) != "start.leap":
        game.answer(answer)
    assert game.state.pack[0].chits == chits


@pytest.mark.parametrize(("first_tn", "taken"), [(10, "start.first"), (19, "start.second")])
def test_a_route_gives_way_to_much_better_odds(first_tn, taken):
    body = '[routes]\nonly = ["start.first", "start.second"]\n'
    for name, tn in (("first", first_tn), ("second", 10), ("unlisted", 3)):
        body += roll("start", name, tn, DECIDES)
    bot = CarefulBot(make_scenario(body + LOSING), habit=Habit.NEVER)
    assert picks(bot, seeds=3) - {"keep"} == {taken}


def test_with_no_route_the_careful_bot_takes_a_risk_before_a_mean_deed():
    body = roll("start", "try", 14, 'end = "done"')
    body += (
        '[[scenes.start.choices]]\nid = "rat"\nlabel = "Rat"\nend = "done"\nchits = "stealing"\n'
    )
    assert "start.rat" not in picks(CarefulBot(make_scenario(body)))


def test_the_greedy_bot_takes_the_top_percentage_and_gets_out_of_loops():
    body = '[routes]\nonly = "start.hard"\n'
    body += roll("start", "hard", 14, 'goto = "hall"') + roll("start", "easy", 3, 'goto = "hall"')
    body += """[scenes.hall]
choices = [
    { id = "quit", label = "Quit", end = "lost" },
    { id = "pace", label = "Pace", minutes = 1 },
    { id = "on", label = "On", end = "done" },
]
"""
    given = answers(GreedyBot(make_scenario(body + LOSING)), seeds=1)
    assert [answer for _, answer, _ in given] == ["start.easy", "hall.pace", "hall.on"]


def test_chits_and_rolls_are_counted_apart_from_the_reward(tmp_path):
    body = """[scenes.start]
chits = "winning_a_competition"
check = { skill = "athletics", tn = 1, who = "hero" }
goto = "second"
[scenes.second]
check = { skill = "athletics", tn = 1, who = "friend" }
end = "paid"
[endings.paid]
title = "Paid"
won = true
reward = "2d"
"""
    folder = write_scenario(tmp_path / "s", body)
    words = ("simulate", folder, "--chits", "never", "--hero", "danny", "--runs", 5, "--jobs", 1)
    found = json.loads(cli(*words, "--json").out)
    other = make_scenario(TRIFLE_THEN_CRISIS)
    start = sum(one.chits for one in Game.start(other, GreedyBot(other).pack("danny")).state.pack)
    chits = [found[f"median_chits_{name}"] for name in ("at_start", "earned", "left")]
    assert chits == [start, 1, start + 1]
    assert found["hero_share_of_rolls"] == 0.5
    assert f"{start} at the start, 1 earned" in cli(*words).out


def test_a_habit_is_replayed_and_is_only_the_careful_bots(errand):
    assert "--chits never" in Simulation(bot="careful", chits="never").replay_command("s", 3)
    assert "--bot careful" in cli("simulate", errand, "--bot", "greedy", "--chits", "save").err
