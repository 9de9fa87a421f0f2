"""What the episodes of a life charge for their best endings, and how they can be lost."""

import pytest

from tests.adventures.screens import at, offered


def played(episode, scene, *answers, **settings):
    """With the worst of luck on any single die, and no re-roll."""
    game = at(episode, scene, dice={"first": "1"}, **settings)
    for answer in answers:
        game.answer(answer)
    if game.prompt and "reroll" in offered(game):
        game.answer("keep")
    return game


@pytest.mark.parametrize(
    ("episode", "scene", "settings", "ending"),
    [
        ("college_proofs", "printed", {"sheets": 0, "slips": 0}, "place"),
        ("college_proofs", "printed", {"sheets": 0, "slips": 1}, "dismissed"),
        ("college_pump", "weighed", {"case": 10}, None),
        ("college_pump", "weighed", {"case": 9}, "padlock"),
        ("moving_picture", "verdict", {"thrills": 9}, "star"),
        ("moving_picture", "verdict", {"thrills": 8}, "flop"),
        ("dutchman_fog", "rip", {"ebb": 2}, "home"),
        ("dutchman_fog", "rip", {"ebb": 3}, "bar"),
        ("doiknow_seance", "calling", {"scared": 1}, "told"),
        ("doiknow_seance", "calling", {"scared": 2}, "gone"),
        ("wesson_night", "got_away", {"faults": 0}, "chased"),
        ("wesson_night", "got_away", {"faults": 1}, "spoiled"),
    ],
)
def test_only_what_is_done_thoroughly_is_safe_from_bad_luck(episode, scene, settings, ending):
    assert played(episode, scene, **settings).ending == ending


@pytest.mark.parametrize(("proof", "ending"), [(5, "charged"), (4, "home")])
def test_the_constable_is_sure_only_with_five_proofs(proof, ending):
    assert played("stand_short_till", "seven", "seven.charge", proof=proof).ending == ending


@pytest.mark.parametrize(("had", "left"), [(1000, 400), (250, 0), (0, 0)])
def test_saving_the_clerk_costs_six_dollars_or_all_that_the_hero_has(had, left):
    game = at("altberg_vault", "out")
    hero = game.state.pack[0]
    hero.cents = had
    game.answer("out.quiet")
    assert (game.ending, hero.wealth) == ("quiet", left)


@pytest.mark.parametrize(
    ("episode", "scene", "settings", "ending"),
    [
        ("paper_violets", "proof", {"force": 5}, "spiked"),
        ("pound_wagon", "hers", {}, "abroad"),
        ("blackbeard_tide", "office", {"haul": 5}, "kept"),
    ],
)
def test_nothing_is_asked_when_there_is_nothing_to_choose(episode, scene, settings, ending):
    assert at(episode, scene, **settings).ending == ending


@pytest.mark.parametrize(
    ("episode", "scene"),
    [
        ("altberg_vault", "police"),
        ("circus_elephant", "boneman"),
        ("dutchman_fog", "home"),
        ("fair_moonlight", "tow"),
        ("opera_voice", "way_in"),
        ("orphan_train", "yard"),
    ],
)
def test_a_hero_with_no_money_still_has_a_choice(episode, scene):
    game = at(episode, scene, money=0)
    assert len([one for one in game.prompt.open_options if one.id.startswith(scene)]) == 2
