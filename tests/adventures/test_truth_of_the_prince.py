"""The Hidden Prince shows nothing that the player has not learned, or that is not so."""

from functools import partial

import pytest

from newsies_solo.wording.pages import notebook
from tests.adventures import screens
from tests.adventures.screens import after, furniture, named_too_soon, offered, told

at = partial(screens.at, "hidden_prince")
TO_BE_LEARNED = (
    "Golden Griffin", "Arthur", "Pierre", "Lotte", "Moltke", "Lemke", "Fritzi", "Vogel", "Dunphy",
    "Belle Hortense", "Midge", "Weasel", "Tooth", "Valkyrie", "Sir Godfrey", "Sprat",
    "spaniel",
)  # fmt: skip
IN_THE_CRATE = {"rumor__mechanical_man": "half", "albert": True, "time": "1900-10-31t10:00"}


@pytest.mark.parametrize(
    ("pack", "seed"), [("mary fred billy james", 0), ("anne", 1), ("danny billy", 2), ("fred", 3)]
)
def test_no_name_is_shown_before_the_story_has_said_it(pack, seed):
    assert named_too_soon("hidden_prince", pack, seed, TO_BE_LEARNED) == set()


def test_brick_takes_only_what_the_pack_can_see():
    robbery = after(at("tomato_wagon"), "tomato_wagon.watch")
    assert "something gold on a chain and some foreign coins" in robbery
    assert "Griffin" not in robbery
    assert "Borgonnia" not in robbery


def test_the_medal_has_its_name_once_albert_has_told_it():
    before, since = (at(scene, albert=True) for scene in ("arthur", "loft_truth"))
    assert "a gold medal" in furniture(before)
    assert "Golden Griffin" in told(since.opening)
    assert "the Golden Griffin" in furniture(since)


@pytest.mark.parametrize(
    ("errand", "place"),
    [
        ("police", "station house"),
        ("press", "Lighthouse"),
        ("army", "stable"),
        ("costumes", "loft"),
    ],
)
def test_the_masthead_goes_on_each_errand_and_comes_back(errand, place):
    game = at("loft_errands", albert=True)
    game.answer(f"loft_errands.{errand}")
    assert place in game.view().place
    while game.prompt.id != "story:loft_errands":
        game.answer(game.prompt.default or offered(game)[0])
    assert "drying loft" in game.view().place


@pytest.mark.parametrize(
    ("scene", "answer", "place"),
    [
        ("what_now", "what_now.newsies", "Newspaper Row"),
        ("train_concourse", "train_concourse.pawn", "pawnshop"),
        ("scouting", "scouting.yard", "lane"),
        ("lodge_door", "lodge_door.doorway", "Outside"),
    ],
)
def test_the_masthead_follows_the_pack(scene, answer, place):
    game = at(scene, albert=True)
    game.answer(answer)
    assert place in game.view().place


@pytest.mark.parametrize(
    ("trip", "words"),
    [("library", "Royal Island"), ("harbor", "fish cart"), ("cadened", "Cadened")],
)
def test_the_way_back_from_across_the_city_is_told_and_takes_time(trip, words):
    game = at("way_back", albert=True, bound_for=trip, time="11:00")
    assert words in told(game.opening)
    assert (f"{game.state.clock:%H:%M}", game.view().place) == ("11:30", "Point South")


@pytest.mark.parametrize(("rent", "dines"), [("loan", True), ("none", False)])
def test_arthurs_loan_is_offered_before_it_is_taken_and_he_dines_only_if_it_is(rent, dines):
    game = at("lodge_desk", "mary", albert=True)
    assert "writes it down" not in told(game.opening)
    evening = after(game, "each", "bed_and_dinner", rent)
    assert ("arm round the bowl" in evening) == dines
    assert ("Nobody has put him down" in evening) != dines


def test_nothing_is_nailed_or_carried_through_a_doorway_with_the_mechanical_man_in_it():
    doorway = {"ways_out.nail", "ways_out.front", "ways_out.trunk"}
    clear, stuck = (
        at("ways_out", "james fred", carrying=["hammer", "pencil"], iron_ally=ally, **IN_THE_CRATE)
        for ally in (False, True)
    )
    assert doorway <= set(offered(clear))
    assert doorway.isdisjoint(offered(stuck))
    minute = at("a_minute_to_spare", iron_ally=True, **IN_THE_CRATE)
    assert "a_minute_to_spare.wedge" not in offered(minute)


