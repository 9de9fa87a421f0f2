"""Runs that format 1 wrote go on in format 2."""

import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from newsies_solo.run.run import Run
from newsies_solo.scenario.format.scenes import Scene
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.storage.profile import Profile
from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording.entries import Kind
from tests.samples import any_answer, texts

OLD = Path(__file__).parent / "fixtures" / "format_1"
RUNS = sorted(file.parent.name for file in OLD.glob("*/save.toml"))


@pytest.fixture
def opened(saves):
    """Resumes a copy of a fixture. Keywords replace tables of its scenario."""

    def open_it(name, **tables):
        if not (saves / name).exists():
            shutil.copytree(OLD / name, saves / name)
        store = RunStore(saves)
        listed = store.find(name)
        scenario = SHIPPED.scenario(listed.save.origin.scenario)
        return Run.resume(
            store, Profile(saves), listed, replace(scenario, **tables) if tables else scenario
        )

    return open_it


def notices(run):
    return texts([one for one in run.opening if one.kind is Kind.NOTICE][1:])


@pytest.mark.parametrize("name", RUNS)
def test_each_plays_on_and_undoes_across_the_seam(opened, name):
    run, luck = opened(name), Random(1)
    if run.game.ending:
        run.undo()
    prompt, state, decisions = run.prompt, run.game.state.model_copy(deep=True), run.decisions
    ledger = run.ledger_entries()
    while run.prompt and run.decisions < decisions + 3:
        run.answer(any_answer(run.prompt, luck))
    run.close()
    assert "format = 2" in (run.folder / "save.toml").read_text("utf-8")
    again = opened(name)
    assert (again.prompt, again.game.state, notices(again)) == (run.prompt, run.game.state, "")
    while again.decisions > decisions:
        again.undo()
    assert (again.prompt, again.game.state, again.ledger_entries()) == (prompt, state, ledger)
    if (old := OLD / name / "history.jsonl").exists():
        assert (run.folder / old.name).read_bytes().startswith(old.read_bytes())
        again.undo()
        assert again.decisions == decisions - 1


def test_a_win_stays_a_win_though_its_ending_went_before_the_upgrade(opened):
    endings = dict(SHIPPED.scenario("hidden_prince").endings)
    title = endings.pop("newsies_still").title
    run = opened("a_finished_run", endings=endings)
    assert (run.game.won, run.game.state.outcome.title) == (True, title)


def test_things_from_earlier_adventures_get_their_names_back(opened):
    darts = SHIPPED.scenario("hidden_prince").items["red_darts"].name
    assert darts in opened("a_fourth_year").game.view().members[0].carries


@pytest.mark.parametrize("gone", [{"offers"}, {"offers", "routine"}])
@pytest.mark.parametrize("renamed", [True, False])
def test_an_adventure_outlives_the_scenes_of_the_life_that_led_into_it(opened, gone, renamed):
    city = SHIPPED.scenario("streets").scenes
    scenes = {name: scene for name, scene in city.items() if name not in gone}
    if renamed:
        scenes["his_majesty"] = Scene.read({"adventure": "hidden_prince", "back": True})
    run = opened("an_adventure_in_a_life", scenes=scenes)
    stack = [frame.scene for frame in run.game.state.stack]
    assert (run.prompt.id, run.decisions) == ("story:loft_police", 54)
    assert (stack[0], stack[-2]) == ("street", "his_majesty" if renamed else "street")
    assert "The adventure goes on." in notices(run)
