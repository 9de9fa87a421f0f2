"""The game master's stock lines."""

import re

import pytest
import tomli

from newsies_solo.gm.model.events import Incident
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.rules.harm import Harm
from newsies_solo.scenario.language.grammar import Subject, together
from newsies_solo.wording.lines import line, stock
from newsies_solo.world.models import Pronouns
from tests.samples import ROOT

YOU = Subject("Danny", Pronouns.HE, you=True)
MARY = Subject("Mary", Pronouns.SHE)
BULLY = Subject("the bully", Pronouns.HE)
PAIRS = [(YOU, BULLY), (BULLY, YOU), (together([MARY, YOU]), BULLY), (MARY, BULLY)]


def test_everything_that_can_happen_has_words():
    named = {Harm.STEP, Harm.GRAVE, Harm.DEATH}
    incidents = {one for subject in Incident.__subclasses__() for one in subject}
    wanted = incidents - {StoryIncident.CLUE} | {f"harm_{harm}" for harm in {*Harm} - named}
    assert wanted <= set(stock())


@pytest.mark.parametrize(("who", "whom"), PAIRS)
def test_every_wording_is_a_sentence_that_agrees_with_its_subject(who, whom):
    for name, wordings in stock().items():
        if name.startswith("lead_") and who is not YOU:
            continue
        for turn in range(len(wordings)):
            is_a_sentence = wordings[turn].rstrip('"').endswith("{thing}")
            thing = "A thing." if is_a_sentence else "a thing"
            words = line(name, turn, who=who, whom=whom, thing=thing)
            if name.startswith("then_"):
                assert words[0] in ",.:", words
                words = f"It lands{words}"
            assert re.fullmatch(r"\"?[A-Z⚄][^{}]*[.!]", words), words
            assert not re.search(r"^You (is|has|does|\w+[^s]s)\b|you's|  | [,.]", words), words
            assert not re.search(r"^(Mary|The bully) (are|have|do)\b", words), words


def test_no_two_files_have_a_line_of_the_same_name():
    files = (ROOT / "newsies_solo/wording/stock").glob("*.toml")
    assert sum(len(tomli.loads(file.read_text("utf-8"))) for file in files) == len(stock())


def test_wordings_are_used_in_turn():
    said = [line("strike_hit", turn, who=YOU, whom=MARY) for turn in range(6)]
    assert len(set(said)) == 5
    assert said[0] == said[5] == "You land one on Mary."


def test_a_line_does_without_somebody_who_is_not_given():
    assert line("robbed", 0, who=YOU, whom=None, thing="5¢") == "You are robbed of 5¢."
    assert line("robbed", 0, who=YOU, whom=BULLY, thing="5¢") == "The bully takes 5¢ from you."


def test_a_name_is_never_read_as_markup():
    odd = Subject("{who} [else]", Pronouns.SHE)
    assert line("died", 0, who=odd) == "{who} [else] is dead."
