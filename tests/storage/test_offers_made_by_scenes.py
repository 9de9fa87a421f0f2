"""Lives from the first release, whose city offered each adventure with scenes of its own."""

import shutil
from datetime import date
from pathlib import Path
from random import Random

import pytest

from newsies_solo.run.run import Run
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording.entries import Kind
from tests.samples import any_answer

OLD = Path(__file__).parent / "fixtures" / "format_1_offers"


@pytest.fixture
def opened(saves):
    def open_it(name):
        shutil.copytree(OLD / name, saves / name)
        store = RunStore(saves)
        return Run.resume(store, Profile(saves), store.find(name))

    return open_it


@pytest.mark.parametrize(
    ("name", "prompt"),
    [
        ("prince_invitation", "offers"),
        ("prince_declined", "story:d_wallet"),
        ("prince_mid_check", "approach:gray_overcoat.mislead"),
        ("flea_invitation", "offers"),
        ("flea_declined", "story:w_december"),
        ("flea_middle", "story:kitchen"),
        ("two_hundred", "story:two_hundred_put_by"),
        ("telegram_waiting", "story:street"),
        ("ended_at_seventeen", None),
    ],
)
def test_each_opens_where_it_stood_with_nothing_set_aside(opened, name, prompt):
    run = opened(name)
    assert (run.prompt and run.prompt.id, run.game.state.misfits) == (prompt, [])
    assert not any("changed" in one.text for one in run.opening if one.kind is Kind.NOTICE)


@pytest.mark.parametrize(
    ("name", "adventure"), [("prince", "hidden_prince"), ("flea", "fleas_treasure")]
)
def test_an_invitation_can_still_be_taken(opened, name, adventure):
    run = opened(f"{name}_invitation")
    run.answer(f"play:{adventure}")
    assert run.game.current.id == adventure


def test_one_that_was_declined_is_not_made_again(opened):
    game = opened("prince_declined").game
    game.state.clock = game.state.clock.replace(month=10, day=30, hour=5)
    assert not game.holds(game.scenario.deadlines["offers"].when)
    del game.state.progress["streets"].chosen["a_gray_overcoat.stay"]
    assert game.holds(game.scenario.deadlines["offers"].when)


def test_the_aftermath_follows_once(opened):
    game = opened("prince_mid_check").game
    luck = Random(1)
    for _ in range(1000):
        if "hidden_prince" not in game.state.life.endings:
            game.answer(any_answer(game.prompt, luck))
    assert game.state.progress["streets"].visits["after_the_prince"] == 1


def test_the_embassy_answers_a_telegram_that_was_waiting(opened):
    game = opened("telegram_waiting").game
    assert "embassy_address" in game.state.pack[0].items
    game.state.clock = game.state.clock.replace(day=14)
    game.answer("street.think")
    game.answer("thinking.leave")
    game.answer("decline")  # The season's leads come first.
    assert game.state.progress["streets"].visits["embassy_answers"] == 1


def test_what_the_city_has_since_gained_comes_one_thing_at_a_time(opened):
    run = opened("an_evening_in_march")
    for _ in range(4):
        run.answer(run.prompt.default or run.prompt.open_options[0].id)
    entered = run.game.state.progress["streets"].last_entered
    assert entered["the_future"] == date(1901, 3, 6)
    assert entered.get("fr_round") != entered["the_future"]
