"""No line of the house rules names somebody whom the player has not heard of."""

from newsies_solo.wording.casebook import casebook
from tests.samples import texts

RULES = "dispositions secrets"
BODY = """
[variables]
met = false
[cast.spy]
name = "Mr. Veil"
note = "[if met] Listens at doors."
[secrets]
limp = { about = "spy", kind = "something_to_hide", text = "Whoever it was has a limp." }
den = { about = "pack", held_by = "spy", kind = "home", text = "You sleep in a barge." }
[scenes.start]
choices = [
{ id = "tip", label = "T", sway.spy = -1 },
{ id = "talk", label = "K", learn = ["limp", "den"] },
{ id = "meet", label = "M", set.met = true },
]
"""


def book(table):
    return texts(casebook(table.game.view().case))


def test_a_stranger_is_swayed_in_silence_and_it_shows_once_he_is_met(play):
    table = play(RULES, BODY).answer("start.tip")
    assert "Veil" not in " ".join(table.lines()) + book(table)
    assert table.answer("start.meet").game.view().case.dispositions == (("Mr. Veil", 4),)
    assert "Mr. Veil" in table.answer("start.tip").lines(latest=True)[-1]


def test_a_secret_does_not_name_a_stranger_who_has_it_or_knows_it(play):
    table = play(RULES, BODY).answer("start.talk")
    assert "Somebody has learned a secret of yours. You sleep in a barge." in table.lines()
    assert "Veil" not in " ".join(table.lines()) + book(table)
    assert "known to Mr. Veil" in book(table.answer("start.meet"))
