"""The variant with pools, and making a hero under either."""

import pytest

from newsies_solo.gm.model.events import DieRolled, HeroMade
from newsies_solo.rules.nachtberg.skills import Aptitude, Calling
from tests.gm.nachtberg.alps import choice, fight, play


def pooled(body, pack="ada bruno", **keys):
    return play(body, pack, pools=True, **keys)


@pytest.mark.parametrize(
    ("keys", "left", "bennies"),
    [
        ("difficulty = 0", 2, 3),
        ("difficulty = 2", 1, 3),
        ("difficulty = 4", 0, 3),
        ('difficulty = 4, speciality = "notice"', 1, 3),
        ("spend = 3", 0, 2),
    ],
)
def test_a_task_is_paid_for_and_no_die_is_rolled(keys, left, bennies):
    table = pooled(choice(f'roll = {{ skill = "wits", {keys} }}'), "ada").answer("start.try")
    ada = table.person("ada")
    assert (table.story, table.of(DieRolled)) == (["Ada passed."], [])
    assert (ada.pool(Aptitude.WITS), ada.bennies) == (left, bennies)


def test_with_no_points_in_a_skill_it_fails():
    table = pooled(choice('roll = { skill = "science" }'))
    assert table.option("start.try").chance == 0
    assert table.answer("start.try").story == ["Failed."]


def test_a_roll_that_nobody_chose_asks_first_and_midnight_refills_the_pool():
    body = """
        [scenes.start]
        roll = { skill = "military", difficulty = 4 }
        failure = { text = "Failed." }
        choices = { id = "wait", label = "Wait", minutes = 1440, goto = "rest" }
    """
    assert pooled(body).answer("keep").story == ["Failed."]
    table = pooled(body).answer("spend")
    assert table.person("bruno").pool(Aptitude.MILITARY) == 0
    assert table.answer("start.wait").person("bruno").pool(Aptitude.MILITARY) == 2


def test_the_party_pays_for_a_fight_together():
    table = pooled(fight('foes = ["bear", "bear"]\nrange = false')).answer("strike")
    assert table.story == ["Won."]
    assert [(one.pool(Aptitude.FIGHT), one.bennies) for one in table.state.pack] == [(0, 2), (0, 3)]


def test_no_spend_overcomes_what_needs_silver():
    assert pooled(fight('foes = "beast"')).offered == ["run"]
    assert "strike" in pooled(fight('foes = "beast"', 'give = "knife"')).offered


@pytest.mark.parametrize(
    ("pools", "points", "most", "least"), [(False, 15, 2, 1), (True, 20, 5, 3)]
)
@pytest.mark.parametrize("pick", [0, -2], ids=["quickly", "by hand"])
def test_a_hero_is_made_within_the_rules(pools, points, most, least, pick):
    table = play(choice('roll = { skill = "wits" }'), None, pools=pools)
    table.reloading = False
    table.answer("make", "she", "Irma", "priest")
    while table.prompt.id != "making:keep":
        table.answer(table.offered[pick])
    table.answer("keep", "usual")
    ((hero, _),) = table.of(HeroMade)
    ratings = hero.dossier.ratings
    assert (sum(ratings.values()), hero.dossier.background) == (points, Calling.PRIEST)
    assert max(ratings.values()) <= most
    assert set(hero.dossier.specialities) == {one for one in ratings if ratings[one] >= least}
    assert (table.state.pack[0].name, table.state.pack[0].bennies) == ("Irma", 3)


OUTFITS = """
[world.outfits]
priest = { age = 61, money = 7, items = ["knife", "bullet", "bullet"] }
"""


@pytest.mark.parametrize(
    ("background", "age", "cents", "items"),
    [("priest", 61, 7, ["knife", "bullet", "bullet"]), ("scoundrel", None, 0, [])],
)
def test_a_made_hero_starts_with_the_outfit_of_their_background(background, age, cents, items):
    table = play(choice('roll = { skill = "wits" }') + OUTFITS, None)
    table.answer("make", "she", "Irma")
    assert "has a silver knife and " in table.option("priest").note
    irma, ada = table.answer(background, "usual", "keep", "usual").state.pack
    assert (irma.sheet.age, irma.cents, irma.items) == (age or ada.sheet.age, cents, items)
