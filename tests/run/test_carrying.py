import base64
import io
import shutil
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.run import carrying
from newsies_solo.storage import run_file
from newsies_solo.storage.run_store import RunStore
from newsies_solo.storage.save import read_save, save_as_bytes
from tests.samples import ROOT, cli
from tests.web.doorway import Caller, text_of


@pytest.fixture
def tab():
    caller = Caller()
    caller.begin()
    caller.pick_first()
    caller.door.rest()
    return caller


@pytest.fixture
def elsewhere(tmp_path):
    return RunStore(tmp_path / "elsewhere")


def downloaded(tab):
    return base64.b64decode(tab.ask("download", run=tab.play["run"], what="run")["base64"])


def zipped(**members):
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, part in members.items():
            archive.writestr(name, part)
    return content.getvalue()


def test_a_run_goes_from_a_page_to_a_terminal_and_back(tab, tmp_path, elsewhere):
    file, back = tmp_path / "my run (1).newsies", tmp_path / "back.newsies"
    file.write_bytes(downloaded(tab))
    there = ("--saves-dir", str(elsewhere.folder))
    assert cli("resume", str(file), "--plain", *there, typed="1\n").status == 0
    assert cli("saves", "--export", "hidden_prince-1", str(back), *there).status == 0
    first = tab.play["run"]
    tab.pick_first()
    story = text_of(tab.page("story")["paragraphs"])
    tab.ask("upload", name=back.name, base64=base64.b64encode(back.read_bytes()).decode())
    assert tab.play["run"] != first
    assert text_of(tab.page("story")["paragraphs"]) == story
    assert [tab.move("undo")["reply"] for _ in range(2)] == ["play", "play"]


def test_the_same_file_twice_is_one_run_and_a_later_one_takes_another_name(tab, elsewhere):
    tab.ask("rename", run=tab.play["run"], name="Mine")
    file = downloaded(tab)
    assert [carrying.bring_in(elsewhere, file, "f").name for _ in range(2)] == ["Mine", "Mine"]
    tab.pick_first()
    assert carrying.bring_in(elsewhere, downloaded(tab), "f").name == "Mine (2)"
    assert len(elsewhere.runs()) == 2


def test_a_released_run_that_was_zipped_by_hand_opens(tmp_path, elsewhere):
    fixtures = ROOT / "tests/storage/fixtures/format_1"
    folder = sorted(fixtures.glob("*/save.toml"))[0].parent
    made = shutil.make_archive(str(tmp_path / "run"), "zip", folder.parent, folder.name)
    assert cli("saves", "--import", made, "--saves-dir", str(elsewhere.folder)).status == 0
    assert read_save(elsewhere.find().folder) == read_save(folder)


def test_a_run_that_the_disk_refuses_can_still_be_downloaded(saves, elsewhere):
    saves.write_text("in the way")
    tab = Caller()
    tab.begin()
    assert tab.pick_first()["trouble"]
    assert carrying.bring_in(elsewhere, downloaded(tab), "f").save.decisions == 1
    assert tab.ask("download", run=tab.play["run"], what="story")["name"] == "unsaved.html"


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(tab, saves, monkeypatch):
    good, folder = downloaded(tab), saves / tab.play["run"]
    save = read_save(folder)

    def holding(text=None, **origin):
        changed = save.model_copy(update={"origin": save.origin.model_copy(update=origin)})
        return zipped(**{"save.toml": text or save_as_bytes(changed), "history.jsonl": ""})

    text = (folder / "save.toml").read_text()
    bad = {
        b"": "not a run's file",
        text.encode(): "not a run's file",
        good[:-40]: "not wholly downloaded",
        good[:100] + bytes(20) + good[120:]: "damaged",
        zipped(**{"scenario.toml": ""}): "no save.toml",
        zipped(**{"a/save.toml": "", "b/save.toml": ""}): "several runs",
        zipped(**{"save.toml": bytes(200_000)}): "over 100,000 bytes",
        b"PK" + bytes(run_file.MOST_BYTES): "at most 20,000,000 bytes",
        holding(text.replace("format = 2", "format = 9")): "Its save is in format 9",
        holding(text.replace("decisions = 1", "decisions = 2")): "altered",
        holding(scenario="somebody_elses"): "a run of The Hidden Prince, which is not here",
        holding(path="//elsewhere.test/share"): "network drive",
    }
    monkeypatch.setattr(run_file, "LARGEST_FILE", 100_000)
    before = sorted(saves.rglob("*"))
    for content, cause in bad.items():
        with pytest.raises(NewsiesError, match=f"^bad.newsies cannot be opened.*{cause}"):
            carrying.bring_in(RunStore(), content, "bad.newsies")
    assert sorted(saves.rglob("*")) == before


def test_an_export_writes_over_no_other_kind_of_file(tab, tmp_path):
    (letter := tmp_path / "letter.txt").write_text("Dear Anne")
    assert "exists" in cli("saves", "--export", tab.play["run"], str(letter)).err
    assert letter.read_text() == "Dear Anne"
    assert cli("saves", "--export", tab.play["run"], str(tmp_path)).status == 0
    assert (tmp_path / "hidden_prince-1.newsies").is_file()
