"""Names, named saves, and what the files hold."""

import errno
import os
import re
import sys
from random import Random

import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.storage import files
from newsies_solo.storage.history import History, Node
from newsies_solo.storage.run_store import RunStore
from newsies_solo.wording.entries import Kind
from tests.samples import cli, resume_run, start_run, texts, write


def test_a_named_save_that_fails_leaves_the_older_one_and_nothing_else(saves, errand, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    run = start_run(saves, errand)
    run.save_as("here")
    run.answer("gate.knock")
    before = set(saves.iterdir())
    monkeypatch.setattr(History, "copy_to", full)
    with pytest.raises(NewsiesError, match="No space left"):
        run.save_as("here")
    assert set(saves.iterdir()) == before
    assert RunStore(saves).find("here").save.decisions == 0


def test_no_name_hides_an_id_and_no_id_a_name(saves, errand):
    store, runs = RunStore(saves), [start_run(saves, errand) for _ in range(2)]
    for run in runs:
        run.close()
    store.rename(store.find("errand-1"), "errand-3")
    with pytest.raises(NewsiesError, match="already a run called"):
        store.rename(store.find("errand-2"), "Errand-1")
    with pytest.raises(NewsiesError, match="already called"):
        runs[1].save_as("errand-1")
    assert start_run(saves, errand).folder.name == "errand-4"
    assert store.find("errand-3").id == "errand-1"


def test_a_run_keeps_its_name_when_its_save_is_lost(saves, errand):
    start_run(saves, errand).close()
    cli("saves", "--rename", "errand-1", "Rainy day")
    cli("resume", typed="1\n")
    (saves / "errand-1" / "save.toml").write_text("")
    assert resume_run(saves).name == "Rainy day"


@pytest.mark.skipif(sys.platform != "linux", reason="others refuse such names")
@pytest.mark.parametrize("name", [b"a\x1b[2J", b"a\xff%41"])
def test_a_scenario_at_a_path_that_is_not_text_is_saved_and_found(saves, tmp_path, name):
    run = start_run(saves, write(tmp_path / os.fsdecode(name)))
    run.answer("gate.knock")
    run.close()
    again = resume_run(saves)
    assert (again.game.state, again.journal()) == (run.game.state, run.journal())
    assert RunStore(saves).unfinished(run.game.scenario).folder == run.folder
    assert "\x1b" not in cli("saves").out


def test_any_wrong_id_in_the_history_leaves_undo_working_or_refusing(saves, errand):
    run = start_run(saves, errand)
    for answer in ("gate.knock", "gate.knock", "how:gate.climb", "who:danny"):
        run.answer(answer)
    run.close()
    good = {file: file.read_text() for file in run.folder.glob("[!.]*")}
    history = run.folder / "history.jsonl"
    ids = list(re.finditer(r'(?:(?<="id":)|(?<="parent":)|(?<="base":))\d+', good[history]))
    luck, undone = Random(1), 0
    for found in ids:
        for file, text in good.items():
            file.write_text(text)
        wrong = luck.choice(["0", "2", "5", "-1", "999999999999", '"x"'])
        history.write_text(good[history][: found.start()] + wrong + good[history][found.end() :])
        again = resume_run(saves)
        assert again.prompt == run.prompt
        with pytest.raises(NewsiesError, match="nothing further back"):
            for _ in range(9):
                again.undo()
                undone += 1
        again.close()
    assert undone > len(ids)


def test_undo_refuses_a_checkpoint_that_names_what_is_not_there(saves, errand):
    run = start_run(saves, errand)
    run.close()
    history = History(run.folder)
    history.add(Node(id=2, parent=1, checkpoint=run.game.checkpoint | {"progress": {}}))
    history.flush()
    run = resume_run(saves)
    with pytest.raises(NewsiesError, match="history is damaged"):
        run.restart_act(2)
    assert "Nobody comes" in texts(run.answer("gate.knock"))


def test_no_secret_stands_in_plain_words(saves):
    run = start_run(saves, SHIPPED.find("fleas_treasure"), "mary")
    stored = "".join(file.read_text("utf-8") for file in run.folder.glob("[!.]*"))
    secrets = [one.spans[0].text for one in run.journal() if one.kind is Kind.SECRET]
    inquiries = run.game.state.progress["fleas_treasure"].case.inquiries
    giveaways = [*secrets, *(f'"{one.answer}"' for one in inquiries.values()), "flea_guardian"]
    assert any("Rumor" in secret for secret in secrets)
    assert [words for words in giveaways if words in stored] == []


def test_a_very_long_passage_is_read_back_from_the_history(saves, errand, monkeypatch):
    monkeypatch.setattr("newsies_solo.run.run._LONGEST_PASSAGE", 10)
    run = start_run(saves, errand)
    run.answer("gate.round")
    run.close()
    again = resume_run(saves)
    assert again.passage == run.passage
    assert "cannot be read" not in texts(again.opening)


def test_a_save_too_large_to_read_is_not_written(saves, errand, monkeypatch):
    run = start_run(saves, errand)
    with monkeypatch.context() as limit:
        limit.setattr(files, "LARGEST_FILE", 1_000)
        assert "not being saved" in texts(run.answer("gate.knock"))
    run.close()
    assert "cannot be read" not in texts(resume_run(saves).opening)


def test_the_same_damage_is_copied_aside_once(saves, errand):
    (run := start_run(saves, errand)).close()
    for _ in range(3):
        (run.folder / "save.toml").write_text("oh dear")
        resume_run(saves).close()
    assert [file.name for file in run.folder.glob("*damaged*")] == ["save.damaged-1.toml"]


def test_a_damaged_line_takes_at_most_twenty_checkpoints_with_it(tmp_path):
    history = History(tmp_path)
    for number in range(1, 51):
        history.add(Node(id=number, checkpoint={"words": "the same again " * 9, "n": number}))
    history.flush()
    history.file.write_bytes(history.file.read_bytes().replace(b'{"id":21,', b"junk"))
    read = [history.checkpoint_of(node) for node in history.newest_first()]
    assert sorted(one["n"] for one in read if one) == [*range(1, 21), *range(41, 51)]
