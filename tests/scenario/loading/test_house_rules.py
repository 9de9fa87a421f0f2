"""What `check` says of house rules."""

import pytest

from newsies_solo.scenario.analysis.lint import check_folder
from tests.samples import cli, edited
from tests.support import write_scenario

FAIR = """house_rules = ["Rolled Clues", "battles_of_wills", "secrets", "dispositions"]
[clues]
a = { title = "A", text = "A." }
b = { title = "B", text = "B." }
c = { title = "C", text = "[if answer.who == 'cook'] Flour. [else] Ink." }
[questions.who]
text = "Who?"
answer = ["cook", "judge"]
clues = ["a", "b", "c"]
conclusions = { cook = { label = "Cook" }, judge = { label = "Judge" } }
[cast.maid]
name = "the maid"
[secrets.beau]
about = "maid"
kind = "fear"
text = "Mice."
[scenes.start]
find = "a"
learn = "beau"
search = { skill = "observation" }
success = { find = ["b", "c"] }
[[scenes.start.choices]]
id = "press"
label = "Press"
wills = { against = "maid" }
failure = { verify = "who", when = "concluded.who == 'cook'" }
goto = "rest"
"""


def found(tmp_path, text):
    return check_folder(write_scenario(tmp_path / "s", text))


def test_a_fair_mystery_is_clean(tmp_path):
    findings = found(tmp_path, FAIR)
    assert (findings.errors, findings.warnings) == ([], [])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (', "battles_of_wills"', "", '`wills` needs a house rule. Add "battles_of_wills"'),
        (', "secrets"', "", "`secrets` needs a house rule"),
        ('find = "a"', 'find = "a"\ndread = "rat"', "`dread` needs a house rule"),
        ('"Rolled Clues"', '"rolled_clues", "spent_clues"', "only one kind"),
        ('"dispositions"', '"disposition"', "house rule called 'disposition'. Did you mean"),
        ('find = "a"', 'find = ["a", "z"]', "no clue called 'z'"),
        ('["cook", "judge"]', '"butler"', "no conclusion called 'butler'"),
        ("who == 'cook'\"", "who == 'cok'\"", "Did you mean 'cook'?"),
        ('kind = "fear"', 'kind = "drink"', "no secret kind called 'drink'"),
        ('label = "Press"', 'label = "P"\ndread = "rat"', "It belongs on a scene"),
        ('about = "maid"', 'about = "pack"', "`held_by` go together"),
        ('"observation" }', '"observation", difficulty = 3 }', "should be 0, 2 or 4"),
        ('"observation" }', '"observation", points = 4 }', "at most 3"),
        ('label = "Press"', 'label = "P"\nsway.maid = -1', "would change the odds"),
        ('label = "Press"', 'label = "P"\ncheck.skill = "locks"', "takes the place of `check`"),
    ],
)
def test_errors(tmp_path, old, new, words):
    (error,) = found(tmp_path, edited(old, new, FAIR)).errors
    assert words in error.message


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('["a", "b", "c"]', '["a", "b", "b"]', "at least three clues"),
        ('find = "a"\nlearn = "beau"\nsearch = { skill = "observation" }\nsuccess = { find = [',
         'learn = "beau"\nsearch = { skill = "observation" }\nsuccess = { find = ["a", ',
         "Put one on the trail"),
        ('["b", "c"] }', '"b" }', "No beat finds this clue"),
        ('"observation" }', '"observation", points = 2 }', "`points` does nothing"),
        ('learn = "beau"\n', "", "Nobody learns this secret"),
        ('verify = "who", ', "", "can never be proved"),
    ],
)  # fmt: skip
def test_warnings(tmp_path, old, new, words):
    findings = found(tmp_path, edited(old, new, FAIR))
    (warning,) = findings.warnings
    assert (findings.errors, words in warning.message, warning.line > 0) == ([], True, True)


def test_an_author_can_fix_the_answer_and_read_the_casebook_in_plain_mode(tmp_path):
    folder = write_scenario(tmp_path / "s", FAIR)
    start = ("play", folder, "--hero", "danny", "--new", "--at", "rest", "--set")
    ran = cli(*start, "answer.who=judge", "--set", "clue.c=true", typed="casebook\n")
    assert "C. Ink." in ran.out
    assert "Did you mean 'secret.beau'" in cli(*start, "secret.bow=true").err
    assert "one of cook, judge" in cli(*start, "answer.who=butler").err
