"""Slips in the shipped stories that show only when a certain child does the deed."""

import re
from pathlib import Path

SCENARIOS = Path(__file__).parents[2] / "scenarios"
ANOTHER_SUBJECT = r"\b(?:and (?!an? )|that|while|who)"
NOT_VERBS = "its|knees|toes"
BARE_SECOND_VERB = re.compile(
    rf"\{{Actor \w+\}}(?:(?!{ANOTHER_SUBJECT})[^.?!])*? and (?!{NOT_VERBS})\w+s\b"
)


def test_an_actors_second_verb_agrees_with_you():
    """Else "{Actor trips} and falls" reads "You trip and falls"."""
    stories = [" ".join(path.read_text("utf-8").split()) for path in SCENARIOS.rglob("*.toml")]
    assert stories
    assert [slip for story in stories for slip in BARE_SECOND_VERB.findall(story)] == []


def test_a_modifier_that_depends_on_the_actor_fits_any_child():
    """Whoever rolls, "you" is the hero."""
    stories = " ".join(path.read_text("utf-8") for path in SCENARIOS.rglob("*.toml"))
    names = re.findall(r'name = "([^"]*)",\s+by = [^,]+,\s+when = "[^"]*\bactor\b', stories)
    assert names
    assert [name for name in names if re.search(r"\byou", name, re.IGNORECASE)] == []
