"""Files as format 2 wrote them. Every later version must open them whole: never rewrite them."""

import shutil
from datetime import datetime
from pathlib import Path

import pytest

from newsies_solo.run.run import Run
from newsies_solo.scenario.loading.loader import load_folder
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording.entries import Kind
from tests.samples import ERRAND, edited, resume_run, texts, write


@pytest.fixture(autouse=True)
def copied(tmp_path, saves):
    """With `tmp_path`, the folder above `saves` is this test's own."""
    shutil.copytree(Path(__file__).parent / "fixtures" / "format_2", saves)


def errand_run(saves, name, text=ERRAND):
    store, scenario = RunStore(saves), load_folder(write(saves.parent / "errand", text))
    return Run.resume(store, Profile(saves), store.find(name), scenario)


def notices(run):
    return [one.text for one in run.opening if one.kind is Kind.NOTICE][1:]


def test_a_mystery_with_its_secrets(saves):
    run = resume_run(saves, "a_mystery")
    state = run.game.state
    assert (run.prompt.id, notices(run)) == ("story:week_kate_marks", [])
    assert (state.clock, run.decisions) == (datetime(1900, 12, 19, 18, 20), 4)
    assert [(child.chits, child.cents) for child in state.pack] == [(10, 208), (8, 208), (6, 189)]
    assert state.progress["fleas_treasure"].case.inquiries["door"].answer == "chapel"
    assert len(run.journal()) == 47
    assert "Rumor" in texts(one for one in run.journal() if one.kind is Kind.SECRET)
    run.restart_act(run.acts()[0][0])
    assert run.decisions == 0


def test_a_save_at_a_chit_prompt(saves):
    run = errand_run(saves, "chit_prompt")
    assert (run.prompt.id, notices(run)) == ("favor", [])
    for _ in range(3):
        run.undo()
    assert run.game.state.progress["errand"].variables == {"knocks": 1}


def test_a_value_that_was_set_aside(saves):
    run = errand_run(saves, "a_value_set_aside", edited("knocks = 0", "knocks = 0\nraps = 0"))
    assert run.game.state.progress["errand"].variables == {"raps": 1, "knocks": 1}


def test_a_finished_run(saves):
    run = errand_run(saves, "a_finished_run", edited("won = true", "won = false"))
    assert (run.prompt, run.game.won, run.game.state.outcome.title) == (None, True, "Inside")
