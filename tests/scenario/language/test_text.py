from functools import partial

import pytest

from newsies_solo.scenario.language.grammar import Subject, together
from newsies_solo.scenario.language.text import Text
from newsies_solo.world.models import Pronouns
from tests.scenario.language.plain_values import holds

YOU = Subject("Danny", Pronouns.HE, you=True)
MARY = Subject("Mary", Pronouns.SHE)
KIT = Subject("Kit", Pronouns.THEY)


class Scope:
    def __init__(self, actor=MARY, **values):
        self.actor, self.values = actor, values
        self.holds = partial(holds, values)

    def subject(self, name):
        return self.actor if name == "actor" else None

    def shown(self, name):
        return str(self.values[name])


@pytest.mark.parametrize(
    ("source", "you", "mary", "kit"),
    [
        ("{Actor climbs}", "You climb", "Mary climbs", "Kit climbs"),
        ("{actor.they is}", "you are", "she is", "they are"),
        ("{actor:tries}", "try", "tries", "tries"),
        ("{actor.they:watches}", "watch", "watches", "watch"),
        ("{actor's} {actor.them}", "your you", "Mary's her", "Kit's them"),
        ("{actor.name} {actor.themself}", "Danny yourself", "Mary herself", "Kit themself"),
        ("{actor quizzes|quiz}", "you quiz", "Mary quizzes", "Kit quizzes"),
    ],
)
def test_names_and_verbs_agree(source, you, mary, kit):
    assert [Text(source).render(Scope(who)) for who in (YOU, MARY, KIT)] == [you, mary, kit]


def test_several_people_are_one_plural_subject():
    assert Text("{Actor runs}").render(Scope(together([MARY, YOU]))) == "You and Mary run"


@pytest.mark.parametrize(
    ("wet", "dark", "told"),
    [
        (True, True, "It is wet. Go."),
        (False, True, "It is dark. Go."),
        (False, False, "It is fine. Go."),
    ],
)
def test_the_first_case_that_holds_is_told(wet, dark, told):
    text = Text("It is [if wet] wet. [elif dark] dark. [else] fine. [end] Go.")
    assert text.render(Scope(wet=wet, dark=dark)) == told


@pytest.mark.parametrize(("hour", "told"), [(13, "Lunch."), (15, "")])
def test_a_list_may_hold_numbers(hour, told):
    assert Text("[if hour in (12, 13)] Lunch.").render(Scope(hour=hour)) == told


def test_a_hidden_paragraph_leaves_no_gap():
    assert (
        Text("One\nline.\n\n[if wet] Two.\n\nThree.").render(Scope(wet=False))
        == "One line.\n\nThree."
    )


def test_wordings_are_used_in_turn():
    assert [Text("A [or] B [or] C").render(Scope(), n) for n in range(4)] == ["A", "B", "C", "A"]


def test_a_name_is_never_read_as_text_to_fill_in():
    odd = Subject("{hero} [if x] [/x]")
    assert (
        Text("{actor} {{sic}} [[or] [sic]").render(Scope(odd))
        == "{hero} [if x] [/x] {sic} [or] [sic]"
    )
