"""What somebody who resumes or undoes is shown."""

import pytest

from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording.entries import Kind
from tests.samples import edited, resume_run, start_run, texts, write


@pytest.mark.parametrize("knocks", [1, 30])
def test_the_scene_is_set_again_however_long_the_pack_has_been_in_it(saves, errand, knocks):
    run = start_run(saves, errand)
    for _ in range(knocks + 1):
        run.answer("gate.knock")
    undone = texts(run.undo())
    run.close()
    for shown in (undone, texts(resume_run(saves).opening)):
        assert shown.count("A gate.") == 1
        assert shown.index("A gate.") < shown.rindex("Nobody comes")


def test_a_scene_is_set_again_after_one_that_it_called(saves, tmp_path):
    text = edited("minutes = 1", "call = 'hatch'")
    text += "[scenes.hatch]\ntext = 'An eye.'\nchoices = [{ id = 'x', label = 'Go', back = true }]"
    run = start_run(saves, write(tmp_path / "errand", text))
    run.answer("gate.knock")
    run.answer("hatch.x")
    run.close()
    assert "A gate." in texts(resume_run(saves).opening)


def test_a_runs_own_choice_is_never_taken_before(saves, errand):
    run = start_run(saves, errand)
    run.answer("gate.knock")
    run.undo()
    run.close()
    run = resume_run(saves)
    assert not run.taken_before("gate.knock")
    run.close()
    (run.folder / "save.toml").unlink()
    assert not resume_run(saves).taken_before("gate.knock")
    assert start_run(saves, errand).taken_before("gate.knock")


def test_a_choice_that_was_drawn_back_from_has_not_been_taken(saves, errand):
    run = start_run(saves, errand)
    for answer in ("how:gate.climb", "back", "gate.knock"):
        run.answer(answer)
    other = start_run(saves, errand)
    assert [other.taken_before(one) for one in ("gate.climb", "gate.knock")] == [False, True]


def test_the_ledgers_entries_are_the_journals_and_leave_out_what_was_undone(saves, tmp_path):
    run = start_run(saves, write(tmp_path / "errand", edited("minutes = 1", "money = 7")))
    for _ in range(3):
        run.answer("gate.knock")
    run.undo()
    entries = run.ledger_entries()
    assert [one.kind for one in entries if not one.kind.is_folded] == [Kind.DAY, *[Kind.LEDGER] * 2]
    kinds = (Kind.DAY, Kind.LEDGER, Kind.FOLDED_LEDGER)
    assert entries == [one for one in run.journal() if one.kind in kinds]


def test_ironman_is_offered_only_a_run_without_undo(saves, errand):
    hard = start_run(saves, errand, ironman=True)
    easy = start_run(saves, errand)
    store, scenario = RunStore(saves), easy.game.scenario
    assert store.unfinished(scenario).folder == easy.folder
    assert store.unfinished(scenario, ironman=True).folder == hard.folder
    hard.close()
    store.delete(store.find(hard.folder.name))
    assert store.unfinished(scenario, ironman=True) is None


def test_a_choice_taken_by_asking_how_has_been_taken(saves, errand):
    run = start_run(saves, errand)
    for answer in ("how:gate.climb", "back", "how:gate.climb", "who:danny"):
        run.answer(answer)
    while run.prompt.id == "favor":
        run.answer("keep")
    assert start_run(saves, errand).taken_before("gate.climb")
