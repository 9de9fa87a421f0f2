import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.run import pages
from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording.entries import Kind
from tests.samples import ERRAND, edited, resume_run, start_run, texts, write


def knocks(run):
    return run.game.state.progress["errand"].variables.get("knocks", 0)


def test_undo_goes_back_over_a_hundred_decisions_even_after_a_resume(saves, errand):
    run = start_run(saves, errand)
    for _ in range(105):
        run.answer("gate.knock")
    run.close()
    run = resume_run(saves)
    for left in range(104, -1, -1):
        run.undo()
        assert (knocks(run), run.decisions) == (left, left)
    with pytest.raises(NewsiesError, match="nothing further back"):
        run.undo()
    assert "Nobody comes" not in texts(run.journal())


def test_undo_steps_back_inside_a_check(saves, errand):
    run = start_run(saves, errand)
    run.answer("how:gate.climb")
    asked = run.prompt
    run.answer("who:danny")
    run.undo()
    assert run.prompt == asked


def test_the_same_check_gives_the_same_dice_by_any_detour(saves, errand):
    def dice(run):
        run.answer("how:gate.climb")
        return [told for told in run.answer("who:danny") if told.kind is Kind.DICE]

    run = start_run(saves, errand)
    first = dice(run)
    run.undo()
    run.undo()
    run.answer("gate.knock")
    assert dice(run) == first != []


def test_undo_keeps_the_settings_as_they_are_now(saves, errand):
    run = start_run(saves, errand)
    run.answer("gate.knock")
    run.set_option("always_ask", on=True)
    run.undo()
    assert (knocks(run), run.game.state.options.always_ask) == (0, True)


def test_any_act_can_be_restarted(saves, tmp_path):
    noon = 'act = "noon"\n[acts.noon]\ntitle = "Noon"\nstart = "hall"\n'
    noon += '[scenes.hall]\ntext = "A hall."\n'
    noon += 'choices = [{ id = "pace", label = "Pace", add = { knocks = 10 } }]'
    text = edited('"Go round"\ngoto = "yard"', '"Go round"\ngoto = "hall"', ERRAND)
    run = start_run(saves, write(tmp_path / "errand", text, noon=noon))
    for answer in ("gate.knock", "gate.round", "hall.pace", "hall.pace"):
        run.answer(answer)
    (morning, _), (at_noon, title) = run.acts()
    assert "A hall." in texts(run.restart_act(at_noon))
    assert (title, knocks(run)) == ("Noon", 1)
    run.restart_act(morning)
    assert (run.prompt.id, knocks(run), len(run.acts())) == ("story:gate", 0, 1)


def test_the_front_page_counts_undos(saves, errand):
    run = start_run(saves, write(errand, edited('scene = "gate"', 'scene = "door"')))
    for _ in range(2):
        run.answer("door.off")
        run.undo()
    run.answer("door.in")
    assert "Undo used: 2 times" in texts(pages.FRONT_PAGE.of(run))
    behind = texts(pages.BEHIND_THE_SCREEN.of(run))
    assert "Endings found: 2 of 2" in behind
    assert "There is a dog." in behind


def test_an_ending_that_has_not_been_found_is_not_named(saves, errand):
    run = start_run(saves, errand, at="door")
    run.answer("door.off")
    assert "Inside" not in texts(pages.BEHIND_THE_SCREEN.of(run))


def test_ironman_has_no_undo_and_no_named_saves_even_after_a_resume(saves, errand):
    run = start_run(saves, errand, ironman=True)
    run.answer("gate.knock")
    run.close()
    run = resume_run(saves)
    for forbidden in (run.undo, lambda: run.save_as("x"), lambda: run.restart_act(1)):
        with pytest.raises(NewsiesError, match="ironman"):
            forbidden()


def test_playing_on_from_a_named_save_never_changes_it(saves, errand):
    run = start_run(saves, errand)
    run.answer("gate.knock")
    run.save_as("One knock")
    folder = RunStore(saves).find("one KNOCK").folder
    before = {file.name: file.read_bytes() for file in folder.iterdir()}
    for _ in range(2):
        fork = resume_run(saves, "One knock")
        fork.answer("gate.knock")
        assert knocks(fork) == 2
        fork.undo()
        fork.undo()
        assert knocks(fork) == 0
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == before


def test_a_name_replaces_only_a_save_of_the_same_run(saves, errand):
    run = start_run(saves, errand)
    run.save_as("here")
    run.answer("gate.knock")
    assert "in place of" in run.save_as("here")
    with pytest.raises(NewsiesError, match="Another run is already called"):
        start_run(saves, errand).save_as("here")
    assert knocks(resume_run(saves, "here")) == 1


def test_reading_the_pages_never_changes_the_game(saves, errand):
    run = start_run(saves, errand)
    run.answer("gate.round")
    before = run.game.state.model_dump()
    for page in (pages.SHEETS, pages.NOTEBOOK, pages.LEDGER, pages.STORY):
        assert page.of(run)
    assert run.game.state.model_dump() == before


def test_choices_are_marked_on_a_replay_and_tips_come_once(saves, errand):
    first = start_run(saves, errand)
    first.answer("gate.knock")
    second = start_run(saves, errand)
    assert [second.taken_before(name) for name in ("gate.knock", "gate.round")] == [True, False]
    assert [any(one.kind is Kind.TIP for one in run.opening) for run in (first, second)] == [
        True,
        False,
    ]


def test_what_the_player_writes_outlasts_undo_and_a_resume_and_stays_text(saves, errand):
    run = start_run(saves, errand)
    run.write("Before  it")
    run.answer("gate.knock")
    run.write("[b]<i>\x1b[2J")
    run.undo()
    run.close()
    run = resume_run(saves)
    assert knocks(run) == 0
    written = [one.text for one in run.journal() if one.kind is Kind.OWN_WORDS]
    assert written == ["Before it", "[b]<i>\ufffd[2J"]
    for unfit in (" ", "x" * 2001):
        with pytest.raises(NewsiesError):
            run.write(unfit)
