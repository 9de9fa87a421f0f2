"""What `check` says of silver, of pools, and of a story that would leave its world."""

import pytest

from newsies_solo.scenario.analysis.lint import check_folder
from tests.nachtberg import write_the_bell

PROOF = ("health = 4", "health = 4\nsilver_only = true")
CROSS = '[items.cross]\nname = "a cross"\nsilver = true\n'
GIVEN = ('success = { find = "tallow" }', 'success = { find = "tallow", give = "cross" }')


def found(tmp_path, *changes, more=""):
    file = write_the_bell(tmp_path / "bell") / "scenario.toml"
    text = file.read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    file.write_text(text + more, "utf-8")
    findings = check_folder(file.parent)
    return " ".join(one.message for one in findings.errors + findings.warnings)


def test_a_foe_that_needs_silver_is_reported_unless_some_can_be_had(tmp_path):
    assert "Only silver wounds 'hound', and nobody" in found(tmp_path / "a", PROOF)
    assert "Only silver wounds 'hound', and nobody" in found(tmp_path / "b", PROOF, more=CROSS)
    assert found(tmp_path / "c", PROOF, GIVEN, more=CROSS) == ""
    unarmed = ('arm = "revolver"', "")
    assert "no gun for the silver" in found(tmp_path / "d", PROOF, GIVEN, unarmed, more=CROSS)


def test_spend_needs_pools(tmp_path):
    spend = ('speciality = "notice",', "spend = 1,")
    assert "`pools = true`" in found(tmp_path / "a", spend)
    assert "`pools = true`" not in found(tmp_path / "b", spend, ("format", "pools = true\nformat"))


@pytest.mark.parametrize("key", ['adventure = "hidden_prince"', "free_time = 60"])
def test_nothing_leads_out_to_new_paris(tmp_path, key):
    said = found(tmp_path, ("night = { until = 07:00:00 }", key))
    assert f"`{key.split()[0]}` belongs to the Newsies rules" in said


def test_nothing_leads_in_from_new_paris(tmp_path):
    (tmp_path / "scenario.toml").write_text(
        'format = 1\ntitle = "T"\nstart = { scene = "a", at = 1900-05-01 08:00:00 }\n'
        'scenes.a = { adventure = "nachtberg", end = "e" }\nendings.e = { title = "E", won = true }'
    )
    (error,) = check_folder(tmp_path).errors
    assert "has a world of its own" in error.message


def test_a_wrong_word_is_named_as_the_manual_names_it(tmp_path):
    said = found(tmp_path, ('skill = "wits"', 'skill = "notice"'), ('"journalist"', '"nun"'))
    assert "no skill called 'notice'" in said
    assert "no background called 'nun'" in said
