"""Runs that 0.1.0 saved at questions which the game has stopped asking. Never rewrite the files."""

import shutil
from pathlib import Path

import pytest

from newsies_solo.gm.model.prompts import BACK
from newsies_solo.wording.entries import Kind
from tests.samples import resume_run, texts


@pytest.fixture(autouse=True)
def copied(saves):
    shutil.copytree(Path(__file__).parent / "fixtures" / "format_1_prompts", saves)


@pytest.mark.parametrize(
    ("name", "prompt", "hour", "pack"),
    [
        ("who_tries", "approach:gray_overcoat.mislead", "13:00", [(8, 0), (7, 0), (8, 0)]),
        ("who_tries_a_stunt", "approach:wagon_ambush.tailgate", "09:30",
         [(6, 180), (8, 210), (8, 210)]),
        ("sell_another_hour", "sell", "17:30", [(1, 2)]),
    ],
)  # fmt: skip
def test_it_opens_at_the_same_moment_with_nothing_rolled_or_sold(saves, name, prompt, hour, pack):
    run = resume_run(saves, name)
    state = run.game.state
    assert (run.prompt.id, f"{state.clock:%H:%M}") == (prompt, hour)
    assert [(child.chits, child.cents) for child in state.pack] == pack
    assert sum(told.kind is Kind.NOTICE for told in run.opening) == 1, texts(run.opening)


def test_the_player_may_still_think_again(saves):
    run = resume_run(saves, "who_tries")
    run.answer(BACK)
    assert run.prompt.id == "story:gray_overcoat"


def test_it_opens_again_once_it_has_been_saved_anew(saves):
    resume_run(saves, "who_tries").close()
    assert resume_run(saves, "who_tries").prompt.id == "approach:gray_overcoat.mislead"


def test_undo_goes_back_through_such_questions_to_the_start(saves):
    run = resume_run(saves, "who_tries")
    for _ in range(run.decisions):
        run.undo()
    assert (run.decisions, run.prompt.id) == (0, "buy")
