import pytest

from newsies_solo.scenario.lint import check_folder
from newsies_solo.scenario.loader import load_folder
from newsies_solo.scenario.problems import ScenarioError
from tests.samples import ERRAND, edited, write

MISTAKES = [
    ('label = "Knock"', 'label = "Knock"\nonse = true', 27, "Did you mean 'once'"),
    ('"Go round"\ngoto = "yard"', '"Go round"\ngoto = "yrad"', 41, "Did you mean 'yard'"),
    ('skill = "athletics"', 'skill = "atheltics"', 34, "Did you mean 'athletics'"),
    ("minutes = 1", 'give = "rop"', 28, "Did you mean 'rope'"),
    ('who = "rufus"', 'who = "rufsu"', 47, "Did you mean 'rufus'"),
    ("add = { knocks", "add = { knokcs", 27, "Did you mean 'knocks'"),
    ("{knocks} times", "{knoks} times", 22, "Did you mean 'knocks'"),
    ("{hero.name}", "{heor.them}", 29, "Did you mean 'hero'"),
    ('id = "round"', 'id = "climb"', 39, "duplicate"),
    ("knocks > 0", "knocks == 'two'", 22, "they can never be equal"),
    ("knocks > 0", "knocks = 1", 22, "write == instead of ="),
    ("knocks > 0", "weather == 'sunny'", 22, "no weather called 'sunny'"),
    ('wants = "drive_off"', 'wants = "drive_of"', 47, "Did you mean 'drive_off'"),
    ("minutes = 1", 'minutes = "1"', 28, "whole number"),
    ("minutes = 1", "minutes = -1", 28, "at least 0"),
    ("minutes = 1", "trip = true", 28, "only in a fight"),
    ("minutes = 1", "until = 1900", 28, "Write a time like"),
    ('label = "Knock"\n', "", 24, "`label` is missing"),
    ('title = "Inside"\n', "", 59, "`title` is missing"),
    ("won = true", 'won = "yes"', 61, "true or false"),
    ('grade = "C"', 'grade = "F"', 18, "no grade called 'F'"),
    ("add = { knocks = 1 }", 'set = { knocks = "one" }', 27, "holds a number"),
    ('end = "inside"', 'end = "insde"', 55, "Did you mean 'inside'"),
    ('label = "Knock"', "label = “Knock”", 26, "Curly quotes"),
    ('label = "Knock"', 'label = "Knock”', 26, "Curly quotes"),
    ('label = "Knock"', "label = Knock", 26, 'Words go in "quotes"'),
    ('label = "Knock"', 'label = "Knock', 26, "no closing quote"),
    ("[scenes.door]", "[scenes.yard]", 52, "duplicate"),
    ("Nobody comes", "Nobody \\u001b[2J comes", 29, "control character U+001B"),
    ("knocks > 0", "weather in (1, 2)", 22, "a word in a list of words"),
    ("minutes = 1", "minutes =\u00a01", 28, "special space (U+00A0)"),
    ("format = 1", "format = 2", 1, "needs a newer newsies-solo"),
]


@pytest.mark.parametrize(("old", "new", "line", "words"), MISTAKES)
def test_a_mistake_is_one_error_with_its_line_and_no_warnings(tmp_path, old, new, line, words):
    found = check_folder(write(tmp_path / "s", edited(old, new)))
    (error,) = found.errors
    assert (error.file.name, error.line) == ("scenario.toml", line)
    assert words in error.message
    assert found.warnings == []


@pytest.mark.parametrize(("old", "new"), [mistake[:2] for mistake in MISTAKES])
def test_loading_refuses_exactly_what_check_calls_an_error(tmp_path, old, new):
    folder = write(tmp_path / "s", edited(old, new))
    with pytest.raises(ScenarioError) as refusal:
        load_folder(folder)
    assert refusal.value.problems == check_folder(folder).errors


def test_every_problem_is_reported_at_once(tmp_path):
    text = ERRAND
    for old, new, _, _ in (MISTAKES[n] for n in (1, 2, 4, 6, 13, 19, 22)):
        text = edited(old, new, text)
    text = edited("knocks = 0", "knocks = 0 ", text) + "[scenes.attic]\nend = 'home'\n"
    found = check_folder(write(tmp_path / "s", text, more='[scenes.x]\ntxet = "a"\nend = "hom"\n'))
    assert [(error.file.stem, error.line) for error in found.errors] == [
        *(("scenario", line) for line in (22, 28, 34, 41, 47, 55, 61)),
        ("more", 2),
        ("more", 3),
    ]
    assert "attic" in [warning.path[1] for warning in found.warnings]


def test_two_mistakes_in_one_table_are_both_reported(tmp_path):
    text = edited('label = "Knock"', 'lable = "Knock"\ngoto = "yrad"\nonse = true')
    lines = [error.line for error in check_folder(write(tmp_path / "s", text)).errors]
    assert {26, 27, 28} <= set(lines)


def test_a_mistake_deep_in_a_long_text_gets_its_own_line(tmp_path):
    text = edited('text = "A door."', 'text = """\nA door.\n\nIt is {colour}.\n"""')
    assert [error.line for error in check_folder(write(tmp_path / "s", text)).errors] == [56]


def test_a_scene_defined_in_two_files_names_the_other(tmp_path):
    (error,) = check_folder(write(tmp_path / "s", more='\n[scenes.door]\nend = "home"')).errors
    assert (error.file.name, error.line) == ("more.toml", 2)
    assert "already defined in scenario.toml" in error.message


def test_a_manifest_key_in_another_file_is_sent_home(tmp_path):
    (error,) = check_folder(write(tmp_path / "s", more='title = "Two"')).errors
    assert error.message == "`title` belongs in scenario.toml."


def test_a_role_cannot_be_defined_by_itself(tmp_path):
    (error,) = check_folder(write(tmp_path / "s", more="[roles]\nboss = 'boss.age > 1'")).errors
    assert "role" in error.message
