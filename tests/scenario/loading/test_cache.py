import os

import pytest

from newsies_solo.scenario.language.text import Text
from newsies_solo.scenario.loading import cache, leads, loader
from newsies_solo.scenario.loading.library import SHIPPED, Library, load_scenario
from newsies_solo.scenario.problems import ScenarioError
from tests.samples import cli, edited, write
from tests.scenario.language.plain_values import holds


@pytest.fixture(autouse=True)
def kept(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "WORTH_KEEPING", 0)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


def test_a_kept_scenario_is_not_read_again_and_plays_the_same(errand, monkeypatch):
    first = cli("simulate", errand, "--transcript")
    monkeypatch.setattr(loader, "load_folder", None)
    assert cli("simulate", errand, "--transcript") == first
    assert first.status == 0


def test_a_kept_text_is_parsed_when_needed_and_keeps_its_respelled_conditions(errand):
    texts = ("Hello, {hero}.", "[if weather == 'Cold']Brr.[end]")
    write(errand, more="".join(f'[scenes.s{n}]\ntext = "{one}"\n' for n, one in enumerate(texts)))
    load_scenario(errand)
    scenes = load_scenario(errand).scenes
    assert [one.source for one in scenes["s0"].text.placeholders()] == ["hero"]
    assert all(hasattr(scenes["s0"].text, name) for name in vars(Text("Hello.")))
    (condition,) = scenes["s1"].text.conditions()
    assert holds({"weather": "cold"}, condition)


@pytest.mark.parametrize("weather", ["'cold'", "'Cold'"])
def test_a_kept_condition_holds_as_it_did(errand, weather):
    when = f"weather in ({weather},) and hero.age > 0"
    choice = f'[[scenes.s.choices]]\nid = "c"\nlabel = "C"\nwhen = "{when}"\n'
    write(errand, more=f'[scenes.s]\ntext = "S"\n{choice}')
    for _ in ("checked", "kept"):
        condition = load_scenario(errand).choices["s.c"].when
        assert condition.subjects == {"weather", "hero"}
        assert holds({"weather": "cold", "hero.age": 9}, condition)


def test_a_shipped_offer_is_kept_until_its_manifest_is_edited(errand, monkeypatch):
    write(errand, edited("start = ", 'offer = { season = "fall" }\nstart = '))
    library = Library({"streets": SHIPPED.folders["streets"], "errand": errand}, "streets")

    def title():
        return cache.load_leads(library, SHIPPED.scenario("streets"), ["errand"])["errand"].title

    assert title() == "The Errand"
    with monkeypatch.context() as patch:
        patch.setattr(leads, "read_leads", None)
        assert title() == "The Errand"
    manifest = errand / "scenario.toml"
    manifest.write_text(manifest.read_text().replace("The Errand", "The Erranx"))
    assert title() == "The Erranx"


def test_any_edit_is_noticed(errand):
    load_scenario(errand)
    write(errand, edited("The Errand", "The Erranx"))
    assert load_scenario(errand).title == "The Erranx"
    write(errand, more="oops = 1")
    with pytest.raises(ScenarioError):
        load_scenario(errand)


def test_a_damaged_or_unwritable_cache_is_done_without(errand, kept):
    load_scenario(errand)
    (file,) = kept.iterdir()
    file.write_bytes(file.read_bytes()[:-50])
    assert load_scenario(errand).title == "The Errand"
    file.unlink()
    file.mkdir()
    assert load_scenario(errand).title == "The Errand"


def test_a_change_anywhere_in_the_program_is_noticed(errand, tmp_path, monkeypatch):
    source = tmp_path / "program/rules/house/wills.py"
    source.parent.mkdir(parents=True)
    source.write_text("STRANGER = 7")
    monkeypatch.setattr(cache, "_PACKAGE", tmp_path / "program")
    monkeypatch.setattr(cache, "_program", cache._program.__wrapped__)
    load_scenario(errand)
    source.write_text("STRANGER = 10")
    monkeypatch.setattr(loader, "load_folder", lambda *_: "read again")
    assert load_scenario(errand) == "read again"


def test_a_file_that_is_not_read_is_noticed(errand):
    load_scenario(errand)
    write(errand / "act2", more="[scenes.attic]").joinpath("scenario.toml").unlink()
    with pytest.raises(ScenarioError, match="subfolder"):
        load_scenario(errand)


def test_a_copy_is_wanted_until_it_is_kept_and_again_after_an_upgrade(errand, kept):
    assert cache.is_wanted(errand)
    load_scenario(errand)
    assert not cache.is_wanted(errand)
    os.utime(next(kept.iterdir()), (-1, -1))
    assert cache.is_wanted(errand)
