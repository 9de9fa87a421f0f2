"""Files as format 1 wrote them. Every later version must open them whole: never rewrite them."""

import shutil
from datetime import datetime
from pathlib import Path

import pytest

from newsies_solo.gm.game import Game
from newsies_solo.playtest.careful import CarefulBot
from newsies_solo.storage.profile import Profile
from newsies_solo.wording.entries import Kind
from tests.samples import resume_run, texts


@pytest.fixture(autouse=True)
def copied(saves):
    shutil.copytree(Path(__file__).parent / "fixtures" / "format_1", saves)


def opened(saves, name):
    run = resume_run(saves, name)
    assert sum(told.kind is Kind.NOTICE for told in run.opening) == 1, texts(run.opening)
    return run


def pack_of(run):
    return [(child.name, child.chits, child.cents) for child in run.game.state.pack]


def test_a_save_in_the_middle_of_a_scene(saves):
    run = opened(saves, "mid_scene")
    assert (run.prompt.id, run.decisions) == ("story:photograph", 4)
    assert pack_of(run) == [("Tilda", 9, 60), ("Fred", 6, 90), ("Mary", 8, 110)]
    assert [bundle.left for bundle in run.game.state.bundles] == [200]
    assert "Tilda will do" in texts(run.journal())
    run.undo()
    assert run.prompt.id == "buy"


def test_a_save_in_the_middle_of_a_fight(saves):
    run = opened(saves, "mid_fight")
    state = run.game.state
    assert (run.prompt.id, state.fight.turn) == ("fight:wagon_ambush", 1)
    assert state.clock == datetime(1900, 10, 30, 9, 40)
    assert pack_of(run) == [("Billy", 9, 0), ("Danny", 6, 149), ("Fred", 6, 159)]
    assert {one.id: one.at for one in state.fight.stances if one.at} == {
        "albert": 3, "brick": 6, "weasel": 6, "sal": 6, "pike": 6,
    }  # fmt: skip


def test_a_save_at_a_chit_prompt(saves):
    run = opened(saves, "chit_prompt")
    assert [(option.id, option.chits) for option in run.prompt.options[:3]] == [
        ("keep", 0), ("reroll:1", 1), ("reroll:1,3", 2),
    ]  # fmt: skip
    assert pack_of(run) == [("Anne", 10, 120), ("Danny", 6, 148), ("Billy", 9, 0)]
    assert "spends 1 chit" in texts(run.answer("reroll:1"))


def test_a_life_with_no_history(saves):
    run = opened(saves, "a_life")
    state = run.game.state
    assert (run.prompt.id, state.clock) == ("story:street", datetime(1901, 3, 1, 4, 30))
    assert [child.saved for child in state.pack] == [21741, 21962, 22100]
    assert "hidden_prince" in state.life.endings


def test_settings_heroes_and_what_has_been_seen(saves):
    profile = Profile(saves)
    (tilda,) = profile.heroes
    assert profile.warnings == []
    assert (profile.settings.theme, profile.settings.always_ask) == ("light", True)
    assert profile.seen.tips == ["story"]
    assert (tilda.name, tilda.sheet.age, tilda.birthday, tilda.cents) == ("Tilda", 11, (5, 20), 160)
    assert tilda.items == ("bicycle", "double_headed_coin", "toy")


def test_a_mystery_at_the_start_of_a_battle_of_wills(saves):
    run = opened(saves, "a_mystery")
    case = run.game.state.progress["fleas_treasure"].case
    assert run.prompt.id == "tactic"
    assert {name: (one.answer, one.concluded) for name, one in case.inquiries.items()} == {
        "door": ("chapel", "chapel"), "mark": ("ring", "ring"), "knob": ("wood", ""),
        "sprague": ("son", "son"),
    }  # fmt: skip
    assert (len(case.clues), case.secrets) == (14, ["our_reason"])
    assert case.specialities == {"mary": "theater", "james": "observation", "fred": "streetwise"}


def test_a_life_in_its_fourth_year(saves):
    run = opened(saves, "a_fourth_year")
    state = run.game.state
    assert (run.prompt.id, state.clock) == ("story:street", datetime(1903, 12, 1, 4, 30))
    assert pack_of(run) == [("Anne", 2, 149), ("Danny", 0, 0), ("Billy", 0, 146)]
    assert [(child.saved, len(child.items)) for child in state.pack] == [
        (14307, 16), (10872, 8), (13898, 4),
    ]  # fmt: skip
    assert state.life.endings == {
        "hidden_prince": "newsies_still",
        "fleas_treasure": "mountain_air",
    }
    assert state.progress["streets"].variables["n_mourned"] == "mother"
    assert (run.decisions, len(run.journal()), len(run.acts())) == (391, 2014, 7)
    run.restart_act(run.acts()[-1][0])
    assert run.game.current.id == "fleas_treasure"


def test_a_life_in_its_fourth_year_gets_the_new_seasons(saves):
    run = opened(saves, "a_fourth_year")
    bot, state, played = CarefulBot(run.game.scenario), run.game.state, set()
    bot.sit_down(1)
    game = Game(run.game.scenario, state, saved=False, odds_on_request=True)
    while state.clock < datetime(1903, 12, 20):
        game.answer(bot.answer(game, game.prompt))
        played.add(game.current.id)
    assert played & set(game.library.episodes)
    assert state.life.endings["hidden_prince"] == "newsies_still"
    assert state.progress["streets"].variables["trouble_next"]
    assert state.misfits == []


def test_an_adventure_inside_a_life(saves):
    run = opened(saves, "an_adventure_in_a_life")
    state = run.game.state
    assert (run.prompt.id, state.clock) == ("story:loft_police", datetime(1900, 10, 31, 9, 55))
    assert [frame.scenario for frame in state.stack] == ["streets"] * 3 + ["hidden_prince"]
    assert pack_of(run) == [("James", 6, 189), ("Fred", 6, 188), ("Billy", 0, 0)]
    assert state.progress["hidden_prince"].variables["knows_prince"] is True
    assert (run.decisions, len(run.journal())) == (54, 320)
    run.undo()
    assert run.decisions == 53


def test_a_finished_run(saves):
    run = opened(saves, "a_finished_run")
    assert (run.prompt, run.game.ending, run.game.won) == (None, "newsies_still", True)
    assert pack_of(run) == [("Mary", 11, 166), ("James", 11, 167), ("Fred", 11, 144)]
    assert (run.decisions, len(run.journal())) == (112, 578)
    assert [title for _, title in run.acts()][-1] == "His Majesty, Slightly Soiled"
    run.undo()
    assert run.prompt is not None
