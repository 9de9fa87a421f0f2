"""What The Flea's Treasure promises. docs/measurements.md has figures from far more runs."""

from itertools import product

import pytest

from newsies_solo.gm.creation.choose_pack import ready_made_pack
from newsies_solo.gm.game import Game, first_state, walked_out
from newsies_solo.gm.model.events import ClueShown, Narrated
from newsies_solo.gm.start_at import start_at
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.playtest.playthrough import play_through
from newsies_solo.playtest.simulation import Simulation, simulate
from newsies_solo.rules.dice import Roll
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.world.new_paris import new_paris
from tests.adventures.findings import findings

HEROES = list(new_paris().heroes)
MET_BELOW = "flea_poisons flea_potion flea_guardian sewer_alligator giant_spider sewer_cells"
NEEDED = ("door", "mark", "knob")


@pytest.fixture(scope="module")
def flea():
    return SHIPPED.scenario("fleas_treasure")


def started(scenario, pack, settings, seed=1, scene=None, dice=None):
    state = first_state(scenario, pack, seed)
    start_at(state, scenario, scene, settings, SHIPPED)
    return Game(scenario, state, saved=False, dice=dice)


def played(game, route="patient", until=lambda _: False):
    bot, events = CarefulBot(game.scenario, route), list(game.opening)
    bot.sit_down(1)
    while game.prompt and not until(game):
        events += game.answer(bot.answer(game, game.prompt))
    return events


def story_of(events):
    return " ".join(one.text for one in events if isinstance(one, Narrated))


def test_it_is_big_enough(flea):
    found = findings(flea.id)
    assert found.words >= 12_000
    assert found.endings >= 5


@pytest.mark.parametrize("hero", HEROES)
@pytest.mark.parametrize("alone", [False, True])
def test_random_play_always_reaches_an_ending(flea, hero, alone):
    plan = Simulation(10, hero=hero, alone=alone, seed=100 * HEROES.index(hero))
    for trial in simulate(flea, plan, jobs=1):
        assert (trial.error, trial.slips, bool(trial.ending)) == ("", frozenset(), True), trial.seed


@pytest.mark.parametrize(("hero", "route"), list(product(HEROES, ["patient", "bold"])))
def test_every_hero_can_win_on_each_route_even_alone(flea, hero, route):
    assert any(
        play_through(CarefulBot(flea, route), hero, seed, alone=True).won for seed in range(9)
    )


def test_the_mystery_is_solved_though_every_die_shows_a_one(flea):
    class Ones:
        def roll(self, pool, _):
            return Roll(pool, (1,) * len(pool))

    game = started(flea, ["anne"], {}, dice=Ones())
    game.state.pack[0].cents = 1000  # Such dice would never earn the rent.
    played(game)
    inquiries = game.state.progress[flea.id].case.inquiries
    assert all(inquiries[name].concluded == inquiries[name].answer for name in NEEDED)
    assert not any(inquiries[name].ruled_out for name in NEEDED)


def test_a_second_run_has_another_solution(flea):
    cases = [started(flea, ["mary"], {}, seed).state.progress[flea.id].case for seed in range(200)]
    solutions = {tuple(case.inquiries[name].answer for name in NEEDED) for case in cases}
    assert len(solutions) == 27


@pytest.mark.parametrize("rumor", MET_BELOW.split())
def test_each_truth_of_a_rumor_makes_a_different_story(flea, rumor):
    stories = {
        story_of(
            played(started(flea, ready_made_pack(flea.world, "mary"), {f"rumor.{rumor}": truth}))
        )
        for truth in ("true", "half", "false")
    }
    assert len(stories) == 3


def test_so_does_each_truth_about_the_seven_newsboys(flea):
    openings = {
        story_of(started(flea, ["mary"], {"rumor.sewer_players": truth}, scene="players").opening)
        for truth in ("true", "half", "false")
    }
    assert len(openings) == 3


def test_it_remembers_every_ending_of_the_hidden_prince(flea):
    def story(ending):
        settings = {"ending.hidden_prince": ending} if ending else {}
        return story_of(played(started(flea, ["danny"], settings), "bold"))

    prince = SHIPPED.scenario("hidden_prince")
    stories = [story(name) for name, one in prince.endings.items() if not one.final]
    assert len({story(""), *stories}) == len(stories) + 1


def test_it_is_a_lifes_winter_adventure_and_shares_the_citys_rumors(flea):
    streets = SHIPPED.scenario("streets")
    game = started(
        streets, ready_made_pack(flea.world, "fred"), {"time": "1900-12-18T05:00"}, scene="street"
    )
    played(game, until=lambda one: one.current.id == flea.id)
    city, own = (game.state.progress[name].rumors for name in ("streets", flea.id))
    assert (str(game.state.today), own) == ("1900-12-19", {name: city[name] for name in own})
    events = played(game, until=lambda one: flea.id in one.state.life.endings)
    assert flea.endings[game.state.life.endings[flea.id]].won
    assert any(isinstance(one, ClueShown) for one in events)


def test_a_pack_that_walks_out_of_it_is_not_offered_last_falls_adventure(flea):
    game, streets = (
        started(flea, ready_made_pack(flea.world, "fred"), {}),
        SHIPPED.scenario("streets"),
    )
    played(game)
    state = walked_out(game.state, streets)
    life = Game(streets, state, saved=False)
    assert "three thousand dollars" in story_of(life.opening)
    state.clock = state.clock.replace(year=1901, month=10, day=30)
    assert not life.holds(SHIPPED.scenario("hidden_prince").manifest.offer.when)


def test_a_rich_pack_that_loses_can_still_pay_out_of_its_savings():
    streets = SHIPPED.scenario("streets")
    state = first_state(streets, ["mary"], 1)
    state.life.endings["fleas_treasure"], state.pack[0].at_bank = "beaten", 25_000
    life = Game(streets, state, saved=False)
    for answer in ("two_hundred_put_by.draw", "back", "draw:25000", "back"):
        life.answer(answer)
    life.answer("two_hundred_put_by.pay")
    assert (state.pack[0].cents, life.prompt.id) == (5_000 + 210, "story:street")
