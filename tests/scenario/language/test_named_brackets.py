"""Near-tags that only a scenario's own names, or an open [if], give away."""

import pytest

from newsies_solo.scenario.language.named_brackets import Names, named_brackets
from newsies_solo.scenario.language.slots import TextError
from newsies_solo.scenario.language.text import Text
from tests.scenario.analysis.warned import findings

NAMES = Names({"knows", "wet", "hero", "hero.hurt", "hans"}, {"knows"}, {"hero", "hans"})


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("[ifknows]", "[if knows]"),
        ("[elifknows]", "[elif knows]"),
        ("[of knows]", "[if knows]"),
        ("[not knows]", "[if not knows]"),
        ("[wet and knows]", "[if wet and knows]"),
        ("[knows]", "[if knows] or {knows}"),
        ("[hero]", "{hero} or [if hero]"),
        ("(if knows)", "[if ...]"),
        ("(unless hero.hurt)", "[if ...]"),
    ],
)
def test_a_bracket_that_holds_a_name_was_meant_for_markup(written, meant):
    assert list(named_brackets(f"A door. {written} You know him.", NAMES)) == [(written, meant)]


def test_honest_prose_and_real_tags_pass():
    prose = (
        "[sic] (if you like) (if wet) [[knows] [Hans] [he knows] [1] [iffy] [is wet] [stop] "
        "[if knows] A [elif (wet)] B [else] C [end]"
    )
    assert list(named_brackets(prose, NAMES)) == []
    assert Text(prose)


@pytest.mark.parametrize("closer", ["[stop]", "[done]", "[Close if]"])
def test_a_word_that_reads_as_a_closer_is_refused_under_an_if(closer):
    with pytest.raises(TextError, match=r"Write \[end\]"):
        Text(f"[if knows] You know him. {closer} The door.")


def test_a_scenario_with_one_does_not_load():
    body = "[variables]\nknows = false\n[scenes.start]\ntext = '[knows] Him.'\nend = 'done'\n"
    (error,) = findings(body).errors
    assert "Write [if knows]" in error.message
