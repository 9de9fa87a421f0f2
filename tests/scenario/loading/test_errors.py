import pytest

from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.loading.loader import load_folder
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
    ("minutes = 1", "minutes = 1.5", 28, "whole number"),
    ("minutes = 1", "minutes = -1", 28, "at least 0"),
    ("minutes = 1", "trip = true", 28, "only in a fight"),
    ("minutes = 1", "until = 1900", 28, "Write a time like"),
    ('label = "Knock"\n', "", 24, "`label` is missing"),
    ('title = "Inside"\n', "", 59, "`title` is missing"),
    ("won = true", 'won = "yes"', 61, "true or false"),
    ('grade = "C"', 'grade = "F"', 18, "no grade called 'F'"),
    ("add = { knocks = 1 }", "set = { knocks = true }", 27, "holds a number"),
    ('end = "inside"', 'end = "insde"', 55, "Did you mean 'inside'"),
    ('label = "Knock"', "label = “Knock”", 26, "Curly quotes"),
    ('label = "Knock"', 'label = "Knock”', 26, "Curly quotes"),
    ("minutes = 1", 'give = ["rope”, “lamp"]', 28, "Curly quotes"),
    ("minutes = 1", "give = ['rope’, ‘lamp']", 28, "Curly quotes"),
    ("minutes = 1", 'give = ["rope”, "lamp"]', 28, "Curly quotes"),
    ('"Over.", goto = "yard"', '"Over.”, goto = “yard"', 35, "Curly quotes"),
    ('"Over.", goto = "yard"', '"“Over!””, minutes = 1, goto = “yard"', 35, "Curly quotes"),
    ('"Over.", goto = "yard"', '"Over.”, goto = "yard"', 35, "Curly quotes"),
    ('"A door."', '"""A.”””\n[scenes.b]\ntext = “””B."""', 53, "Curly quotes"),
    ('"A door."', '"""\nA.”””\n[scenes.b]\ntext = """B."""', 54, "Curly quotes"),
    ('label = "Knock"', "label = Knock", 26, 'Words go in "quotes"'),
    ('label = "Knock"', 'label = "Knock', 26, "no closing quote"),
    ("[scenes.door]", "[scenes.yard]", 52, "duplicate"),
    ("Nobody comes", "Nobody \\u001b[2J comes", 29, "control character U+001B"),
    ("knocks > 0", "weather in (1, 2)", 22, "a word in a list of words"),
    ("minutes = 1", "minutes =\u00a01", 28, "special space (U+00A0)"),
    ("format = 1", "format = 2", 1, "needs a newer newsies-solo"),
    ("format = 1", "```toml\nformat = 1", 1, "Take it out"),
    ("at = 1900-05-01 10:00:00", 'at = "10:00"', 3, "needs a date as well"),
    ("at = 1900-05-01 10:00:00", "at = 1900-5-1 10:00:00", 3, "two digits"),
    ("minutes = 1", 'until = "7"', 28, "Write a time like"),
    ("minutes = 1", 'cost = "$1.50"', 28, "cents"),
    ("minutes = 1", "cost = $1.50", 28, "cents"),
    ("minutes = 1", "money = 1.5", 28, "cents"),
    ("minutes = 1", "minutes = 10 minutes", 28, "number by itself"),
    ("minutes = 1", "minutes: 1", 28, "not by `:`"),
    ("minutes = 1", 'give = "rope", "knife"', 28, "square brackets"),
    ("minutes = 1", 'if = "wet"', 28, "Did you mean 'when'"),
    ("minutes = 1", "tn = 9", 28, "inside a check"),
    ("minutes = 1", 'check = "locks"', 28, "{ skill = ... }"),
    ("minutes = 1", "end = true", 28, "id of the ending"),
    ("minutes = 1", 'goto = "home"', 28, 'end = "home"'),
    ("minutes = 1", "set = { met = true }", 28, "under [variables]"),
    ("add = { knocks = 1 }", "add = { knocks = 1", 27, "the } that closes"),
    ("knocks > 0", "rope in items", 22, "write it in 'quotes'"),
    ('label = "Knock"', 'label = "Say "hello" twice"', 26, "A quote inside this text"),
    ('label = "Knock"', "label = 'It's shut'", 26, "apostrophe"),
    ('label = "Knock"', 'label = ""', 26, "empty"),
    ('text = "A door."', 'text = """A door."\n[scenes.b]\ntext = """\nB."""', 53, 'no closing """'),
    (
        '{ text = "Over.", goto = "yard" }',
        '{\n  text = "Over.",\n  goto = "yrad",\n}',
        37,
        "'yard'",
    ),
    ("[scenes.door]", "[scene.door]", 52, "Did you mean 'scenes'"),
    ("[scenes.door]", "[scenes.Door]", 52, "cannot be an id"),
    ("[scenes.door]", "[scenes.front door]", 52, "no spaces"),
    ("{hero.name}", "{end}", 29, "Write [end]"),
    ("{hero.name}", "{hero climb}", 29, "{hero climbs|climb}"),
    ("{hero.name}", "{hero quiz|quizzes}", 29, "{hero quizzes|quiz}"),
    ("{hero.name}", "{hero.his}", 29, "{hero.their}"),
    ('name = "Rufus"', 'name = "{hero}\'s friend"', 14, "plain words"),
    ("knocks = 0", 'knocks = 0\nowner = "{hero.name}"', 12, "plain words"),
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


@pytest.mark.parametrize(
    "text", ["“Yes”, “no”, and “maybe”.", "„Ja“, „nein“.", "“He said ‘no.’””", "The boys’, ‘tis."]
)
def test_speech_in_curled_quotes_is_no_mistake(tmp_path, text):
    assert check_folder(write(tmp_path / "s", edited("A door.", text))).errors == []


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


@pytest.mark.parametrize("mistake", ["[end]", "[endif]", "[if wet and drak] Dark.", "{Hero climb}"])
def test_a_faulty_tag_is_told_from_sound_ones_above_it(tmp_path, mistake):
    closer = "[endif]" if mistake == "[endif]" else "[end]"
    long = f'text = """\n[if wet] {{Hero climbs}}. {closer}\n\nA door.\n{mistake}\nRed."""'
    (error,) = check_folder(write(tmp_path / "s", edited('text = "A door."', long))).errors
    assert error.line == 57


def test_a_cast_member_may_be_plural_or_be_named_like_a_tag(tmp_path):
    text = edited("A door.", "{Fi are} here. {end}", edited("knocks = 0", "knocks = 0\nend = 1"))
    assert check_folder(write(tmp_path / "s", text + "[cast.fi]\nname = 'the Fis'")).errors == []


def test_the_word_false_is_not_taken_for_true(tmp_path):
    text = edited("knocks > 0", "met", edited("knocks = 0", 'knocks = 0\nmet = "false"'))
    (error,) = check_folder(write(tmp_path / "s", text)).errors
    assert "without quotes" in error.message


def test_a_name_whose_definition_is_faulty_is_not_also_unknown(tmp_path):
    text = edited("knocks = 0", "knocks = 0.5") + '[scenes.a]\ntext = "{knoks}"\n'
    errors = check_folder(write(tmp_path / "s", text)).errors
    assert [(error.line, error.lacks) for error in errors] == [(11, ""), (67, "knoks")]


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
