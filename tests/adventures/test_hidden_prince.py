"""What The Hidden Prince promises. docs/measurements.md has the same figures from far more runs."""

import re
from statistics import mean, median

import pytest

from newsies_solo.gm.creation.choose_pack import ready_made_pack
from newsies_solo.gm.game import Game
from newsies_solo.gm.model.prompts import Topic
from newsies_solo.playtest.bots import Bot
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.playtest.playthrough import play_through
from newsies_solo.playtest.simulation import Simulation, simulate
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.format.checks import Check
from newsies_solo.scenario.format.walk import spots
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.world.new_paris import new_paris
from tests.adventures.findings import findings
from tests.samples import ROOT

HEROES = list(new_paris().heroes)


@pytest.fixture(scope="module")
def prince():
    return SHIPPED.scenario("hidden_prince")


@pytest.fixture(scope="module")
def source(prince):
    return "".join(file.read_text("utf-8") for file in prince.folder.glob("*.toml"))


@pytest.mark.parametrize("name", SHIPPED.folders)
def test_every_shipped_scenario_passes_a_strict_check(name):
    found = findings(name)
    assert [str(problem) for problem in found.errors + found.warnings] == []


def test_it_is_big_enough(prince):
    found = findings(prince.id)
    assert found.words >= 20_000
    assert found.choices >= 350
    assert found.endings >= 8


@pytest.mark.parametrize("hero", HEROES)
@pytest.mark.parametrize("alone", [False, True])
def test_random_play_always_reaches_an_ending(prince, hero, alone):
    plan = Simulation(12, hero=hero, alone=alone, seed=100 * HEROES.index(hero))
    for trial in simulate(prince, plan, jobs=1):
        assert (trial.error, trial.slips, bool(trial.ending)) == ("", frozenset(), True), trial.seed


def test_a_pack_of_rolled_up_heroes_always_reaches_an_ending(prince):
    bot = Bot(prince)
    for seed in range(25):
        game = Game.start(prince, seed=seed, saved=False)
        for answer in ("roll_up", "keep", "choose", *["roll_up", "keep"] * (seed % 3), "enough"):
            game.answer(answer)
        bot.sit_down(seed)
        while game.prompt:
            game.answer(bot.answer(game, game.prompt))
        assert (bool(game.ending), game.slips) == (True, []), seed


def played(prince, runs, bot="careful", **plan):
    return list(simulate(prince, Simulation(runs, bot, **plan), jobs=1))


def won(trials):
    return mean(trial.won for trial in trials)


@pytest.fixture(scope="module")
def careful(prince):
    return played(prince, 72)


# Each band allows about three standard errors. benchmarks/balance.py has the real figures.
def test_careful_play_wins_about_two_runs_in_three_by_both_third_acts(prince, careful):
    assert 0.5 <= won(careful) <= 0.85
    assert sum(trial.died for trial in careful) <= 2
    assert 0.15 <= mean(prince.acts["rescue"].start in one.scenes for one in careful) <= 0.5
    assert mean(prince.acts["escape"].start in one.scenes for one in careful) >= 0.5
    assert median(trial.story_choices for trial in careful) >= 35
    assert median(trial.words for trial in careful) >= 4000
    assert median(length for trial in careful for length in trial.fights) <= 10
    assert len(prince.routes) >= 3


def test_chits_are_a_budget_and_most_rolls_are_the_heros(careful):
    luck = [trial.scarcity for trial in careful]
    assert median(one.chits_earned / one.chits_at_start for one in luck) <= 1 / 3
    assert median(one.chits_left / one.chits_at_start for one in luck) <= 2 / 3
    assert sum(one.led_by_the_hero for one in luck) >= sum(one.checks for one in luck) / 2


def test_hoarding_chits_or_playing_the_percentages_mostly_loses(prince):
    assert won(played(prince, 30, chits="never")) <= 0.35
    assert won(played(prince, 30, "greedy")) <= 0.4


@pytest.mark.parametrize("hero", HEROES)
def test_a_hero_alone_can_win(prince, hero):
    assert any(play_through(CarefulBot(prince), hero, seed, alone=True).won for seed in range(30))


def test_the_start_is_quick(prince):
    game = Game.start(prince, seed=1)
    game.answer("")
    game.answer("")
    assert game.prompt.topic is Topic.STORY
    for _ in range(8):
        game.answer(game.prompt.default or game.prompt.open_options[0].id)
    assert "tomato_wagon" in game.state.progress[prince.id].visits


def test_hanss_roll_and_the_rumors_are_secret(prince):
    game = Game.start(prince, ready_made_pack(prince.world, "anne"), seed=1)
    secrets = [one for one in game.opening + game.answer("") if getattr(one, "secret", False)]
    assert sum("Rumor" in getattr(one, "purpose", "") for one in secrets) == len(prince.rumors)
    assert (secrets[-1].throw.who.name, secrets[-1].throw.trait, secrets[-1].tn) == (
        "Hans",
        "Theater",
        11,
    )


def test_every_skill_and_every_thing_is_of_use(prince, source):
    values = [spot.value for part in prince.files.values() for spot in spots(part)]
    rolled = {one.skill for one in values if isinstance(one, Check) and not one.by}
    assert set(Skill) - rolled == set()
    things = {item for row in new_paris().stuff for item in row}
    assert things - set(re.findall(r"'(\w+)' (?:not )?in [\w.]*(?:items|carries)", source)) == set()


def test_every_menu_has_a_clue_every_act_its_luck_and_every_fight_its_stunts(prince):
    assert [
        name for name, menu in prince.menus.items() if menu and not prince.scenes[name].clue
    ] == []
    assert all(act.nice and act.helpful and act.found for act in prince.acts.values())
    assert all(scene.fight.stunts for scene in prince.scenes.values() if scene.fight)


def test_alberts_trust_never_follows_a_roll(prince):
    outcomes = {"success", "failure", "spectacular", "fumble", "tie"}
    changes = [
        spot.path
        for part in prince.files.values()
        for spot in spots(part)
        if spot.key in ("add", "set") and "trust" in spot.value
    ]
    assert changes
    assert [path for path in changes if outcomes & set(path)] == []


def test_the_engine_knows_no_adventure():
    sources = [*ROOT.glob("newsies_solo/**/*.py"), *ROOT.glob("newsies_solo/**/*.toml")]
    assert [
        file.name for file in sources if re.search(r"Albert|Hans\b", file.read_text("utf-8"))
    ] == []


def test_it_uses_no_house_rule_and_leaves_no_trace_of_one(prince):
    def witness(game, prompt, *_):
        assert "case" not in game.state.progress[prince.id].model_dump(exclude_defaults=True)
        assert prompt is None or prompt.topic not in (Topic.CASE, Topic.WILLS)

    assert not prince.house_rules
    trial = play_through(CarefulBot(prince, "wit"), "mary", 7, witness=witness)
    assert (trial.error, bool(trial.ending)) == ("", True)
