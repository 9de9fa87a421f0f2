"""pack, install, uninstall, and a zip played as it is."""

import errno
import os
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from filelock import FileLock

from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.scenario.loading.sharing import installing
from tests.samples import ERRAND, cli, edited, resume_run, start_run, write
from tests.zips import all_in, zip_of


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def edition(version, text=ERRAND):
    return zip_of(Path("My Errand.zip"), {"scenario.toml": f'version = "{version}"\n{text}'})


def knock(saves, scenario):
    run = start_run(saves, scenario)
    run.answer("gate.knock")
    run.close()


def resumed(saves):
    run = resume_run(saves)
    run.close()
    return run.origin.path, run.game.state.progress[run.origin.scenario].variables["knocks"]


def test_a_pack_holds_nothing_private_and_is_always_the_same(errand):
    for name in (
        "README.md",
        "LICENSE",
        "notes.txt",
        ".env",
        "_drafts/a.toml",
        "saves/r/save.toml",
    ):
        (errand / name).parent.mkdir(parents=True, exist_ok=True)
        (errand / name).write_text("format = 2")
    assert cli("pack", errand).status == 0
    first = Path("errand.zip").read_bytes()
    with ZipFile("errand.zip") as archive:
        assert archive.namelist() == ["errand/LICENSE", "errand/README.md", "errand/scenario.toml"]
    os.utime(errand / "scenario.toml", (0, 0))
    assert cli("pack", errand).status == 0
    assert Path("errand.zip").read_bytes() == first


def test_pack_shows_warnings_and_refuses_errors_and_links_out(errand, tmp_path):
    write(errand, more='[scenes.lost]\ntext = "Lost."\nend = "home"')
    assert "errand/more.toml:1: warning" in cli("pack", "errand", "-o", "warned.zip").out
    write(errand, more="oops = 1")
    ran = cli("pack", "errand")
    assert (ran.status, "errand/more.toml:1: error" in ran.out) == (1, True)
    write(errand, more="")
    (errand / "README").symlink_to(tmp_path / "warned.zip")
    assert "is a link out" in cli("pack", "errand").err
    assert [file.name for file in tmp_path.glob("*.zip")] == ["warned.zip"]


def test_pack_writes_over_nothing_but_a_pack(errand):
    theirs = zip_of(Path("errand.zip"), {"errand/scenario.toml": "mine"}).read_bytes()
    assert "no earlier pack" in cli("pack", errand).err
    assert "must end in .zip" in cli("pack", errand, "-o", errand / "scenario.toml").err
    assert Path("errand.zip").read_bytes() == theirs


def test_a_zip_is_checked_mapped_and_simulated_as_it_is():
    for command in (["check"], ["map"], ["simulate", "--runs", "2", "--jobs", "1"]):
        assert cli(*command, edition(1)).status == 0
    broken = edition(2, edited('goto = "yard"', 'goto = "yarb"'))
    assert cli("check", broken).out.startswith("My Errand.zip/scenario.toml:")
    assert "My Errand.zip/scenario.toml:" in cli("play", broken).err


def test_a_run_of_a_zip_resumes_without_the_cache_and_follows_the_zip(saves, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    knock(saves, edition(1))
    shutil.rmtree("cache")
    Path("cache").touch()
    assert resumed(saves) == (str(tmp_path / "My Errand.zip"), 1)
    Path("My Errand.zip").rename("My Errand (1).zip")
    assert f"no longer at {tmp_path / 'My Errand.zip'}" in cli("resume").err
    assert "unfinished run" in cli("play", "My Errand (1).zip", typed="1\n").out
    assert resumed(saves) == (str(tmp_path / "My Errand (1).zip"), 1)


def test_a_run_goes_on_with_the_installed_copy_when_that_is_all_there_is(saves):
    folder = write(Path("My Errand"))
    knock(saves, folder)
    assert cli("install", folder).status == 0
    shutil.rmtree(folder)
    assert resumed(saves) == ("", 1)


def test_an_edition_is_an_edit_under_the_runs_and_they_outlast_an_uninstall(saves, adventures):
    assert "as my_errand" in cli("install", edition("1.9")).out
    assert "installed already" in cli("install", edition("1.9")).out
    knock(saves, "my_errand")
    said = cli("install", edition("1.10", edited("A gate.", "A new gate."))).out
    assert "replaces The Errand (version 1.9).\n1 saved run will go on" in said
    assert resumed(saves) == ("", 1)
    assert "this is an older version" in cli("install", edition("1.9")).out
    assert "Nothing was uninstalled" in cli("uninstall", "my_errand").out
    assert "1 saved run will open again" in cli("uninstall", "My Errand", typed="yes\n").out
    assert [path.name for path in adventures.iterdir()] in ([], [".turn"])
    assert "The Errand (my_errand), is not installed" in cli("resume").err
    assert "unfinished run" in cli("play", edition(3)).out
    cli("install", edition(3))
    assert resumed(saves) == ("", 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (edited("The Errand", "Another Story", f'author = "Ann"\n{ERRAND}'), "is held by"),
        (f'author = "Bob"\n{ERRAND}', "is held by The Errand (version 1, by Ann)"),
        (f"oops = 1\n{ERRAND}", "has 1 error"),
    ],
)
def test_a_refused_install_changes_nothing(adventures, text, cause):
    cli("install", edition(1, f'author = "Ann"\n{ERRAND}'))
    before = all_in(adventures)
    assert cause in cli("install", edition(2, text)).err
    assert all_in(adventures) == before


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
@pytest.mark.parametrize("step", ["my_errand", ".arriving"])
def test_an_interrupted_install_changes_nothing(adventures, monkeypatch, fault, step):
    cli("install", edition(1))
    before, rename = all_in(adventures), Path.rename

    def failing(path, target):
        if path == adventures / step:
            raise fault
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", failing)
    assert cli("install", edition(2)).status in (1, 130)
    assert all_in(adventures) == before


