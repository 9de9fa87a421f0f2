"""What an author brings from ink or Twine gets advice that can be followed."""

import pytest

from newsies_solo.scenario.analysis.lint import check_folder
from tests.samples import write

STORY = """
format = 1
title = "Lamps"
start = { scene = "note", at = 1900-09-03 08:00:00 }
variables = { cat = "the cat", wicks = 0, trust = 0 }
endings.lit = { title = "Lit", won = true }
places.shed = { name = "The Shed", district = "inner_expanses" }
scenes.note = { text = "WORDS", goto = "last" }
scenes.last = { end = "lit" }
"""


def said_of(tmp_path, old, new):
    found = check_folder(write(tmp_path / "lamps", STORY.replace(old, new)))
    return " ".join(one.message for one in found.errors + found.warnings)


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("{Cat walks}", "not a person. Put the verb outside the braces: {Cat} walks."),
        ("{cat's} tail", "Write {cat}'s."),
        ("{cat.them}", "Write the pronoun itself"),
        ("{wicks wick/wicks}", "{wicks wick|wicks}"),
        ("{wicks wick | wicks}", "{wicks wick|wicks}"),
        ("{wicks wick(s)}", "{wicks wick|wicks}"),
        ("{~Rain|Fog}", "[or]"),
        ("{&Rain|Fog|Snow}", "[or]"),
        ("{trust > 0: a|b}", "[if trust > 0] ... [else] ... [endif]"),
        ("{trust: He nods.}", "[if trust] ... [endif]"),
        ("''Listen'', he says.", "Write [b]...[/b]"),
        ("''Don't go.''", "Write [b]...[/b]"),
        ("It is ~~shut~~ open.", "Text has only"),
    ],
)
def test_in_a_text(tmp_path, words, advice):
    assert advice in said_of(tmp_path, "WORDS", words)


def test_empty_words_and_inches_are_no_markup(tmp_path):
    words = "[if cat == '' or cat != ''] He is 5'2'' or 5'3''."
    assert "would see" not in said_of(tmp_path, "WORDS", words)


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ('"last"', '"END"', 'end = "ENDING"'),
        ('"last"', '"done"', 'end = "ENDING"'),
        ('"last"', '"Last"', "Did you mean 'last'?"),
        ("inner_expanses", "Inner Expanses", "Did you mean 'inner_expanses'?"),
    ],
)
def test_in_an_id(tmp_path, old, new, advice):
    assert advice in said_of(tmp_path, old, new)
