"""What needs neither Node nor a network. tests/browser plays a real site."""

import os
import sys

import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.scenario.loading.library import SHIPPED
from newsies_solo.scenario.loading.sharing.parcel import Parcel
from newsies_solo.storage.run_store import RunStore
from newsies_solo.web.door.door import Door
from newsies_solo.web.publishing import site
from newsies_solo.web.publishing.bill import bill_of
from newsies_solo.web.publishing.staging import stage
from tests.samples import cli
from tests.web.doorway import Caller

IN_NEW_PARIS = {"hidden_prince", "fleas_treasure", "pickpockets", "streets"}


def brought(*named):
    return {folder.name for folder in bill_of(named, SHIPPED).shipped}


def test_a_story_in_new_paris_brings_the_city_and_another_world_comes_alone(errand):
    assert brought("hidden_prince") == brought(Parcel.of_folder(errand)) == IN_NEW_PARIS
    assert brought("nachtberg") == {"nachtberg"}
    assert brought(Parcel.of_folder(SHIPPED.folders["nachtberg"])._replace(id="mine")) == set()


def test_two_adventures_of_one_id_are_refused(errand):
    with pytest.raises(NewsiesError, match="Two adventures have the id streets"):
        brought(Parcel.of_folder(errand)._replace(id="streets"))


def test_a_site_lists_only_what_was_named_and_one_alone_gives_it_its_look():
    shelf = Caller(Door(RunStore(), ["nachtberg"])).ask("title")
    assert [one["id"] for one in shelf["adventures"]] == ["nachtberg"]
    assert shelf["nameplate"]["masthead"] == SHIPPED.scenario("nachtberg").world.look.masthead


def test_nothing_private_and_nothing_for_a_terminal_is_staged(errand, tmp_path):
    (errand / "notes.txt").write_text("The butler did it.")
    (packages := tmp_path / "packages").mkdir()
    bill = bill_of([Parcel.of_folder(errand)], SHIPPED)._replace(shipped=[])
    stage(staged := tmp_path / "staged", bill, packages)
    assert os.listdir(staged / "adventures/errand") == ["scenario.toml"]  # noqa: PTH208
    assert (staged / "newsies_solo/wording/rules.md").is_file()
    assert not (staged / "newsies_solo/tui").exists()


def test_a_new_edition_replaces_the_old_and_nothing_else(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    site.write_site(tmp_path, {"game.bin": b"first"})
    site.refuse_to_replace(tmp_path)
    site.write_site(tmp_path, {"game.bin": b"second"})
    (only,) = tmp_path.glob("game-*/game.bin")
    assert only.read_bytes() == b"second"
    assert f'src="{only.parent.name}/published.js"' in (tmp_path / "index.html").read_text()
    assert (tmp_path / "CNAME").read_text() == "mine"


def test_somebody_elses_page_is_not_written_over(tmp_path):
    (tmp_path / "index.html").write_text("My home page")
    assert "is not from `publish`" in cli("publish", "nachtberg", "-o", str(tmp_path)).err
    assert (tmp_path / "index.html").read_text() == "My home page"


def test_a_broken_adventure_is_not_published(errand, tmp_path):
    (errand / "more.toml").write_text("[scenes.lost]\ngoto = 'nowhere'\n")
    done = cli("publish", str(errand), "-o", str(tmp_path / "site"))
    assert "nowhere" in done.out
    assert "so it was not published" in done.err


@pytest.mark.skipif(sys.platform == "win32", reason="its tools are shell scripts")
@pytest.mark.parametrize(
    ("tools", "advice"),
    [
        ({}, "Install Node.js"),
        ({"node": ""}, "needs npm"),
        (
            {"node": "", "npm": "echo npm error ENOTFOUND >&2; exit 1"},
            "ENOTFOUND\nCheck the network",
        ),
        ({"node": "", "npm": 'echo other > "$4/pyodide.tgz"'}, "is not pyodide@"),
    ],
)
def test_a_missing_tool_or_network_gets_advice(tools, advice, tmp_path, monkeypatch):
    for name, script in tools.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    done = cli("publish", "nachtberg", "-o", str(tmp_path / "site"))
    assert done.status == 1
    assert advice in done.err
    assert not (tmp_path / "site").exists()
    assert not list(tmp_path.glob("cache/*/*/"))
