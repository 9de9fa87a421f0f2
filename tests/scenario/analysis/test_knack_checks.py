import pytest

from newsies_solo.scenario.analysis.lint import check_folder
from tests.support import write_scenario

ON = 'house_rules = ["knacks"]\n'
CLIMBING = ON + "knacks.climbing = {}\n"
CLIMB = 'knack.use = "climbing", failure.text = "No."'
TEACHER = 'teachers.sweep = { name = "a sweep", favor = "hero.chits > 0", knacks.climbing = 5 }\n'
LESSON = 'lesson = { teacher = "sweep", knack = "climbing" }'


def said(tmp_path, head, *choices):
    lines = [f'{{ id = "c{n}", label = "C", {keys} }}' for n, keys in enumerate(choices)]
    menu = ", ".join([*lines, '{ id = "go", label = "Go", goto = "rest" }'])
    folder = write_scenario(tmp_path / "trial", f"{head}[scenes.start]\nchoices = [{menu}]\n")
    found = check_folder(folder)
    return " ".join(problem.message for problem in found.errors + found.warnings)


def test_a_sound_one_is_clean(tmp_path):
    assert said(tmp_path, CLIMBING + TEACHER, CLIMB, LESSON) == ""


@pytest.mark.parametrize(
    ("head", "choices", "words"),
    [
        ("knacks.climbing = {}\n", [CLIMB], "needs a house rule"),
        (CLIMBING, ['knack.use = "climing"'], "climbing"),
        (CLIMBING, [], "No beat rolls this knack"),
        (ON + "knacks.climbing.starts = 0\n", [CLIMB], "Nobody can gain a pip"),
        (CLIMBING + TEACHER, [CLIMB], "No choice has a `lesson`"),
        (CLIMBING + TEACHER.replace("5", "3"), [CLIMB, LESSON], "A teacher needs more"),
        (CLIMBING + TEACHER.replace('name = "a sweep", ', ""), [LESSON], "needs a `name`"),
        (
            CLIMBING + TEACHER + "knacks.locks = {}\n",
            [LESSON.replace("climbing", "locks")],
            "teaches only 'climbing'",
        ),
        (CLIMBING + TEACHER, [f"{CLIMB}, {LESSON}"], "takes no roll"),
        (CLIMBING, [CLIMB + ", one_die = 3"], "takes the place of"),
        (CLIMBING, [CLIMB + ', fumble.text = "Oh."'], "only `success` and `failure`"),
        (CLIMBING, [CLIMB + ', check = { skill = "athletics", everyone = true }'], "`everyone`"),
        (CLIMBING, [CLIMB + ', knack.secret = true, check.skill = "athletics"'], "in the check"),
        (CLIMBING, [CLIMB + ', when = "pips.climbing > 20"'], "never"),
    ],
)
def test_the_likely_mistakes_are_named(tmp_path, head, choices, words):
    assert words in said(tmp_path, head, *choices)