def test_nor_is_he_marched_into_one_that_is_nailed_up():
    game = at("ways_out", carrying=["hammer"], **IN_THE_CRATE)
    assert "crated_man.start" in offered(game)
    game.answer("ways_out.nail")
    assert "crated_man.start" not in offered(game)


def test_the_goal_gives_the_hour_only_to_those_who_know_it():
    goals = [
        at("linden_street", captive=True, knows_deadline=known).view().goal
        for known in (False, True)
    ]
    assert ["eleven" in goal for goal in goals] == [False, True]


def test_the_goal_does_not_stay_in_the_cupboard():
    game = at("stationery_cupboard", captive=True, thought_obedient=True, time="10:00")
    game.answer("stationery_cupboard.obey")
    assert "cupboard" not in game.view().goal


def test_a_closed_choice_does_not_give_away_what_would_open_it():
    assert "kitchen" not in furniture(at("albion_corner", albert=True))
    witnesses = furniture(at("a_witness", albert=True))
    assert "Dunphy" not in witnesses
    assert "Hortense" not in witnesses


def test_the_slow_freight_arrives_when_the_story_says():
    game = at("train_mail_car", "mary", albert=True, time="1900-10-31t11:30")
    game.answer("train_mail_car.freight")
    while game.prompt:
        game.answer(game.prompt.default)
    assert (game.ending, f"{game.state.clock:%d %H}") == ("stranded", "01 02")


def test_the_tin_of_darts_is_not_on_the_table_once_the_pack_has_it():
    there, gone = (at("hans_room", darts_taken=taken) for taken in (False, True))
    for game, on_the_table in ((there, True), (gone, False)):
        assert ("tin of darts" in told(game.opening)) == on_the_table
        assert ("hans_room.darts" in offered(game)) == on_the_table


@pytest.mark.parametrize(("pack", "reads"), [("james", True), ("mary", False)])
def test_only_a_reader_reads_the_dogs_collar(pack, reads):
    assert ("collar says" in told(at("dog_won", pack).opening)) == reads


def test_albert_is_not_with_the_pack_while_he_waits_in_the_porch():
    game = at("linden_by_day", albert=True, time="11:00")
    albert = game.state.progress["hidden_prince"].cast["albert"]
    assert albert.apart
    game.answer("linden_by_day.leave")
    assert not albert.apart


def test_the_wagon_s_tricks_are_left_behind_with_the_wagon():
    game = at("wagon_ambush")
    tricks = {f"wagon_ambush.{one}" for one in ("tailgate", "awning", "drive")}
    assert tricks <= set(offered(game))
    game.answer("run")
    assert "wagon_ambush.desert" in offered(game)
    assert not tricks & set(offered(game))


def test_the_clerks_who_do_not_fight_are_accounted_for():
    assert "four stay to stop up the street" in told(at("albion_dash", "fred", albert=True).opening)


def test_the_grocer_is_the_only_witness_unless_somebody_else_has_been_won():
    assert "only the grocer" not in furniture(at("three_things", albert=True, escape_reporter=True))
    assert "only the grocer" in furniture(at("three_things", albert=True))


@pytest.mark.parametrize(("time", "early"), [("17:22", True), ("18:10", False)])
def test_the_wait_outside_the_lodge_is_told(time, early):
    game = at("lodge_walk", albert=True, time=f"1900-10-30t{time}")
    assert ("early for dinner" in told(game.opening)) == early


@pytest.mark.parametrize(
    ("scene", "choice", "stays"),
    [
        ("the_invitation", "palace", True),
        ("the_invitation", "streets", False),
        ("loft_plan", "quit", False),
    ],
)
def test_albert_is_in_the_pack_at_the_end_only_if_you_are_together(scene, choice, stays):
    game = at(scene, albert=True)
    game.answer(f"{scene}.{choice}")
    assert any(not one.is_player for one in game.view().members) == stays


def test_the_notebook_does_not_deny_an_hour_that_the_story_has_named():
    game = at("tuesday_town", albert=True)
    assert "Deadlines" not in [line.text for line in notebook(game.view())]
