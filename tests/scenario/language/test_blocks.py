"""Conditions that are closed by [endif]: they nest, and cover as many paragraphs as they like."""

from itertools import product
from random import Random

import pytest

from newsies_solo.scenario import limits
from newsies_solo.scenario.language.slots import TextError
from newsies_solo.scenario.language.text import Text
from tests.scenario.language.test_markup import Scope

NESTED = """
Before.

[if a]
    One.

    [if b]
        Two.
    [elif c]
        Three.

        Four.
    [endif]

[else]

    Five.

[endif]

After.
"""


def told(source, turn=0, holding=""):
    return Text(source).render(Scope(**{name: name in holding for name in "abc"}), turn)


@pytest.mark.parametrize(
    ("holding", "between"),
    [
        ("", "Five."),
        ("bc", "Five."),
        ("a", "One."),
        ("abc", "One. Two."),
        ("ac", "One. Three. Four."),
    ],
)
def test_blocks_nest_and_their_tags_may_stand_on_lines_of_their_own(holding, between):
    assert told(NESTED, 0, holding).split("\n\n") == ["Before.", *between.split(), "After."]


@pytest.mark.parametrize(
    ("source", "without", "within"),
    [
        (
            "It is [if a] wet [else] dry [endif], and old.",
            "It is dry, and old.",
            "It is wet, and old.",
        ),
        ("A [if a] b.\n\nC [else] d [endif] e.", "A d e.", "A b.\n\nC e."),
        ("[if a] A. [endif]\n\n[if not a] B. [endif] C.", "B. C.", "A.\n\nC."),
        ("[if a] A. [endif] [[endif] B.", "[endif] B.", "A. [endif] B."),
    ],
)
def test_a_block_hides_just_what_is_inside_it(source, without, within):
    assert (told(source), told(source, 0, "a")) == (without, within)


def test_wordings_work_inside_a_block():
    source = "[if a] One.\n\nIt [end] sits [or] yawns [end].\n\nA [or] B [endif] End."
    assert {told(source, turn, "a") for turn in range(4)} == {
        f"One.\n\nIt {does}.\n\n{last} End." for does in ("sits", "yawns") for last in "AB"
    }


@pytest.mark.parametrize(
    ("source", "words", "where"),
    [
        ("[if a] A.\n\n[if b] B.\n\nC. [endif]", r"no \[endif\].*closes \[if b\]", "[if a]"),
        ("[if a] A. [endif] [if b] B.", r"has no \[endif\]", "[if b]"),
        ("[if a] A. [if b] B. [end] C. [endif]", "only marks where", "[end]"),
        ("A. [endif]", "closes no", "[endif]"),
        ("[if a] A. [endif] [else] B.", "follows no", "[else]"),
        ("[if a] A. [else] B. [elif b] C. [endif]", "cannot follow", "[elif b]"),
        ("[if a]\n\n[endif] A.", "rules no words", "[if a]"),
        ("[if a] A. [endif] [or] B.", "straight after", "[or]"),
        ("[if a] [or] B. [endif]", "straight after", "[or]"),
        ("[if a] A. [edn] [endif]", "nearly a tag", "["),
        ("[if a] A " * (limits.TAG_DEPTH + 1) + "[endif]", "nest at most", "[if a]"),
    ],
)
def test_whatever_is_doubtful_is_refused_at_its_place(source, words, where):
    with pytest.raises(TextError, match=words) as refusal:
        Text(source)
    assert refusal.value.excerpt.words == where


@pytest.mark.parametrize(
    ("source", "blank"),
    [
        ("[if a] A [endif]", True),
        ("[if a] A [else] B [endif]", False),
        ("[if a] [if b] A [endif] [else] B [endif]", True),
        ("[if a] [if b] A [else] C [endif] [else] B [endif]", False),
        ("[i][if a] A [endif][/i]", True),
        ("[if a] A [endif] B", False),
    ],
)
def test_a_text_knows_whether_it_may_be_blank(source, blank):
    assert Text(source).may_be_blank == blank


def _made_up(chance, depth):
    """A text, and a function that gives its words for the names that hold."""
    if not depth or chance.random() < 0.3:
        word = f"w{chance.randrange(999)}"
        return word, lambda _: [word]
    name, gap = chance.choice("abc"), chance.choice([" ", "\n  ", "\n\n"])
    (one, yes), (other, no), (last, after) = (_made_up(chance, depth - 1) for _ in range(3))
    source = gap.join([f"[if {name}]", f"[i]{one}[/i]", "[else]", other, "[endif]", last])
    return source, lambda holding: (yes if name in holding else no)(holding) + after(holding)


def test_made_up_nests_show_the_words_that_their_conditions_pick():
    for seed in range(25):
        source, words = _made_up(Random(seed), 3)
        for holding in map("".join, product(*(("", name) for name in "abc"))):
            assert told(source, 0, holding).split() == words(holding)