def test_installs_take_turns_and_mend_what_a_killed_one_left(adventures, errand, monkeypatch):
    write(adventures / ".replaced/kite")
    write(adventures / ".arriving", "half")
    monkeypatch.setattr(installing, "_LONGEST_WAIT", 0)
    with FileLock(adventures / ".turn"):
        assert "another terminal" in cli("install", errand).err
    assert cli("install", errand).status == 0
    assert {path.name for path in adventures.iterdir()} - {".turn"} == {"errand", "kite"}


def test_what_ships_is_neither_taken_over_nor_removed(adventures):
    assert "comes with the game" in cli("install", write(Path("Hidden-Prince"))).err
    assert "comes with the game" in cli("uninstall", "streets", "--yes").err
    assert not adventures.exists()


def test_uninstall_follows_no_link_and_loses_no_work(adventures, errand):
    before = all_in(errand)
    (write(adventures / "kite") / "city").symlink_to(errand)
    (adventures / "errand").symlink_to(errand)
    for name in ("..", "../errand", str(errand), ""):
        assert "no installed adventure" in cli("uninstall", name, "--yes").err
    assert [cli("uninstall", name, "--yes").status for name in ("kite", "errand")] == [0, 0]
    assert all_in(errand) == before
    write(write(adventures / "errand", more="") / "_drafts")
    for command in (["uninstall", "errand", "--yes"], ["install", errand]):
        assert "_drafts would be lost" in cli(*command).err


def test_list_credits_each_and_names_the_broken_which_install_mends(adventures, errand):
    write(adventures / "kite", f'author = "Ann"\nblurb = "Up it goes."\nversion = 2\n{ERRAND}')
    write(adventures / "errand", more="oops = 1")
    write(adventures / "streets")
    said = " ".join(cli("list").out.split())
    assert said.startswith("Adventure Title hidden_prince")
    assert "kite The Errand, version 2 Up it goes. by Ann" in said
    assert "errand is broken: more.toml:1: oops" in said
    assert "streets is passed over" in said
    assert cli("install", errand).status == 0
    assert "broken" not in cli("list").out


def test_the_plain_title_menu_offers_what_is_installed(adventures, saves):
    write(adventures / "back", f'author = "Ann"\nblurb = "Up it goes."\n{ERRAND}')
    write(adventures / "torn", "format = ")
    ours = len(SHIPPED.games)
    said = " ".join(cli("--plain", typed=f"1\n{ours + 1}\n").out.split())
    assert "1. The Hidden Prince" in said
    assert f"{ours + 1}. The Errand (Up it goes; by Ann) {ours + 2}. Go back - torn" in said
    assert "torn (closed: scenario.toml:1" in said
    assert [run.name for run in saves.glob("*-1")] == ["back-1"]


def test_a_starter_that_is_signed_later_is_still_the_same_adventure():
    cli("new", "story")
    assert "Your name here" not in cli("install", "story").out
    manifest = Path("story/scenario.toml")
    manifest.write_text(manifest.read_text("utf-8").replace("Your name here", "Ann"), "utf-8")
    assert "(by Ann) as story.\nIt replaces" in cli("install", "story").out
