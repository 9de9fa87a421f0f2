import pytest

from newsies_solo.scenario.analysis.lint import check_folder
from newsies_solo.scenario.loading.loader import load_folder
from tests.samples import ERRAND, edited, write
from tests.scenario.analysis.warned import warnings

TO_THE_ATTIC = edited(
    'id = "off", label = "Go home", end = "home"', 'id = "up", label = "Up", goto = "attic"'
)
STAY = "choices = { id = 'sit', label = 'Sit', minutes = 5 }"
DUSK = "[deadlines.dusk]\nat = 1900-05-01 19:00:00\nend = 'home'"


def warnings_of(tmp_path, text):
    folder = write(tmp_path / "s", text)
    load_folder(folder)
    return [(warning.line, warning.message) for warning in check_folder(folder).warnings]


def test_a_sound_scenario_has_none_and_is_counted(errand):
    found = check_folder(errand)
    assert (found.errors, found.warnings) == ([], [])
    assert (found.scenes, found.choices, found.endings) == (3, 5, 2)
    assert found.words == 29


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (edited('failure = { text = "Not over." }\n', ""), 34, "no outcome for failure"),
        (ERRAND + "[scenes.attic]\nend = 'home'", 66, "scene cannot be reached"),
        (ERRAND + "[endings.lost]\ntitle = 'L'\nwon = false", 66, "ending cannot be reached"),
        (TO_THE_ATTIC + "[scenes.attic]\n" + STAY, 66, "cannot reach an ending"),
        (TO_THE_ATTIC + "[scenes.attic]\ntext = 'Dust.'", 66, "dead end"),
        (
            TO_THE_ATTIC + "[scenes.attic]\nbranches = { when = 'wet', end = 'home' }",
            66,
            "may be a dead end",
        ),
        (
            TO_THE_ATTIC
            + "[scenes.attic]\nbranches = { when = 'wet', end = 'home' }\ngoto = 'attic'",
            66,
            "loop has no choice in it: attic → attic",
        ),
        (
            TO_THE_ATTIC
            + "[scenes.attic]\nchoices = { id='a', label='A', when='wet', end='home' }",
            66,
            "Every choice in this menu is conditional",
        ),
        (TO_THE_ATTIC + "[scenes.attic]\nend = 'home'\n" + STAY, 66, "menu is never shown"),
        (edited("add = { knocks = 1 }\n", ""), 11, "'knocks' is never set"),
        (edited(" [if knocks > 0] You have knocked {knocks} times.", ""), 11, "is never read"),
        (ERRAND + "[[shared.spare]]\nid = 'a'\nlabel = 'A'", 66, "No scene offers"),
    ],
)
def test_each_trap_gets_one_warning_and_still_loads(tmp_path, text, line, words):
    ((found_line, message),) = warnings_of(tmp_path, text)
    assert found_line == line
    assert words in message


def test_a_menu_whose_only_free_choice_can_be_used_up_is_conditional(tmp_path):
    choices = "[{ id='a', label='A', once=true }, { id='b', label='B', cost=5, end='home' }]"
    ((_, message),) = warnings_of(tmp_path, f"{TO_THE_ATTIC}[scenes.attic]\nchoices = {choices}")
    assert "conditional" in message


def test_a_fight_must_say_what_follows_it(tmp_path):
    messages = [
        message for _, message in warnings_of(tmp_path, edited('lost = { goto = "door" }', ""))
    ]
    assert "This fight does not say what happens when it is lost." in messages


def test_a_deadline_is_a_way_out_of_a_scene_in_which_time_passes(tmp_path):
    assert warnings_of(tmp_path, f"{TO_THE_ATTIC}[scenes.attic]\n{STAY}\n{DUSK}") == []


def test_a_called_scene_reaches_an_ending_through_its_caller(tmp_path):
    text = edited("minutes = 1", "call = 'attic'") + "[scenes.attic]\nback = true"
    assert warnings_of(tmp_path, text) == []


def test_a_label_that_can_come_out_blank():
    def of(keys):
        other = '{ id = "go", label = "Go", goto = "rest" }'
        return warnings(f'[scenes.start]\nchoices = [{other}, {{ id = "x", {keys} }}]')

    (warning,) = of('label = "[if wet] Shelter"')
    assert "can come out blank" in warning
    assert of('label = "[if wet] Shelter [else] Sit"') == []
    assert of('label = "Sit [if wet] in the dry"') == []
    assert of('label = "[if wet] Shelter", when = "wet"') == []
